"""`pibox demo --web`: the real daemon on simulated pins, with a picture for its camera."""

import socket
import tempfile
from collections.abc import Callable
from pathlib import Path
from random import Random

from pibox.appliance.status import status
from pibox.daemon.assembly import assembled
from pibox.daemon.loop import Listener
from pibox.daemon.service import Service
from pibox.daemon.setup_files import SetupFiles
from pibox.files import paths
from pibox.model.commands import Output
from pibox.model.errors import DeviceError, PiboxError
from pibox.model.events import Fault
from pibox.play.setup import Setup
from pibox.sim.console import Console
from pibox.sim.devices import CardStand, SimulatedPins, WatchedPins
from pibox.sim.realtime import with_camera
from pibox.sim.tap import SoundTap
from pibox.web.serving import LOOPBACK, PORT, Pages, listen


def listen_here(port: int | None) -> socket.socket:
    """With no port asked for, any will do if the usual one is taken."""
    try:
        return listen(LOOPBACK, PORT if port is None else port)
    except PiboxError:
        if port is not None:
            raise
        return listen(LOOPBACK, 0)


async def play_in_browser(
    setup: Setup,
    files: SetupFiles,
    listener: socket.socket,
    *,
    tell: Listener,
    announce: Callable[[str], None],
    zero_ns: int,
    seat: int = 1,
    rounds: int | None = None,
) -> None:
    pins, sound = WatchedPins(SimulatedPins()), SoundTap()
    with tempfile.TemporaryDirectory(prefix="pibox-") as folder:
        stand = CardStand(Path(folder), Random(setup.seed))
        setup = with_camera(setup, str(stand.path))

        def console(service: Service) -> Console:
            made = Console(service, pins, zero_ns, stand=stand, sound=sound)
            made.company.most_rounds, made.company.offered_seat = rounds, seat
            return made

        # Only this computer can connect, and its user owns the files anyway: so no pairing.
        pages = Pages(lambda: listener, announce, zero_ns, None, console)
        async with assembled(
            setup, pins, tune_folder=paths.tune_folder(), speaker_optional=True, recorder=sound
        ) as rig:
            service = Service(setup, rig, files, pins)
            rig.daemon.listeners += [tell, _stop_without_pages]
            async with status(service), pages(service):
                service.jobs.post_faults()
                await rig.daemon.run(setup, t_ns=zero_ns)


def _stop_without_pages(output: Output) -> None:
    """A real box plays on, but this one has no other buttons."""
    if isinstance(output, Fault) and output.reason == "no_web":
        raise DeviceError("the demo has stopped. `pibox -v demo --web` tells more.")
