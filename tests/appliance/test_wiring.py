"""The guided test, with a maker at a box whose wires may be wrong."""

import json
import re
import time

import pytest
from gpiozero.pins.mock import MockFactory
from hypothesis import given
from hypothesis import strategies as st

from pibox.appliance.doctor import wiring
from pibox.appliance.doctor.bounce import measure
from pibox.appliance.doctor.wiring import WiringTest, judge
from pibox.devices.gpio.zero import ZeroPins
from pibox.model.clock import MS, US
from pibox.model.inputs import HOST, Edge
from pibox.model.settings import Gpio, Seat, Settings, Timings
from tests.appliance.live import write_settings
from tests.command import run

SETTINGS = Settings(seats=(Seat(5, 13), Seat(6, 17)), gpio=Gpio("mock"))
BUTTONS = {HOST: [16], 1: [5], 2: [6]}
LAMPS = {1: 13, 2: 17}


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(wiring, "HANDS_OFF_S", 0)
    monkeypatch.setattr("pibox.appliance.doctor.listener._QUIET_MS", 0)


class Maker:
    """Does as told. `buttons` and `lamps` give the pins that each seat is really wired to."""

    def __init__(self, buttons=None, lamps=None):
        self.factory = MockFactory()
        self.buttons, self.lamps = BUTTONS | (buttons or {}), LAMPS | (lamps or {})

    def hear(self, text):
        if named := re.match(r"Press (?:seat (\d)'s|the host) button once", text):
            seat = int(named[1] or HOST)
            self.press(HOST if self.buttons[seat] is None else seat)
        elif "lamp" in text:
            self.press(next(filter(self.sees_lit, self.lamps), HOST))

    def sees_lit(self, seat):
        pin = self.lamps[seat]
        return pin if isinstance(pin, bool) else self.factory.pin(pin).state

    def press(self, button):
        self.flip(self.buttons[button])
        time.sleep(0.025)  # The finger is down for longer than a bounce.
        self.flip(self.buttons[button])

    def flip(self, numbers):
        for pin in map(self.factory.pin, numbers):
            pin.drive_low() if pin.state else pin.drive_high()

    def test(self, down=()):
        pins = ZeroPins(SETTINGS, self.factory)
        self.flip(down)
        try:
            found = list(WiringTest(SETTINGS, pins, self.hear, 0.15).run())
        finally:
            pins.close()
        assert all(each.cure for each in found if each.status == "fault")
        return {each.check: each.text for each in found if each.status == "fault"}, found


def test_a_sound_box_passes_with_each_button_measured_and_each_lamp_seen():
    _, found = Maker().test()
    assert [(each.check, each.status) for each in found] == [
        (check, "ok")
        for check in (
            *("host button", "seat 1 button", "seat 2 button"),
            *("lamps", "seat 1 lamp", "seat 2 lamp"),
        )
    ]
    assert "bounces for 0.00 ms" in found[1].text


def test_swapped_buttons_are_not_blamed_on_the_lamps():
    faults, _ = Maker(buttons={1: [6], 2: [5]}).test()
    assert faults == {
        "seat 1 button": "It is on GPIO 6, which is meant for seat 2's button.",
        "seat 2 button": "It is on GPIO 5, which is meant for seat 1's button.",
    }


def test_swapped_lamps_are_not_blamed_on_the_buttons():
    faults, _ = Maker(lamps={1: 17, 2: 13}).test()
    assert faults == {
        "seat 1 lamp": "GPIO 13 lights seat 2's lamp instead.",
        "seat 2 lamp": "GPIO 17 lights seat 1's lamp instead.",
    }


def test_two_pods_that_changed_places_whole_are_found():
    faults, _ = Maker(buttons={1: [6], 2: [5]}, lamps={1: 17, 2: 13}).test()
    assert len(faults) == 4


def test_the_host_button_swapped_with_a_seats():
    faults, _ = Maker(buttons={HOST: [5], 1: [16]}).test()
    assert list(faults) == ["host button", "seat 1 button"]


