"""The guide in the real daemon, with buttons and ears alone."""

import asyncio
import logging
from functools import partial

import pytest

from pibox.daemon.welcome.keeper import keep_welcome
from pibox.devices.gpio.header import MockHeader
from pibox.files import paths
from pibox.files.settings import load_settings
from pibox.model.clock import MS, S
from pibox.model.errors import DeviceError
from pibox.model.events import Joined
from pibox.model.inputs import Edge
from pibox.model.settings import Host, Seat
from tests.appliance import live
from tests.appliance.live import SETTINGS, live_box, on_a_loop, until, write_settings
from tests.devices.sound.pi_cards import SPEAKER, pi4
from tests.devices.usb.standin import ENCODER, SCANNER, TRIGGER, ports
from tests.devices.usb.usb_box import usb_box

__all__ = ["pi4", "ports"]
NEW = "gpio: {backend: mock}\ncamera: {source: none}\n"
GUIDED = partial(keep_welcome, has_address=False)


@pytest.fixture
def new_box(caplog):
    caplog.set_level(logging.INFO)
    paths.first_switch_on_file().touch()
    write_settings(NEW)


async def guide_of(box):
    await until(lambda: box.service.welcome.run)
    return box.service.welcome.run.guide


async def press(box, pin, for_s=0.05):
    header = box.service.welcome.run.header
    for down in (True, False):
        header.move(pin, down=down)
        await asyncio.sleep(for_s if down else 0.05)


async def answer(box, *words):
    for word in words:
        question = (await guide_of(box)).view().question
        assert await box.service.welcome.answer(question, word, 0)


@on_a_loop
async def test_it_tries_each_card_until_it_is_heard_and_understood(
    new_box, pi4, monkeypatch, caplog
):
    """Only the headphone jack has a speaker, and its owner speaks German."""
    monkeypatch.setattr("pibox.core.welcome.guide.BETWEEN_LINES_NS", 0)
    monkeypatch.setattr("pibox.core.welcome.greeting._LATE_NS", 0)
    async with live_box(GUIDED) as box:
        speaker, german = box.service.speaker, "Für Deutsch drück jetzt einen Knopf."
        guide, tried = await guide_of(box), []

        def is_heard():
            return speaker.card and speaker.card.kind == "jack" and german in caplog.messages[-1]

        # Every other line is cut short, since nobody listens to it.
        monkeypatch.setattr(type(box.service), "is_speaking", property(lambda _: is_heard()))
        await until(lambda: tried.append(speaker.card and speaker.card.kind) or is_heard())
        assert (tried[0], pi4.playing) == ("i2s", ["Headphones"])
        await press(box, 27)
        await until(lambda: "Willkommen!" in caplog.text)
        await press(box, 27, 1.1)
        await until(lambda: "Guide: Das ist der Hauptknopf." in caplog.text)
        for pin in (13, 4):
            await press(box, pin)
        await press(box, 27)
        await until(lambda: guide.step == "some_lamps")
        await answer(box, "leave")
        saved = load_settings()
        assert (saved.voice.language, saved.audio.device) == ("de", "jack:Headphones")
        assert (saved.host, saved.seats) == (Host(27), (Seat(13), Seat(4)))
        assert (speaker.card.kind, box.service.seating.wired) == ("jack", 2)


@on_a_loop
async def test_a_button_that_is_held_at_the_start_asks_for_the_guide_again(monkeypatch):
    class HeldPins(live.MockPins):
        def _watch(self, button, wiring):
            if button == 0:
                pin = self.factory.pin(wiring.button)
                pin.input_with_pull = lambda _: pin.drive_low()
            super()._watch(button, wiring)

    monkeypatch.setattr(live, "MockPins", HeldPins)
    async with live_box(GUIDED) as box:
        await asyncio.sleep(0.1)
        assert box.service.welcome.run is None
        box.pins.factory.pin(16).drive_high()
        await answer(box, "leave")
        assert paths.settings_file().read_text() == SETTINGS
        assert "mock pins" in box.service.buttons_description


