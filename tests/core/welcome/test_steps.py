"""The guide, as owners go through it: with buttons and ears, with a phone, and with mishaps."""

import pytest

from pibox.model.clock import S
from pibox.model.header import PinSurvey
from pibox.model.settings import Host, Seat, Settings
from tests.core.welcome.shoebox import LANGUAGES, SPEAKERS, Leads, Shoebox

USUAL = (16, [(5, 13), (6, 17), (7, 22)])
ODD = Leads(host=27, buttons=(13, 2, 24), lamps={1: 5, 2: 16, 3: 4})
ODD_WIRING = (27, [(13, 5), (2, 16), (24, 4)])


def at_the_lamps(leads=None, **options):
    box = Shoebox(leads, **options)
    box.greet()
    box.press_the_buttons()
    return box


def test_a_box_that_is_wired_as_the_manual_says_takes_a_dozen_touches():
    box = at_the_lamps()
    box.tap(16)
    assert box.show_the_lamps() == 3
    box.guide.code_seen()
    box.wait(0.2)
    box.tap(16)
    assert (box.step, box.guide.is_finished, box.touches) == ("over", True, 11)
    assert box.wiring == USUAL
    assert box.saved == {"speaker": "i2s", "no_cards": True}
    assert box.keys[-2:] == ["welcome_done", "welcome_done_how"]


def test_every_speaker_gets_every_language_and_the_address_and_then_the_box_rests():
    box = Shoebox()
    box.wait_for("welcome_resting")
    lines = [*(("welcome_hello", language) for language in LANGUAGES), ("address", None)]
    assert box.said[:-1] == [(*line, speaker) for speaker in SPEAKERS for line in lines] * 3
    said = len(box.said)
    box.wait(100)
    assert (len(box.said), box.saved) == (said, {})
    box.tap(5)
    assert box.said[said:] == [("welcome_hello", "en", "i2s")]


def test_a_line_that_is_not_heard_at_once_is_still_waited_for():
    box = Shoebox()
    box.line_ns = 0
    box.wait(17)
    assert box.keys == [*["welcome_hello"] * 6, "address"]


def test_one_press_chooses_the_language_and_the_speaker_that_were_heard():
    box = Shoebox()
    box.greet("fa", "jack")
    assert ("welcome_confirm", "fa", "jack") in box.said
    assert box.saved == {"language": "fa", "speaker": "jack"}
    box.wait_for("address")


def test_a_slow_press_counts_for_the_language_before():
    box = Shoebox()
    box.wait_for("welcome_hello", "de")
    while box.said[-1][1] == "de":
        box.wait(0.1)
    box.tap(5)
    assert box.said[-1][:2] == ("welcome_confirm", "de")


def test_tapping_at_a_silent_box_chooses_nothing():
    box = Shoebox()
    box.wait_for("welcome_hello", "ko")
    box.tap(5, 5, 6, 16)
    box.wait_for("welcome_hello", "en", "hdmi")
    assert box.saved == {}


def test_a_press_beside_a_phone_does_not_take_back_the_phones_language():
    box = Shoebox()
    box.wait_for("welcome_hello", "es", "hdmi")
    box.guide.phone_looks()
    box.tap(16, 16)
    assert (box.step, box.saved) == ("host", {"speaker": "i2s"})


def test_the_address_waits_until_the_box_has_one():
    box = Shoebox()
    box.senses = box.senses._replace(knows_address=False)
    box.wait(60)
    assert box.keys == ["welcome_hello"] * 6
    box.senses = box.senses._replace(knows_address=True)
    box.wait_for("address", None, "i2s")


def test_a_phone_alone_sets_up_a_box_with_nothing_wired():
    box = Shoebox(Leads(None, (), {}), camera="missing")
    box.on_phone("yes", "no", "yes", "no", "yes", "yes", "skip")
    assert box.guide.is_finished
    assert box.wiring == (None, [])
    assert box.saved == {"speaker": "hdmi", "source": "none"}
    assert not [key for key in box.keys if key.endswith("_how")]


@pytest.mark.parametrize(
    ("camera", "has_scanner", "more"),
    [
        ("working", False, {}),
        ("missing", False, {"source": "none", "no_cards": True}),
        ("missing", True, {}),
        ("off", True, {}),
    ],
)
def test_usb_buttons_alone_answer_every_question(camera, has_scanner, more):
    box = Shoebox(Leads(None, (), {}), camera=camera)
    box.senses = box.senses._replace(has_scanner=has_scanner)
    box.wait_for("welcome_hello", "es", "hdmi")
    box.guide.usb_pressed()
    box.wait(5)
    box.guide.usb_held(S)
    for _ in range(4):
        box.wait(5)
        box.guide.usb_pressed()
    box.wait(1)
    assert box.saved == {"language": "es", "speaker": "hdmi", **more}
    assert box.guide.is_finished
    assert box.wiring == (None, [])


