"""The whole box as a phone's speaker, with stand-ins for BlueZ and BlueALSA on a real bus."""

import asyncio
import subprocess
import sys
from contextlib import asynccontextmanager

from benchmarks.virtual_bluez import VirtualBluetooth
from pibox.appliance.bluetooth import bluetooth, no_bluetooth
from pibox.appliance.doctor import running
from pibox.appliance.status import ask_the_box, status
from pibox.daemon import sound
from pibox.devices.bluetooth import link
from pibox.model.events import Revealed, RoundStarted
from pibox.model.inputs import HOST, Edge, Obey
from tests.appliance.live import PluggableSpeaker, live_box, on_a_loop, until
from tests.private_bus import bus

__all__ = ["bus"]


@asynccontextmanager
async def linked(bus, monkeypatch):
    monkeypatch.setattr(sound, "Speaker", PluggableSpeaker)
    air = VirtualBluetooth(bus.address)
    await air.start()
    try:
        async with live_box(bluetooth, status) as box:
            box.post(Obey, "pair-phone")
            await until(lambda: any("choose pibox" in each for each in box.said))
            phone = air.phone("Anna's {phone}")
            assert await phone.pair()
            assert await phone.connect()
            await until(lambda: "Anna's {phone} is linked." in box.said)
            yield box, air, phone
    finally:
        await air.stop()


async def tap_host_until(box, condition):
    """A tap that follows a round's start too closely is taken for a part of it."""
    while not condition():
        for is_down in (True, False):
            box.post(Edge, HOST, is_down)
            await asyncio.sleep(0.1)
        await asyncio.sleep(0.8)


async def doctors_line():
    finding = running.bluetooth(await asyncio.to_thread(ask_the_box))
    return finding.status, finding.text


@on_a_loop
async def test_a_phone_that_leaves_mid_round_still_has_its_song_told(bus, monkeypatch):
    async with linked(bus, monkeypatch) as (box, _, phone):
        phone.play("Waterloo", "ABBA")
        await until(lambda: box.all(RoundStarted))
        phone.leave()
        await until(lambda: "The phone has left." in box.said)
        assert "Waterloo" not in f"{box.said} {box.service.view()} {await doctors_line()}"
        await tap_host_until(box, lambda: box.all(Revealed))
        assert any("Waterloo" in each and "ABBA" in each for each in box.said)
        assert box.service.is_working


@on_a_loop
async def test_the_doctor_names_the_phone_and_warns_of_a_missing_part(bus, monkeypatch):
    async with linked(bus, monkeypatch) as (box, air, _):
        text = "The box is the speaker 'pibox'. Anna's {phone} is linked."
        assert await doctors_line() == ("ok", text)
        await air.bluealsa.stop()
        await until(lambda: box.service.phones.status.trouble)
        verdict, text = await doctors_line()
        assert (verdict, text.startswith("BlueALSA")) == ("warning", True)


@on_a_loop
async def test_a_box_with_no_adapter_has_no_fault_until_someone_asks_to_pair(bus, monkeypatch):
    monkeypatch.setattr(link, "GRACE_S", 0)
    async with live_box(bluetooth, status) as box:
        await until(lambda: box.service.phones.status.trouble == "no_adapter")
        assert ((await doctors_line())[0], box.faults("no_bluetooth")) == ("skipped", [])
        box.post(Obey, "pair-phone")
        await until(lambda: box.faults("no_bluetooth"))
        assert "has no Bluetooth adapter" in box.faults("no_bluetooth")[0]


@on_a_loop
async def test_a_laptop_says_that_it_is_no_speaker():
    async with live_box(no_bluetooth) as box:
        box.post(Obey, "pair-phone")
        await until(lambda: "I cannot use Bluetooth." in box.said)


def test_the_box_starts_without_loading_the_bus_library():
    program = "import sys, pibox.appliance.extras; sys.exit('dbus_fast' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