@on_a_loop
async def test_with_nothing_wired_the_first_phone_takes_the_first_seat(new_box):
    async with live_box(GUIDED) as box:
        await answer(box, "yes", "skip", "no", "yes", "yes", "yes")
        assert (load_settings().host.button, load_settings().seats) == (None, ())
        assert box.service.buttons_description == "none are wired"
        await until(lambda: box.service.state.seats == [])
        assert box.service.seating.take("a phone", "phone").seat == 1
        assert not paths.first_switch_on_file().exists()


@on_a_loop
async def test_wiring_that_cannot_be_saved_plays_now_and_is_asked_for_again(new_box):
    async with live_box(GUIDED) as box:
        await answer(box, "yes", "skip")
        write_settings(f"{NEW}rules: [")
        for pin in (27, 13, 4, 9, 10):
            await press(box, pin)
        await until(lambda: len(box.service.welcome.run.guide.view().seats) == 4)
        await answer(box, "leave")
        await until(lambda: box.faults("welcome_unsaved"))
        assert "pibox.yaml:" in box.service.welcome.problem.headline
        assert paths.first_switch_on_file().read_bytes() == b""
        button = box.service.wiring._pins._factory.pin(10)
        for move in (button.drive_low, button.drive_high):
            move()
            await asyncio.sleep(0.05)
        await until(lambda: [each.seat for each in box.all(Joined)] == [4])


@on_a_loop
async def test_a_header_that_goes_leaves_the_box_running(new_box, monkeypatch):
    def fail(_):
        raise DeviceError("the chip has gone.")

    async with live_box(GUIDED) as box:
        await guide_of(box)
        monkeypatch.setattr(MockHeader, "drain", fail)
        await until(lambda: box.service.welcome.run is None)
        assert (box.serving.done(), paths.first_switch_on_file().exists()) == (False, True)


@on_a_loop
async def test_a_code_that_is_asked_for_goes_to_the_speaker_that_is_known_to_be_there(new_box, pi4):
    pi4.add(SPEAKER)
    async with live_box(GUIDED) as box:
        speaker = box.service.speaker
        await guide_of(box)
        speaker.use(next(card.id for card in speaker.cards if card.kind == "i2s"))
        await until(lambda: speaker.card and speaker.card.kind == "i2s")
        await box.service.welcome.be_heard()
        assert speaker.card.kind == "usb"


@pytest.mark.parametrize(
    ("button", "held_ms"), [(0, 1100), (1, 3100)], ids=["a player's button", "a spare one"]
)
@on_a_loop
async def test_a_usb_button_confirms_the_language_only_by_a_hold(
    ports, monkeypatch, button, held_ms
):
    monkeypatch.setattr("pibox.core.welcome.guide.HEARING_NS", -10 * S)
    paths.first_switch_on_file().touch()
    async with usb_box(ports, GUIDED, backend="mock") as box:
        guide, kit = await guide_of(box), await box.plug(ENCODER)
        await box.join(kit, TRIGGER)
        kit.tap(TRIGGER, held_ns=0)
        await until(lambda: len(box.fed(Edge)) == 2)
        assert guide.step == "confirm"
        kit.tap(TRIGGER + button, held_ns=held_ms * MS)
        await until(lambda: guide.step == "host")


@pytest.mark.parametrize("has_scanner", [False, True])
@on_a_loop
async def test_usb_buttons_give_up_the_cards_only_where_no_scanner_reads_them(
    ports, monkeypatch, has_scanner
):
    monkeypatch.setattr("pibox.core.welcome.guide.HEARING_NS", -10 * S)
    monkeypatch.setattr("pibox.daemon.service.Service.is_speaking", False)
    paths.first_switch_on_file().touch()
    if has_scanner:
        ports.plug(SCANNER)
    async with usb_box(ports, GUIDED, backend="mock") as box:
        guide = await guide_of(box)
        # Not as a phone's answers, which would leave the last steps to the phone.
        for word in ("yes", "skip", "no", "yes", "skip"):
            guide.answer(word)
        assert guide.step == "music"
        await box.join(await box.plug(ENCODER), TRIGGER)
        await until(lambda: not paths.first_switch_on_file().exists())
    assert load_settings().no_cards is not has_scanner
