"""A revealed round counts, however the game ends, and a win is final but for undo."""

import pytest

from pibox.model import events
from pibox.model.clock import S
from pibox.model.inputs import SetYear
from tests.games.test_khamoosh import place, playing
from tests.games.test_music_match import revealed
from tests.table import Table


def in_match_off():
    """Seats 1 to 3 are the finalists."""
    table = revealed(4, hand_size=1, match_off=True)
    table.press(4)
    table.host(2)
    assert table.view.finalists == [1, 2, 3]
    return table


def test_ending_khamoosh_after_the_reveal_settles_the_round_first():
    table = playing(1970)
    place(table, 1, 1)
    table.host()
    table.control("end-game")
    assert table.latest(events.Settled).kept_by == 1
    assert (table.winners, table.all(events.RoundDropped)) == ([(1,)], [])


def test_ending_music_match_after_the_reveal_counts_the_marks():
    table = revealed()
    table.press(1, 3)
    table.control("end-game")
    assert (table.latest(events.Settled).hands, table.winners) == ((7, 6, 8), [(2,)])


@pytest.mark.parametrize("host_taps", [0, 1])
def test_ending_the_game_confirms_final_cards_and_starts_no_match_off(host_taps):
    table = revealed(hand_size=1, match_off=True)
    table.press(3)
    table.host(host_taps)
    table.control("end-game")
    assert (table.winners, table.view.finalists) == ([(1, 2)], [])


@pytest.mark.parametrize(("was_wrong", "winners"), [(False, (2,)), (True, (1, 3))])
def test_ending_a_match_off_after_the_reveal_counts_the_answer(was_wrong, winners):
    table = in_match_off()
    table.show_song()
    table.press(2)
    table.host()
    table.press(*[2] * was_wrong)
    table.control("end-game")
    assert table.winners == [winners]


def test_a_round_that_was_not_revealed_is_dropped_when_the_game_ends():
    table = playing(1970)
    place(table, 1, 1)
    table.control("end-game")
    assert (len(table.all(events.RoundDropped)), table.winners) == (1, [(1, 2, 3)])


def test_nobody_who_comes_or_goes_changes_a_win_but_undo_does():
    table = in_match_off()
    table.control("end-game")
    for seat in (1, 2):
        table.hold(seat, 5.5)
    table.press(5)
    assert (table.winners, table.view.winners) == ([(1, 2, 3)], [1, 2, 3])
    for _ in range(4):
        table.undo()
    assert (table.view.winners, table.view.finalists) == ([], [1, 2, 3])


def test_a_question_that_was_open_at_the_win_cannot_change_it():
    table = playing(1970, cards_to_win=2, starting_tokens=3, tokens_buy_card=True)
    table.host(2)
    table.hold(2)
    table.control("overrule")
    table.show_song(1960)
    table.press(3)
    assert table.winners == [(2,)]


def test_a_song_that_was_on_its_way_at_the_win_opens_no_round():
    table = playing(2020, cards_to_win=2)
    place(table, 1, 1)
    table.host(2)
    table.virtual.music_delay_ns = 3 * S
    table.show_song(1960)
    table.feed(SetYear(table.now, 1970))
    table.wait(3)
    assert (table.winners, table.rounds) == ([(1,)], [1])


def test_the_next_game_seats_those_who_joined_after_the_win():
    table = Table(2, level="referee")
    table.show_song()
    table.control("end-game")
    table.press(3)
    table.show_song()
    assert [seat.hand for seat in table.view.seats[:4]] == [7, 7, 7, None]


def test_finalists_who_sit_out_leave_the_win_to_the_last_one():
    table = in_match_off()
    table.control("one-more")
    assert table.refusals == ["in_match_off"]
    for seat, winners in ((1, []), (3, [(2,)])):
        table.control("sit-out")
        table.press(seat)
        assert table.winners == winners
