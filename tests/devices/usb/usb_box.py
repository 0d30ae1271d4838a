"""The real service with the USB extra, and no pins."""

import asyncio
import time
from contextlib import asynccontextmanager
from functools import partial

from pibox.daemon.assembly import Devices, serve
from pibox.daemon.setup_files import SetupFiles
from pibox.daemon.usb import usb_devices
from pibox.devices.gpio.none import NoPins
from pibox.files import paths
from pibox.model import events
from pibox.model.clock import MS
from pibox.model.inputs import HOST, Seen
from pibox.play.setup import Setup
from tests.appliance.live import LiveBox, until, write_settings
from tests.table import phrases

SETTINGS = "camera: {source: none}\naudio: {device: no such card}\n"


class UsbBox(LiveBox):
    def __init__(self, ports):
        super().__init__(NoPins())
        self.ports = ports
        self.inputs = []

    def attach(self, service):
        super().attach(service)
        service.watch_inputs(self.inputs.append)

    @property
    def usb(self):
        return self.service.usb

    @property
    def playing(self):
        return list(self.service.state.seats)

    @property
    def held(self):
        return [holder.seat for holder in self.service.seating.holders]

    @property
    def holding(self):
        return [fault.reason for fault in self.service.view().faults]

    @property
    def claims(self):
        return [claim.seat for claim in self.all(events.Claim)]

    def fed(self, kind):
        return [each for each in self.inputs if isinstance(each, kind)]

    def plug_of(self, device):
        return next((plug for plug in self.usb.plugs if plug.node.path == device.node), None)

    async def plug(self, model, port=None):
        return await self.opened(self.ports.plug(model, port))

    async def opened(self, device):
        await until(lambda: device.is_open and (plug := self.plug_of(device)) and plug.reader)
        return device

    async def unplug(self, device):
        device.unplug()
        await until(lambda: self.plug_of(device) is None)

    async def join(self, device, *codes):
        for code in codes:
            before = len(self.playing)
            device.tap(code, held_ns=0)
            await until(lambda before=before: len(self.playing) > before)

    def hear_all(self):
        """Reads what the devices have sent, so that a test can say that nothing came of it."""
        found = self.usb.drain()
        for item in found:
            self.service.post(item)
        return found

    async def make_host(self, device, code):
        device.tap(code, held_ns=3100 * MS)
        await until(lambda: HOST in self.held)

    async def start_round(self):
        self.post(Seen, (self.service.live_setup.library.songs[0].card,))
        await until(lambda: self.all(events.RoundStarted))
        await until(lambda: time.monotonic_ns() > self.all(events.RoundStarted)[0].t_ns + 100 * MS)


@asynccontextmanager
async def usb_box(ports, *extras, backend="none", camera=None, table=(), **asked):
    write_settings(f"{SETTINGS}gpio: {{backend: {backend}}}\n")
    files = SetupFiles(must_play=True)
    settings = files.settings()
    setup = Setup(settings, files.library(settings), phrases(), seed=0, **dict(table))
    box = UsbBox(ports)
    devices = Devices(
        [box.pins],
        pins=box.pins,
        camera_source=camera,
        journal_folder=paths.journal_folder(),
        seating_file=paths.seating_file(),
    )
    extras = [partial(usb_devices, **asked), box.attach, *extras]
    serving = asyncio.create_task(serve(setup, files, devices, extras))
    try:
        await until(lambda: serving.done() or box.all(events.Ready))
        yield box
    finally:
        if box.service:
            box.service.stop()
        await serving
