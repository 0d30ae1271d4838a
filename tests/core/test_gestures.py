import pytest

from pibox.games.khamoosh.state import Dealt
from pibox.model import events
from pibox.model.clock import S
from pibox.model.commands import Hush, Play, TellPairingCode
from pibox.model.inputs import HOST, Seen
from pibox.model.songs import Deck, Library
from tests.table import Table, edition, song


def test_players_join_by_tapping_and_seats_need_not_be_adjacent():
    table = Table(0)
    table.press(7, 2, 5, 2)
    table.show_song()
    table.press(5, 7)
    assert [joined.seat for joined in table.all(events.Joined)] == [7, 2, 5]
    assert table.lit_seats == [2]


def test_a_newcomer_waits_for_the_race_to_end():
    table = Table(2)
    table.show_song()
    table.press(5)
    assert (table.refusals, table.all(events.Joined)) == (["not_in_round"], [])
    table.press(1, 5)
    table.wait(5)
    table.show_song()
    table.press(1, 2)
    assert table.last_seats == [2, 5]


@pytest.mark.parametrize("by_card", [True, False])
def test_a_player_can_sit_out_between_rounds_and_come_back_to_their_hand(by_card):
    table = Table(3, level="referee")
    table.show_song()
    table.host(3)
    if by_card:
        table.control("sit-out")
    table.press(2, seconds=0.1 if by_card else 5)
    table.show_song()
    table.host(3)
    assert table.latest(events.Settled).seats == (1, 3)
    table.press(2)
    table.show_song()
    table.host(3)
    assert table.latest(events.Settled).hands == (4, 5, 4)


def test_nobody_sits_out_in_the_middle_of_a_refereed_round():
    table = Table(3, level="referee")
    table.show_song()
    table.control("sit-out")
    assert table.refusals == ["between_rounds"]


def test_a_press_that_takes_a_cube_is_never_a_hold():
    table = Table(3, level="referee")
    table.show_song()
    table.down(1)
    table.wait(0.1)
    table.host(2)
    table.up(1)
    table.wait(0.1)
    assert (table.claims, table.all(events.Marked)) == ([1], [])
    assert "hold" not in table.cues


def test_a_press_belongs_to_the_step_in_which_it_began():
    table = Table(3, level="referee")
    table.show_song()
    table.host()
    table.down(3)
    table.press_together({HOST: 1000})
    table.up(3)
    table.wait(0.1)
    assert (len(table.all(events.Revealed)), table.all(events.Marked)) == (1, [])


def test_a_host_press_from_before_the_music_reveals_nothing():
    table = Table(3)
    table.down(HOST)
    table.wait(0.1)
    table.feed(Seen(table.now, (song(1990).card,)))
    table.up(HOST, after_us=100_000)
    table.wait(1)
    assert (table.rounds, table.all(events.Revealed)) == ([1], [])


@pytest.mark.parametrize(("seconds", "mark"), [(0.999, "wrong"), (1.001, "no_card")])
def test_a_tap_is_under_a_second_and_the_box_beeps_as_it_becomes_a_hold(seconds, mark):
    table = Table(3, level="referee")
    table.show_song()
    table.host(2)
    table.press(1, seconds=seconds)
    assert table.latest(events.Marked).mark == mark
    assert ("hold" in table.cues) == (mark == "no_card")


def test_a_host_tap_within_700_ms_of_the_last_is_ignored():
    table = Table(3, level="referee")
    table.show_song()
    table.press(HOST)
    table.wait(0.49)
    table.press(HOST)
    assert table.all(events.Revealed) == []
    table.wait(0.5)
    table.press(HOST)
    assert len(table.all(events.Revealed)) == 1


def test_before_the_first_song_a_host_hold_steps_through_the_games_and_levels():
    table = Table(2)
    for _ in range(4):
        table.hold(HOST)
    assert [(new.game, new.level) for new in table.all(events.NewGame)] == [
        ("music-match", "referee"),
        ("khamoosh", "buzzer"),
        ("khamoosh", "referee"),
        ("music-match", "buzzer"),
    ]


