"""A phone's sound and titles, against stand-ins for BlueZ and BlueALSA on a real bus."""

import logging
import os
from types import SimpleNamespace

from benchmarks.virtual_bluez import PCM, PLAYER
from pibox.devices.bluetooth import bus as system
from pibox.devices.bluetooth import player, session
from pibox.devices.bluetooth.names import CONTROL
from pibox.devices.sound.phone_reports import Playback
from pibox.files import paths
from pibox.model.inputs import PhoneTrack
from tests.appliance.live import on_a_loop, until
from tests.devices.bluetooth.rig import ready

WATERLOO, SOS = PhoneTrack("Waterloo", "ABBA"), PhoneTrack("SOS", "ABBA")


async def report_after(rig, path, **news):
    before = len(rig.sink.reports)
    rig.bluez.change(path, **news)
    await until(lambda: len(rig.sink.reports) > before)
    return rig.sink.reports[-1]


async def all_is_heard(rig):
    """Signals and calls keep their order, so whatever they caused has reached BlueZ by then."""
    await rig.ask_to_pair()


async def restart(rig, phone, **options):
    await until(lambda: (paths.data_folder() / "last-phone").exists())
    await rig.switch_off()
    phone.leave()
    rig.switch_on(**options)


@on_a_loop
async def test_a_linked_phones_samples_are_handed_over_until_it_leaves(bus):
    async with ready(bus) as rig:
        anna = await rig.linked("Anna")
        assert (rig.sink.stream.rate, rig.sink.stream.channels) == (44100, 2)
        rig.bluealsa.write(anna.stream, b"left")
        assert os.read(rig.sink.stream.source, 9) == b"left"
        anna.leave()
        await until(lambda: rig.status.linked is None)
        assert rig.said[1:] == [("phone_linked", "Anna"), ("phone_left",)]
        assert (rig.sink.stream, rig.sink.reports[-1]) == (None, None)


@on_a_loop
async def test_a_phones_name_is_one_short_line(bus):
    async with ready(bus) as rig:
        await rig.linked("\x1b[2J{Anna}\n\u202e" + "a" * 200)
        assert rig.status.linked == "[2J{Anna} " + "a" * 30


@on_a_loop
async def test_each_change_of_playback_is_reported_whole(bus, monkeypatch):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(player, "time", clock)
    async with ready(bus) as rig:
        path = (await rig.linked("Anna")).player
        track = {"Title": " Waterloo ", "Artist": "ABBA", "Duration": 168_000}
        assert await report_after(rig, path, Track=track) == Playback(WATERLOO, False, None, 168)
        playing = await report_after(rig, path, Status="playing", Position=500)
        assert playing == Playback(WATERLOO, True, 0.5, 168)
        clock.now = 10
        assert await report_after(rig, path, Status="paused") == Playback(
            WATERLOO, False, 10.5, 168
        )
        clock.now = 60
        assert (await report_after(rig, path, Status="playing")).position_s == 10.5
        track = {"Title": "SOS", "Artist": "ABBA", "Duration": 0xFFFFFFFF}
        assert await report_after(rig, path, Track=track) == Playback(SOS, True, None, None)
        assert (await report_after(rig, path, Position=0xFFFFFFFF)).position_s is None
        assert (await report_after(rig, path, Track={"Title": "", "Duration": 0})).track is None


@on_a_loop
async def test_of_a_phones_apps_the_one_in_use_is_followed(bus):
    async with ready(bus) as rig:
        anna = await rig.linked("Anna")
        other, track = f"{anna.path}/player1", {"Title": "SOS", "Artist": "ABBA"}
        rig.bluez.add(other, PLAYER, Device=anna.path, Status="playing", Track=track)
        assert (await report_after(rig, anna.player, Position=1)).track is None
        rig.bluez.add(anna.path, CONTROL, Player=other)
        await until(lambda: rig.sink.reports[-1].track == SOS)


@on_a_loop
async def test_no_title_reaches_the_log_a_notice_or_the_status(bus, caplog):
    caplog.set_level(logging.DEBUG)
    async with ready(bus) as rig:
        anna = await rig.linked("Anna")
        anna.play("Waterloo", "ABBA")
        await until(lambda: rig.sink.reports[-1].track == WATERLOO)
        told = f"{rig.status} {rig.notices}"
    assert "Waterloo" not in told + caplog.text


@on_a_loop
async def test_the_next_djs_phone_takes_over_and_the_first_can_take_it_back(bus):
    async with ready(bus) as rig:
        anna, ben = await rig.linked("Anna"), await rig.linked("Ben")
        await until(lambda: not anna.is_connected)
        assert ben.is_heard
        await anna.connect()
        await until(lambda: anna.is_heard and not ben.is_connected)
        assert rig.said[-2:] == [("phone_linked", "Ben"), ("phone_linked", "Anna")]
        assert ("phone_left",) not in rig.said


@on_a_loop
async def test_a_phone_that_will_not_go_is_neither_heard_nor_reported(bus):
    async with ready(bus) as rig:
        rig.bluez.hanging.add("Disconnect")
        anna, ben = await rig.linked("Anna"), await rig.linked("Ben")
        anna.play("Waterloo", "ABBA")
        ben.play("SOS", "ABBA")
        await until(lambda: rig.sink.reports[-1].track == SOS)
        assert WATERLOO not in [each.track for each in rig.sink.reports]
        assert (anna.is_heard, ben.is_heard) == (False, True)


