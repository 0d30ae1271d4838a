import asyncio
import re
from pathlib import Path

import pytest

from pibox.appliance import blink
from pibox.appliance.blink import COUNTS, blink_codes
from pibox.files import paths
from pibox.model import events
from pibox.model.inputs import Cured, DeviceLost, Edge, Notice, Seen
from tests.appliance.live import PluggableSpeaker, UnpluggedSpeaker, live_box, on_a_loop, until

PAUSE_S = 0.0123


class Rhythm:
    """Reads the counts off the lamps as a person would, by the pauses between them."""

    def __init__(self):
        self.box = None
        self.pauses = 0
        self.counts = []
        self._read = 0

    async def sleep(self, seconds):
        if seconds == PAUSE_S and self.box:
            self.pauses += 1
            lightings = self.box.lamp_log.lightings
            if flashes := lightings[self._read :].count((1, True)):
                self.counts.append(flashes)
            self._read = len(lightings)
        await asyncio.sleep(seconds)

    async def watch(self, box, pauses):
        """The whole counts in the next few pauses."""
        self.box, start = box, self.pauses
        await until(lambda: self.pauses > start)
        self.counts, start = [], self.pauses
        await until(lambda: self.pauses >= start + pauses)
        return self.counts[:pauses]

    def __getattr__(self, name):
        return getattr(asyncio, name)


@pytest.fixture
def rhythm(monkeypatch):
    monkeypatch.setattr(blink, "FLASH_S", 0.01)
    monkeypatch.setattr(blink, "GAP_S", 0.001)
    monkeypatch.setattr(blink, "PAUSE_S", PAUSE_S)
    monkeypatch.setattr(blink, "asyncio", rhythm := Rhythm())
    return rhythm


@on_a_loop
async def test_with_no_speaker_each_fault_at_boot_is_counted_in_turn(rhythm):
    paths.deck_folder().mkdir()
    (paths.deck_folder() / "torn.yaml").write_text("songs: [")
    async with live_box(blink_codes) as box:
        await until(lambda: box.faults("broken_deck") and box.faults("no_speaker"))
        assert await rhythm.watch(box, 4) in ([2, 6, 2, 6], [6, 2, 6, 2])


@on_a_loop
async def test_a_box_that_is_heard_blinks_nothing_until_its_voice_fails(rhythm, monkeypatch):
    monkeypatch.setattr("pibox.daemon.sound.Speaker", PluggableSpeaker)
    async with live_box(blink_codes) as box:
        box.post(Notice, "low_voltage", detail="")
        assert await rhythm.watch(box, 3) == []
        box.post(DeviceLost, "voice", "")
        await until(lambda: box.faults("no_voice"))
        assert sorted(await rhythm.watch(box, 2)) == [3, 5]


@on_a_loop
async def test_an_old_fault_is_dropped_but_a_missing_speaker_never(rhythm, monkeypatch):
    monkeypatch.setattr(blink, "SHOWN_NS", 0)
    async with live_box(blink_codes) as box:
        box.post(Notice, "wifi_failed", detail="")
        await until(lambda: box.faults("wifi_failed") and box.faults("no_speaker"))
        assert await rhythm.watch(box, 2) == [2, 2]


@on_a_loop
async def test_a_late_speaker_ends_the_blinking_and_hears_what_it_missed(rhythm, monkeypatch):
    monkeypatch.setattr("pibox.daemon.sound.Speaker", UnpluggedSpeaker)
    spoken = []
    monkeypatch.setattr(
        "pibox.daemon.sound.SpeechMaker.say", lambda _, text, **__: spoken.append(text)
    )
    async with live_box(blink_codes) as box:
        box.post(Notice, "low_voltage", detail="")
        await until(lambda: box.faults("low_voltage"))
        assert sorted(await rhythm.watch(box, 2)) == [2, 5]
        box.service.speaker.plug(True)
        assert await rhythm.watch(box, 3) == []
        assert box.pins.lit == set()
    assert sorted(spoken) == ["My power supply is too weak.", "The speaker is back."]


@on_a_loop
async def test_a_round_has_the_lamps_to_itself_and_keeps_its_lamp(rhythm, monkeypatch):
    monkeypatch.setattr("pibox.daemon.sound.Speaker", PluggableSpeaker)
    async with live_box(blink_codes) as box:
        box.post(DeviceLost, "voice", "")
        await until(lambda: box.pins.lit == {1, 2, 3})
        box.post(Seen, (box.service.live_setup.library.songs[0].card,))
        await until(lambda: box.all(events.RoundStarted))
        for seat in (1, 2):
            box.post(Edge, seat, True)
        await until(lambda: box.all(events.Last) and box.pins.lit == {3})
        assert await rhythm.watch(box, 3) == []
        box.lamp_log.lightings.clear()
        box.service.speaker.plug(False)
        await until(lambda: box.lamp_log.lightings.count((1, False)) >= 5)
        assert {seat for seat, _ in box.lamp_log.lightings} == {1, 2}
        assert 3 in box.pins.lit


@on_a_loop
async def test_a_lasting_fault_is_counted_however_old_and_only_until_it_is_cured(
    rhythm, monkeypatch
):
    async with live_box(blink_codes) as box:
        box.post(Notice, "no_web", detail="", lasts=True)
        await until(lambda: box.faults("no_web"))
        with monkeypatch.context() as later:
            later.setattr(blink, "SHOWN_NS", 0)
            assert sorted(await rhythm.watch(box, 2)) == [2, 8]
        box.post(Cured, "no_web")
        await until(lambda: len(box.service.view().faults) == 1)
        assert await rhythm.watch(box, 2) == [2, 2]


def test_the_manual_lists_every_count():
    manual = (Path(__file__).parents[2] / "docs" / "doctor.md").read_text()
    rows = re.findall(r"^\| (\d) \|(.*)", manual, re.MULTILINE)
    listed = {word: int(count) for count, row in rows for word in re.findall(r"`(\w+)`", row)}
    assert listed == COUNTS
