"""A `PhoneLink` on a private bus, with all that it hands over written down."""

import asyncio
import os
from contextlib import asynccontextmanager, suppress

from benchmarks.virtual_bluez import VirtualBluetooth
from pibox.devices.bluetooth.link import PhoneLink
from pibox.files import paths
from tests.appliance.live import until


class Sink:
    def __init__(self):
        self.stream, self.end, self.reports = None, None, []

    def attach(self, stream, on_end):
        self.detach()
        self.stream, self.end = stream, on_end

    def detach(self):
        if self.stream:
            os.close(self.stream.source)
        self.stream = None

    def report(self, playback):
        self.reports.append(playback)


class Rig:
    def __init__(self, bus):
        self.bus = bus
        self.air = VirtualBluetooth(bus.address)
        self.bluez, self.bluealsa = self.air.bluez, self.air.bluealsa
        self.sink, self.notices, self._running = Sink(), [], None

    @property
    def status(self):
        return self.link.status

    @property
    def said(self):
        return [(each.key, *each.values.values()) for each in self.notices]

    @property
    def is_closed(self):
        return not (self.bluez.adapter["Pairable"] or self.bluez.adapter["Discoverable"])

    def switch_on(self, *, is_outside=True):
        self.link = PhoneLink(self.sink, self.notices.append, paths.data_folder() / "last-phone")
        self.link.use(is_outside)
        self._running = asyncio.create_task(self.link.run())

    async def switch_off(self):
        self._running.cancel()
        with suppress(asyncio.CancelledError):
            await self._running

    async def until_ready(self):
        await until(lambda: self.status.trouble is None and self.is_closed)

    async def ask_to_pair(self):
        """Gives the box's answer."""
        before = len(self.notices)
        self.link.allow_pairing()
        await until(lambda: len(self.notices) > before)
        return self.notices[before]

    async def linked(self, name):
        phone = self.air.phone(name)
        assert (await self.ask_to_pair()).key == "pairing_open"
        assert await phone.pair()
        assert await phone.connect()
        await until(lambda: self.said[-1][0] == "phone_linked")
        await until(lambda: self.is_closed)
        return phone


@asynccontextmanager
async def switched_off(bus):
    rig = Rig(bus)
    try:
        yield rig
    finally:
        await rig.switch_off()
        await rig.air.stop()


@asynccontextmanager
async def ready(bus, **options):
    async with switched_off(bus) as rig:
        await rig.air.start()
        rig.switch_on(**options)
        await rig.until_ready()
        yield rig
