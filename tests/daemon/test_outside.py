"""A phone's pipe and reports, through the real daemon to a round and a reveal."""

import asyncio
import os
import sys
import threading
from contextlib import suppress

import pytest

from pibox.daemon.outside import LONGEST_NAME
from pibox.devices.sound import capture
from pibox.devices.sound.capture import PcmStream, read_stream
from pibox.devices.sound.line_in import find_device
from pibox.devices.sound.phone_reports import Playback
from pibox.model import events, inputs
from pibox.model.errors import DeviceError
from pibox.model.inputs import PhoneTrack
from tests.appliance.live import (
    SETTINGS,
    PluggableSpeaker,
    live_box,
    on_a_loop,
    until,
    write_settings,
)
from tests.daemon.evening import classic
from tests.daemon.test_streams import finish_round
from tests.decks.services.fakes import tone

LISTING = """null
    Discard all samples (playback) or generate zero samples (capture)
sysdefault:CARD=Device
    USB PnP Sound Device, USB Audio
    Default Audio Device
plughw:CARD=Device,DEV=0
    USB PnP Sound Device, USB Audio
    Hardware device with all software conversions
"""


@pytest.fixture(autouse=True)
def speaker(monkeypatch):
    monkeypatch.setattr("pibox.daemon.sound.Speaker", PluggableSpeaker)


class Phone:
    def __init__(self, box):
        self.outside = box.service.outside
        self.has_ended = threading.Event()
        pipe, self.pipe = os.pipe()
        self.outside.attach(PcmStream(pipe, 44_100, 1), self.has_ended.set)

    async def play(self, track, seconds=0.5, position_s=0):
        self.outside.report(Playback(track, True, position_s, 180))
        await asyncio.to_thread(os.write, self.pipe, tone(seconds, rate=44_100)[:, 0].tobytes())

    async def leave(self):
        os.close(self.pipe)
        await until(self.has_ended.is_set)
        self.outside.report(None)


@on_a_loop
async def test_a_track_is_revealed_with_its_decks_year_though_the_phone_has_left():
    write_settings(SETTINGS + "music: outside")
    song = classic(2)
    async with live_box() as box:
        phone = Phone(box)
        await phone.play(PhoneTrack(f"{song.title} - Remastered 2011", song.artist))
        await until(lambda: box.all(events.RoundStarted))
        await phone.leave()
        assert box.service.outside.track is None
        assert await finish_round(box) == song.title
        assert box.all(events.Revealed)[0].year == song.year

        phone = Phone(box)
        await phone.play(PhoneTrack("Kite - Remastered 2011", "Dune • Video available"))
        await until(lambda: len(box.all(events.RoundStarted)) == 2)
        assert await finish_round(box) == "Kite"
        assert box.all(events.Revealed)[1].artist == "Dune"
        await phone.leave()


@on_a_loop
async def test_with_the_boxs_own_music_a_phone_is_heard_and_named_but_opens_no_round():
    async with live_box() as box:
        told = []
        box.service.watch_inputs(told.append)
        phone = Phone(box)
        await phone.play(PhoneTrack("Kite\x1b[31m\n" + "e" * 9000, "Du\0ne"))
        inflow = box.service._sound.mixer.inflows[0]
        await until(lambda: inflow._played and not inflow.queued)
        title, artist = box.service.outside.track.title, box.service.outside.track.artist
        assert (title[:6], artist, len(title) <= LONGEST_NAME) == ("Kite e", "Du ne", True)
        await phone.leave()
    assert not [each for each in told if isinstance(each, inputs.OutsideHeard)]


@on_a_loop
async def test_a_detached_stream_is_closed_and_its_end_is_not_told():
    async with live_box() as box:
        phone = Phone(box)
        box.service.outside.detach()
        box.service.outside.detach()

        def is_closed():
            with suppress(BrokenPipeError):
                return not os.write(phone.pipe, b"\0")
            return True

        await until(is_closed)
        os.close(phone.pipe)
        assert not phone.has_ended.is_set()


@on_a_loop
async def test_a_command_that_is_missing_ends_its_stream():
    async with live_box() as box:
        ended = threading.Event()
        box.service.outside.attach(PcmStream(["/no/such/program"], 48_000, 2), ended.set)
        await until(ended.is_set)
        assert box.service.is_working


@on_a_loop
async def test_a_missing_line_in_is_a_fault_only_while_it_is_wanted():
    write_settings(SETTINGS.replace("no such card", "no such card, input: no such cable"))
    async with live_box() as box:
        await until(lambda: box.service.outside.line_in.problem)
        assert not box.faults("no_input")
        for control, count in (("outside-music", 1), ("box-music", 0)):
            box.post(inputs.Obey, control)
            await until(lambda count=count: len(box.service.view().faults) == count)
        assert len(box.faults("no_input")) == 1


@pytest.mark.parametrize("channels", [1, 2, 6])
def test_frames_survive_being_split_between_reads(channels):
    sent = b"".join(n.to_bytes(2, "little") for n in range(10 * channels))
    script = f"import os\nfor byte in {sent}: os.write(1, bytes([byte])); os.sched_yield()"
    stream = PcmStream([sys.executable, "-Sc", script], 8000, channels)
    frames = [each.tolist() for piece in read_stream(stream, threading.Event()) for each in piece]
    assert frames == [[n * channels, n * channels + (channels > 1)] for n in range(10)]


def test_a_source_with_no_clock_is_made_to_wait(monkeypatch):
    class Clock:
        now_s = 0

        def monotonic(self):
            return self.now_s

        def wait(self, seconds):
            self.now_s += seconds
            return self.now_s > 10

    monkeypatch.setattr(capture, "time", clock := Clock())
    pieces = read_stream(PcmStream(["cat", "/dev/zero"], 8000, 1), clock)
    assert sum(map(len, pieces)) / 8000 == pytest.approx(12.1, abs=0.2)


@pytest.mark.parametrize(
    ("name", "device"),
    [
        ("usb pnp", "plughw:CARD=Device,DEV=0"),
        ("sysdefault:CARD=Device", "sysdefault:CARD=Device"),
        ("hw:2,0", "hw:2,0"),
    ],
)
def test_a_line_in_is_found_by_any_part_of_its_name(name, device):
    assert find_device(name, LISTING) == device


def test_a_line_in_that_is_not_there_is_named():
    with pytest.raises(DeviceError, match="no line-in called 'Turntable'"):
        find_device("Turntable", LISTING)
