from msgspec.structs import replace

from pibox.model import events
from pibox.model.commands import Play, Save, StopMusic
from pibox.model.inputs import SetCount
from pibox.model.settings import Settings
from pibox.play.state import encode_state
from tests.table import Table


def test_undo_goes_back_step_by_step_past_a_win_too():
    table = Table(2, level="referee", hand_size=1)
    steps = [
        table.show_song,
        table.host,
        table.host,
        lambda: table.press(2),
        table.host,
        table.host,
    ]
    states = []
    for step in steps:
        states.append(encode_state(table.box.state))
        step()
    assert table.winners == [(1,)]
    for state in reversed(states):
        table.undo()
        assert encode_state(table.box.state) == state
    assert (len(table.all(events.Undone)), table.lamps("blink")) == (6, [])


def test_a_mark_forgotten_before_settling_is_put_right_by_undo():
    table = Table(3, level="referee")
    table.show_song()
    table.press(1, 2)
    table.host(3)
    table.undo()
    table.press(3)
    table.host()
    assert [each.hands for each in table.all(events.Settled)] == [(6, 6, 6), (6, 6, 8)]


def test_undoing_a_close_keeps_the_cubes_and_undoing_the_song_stops_it():
    table = Table(3)
    table.show_song()
    table.press(1)
    table.host()
    table.undo()
    table.press(2)
    assert (table.lit_seats, table.all(StopMusic)) == ([3], [])
    table.undo()
    assert (table.lit_seats, len(table.all(StopMusic))) == ([], 1)


def test_a_new_game_started_by_mistake_is_undone_by_the_card():
    table = Table(2, level="referee")
    table.show_song()
    table.host(3)
    table.control("khamoosh")
    table.control("undo")
    assert (table.box.state.game, table.box.state.hands) == ("music-match", {1: 6, 2: 6})


def test_a_refused_input_is_no_step():
    table = Table(2)
    table.show("nonsense")
    table.control("undo")
    assert (table.refusals, table.all(Save)) == (["unknown_card", "nothing_to_undo"], [])


def after_power_cut(table, **options):
    return Table(0, saved=table.saved, **options)


def test_after_a_power_cut_the_game_goes_on_and_undo_still_works():
    table = Table([2, 5], level="referee", first_dj=2)
    table.show_song()
    table.host(2)
    table.press(2)
    table.host()
    again = after_power_cut(table)
    assert again.box.state == table.box.state
    assert (len(again.all(events.Resumed)), again.lit_seats) == (1, [5])
    again.undo()
    assert again.lamps("blink") == [2]


def test_an_interrupted_round_is_played_again_with_no_warning():
    table = Table(3, level="referee")
    table.show_song(1990)
    table.press(1, 2)
    table.host()
    again = after_power_cut(after_power_cut(table))
    again.host()
    again.press(3, 2)
    play = again.latest(Play)
    assert (play.song.year, play.warn, again.rounds, again.lit_seats) == (1990, False, [1], [1])


def test_a_round_that_was_already_revealed_goes_on_from_its_marks():
    table = Table(2, level="referee")
    table.show_song()
    table.host(2)
    table.press(1)
    again = after_power_cut(table)
    again.host()
    assert again.latest(events.Settled).hands == (8, 6)


def test_after_a_finished_game_the_first_song_starts_the_last_game_played():
    table = Table(2, game="khamoosh", level="referee")
    table.show_song()
    table.control("end-game")
    again = after_power_cut(table)
    ready = again.latest(events.Ready)
    assert (ready.game, ready.level, ready.seats) == ("khamoosh", "referee", ())
    assert again.all(events.Resumed) == []


def test_asking_for_another_game_does_not_resume():
    table = Table(2)
    table.show_song()
    assert after_power_cut(table, game="khamoosh").all(events.Resumed) == []


def test_a_game_with_seats_that_the_box_no_longer_has_is_neither_resumed_nor_undone_to():
    table = Table([1, 8], level="referee")
    table.show_song()
    table.feed(SetCount(table.now, 8, 3))
    again = after_power_cut(table, settings=replace(Settings(), seats=Settings().seats[:4]))
    again.control("undo")
    assert (again.all(events.Resumed), again.refusals) == ([], ["nothing_to_undo"])