@pytest.mark.parametrize("camera", ["working", "missing", "off"])
def test_usb_buttons_that_are_tried_leave_the_last_steps_to_an_owner_with_a_phone(camera):
    box = Shoebox(Leads(None, (), {}), camera=camera)
    box.on_phone("yes", "yes", "no", "yes")
    for _ in range(2):
        box.wait(8)
        box.guide.usb_pressed()
    box.wait(1)
    assert (box.step, box.saved) == ("camera", {"speaker": "i2s"})


def test_usb_presses_by_somebody_who_hears_nothing_save_nothing():
    box = Shoebox(Leads(None, (), {}))
    box.wait_for("welcome_hello", "es", "i2s")
    box.guide.usb_pressed()
    box.wait(1.5)
    # It is the end of that same press.
    box.guide.usb_held(S)
    for _ in range(8):
        box.wait(3)
        box.guide.usb_pressed()
    box.wait(2000)
    assert (box.saved, box.guide.is_finished) == ({}, False)


@pytest.mark.parametrize(
    ("pin", "for_s", "saved"),
    [(27, 0.1, {}), (27, 1.3, {}), (13, 0.1, {"no_cards": False}), (None, 0, {"no_cards": False})],
    ids=["no cards", "a skip", "a player's button", "a USB one"],
)
def test_only_a_players_button_brings_the_cards_back(pin, for_s, saved):
    settings = Settings((Seat(13), Seat(2)), Host(27), no_cards=True)
    box = Shoebox(ODD, settings=settings, is_new_box=False, is_wiring_done=True)
    box.on_phone("skip")
    # Before the question has been heard, they are only being tried.
    box.tap(2, 13, 2)
    box.guide.usb_pressed()
    box.wait(5)
    assert box.step == "music"
    box.tap(pin, for_s=for_s) if pin else box.guide.usb_pressed()
    box.wait(1)
    assert (box.guide.is_finished, box.saved) == (True, saved)


def test_a_player_who_answers_too_soon_is_refused_but_may_interrupt_a_repeat():
    settings = Settings((Seat(13), Seat(2)), Host(27), no_cards=True)
    box = Shoebox(ODD, settings=settings, is_new_box=False, is_wiring_done=True)
    box.tap(27, then_s=3)
    box.tap(13)
    assert (box.step, box.cues[-1]) == ("music", "refusal")
    box.said.clear()
    box.wait_for("welcome_music_how")
    box.tap(13)
    assert (box.guide.is_finished, box.saved) == (True, {"no_cards": False})


def test_a_phone_and_the_buttons_take_turns():
    box = Shoebox(ODD)
    box.on_phone("yes")
    box.tap(13, 27, *ODD.buttons)
    box.on_phone("yes")
    while box.step == "some_lamps":
        box.on_phone(*box.wait(0.7))
        box.tap(27)
    assert box.wiring == ODD_WIRING


def test_lamps_on_other_pins_are_found_in_five_rounds_and_no_pin_is_driven():
    box = at_the_lamps(ODD)
    assert box.show_the_lamps() == 5
    assert (box.wiring, box.driven) == (ODD_WIRING, set())


def test_the_filtered_boards_lamps_are_found_on_any_pins():
    box = at_the_lamps(Leads(27, (13, 9), {1: 5, 2: 16}, has_driver=True, has_board=True))
    box.show_the_lamps()
    assert (box.wiring, box.driven) == ((27, [(13, 5), (9, 16)]), {5, 16})


def test_swapped_lamps_and_a_missing_one_are_learnt_as_they_are():
    box = at_the_lamps(Leads(lamps={1: 17, 2: 13}))
    box.tap(16)
    box.show_the_lamps()
    assert box.wiring == (16, [(5, 17), (6, 13), (7, None)])
    assert "welcome_no_lamp" in box.keys


def test_a_stuck_button_on_a_usual_lamps_pin_is_named_and_never_driven():
    box = at_the_lamps(Leads(lamps={1: 13, 3: 22}, stuck=frozenset({17})))
    box.tap(16)
    box.show_the_lamps()
    assert box.wiring == (16, [(5, 13), (6, None), (7, 22)])
    assert (box.guide.view().stuck, "welcome_stuck" in box.keys) == ([17], True)


def test_a_button_that_is_first_pressed_during_the_lamps_is_not_driven():
    box = at_the_lamps(Leads(lamps={1: 13, 3: 22}, forgotten=frozenset({17})))
    box.tap(17, 16)
    box.show_the_lamps()
    assert box.wiring == (16, [(5, 13), (6, None), (7, 22)])


def test_one_slip_costs_another_search_and_no_lamp():
    box, slips = at_the_lamps(ODD), [{2}]
    assert box.show_the_lamps(lambda lit: lit ^ (slips.pop() if slips else set())) > 5
    assert box.wiring == ODD_WIRING


def test_a_button_counts_once_however_it_is_pressed():
    box = Shoebox()
    box.greet()
    box.tap(5, 5, then_s=0.1)
    box.tap(6, 5, 7)
    assert [seat.button for seat in box.guide.view().seats] == [5, 6, 7]
    assert box.keys.count("welcome_seat_known") == 1
    box.tap(16, 16, then_s=0.1)
    box.wait(0.8)
    box.tap(16)
    assert (box.step, box.driven) == ("usual_lamps", set())
    box.tap(16, 5, 5)
    assert box.wait(1) == {2}


