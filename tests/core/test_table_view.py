"""The one view: the next step, each seat's moves and draws, and the faults that hold."""

from msgspec.structs import replace

from pibox.model import events
from pibox.model.commands import Redraw
from pibox.model.inputs import HOST, Cured, DeviceBack, DeviceLost, Notice, SetCount
from tests.core.test_endings import in_match_off
from tests.games.test_khamoosh import place, playing, with_three_gaps
from tests.games.test_music_match import play_action, revealed
from tests.table import Table


def moves(table):
    return {seat.seat: seat.may for seat in table.view.seats if seat.playing and seat.may}


def holding(table):
    return [fault.reason for fault in table.view.faults]


def restarted(table):
    return Table(0, saved=table.saved, settings=table.box.setup.settings)


def but_for_what_was_said(view):
    return replace(view, said="", warning=None)


def test_a_question_stays_after_an_answer_that_is_refused():
    table = revealed()
    play_action(table, "Swap", 2, 2)
    view = table.view
    assert (view.next, view.warning) == ("On whom? Tap your button.", "Choose another player.")
    assert (view.waiting_for, list(moves(table))) == ([1, 3], [1, 3])


def test_a_question_stays_after_an_unknown_card_and_goes_when_it_lapses():
    table = revealed()
    table.control("one-more")
    table.show("somebody's boarding pass")
    assert (table.view.next_key, table.view.seat(1).may["tap"]) == ("whose_hand", "answer")
    table.wait(15)
    assert (table.view.next_key, table.view.seat(1).may["tap"]) == ("mark_yourselves", "mark_wrong")


def test_a_round_of_music_match_says_whose_go_it_is_and_what_each_gesture_does():
    table = Table(3, level="referee")
    table.show_song()
    table.press(2)
    assert moves(table) == {1: {"press": "take_cube"}, 3: {"press": "take_cube"}}
    assert (table.view.waiting_for, table.view.seat(4).may) == ([1, 3], {})
    table.press(1)
    assert (moves(table), table.view.waiting_for, table.view.host_tap) == ({}, [HOST], "close_race")
    table.host(2)
    table.press(3)
    assert moves(table)[3] == {"tap": "mark_right", "hold": "mark_no_card"}
    table.host()
    assert (table.view.host_tap, table.view.seat(4).may) == (None, {"tap": "join"})


def test_a_round_of_khamoosh_names_the_seat_that_it_waits_for():
    table = playing(1970)
    assert moves(table) == {1: {"tap": "choose_gap", "hold": "skip"}}
    place(table, 1, 1)
    table.press(3, 2)
    assert (table.view.next_key, moves(table)) == ("wait_for_lamp", {})
    assert table.view.stage.headline == "Where does it go, Seat 3?"
    table.wait(1)
    assert moves(table) == {3: {"tap": "choose_gap", "hold": "withdraw"}}
    place(table, 3, 2)
    view = table.view
    assert (view.next_key, view.waiting_for) == ("no_gap_left", [2])
    assert moves(table) == {2: {"hold": "withdraw"}}


def test_a_seat_with_no_token_is_offered_no_shout_and_no_skip():
    table = playing(1970, starting_tokens=0)
    place(table, 1, 1)
    assert moves(table) == {1: {"tap": "choose_gap"}}


def test_what_a_seat_must_draw_counts_the_action_cards():
    table = revealed(4)
    table.press(4)
    play_action(table, "All Draw", 1)
    play_action(table, "Draw One", 2, 4)
    play_action(table, "Swap", 3, 1)
    table.host()
    seats = table.view.seats[:4]
    assert [seat.draws for seat in seats] == [0, 1, 1, 4]
    assert [seat.tags for seat in seats] == [
        ["Swaps"],
        ["Draws 1"],
        ["Draws 1", "Swaps"],
        ["Draws 4"],
    ]
    assert table.view.round.draws == {1: 0, 2: 0, 3: 0, 4: 2}