@pytest.mark.parametrize(
    ("wrong", "down", "check", "words"),
    [
        ({"buttons": {2: []}}, [], "seat 2 button", "dead"),
        ({"buttons": {HOST: []}}, [], "host button", "dead"),
        ({"buttons": {2: []}}, [6], "seat 2 button", "GPIO 6 is stuck"),
        ({}, [6], "seat 2 button", "works backwards"),
        ({"buttons": {2: [5, 6]}}, [], "seat 2 button", "moved GPIO 5 and GPIO 6"),
        ({"lamps": {1: False}}, [], "seat 1 lamp", "dead"),
        ({"lamps": {2: True}}, [], "seat 2 lamp", "lit when it should be dark"),
    ],
)
def test_one_bad_wire_is_one_fault(wrong, down, check, words):
    faults, _ = Maker(**wrong).test(down)
    assert list(faults) == [check]
    assert words in faults[check]


def test_a_button_that_sticks_down_does_not_hold_up_the_rest():
    class Sticky(Maker):
        def press(self, button):
            self.flip([5]) if button == 1 else super().press(button)

    faults, found = Sticky().test()
    assert faults == {"seat 1 button": "It is stuck: it went down and stayed down."}
    assert (found[-2].check, found[-2].status) == ("seat 2 lamp", "ok")
    assert (found[-1].status, found[-1].text[-3:]) == ("skipped", " 1.")


def test_a_loose_wire_is_named_and_answers_for_nobody():
    class Loose(Maker):
        def hear(self, text):
            self.flip([5] * 12)
            if "seat 1" not in text:
                super().hear(text)

    faults, _ = Loose().test()
    assert faults == {"seat 1 button": "GPIO 5 moved 12 times with nobody pressing."}


def test_a_seat_that_was_never_built_is_no_fault():
    faults, found = Maker(buttons={2: None}).test()
    assert not faults
    assert [each.status for each in found if each.check.startswith("seat 2")] == ["skipped"]


def edges(*times_ms):
    return [Edge(round(ms * MS), 1, index % 2 == 0) for index, ms in enumerate(times_ms)]


@pytest.mark.parametrize(
    ("times_ms", "status", "words"),
    [
        ((0, 0.4, 1.25, 90, 90.2, 90.5), "ok", "1.25 ms on pressing and 0.50 ms on letting go"),
        ((0, 2, 4, 6, 8, 10, 12, 150), "warning", "12.00 ms on pressing"),
        ((0, 60, 85, 150), "fault", "counted as 2"),
        ((*range(0, 82, 2), 300), "fault", "chatters"),
    ],
)
def test_a_push_is_judged_as_the_game_would(times_ms, status, words):
    finding = judge("seat 1 button", measure(edges(*times_ms), Timings()), SETTINGS)
    assert finding.status == status
    assert words in finding.text


def test_a_spike_is_no_push():
    assert measure(edges(0, 0.05), Timings()).is_spike


@given(st.lists(st.tuples(st.integers(1, 900), st.integers(1, 900)), max_size=5))
def test_any_ordinary_bounce_is_measured_exactly(gaps_us):
    times_ns = [0]
    for gap_us in (gap for pair in gaps_us for gap in pair):
        times_ns.append(times_ns[-1] + gap_us * US)
    push = measure(edges(*(t_ns / MS for t_ns in times_ns), 100), Timings())
    assert (push.closing_ns, push.presses) == (times_ns[-1], 1)


def test_the_command_prompts_on_standard_error_and_reports_as_json(monkeypatch):
    write_settings("seats: [{button: 5, lamp: 13}, {button: 6, lamp: 17}]\ngpio: {backend: mock}")
    maker, ask = Maker(lamps={2: False}), WiringTest.__init__
    monkeypatch.setattr("pibox.devices.gpio.zero.open_factory", lambda _: maker.factory)

    def overheard(test, settings, pins, tell, patience_s):
        ask(test, settings, pins, lambda text: (tell(text), maker.hear(text)), patience_s)

    monkeypatch.setattr(WiringTest, "__init__", overheard)
    result = run("doctor", "--wiring", "--json")
    assert result.exit_code == 1
    assert "Press seat 2's button" in result.stderr
    assert json.loads(result.stdout)["findings"][-1]["status"] == "fault"
