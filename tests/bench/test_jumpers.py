"""The jumper test, on mock pins that are joined as the wires would join them."""

import asyncio
import json

import pytest
from gpiozero.pins.mock import MockConnectedPin, MockFactory

from pibox.appliance.status import status
from pibox.bench import jumpers
from pibox.model.errors import DeviceError
from pibox.model.settings import Gpio, Settings
from tests.appliance.live import live_box, on_a_loop, write_settings
from tests.command import run

SETTINGS = Settings(gpio=Gpio("mock"))


class Clock:
    """It moves only when told to, so that the errors are the ones that a test puts in."""

    now_ns = 10**9

    def monotonic_ns(self):
        return self.now_ns

    def monotonic(self):
        return self.now_ns / 1e9


@pytest.fixture
def join(monkeypatch):
    monkeypatch.setattr(jumpers, "TRIALS", 20)
    monkeypatch.setattr(jumpers, "REST_S", 0)
    monkeypatch.setattr(jumpers, "PATIENCE_S", 0.2)
    factory = MockFactory()
    monkeypatch.setattr("pibox.devices.gpio.zero.open_factory", lambda _: factory)

    def join(wires):
        for output, button in wires.items():
            factory.pin(output, pin_class=MockConnectedPin, input_pin=factory.pin(button))
        return factory

    return join


@pytest.mark.parametrize("wires", [{13: 5, 17: 6}, {13: 6, 17: 5}])
def test_two_wires_give_an_error_and_a_suggestion(join, wires):
    join(wires)
    write_settings()
    result = run("bench", "jumpers", "--json")
    found = {line["what"]: line["value"] for line in map(json.loads, result.stdout.splitlines())}
    assert result.exit_code == 0
    assert found["Wrong order, one write apart"] == "0 of 20 pairs"
    assert int(found["Suggested tie_us"]) >= jumpers.FILTER_SPREAD_US


def test_a_pin_that_is_stamped_late_shows_in_every_figure(join, monkeypatch):
    factory, clock = join({13: 5, 17: 6}), Clock()
    monkeypatch.setattr(jumpers.time, "monotonic_ns", clock.monotonic_ns)
    for number, late_s in ((5, 20e-6), (6, 250e-6)):
        pin = factory.pin(number)

        def stamp(pin=pin, late_s=late_s):
            pin.when_changed(clock.monotonic() + late_s, pin.state)

        monkeypatch.setattr(pin, "_call_when_changed", stamp)
    assert [figure.ours for figure in jumpers.measure(SETTINGS)[1:]] == [
        *("135 µs (20–250); worst 250", "10 of 20 pairs"),
        *("100", "270"),
    ]


def test_an_error_that_all_edges_share_or_one_stray_raises_no_suggestion():
    assert jumpers.suggested_tie_us([900] * 200 + [50_000]) == 40
    assert jumpers.suggested_tie_us([0, 50_000]) == 10_000


@pytest.mark.parametrize(
    ("wires", "words"),
    [
        ({}, "GPIO 13 (header pin 33) moves no button's pin"),
        ({13: 5}, "GPIO 17 (header pin 11) moves no button's pin"),
        ({13: 5, 17: 5}, "both wires reach one"),
    ],
)
def test_a_missing_wire_is_named_with_where_both_go(join, wires, words):
    join(wires)
    write_settings()
    result = run("bench", "jumpers")
    assert (result.exit_code, result.stdout) == (1, "")
    assert words in result.stderr
    assert "GPIO 17 (header pin 11) to GPIO 6 (header pin 31)" in result.stderr


def test_a_wire_that_falls_off_midway_gives_no_figure(join, monkeypatch):
    factory, race = join({13: 5, 17: 6}), jumpers.Wires.race

    def race_and_fall(*arguments):
        trial = race(*arguments)
        factory.pin(17).input_pin = None
        return trial

    monkeypatch.setattr(jumpers.Wires, "race", race_and_fall)
    with pytest.raises(DeviceError, match="Push both wires home"):
        jumpers.measure(SETTINGS)


def test_header_pins_agree_with_gpiozero():
    header = MockFactory().board_info.headers["J8"].pins
    assert [header[pin].name for pin in jumpers._HEADER_PINS] == [f"GPIO{n}" for n in range(28)]


@on_a_loop
async def test_a_running_box_keeps_its_pins():
    async with live_box(status):
        with pytest.raises(DeviceError, match="systemctl stop pibox"):
            await asyncio.to_thread(jumpers.measure, SETTINGS)