def test_holding_a_known_button_starts_the_seats_again():
    box = Shoebox()
    box.greet()
    box.tap(6)
    box.hold(6)
    box.press_the_buttons()
    assert [seat.button for seat in box.seats] == [5, 6, 7]


def test_two_buttons_together_or_a_ninth_take_no_seat():
    box = Shoebox(Leads(buttons=tuple(range(4, 13)), lamps={}))
    box.greet()
    box.move(4, down=True)
    box.tap(5, then_s=0.1)
    box.move(4, down=False)
    box.wait(1)
    assert (box.keys[-1], box.guide.view().seats) == ("welcome_one_at_a_time", [])
    box.tap(*range(4, 13))
    assert (box.keys[-1], len(box.guide.view().seats)) == ("welcome_seats_full", 8)


def test_a_button_that_sticks_is_left_out_until_it_is_freed():
    box = Shoebox()
    box.greet()
    box.tap(5)
    box.tap(6, for_s=12, then_s=4)
    assert (box.guide.view().stuck, len(box.guide.view().seats)) == ([6], 1)
    box.tap(6)
    assert (box.guide.view().stuck, len(box.guide.view().seats)) == ([], 2)


def test_a_switch_on_its_nc_tab_takes_no_seat():
    box = Shoebox(Leads(stuck=frozenset({9})))
    box.greet()
    for down in (False, True) * 3:
        box.move(9, down=down)
        box.wait(0.4)
    assert (box.guide.view().stuck, box.guide.view().seats) == ([9], [])


def test_a_host_button_alone_needs_a_second_tap():
    box = Shoebox(Leads(buttons=(), lamps={}))
    box.greet()
    box.tap(16, 16)
    assert box.keys[-1] == "welcome_no_seats"
    box.tap(16)
    assert (box.step, box.wiring) == ("camera", (16, []))


def test_every_step_can_be_skipped_and_a_guessed_lamp_stays_dark():
    box = Shoebox(Leads(host=5, buttons=(6, 7), lamps={}))
    box.greet()
    while box.step != "over":
        box.hold(5)
    assert box.wiring == (5, [(pin, None) for pin in range(6, 13)])
    assert (box.guide.is_finished, box.saved) == (True, {"speaker": "i2s"})


def test_a_second_run_changes_nothing_that_is_skipped():
    seats = (Seat(13, 5, lamp_active="low"), Seat(2, 16))
    box = Shoebox(ODD, settings=Settings(seats, Host(27)), is_new_box=False)
    box.greet()
    box.press_the_buttons()
    box.hold(27)
    assert box.seats == (*seats, Seat(24))


def test_a_lamp_whose_pin_now_has_a_button_is_dropped_even_if_all_is_skipped():
    box = Shoebox(Leads(lamps={}, forgotten=frozenset({17})), settings=Settings(), is_new_box=False)
    box.tap(17)
    box.on_phone("leave")
    assert [seat.lamp for seat in box.seats[:3]] == [13, None, 22]


def test_a_new_box_waits_for_an_owner_who_walks_away_with_no_pin_driven():
    box = at_the_lamps()
    box.tap(16)
    box.wait_for("welcome_resting")
    assert (box.keys.count("welcome_one_lamp"), box.wait(5)) == (3, set())
    box.tap(6)
    box.show_the_lamps()
    assert box.wiring == USUAL
    box.wait(200)
    assert box.guide.is_finished


def test_any_other_box_goes_back_to_its_game_as_it_was():
    box = Shoebox(settings=Settings(), is_new_box=False)
    box.greet()
    box.tap(7, 6)
    box.wait(200)
    assert (box.step, box.seats) == ("over", Settings().seats)


@pytest.mark.parametrize(("pressed", "seats"), [((), 8), ((9, 8), 2)])
def test_a_round_ends_it_until_the_next_start_and_keeps_what_was_pressed(pressed, seats):
    box = Shoebox(Leads(27, (9, 8), {}))
    box.greet()
    box.tap(*pressed)
    box.guide.give_way()
    box.wait(0.1)
    assert (box.step, box.guide.is_finished) == ("over", False)
    assert (box.host, len(box.seats)) == (27, seats)


def test_after_a_power_cut_it_goes_on_at_the_camera_and_notices_one_that_comes():
    box = Shoebox(settings=Settings(), is_wiring_done=True, camera="missing")
    box.wait(1)
    box.senses = box.senses._replace(camera="working")
    box.wait(1)
    assert box.keys[::2] == ["welcome_camera_missing", "welcome_camera"]
    box.tap(16)
    assert (box.step, box.saved) == ("music", {})


def test_with_no_pins_it_leaves_the_wiring_alone():
    box = Shoebox(Leads(None, (), {}), survey=PinSurvey(), camera="off")
    box.on_phone("yes", "yes", "no")
    assert (box.step, "welcome_no_pins" in box.keys) == ("music", True)
    assert (len(box.seats), box.saved["source"]) == (8, "auto")