@on_a_loop
async def test_a_change_of_rate_or_a_stream_that_ends_is_taken_up_in_silence(bus):
    async with ready(bus) as rig:
        anna = await rig.linked("Anna")
        anna.rate = 48000
        anna.offer_sound()
        await until(lambda: rig.sink.stream and rig.sink.stream.rate == 48000)
        ended = rig.sink.stream
        rig.bluealsa.end(anna.stream)
        rig.sink.end()
        await until(lambda: rig.sink.stream and rig.sink.stream is not ended)
        assert anna.is_heard
        assert rig.said[1:] == [("phone_linked", "Anna")]


@on_a_loop
async def test_a_headsets_stream_and_one_of_an_unknown_form_are_left_alone(bus):
    async with ready(bus) as rig:
        anna = await rig.linked("Anna")
        call = rig.bluealsa.objects[anna.stream][PCM] | {"Transport": "HFP-HF", "Sequence": 9}
        rig.bluealsa.add(f"{anna.stream}2", PCM, **call)
        rig.bluealsa.add(
            f"{anna.stream}3", PCM, Transport="A2DP-sink", Mode="source", Format=0x8210
        )
        await all_is_heard(rig)
        assert rig.bluealsa.called("Open") == [anna.stream]


@on_a_loop
async def test_a_stream_that_is_refused_is_a_trouble_until_it_opens(bus):
    async with ready(bus) as rig:
        anna = await rig.linked("Anna")
        rig.bluealsa.failing.add("Open")
        anna.offer_sound()
        await until(lambda: rig.status.trouble == "no_answer")
        rig.bluealsa.failing.clear()
        await until(lambda: anna.is_heard and rig.status.trouble is None)


@on_a_loop
async def test_a_stream_that_opens_too_late_is_closed_and_opened_again(bus, monkeypatch):
    async with ready(bus) as rig:
        anna = await rig.linked("Anna")
        rig.bluealsa.hanging.add("Open")
        with monkeypatch.context() as hasty:
            hasty.setattr(system, "PATIENCE_S", 0.02)
            anna.offer_sound()
            await until(lambda: len(rig.bluealsa.called("Open")) > 2)
        rig.bluealsa.catch_up()
        await until(lambda: rig.sink.stream and anna.is_heard)


@on_a_loop
async def test_a_restarted_bluealsa_gets_the_phones_sound_back(bus):
    async with ready(bus) as rig:
        anna = await rig.linked("Anna")
        await rig.bluealsa.stop()
        await until(lambda: rig.sink.stream is None)
        await rig.bluealsa.start()
        await until(lambda: rig.sink.stream and anna.is_heard)


@on_a_loop
async def test_a_restarted_box_takes_up_the_phone_that_is_still_playing(bus):
    async with ready(bus) as rig:
        anna = await rig.linked("Anna")
        await rig.switch_off()
        anna.play("SOS", "ABBA")
        rig.switch_on()
        await until(lambda: anna.is_heard and rig.sink.reports[-1] == Playback(SOS, True, 0, 180))


@on_a_loop
async def test_a_box_calls_the_last_phone_once_a_phone_is_to_play(bus):
    async with ready(bus) as rig:
        anna = await rig.linked("Anna")
        await restart(rig, anna, is_outside=False)
        await all_is_heard(rig)
        assert rig.bluez.called("ConnectProfile") == []
        rig.link.use(True)
        await until(lambda: anna.is_heard)


@on_a_loop
async def test_a_phone_that_has_gone_home_is_called_only_a_few_times(bus):
    async with ready(bus) as rig:
        anna = await rig.linked("Anna")
        anna.is_near = False
        await restart(rig, anna)
        await until(lambda: len(rig.bluez.called("ConnectProfile")) == session.CALLS)
        await all_is_heard(rig)
        assert len(rig.bluez.called("ConnectProfile")) == session.CALLS
        assert rig.status.trouble is None


@on_a_loop
async def test_a_phone_that_hangs_up_is_not_called_back(bus):
    async with ready(bus) as rig:
        (await rig.linked("Anna")).leave()
        await until(lambda: rig.status.linked is None)
        await all_is_heard(rig)
        assert rig.bluez.called("ConnectProfile") == []


@on_a_loop
async def test_an_unforeseen_error_is_logged_and_the_link_starts_again(bus, caplog):
    async with ready(bus) as rig:
        anna = await rig.linked("Anna")

        def fail_once(stream, _):
            del rig.sink.attach
            os.close(stream.source)
            raise RuntimeError("cannot start a thread")

        rig.sink.attach = fail_once
        anna.offer_sound()
        await until(lambda: "Bluetooth has failed" in caplog.text)
        await until(lambda: rig.sink.stream and anna.is_heard)


@on_a_loop
async def test_a_phone_is_heard_though_bluez_has_missed_its_connection(bus):
    async with ready(bus) as rig:
        anna = await rig.linked("Anna")
        rig.bluez.change(anna.path, Connected=False)
        await all_is_heard(rig)
        assert (anna.is_heard, rig.status.linked) == (True, "Anna")
        anna.leave()
        await until(lambda: rig.said[-1] == ("phone_left",))