def test_five_seconds_shuts_down_and_undoes_nothing():
    table = Table(2)
    table.show_song()
    table.hold(HOST, seconds=5.1)
    assert (len(table.all(events.Shutdown)), table.all(events.Undone)) == (1, [])


def test_host_down_while_a_seat_taps_starts_a_new_game_with_the_same_players():
    table = Table(3, level="referee")
    table.show_song()
    table.host(3)
    table.chord(seat=2)
    table.show_song()
    table.host(3)
    assert (table.rounds, table.latest(events.Settled).hands) == ([1, 1], (6, 6, 6))
    assert table.all(events.Undone) == []


def test_the_new_game_gesture_twice_clears_the_table():
    table = Table(3)
    table.chord()
    table.chord()
    assert table.box.state.seats == []


def test_a_seat_tap_that_only_overlaps_a_host_tap_is_no_new_game():
    table = Table(3, level="referee")
    table.show_song()
    table.host(2)
    table.press_together({HOST: 0, 1: 30_000})
    assert (table.all(events.NewGame), len(table.all(events.Settled))) == ([], 1)


def test_host_down_while_a_seat_holds_asks_for_the_address_and_pairing_code():
    table = Table(3)
    table.chord(seconds=1.2)
    assert "not on a network" in table.said
    assert (len(table.all(TellPairingCode)), table.all(events.NewGame)) == (1, [])


def test_with_no_cards_a_host_tap_draws_a_song_not_yet_heard_that_night():
    songs = Library([Deck("few", tuple(map(song, range(1990, 1996))), edition())])
    table = Table(2, no_cards=True, songs=songs)
    table.host(6)
    table.chord()
    table.host(6)
    assert sorted(play.song.year for play in table.all(Play)) == list(range(1990, 1996))
    table.host()
    assert not table.latest(Play).warn


def test_with_no_cards_a_host_tap_deals_the_starting_cards():
    table = Table(3, no_cards=True, game="khamoosh", level="referee")
    table.host()
    assert ([dealt.seat for dealt in table.all(Dealt)], table.rounds) == ([1, 2, 3], [])
    table.host()
    assert table.rounds == [1]


def test_with_cards_a_host_tap_between_rounds_says_what_to_do():
    table = Table(2)
    table.forget()
    table.host()
    assert (table.said, table.rounds) == ("Show a song card to the camera.", [])


def test_the_voice_says_less_as_the_table_learns():
    table = Table(0)
    table.press(1, 2, 3, 4, 5)
    assert "Next song" not in table.said
    for _ in range(3):
        table.forget()
        table.show_song()
        table.press(1, 2, 3, 4)
        table.host()
    assert "host button" not in table.said
    assert table.said.endswith("Next song.")


def test_a_seats_mark_cuts_a_prompt_short_but_not_the_reveal():
    table = Table(3, level="referee")
    table.show_song(1990)
    table.host(2)
    reveal, prompt = table.all(events.Say)[-2:]
    table.forget()
    table.press(1)
    assert ("Lantern1990" in reveal.text, reveal.prompt, prompt.prompt) == (True, False, True)
    assert table.all(Hush) == [Hush(prompts_only=True)]


def test_a_question_that_nobody_answers_lapses():
    table = Table(3, level="referee")
    table.control("one-more")
    table.wait(16)
    table.press(1)
    assert table.all(events.Corrected) == []
    assert table.latest(events.Say).t_ns == 15 * S


@pytest.mark.parametrize("game", ["music-match", "khamoosh"])
def test_after_a_win_players_come_and_go_for_the_next_game(game):
    table = Table(2, game=game, level="referee")
    for _ in range(3):
        table.show_song()
    table.control("end-game")
    table.press(4)
    table.hold(1, seconds=5.5)
    table.show_song()
    assert table.latest(events.NewGame).seats == (2, 4)
