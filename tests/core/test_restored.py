from pibox.model import events
from pibox.model.inputs import Restored
from tests.table import Table


def after_one_round():
    table = Table(3, level="referee", hand_size=20)
    table.show_song()
    table.press(1, 2)
    table.host(3)
    return table


def test_a_restored_game_takes_the_place_of_an_open_round_and_goes_on():
    elsewhere, table = after_one_round(), Table(2, level="buzzer")
    table.show_song()
    table.press(1)
    assert table.lit_seats == [2]
    table.feed(Restored(table.now, tuple(elsewhere.saved)))
    assert (table.box.state, table.lit_seats) == (elsewhere.box.state, [elsewhere.box.state.dj])
    assert table.all(events.Resumed)
    table.show_song(1960)
    table.press(3, 1)
    assert (table.box.state.rounds, table.lit_seats) == (2, [2])


def test_with_no_saved_game_the_players_stay_for_a_new_one():
    table = after_one_round()
    table.feed(Restored(table.now, ()))
    assert (table.box.state.begun, table.box.state.seats) == (False, [1, 2, 3])