def test_a_restart_keeps_the_draws_the_ties_and_the_last_press():
    table = Table(3, level="referee")
    table.show_song()
    table.press_together({1: 0, 2: 20, 3: 5000})
    table.host(2)
    table.press(3)
    table.host()
    assert [press.tied for press in table.view.round.presses] == [False, True, False]
    assert table.view.seat(3).draws == 2
    assert but_for_what_was_said(restarted(table).view) == but_for_what_was_said(table.view)


def test_a_restart_in_a_match_off_shows_no_cubes():
    table = in_match_off()
    assert restarted(table).view.round.last == [4]
    table.show_song()
    table.press(1, 2, 3)
    for press in (HOST, 1, HOST):
        table.press(press)
        table.wait(1)
        view = restarted(table).view
        assert (view.round.cubes_left, view.round.last) == (None, [])
        assert but_for_what_was_said(view) == but_for_what_was_said(table.view)


def test_a_restart_after_the_reveal_keeps_the_gaps_and_the_keeper():
    table = with_three_gaps(1975)
    place(table, 1, 1)
    table.press(2)
    table.wait(1)
    place(table, 2, 2)
    table.host()
    assert table.view.round.kept_by == 2
    assert but_for_what_was_said(restarted(table).view) == but_for_what_was_said(table.view)


def test_the_reaction_times_of_a_game_outlast_a_restart():
    table = Table(2, level="referee")
    for _ in range(3):
        table.show_song()
        table.press(1)
        table.host(3)
    again = restarted(table)
    again.control("end-game")
    assert [(each.seat, each.presses) for each in again.view.reactions] == [(1, 3)]


def test_lost_devices_all_stay_until_each_is_back():
    table = Table()
    table.feed(DeviceLost(table.now, "speaker", "It is unplugged."))
    table.feed(DeviceLost(table.now, "camera", "It is unplugged."))
    table.show_song()
    table.host()
    assert holding(table) == ["no_speaker", "no_camera"]
    table.feed(DeviceBack(table.now, "speaker"))
    assert [fault.text for fault in table.view.faults] == ["I cannot see. Check the camera."]


def test_a_stuck_button_holds_until_it_is_let_go_even_when_it_is_not_named_again():
    table = Table()
    for _ in range(2):
        table.down(2)
        table.wait(11)
        assert holding(table) == ["stuck_button"]
        table.up(2)
        table.wait(1)
        assert holding(table) == []
    assert len(table.all(events.Fault)) == 1


def test_a_lasting_notice_holds_until_it_is_cured_and_a_passing_one_does_not():
    table = Table()
    table.feed(Notice(table.now, "wifi_failed", detail="The password is wrong."))
    for name in ("party", "road"):
        table.feed(Notice(table.now, "broken_deck", {"name": name}, "See line 3.", lasts=True))
    assert holding(table) == ["broken_deck", "broken_deck"]
    table.forget()
    table.feed(Cured(table.now, "broken_deck"))
    assert holding(table) == []
    assert table.all(Redraw)


def test_a_seat_is_not_asked_for_a_count_that_it_cannot_have():
    table = Table(3, level="referee", hand_size=1)
    table.feed(SetCount(table.now, 2, 4))
    table.control("one-fewer")
    assert (table.view.waiting_for, list(moves(table))) == ([2], [2])
    table.press(1)
    assert table.refusals == ["empty_hand"]


def test_a_seat_that_sits_out_in_mid_race_is_offered_the_press_that_it_still_has():
    table = Table(3, game="khamoosh")
    table.show_song()
    table.press(1)
    table.control("sit-out")
    table.press(2)
    assert (table.view.seat(2).playing, table.view.seat(2).may) == (False, {"press": "shout"})
    table.press(2)
    assert table.claims == [1, 2]


def test_after_a_win_the_host_tap_promises_no_song_since_the_next_game_may_deal_first():
    table = Table(2, game="khamoosh", level="referee", no_cards=True)
    table.host()
    table.control("end-game")
    assert table.view.host_tap == "play_again"


def test_a_match_off_waits_for_the_seat_that_answered_as_well_as_for_the_host():
    table = in_match_off()
    table.show_song()
    table.press(2)
    table.host()
    assert table.view.waiting_for == [2, HOST]
