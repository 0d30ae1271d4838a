"""Puts a box together from its devices, and takes it apart again on every way out."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from pibox.daemon.address import AddressFinder
from pibox.daemon.lamps import Lamps
from pibox.daemon.loop import Daemon
from pibox.daemon.sound import Sound
from pibox.decks.tunes.files import TuneFiles
from pibox.devices.camera.supervisor import CameraSupervisor
from pibox.devices.gpio import Pins
from pibox.devices.sound.recorder import Recorder
from pibox.play.setup import Setup

_GOODBYE_S = 3.0
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Rig:
    daemon: Daemon
    sound: Sound
    camera: CameraSupervisor | None


@asynccontextmanager
async def assembled(
    setup: Setup,
    pins: Pins,
    *,
    tune_folder: Path | None = None,
    speaker_optional: bool = False,
    recorder: Recorder | None = None,
) -> AsyncIterator[Rig]:
    """Takes charge of `pins`, and closes them."""
    settings = setup.settings
    lamps = Lamps(pins)
    with ExitStack() as devices:
        try:
            daemon = Daemon(pins)
            camera = None
            if settings.camera.source != "none":
                camera = CameraSupervisor(settings.camera, daemon.post)
                devices.callback(camera.close)
            sound = Sound(
                settings,
                setup.phrases.voice,
                daemon.post,
                TuneFiles(tune_folder),
                speaker_optional=speaker_optional,
                recorder=recorder,
            )
            devices.callback(sound.close)
            if sound.is_silent and recorder is None:
                _log.warning("There is no sound card, so the box will play in silence.")
            daemon.listeners += [lamps.handle, sound.handle, AddressFinder(daemon.post).handle]
            yield Rig(daemon, sound, camera)
        finally:
            # First, since closing a sick device can take seconds.
            lamps.close()
        if daemon.was_shut_down:
            await _finish_speaking(sound)


async def _finish_speaking(sound: Sound) -> None:
    until = time.monotonic() + _GOODBYE_S
    while sound.is_speaking and time.monotonic() < until:
        await asyncio.sleep(0.05)
