"""Runs a script on the real clock, through the real daemon, player and mixer."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace as replace_field

from msgspec.structs import replace

from pibox.daemon.assembly import assembled
from pibox.daemon.loop import Daemon
from pibox.devices.sound.player import AudioUnavailable
from pibox.devices.sound.recorder import Recorder
from pibox.model.clock import MS, S
from pibox.model.commands import Output
from pibox.model.events import Event
from pibox.play.setup import Setup
from pibox.sim.devices import SimulatedPins
from pibox.sim.script import PlayerAnswer, Script

# Lines are posted this far ahead of their time, so a busy computer cannot make them late.
_AHEAD_NS = 5 * S


def with_camera(setup: Setup, source: str) -> Setup:
    camera = replace(setup.settings.camera, source=source)
    return replace_field(setup, settings=replace(setup.settings, camera=camera))


async def run_script(
    setup: Setup, script: Script, tell: Callable[[Event, int], None], recorder: Recorder | None
) -> None:
    """`tell` gets each event, and the time at which the script's clock read zero."""
    setup = with_camera(setup, "none")
    async with assembled(
        setup, SimulatedPins(), speaker_optional=recorder is not None, recorder=recorder
    ) as rig:
        for song in filter(None, map(setup.library.find, script.codes)):
            with suppress(AudioUnavailable, OSError):
                rig.sound.locate(song)
        zero_ns = time.monotonic_ns() + 100 * MS
        if recorder:
            recorder.start_at(zero_ns)

        def listen(output: Output) -> None:
            if isinstance(output, Event):
                tell(output, zero_ns)

        rig.daemon.listeners.append(listen)
        feeding = asyncio.create_task(_feed(rig.daemon, script, zero_ns))
        try:
            await rig.daemon.run(setup, t_ns=zero_ns)
        finally:
            feeding.cancel()


async def _feed(daemon: Daemon, script: Script, zero_ns: int) -> None:
    for item in script.inputs():
        if isinstance(item, PlayerAnswer):
            continue
        if (wait_ns := zero_ns + item.t_ns - _AHEAD_NS - time.monotonic_ns()) > 0:
            await asyncio.sleep(wait_ns / S)
        daemon.post(replace(item, t_ns=zero_ns + item.t_ns))
    await asyncio.sleep((zero_ns + script.end_ns - time.monotonic_ns()) / S)
    daemon.stop()
