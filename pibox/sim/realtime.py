"""Runs a script on the real clock, through the real daemon, player and mixer."""

import asyncio
import time

from msgspec.structs import replace

from pibox.daemon.assembly import Devices, serve
from pibox.daemon.service import Extra, Service
from pibox.daemon.setup_files import SetupFiles
from pibox.devices.sound.recorder import Recorder
from pibox.model.clock import S
from pibox.play.setup import Setup
from pibox.sim.devices import SimulatedButtons
from pibox.sim.script import PlayerAnswer, Script

# Lines are posted this far ahead of their time, so a busy computer cannot make them late.
_AHEAD_NS = 5 * S


async def run_script(
    setup: Setup, script: Script, audience: Extra, recorder: Recorder | None
) -> None:
    def perform(service: Service) -> None:
        if recorder:
            recorder.start_at(service.zero_ns)
        service.run_alongside(lambda: _feed(service, script))

    devices = Devices(
        [SimulatedButtons()],
        camera_source="none",
        speaker_optional=recorder is not None,
        recorder=recorder,
    )
    songs = list(filter(None, map(setup.library.find, script.codes)))
    await serve(setup, SetupFiles(), devices, [audience, perform], prepare=songs)


async def _feed(service: Service, script: Script) -> None:
    zero_ns = service.zero_ns
    for item in script.inputs():
        if isinstance(item, PlayerAnswer):
            continue
        if (wait_ns := zero_ns + item.t_ns - _AHEAD_NS - time.monotonic_ns()) > 0:
            await asyncio.sleep(wait_ns / S)
        service.post(replace(item, t_ns=zero_ns + item.t_ns))
    await asyncio.sleep((zero_ns + script.end_ns - time.monotonic_ns()) / S)
    service.stop()
