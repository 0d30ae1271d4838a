"""`pibox demo --web`: the real daemon on simulated buttons, with a picture for its camera."""

import socket
from collections.abc import Callable
from functools import partial

from pibox.appliance.bluetooth import no_bluetooth
from pibox.appliance.status import status
from pibox.daemon.assembly import serve
from pibox.daemon.service import Extra, Service
from pibox.daemon.setup_files import SetupFiles
from pibox.model.commands import Output
from pibox.model.errors import DeviceError, PiboxError
from pibox.model.events import Fault
from pibox.play.setup import Setup
from pibox.sim.browser.simulator import Simulator
from pibox.sim.browser.sound import BrowserSound
from pibox.sim.live import simulated_devices
from pibox.web.serving import LOOPBACK, PORT, Pages, listen


def _listen_here(port: int | None) -> socket.socket:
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
    port: int | None,
    audience: Extra,
    announce: Callable[[str], None],
    seat: int,
    rounds: int | None,
) -> None:
    sound = BrowserSound()
    with _listen_here(port) as listener, simulated_devices(setup.seed, sound) as (devices, stand):
        simulator = partial(Simulator, stand=stand, sound=sound, seat=seat, rounds=rounds)
        # Only this computer can connect, and its user owns the files anyway: so no pairing.
        pages = Pages(lambda: listener, announce, None, simulator)
        extras: list[Extra] = [audience, _stop_without_pages, status, no_bluetooth, pages]
        await serve(setup, files, devices, extras)


def _stop_without_pages(service: Service) -> None:
    """A real box plays on, but this one has no other buttons."""

    def hear(output: Output) -> None:
        if isinstance(output, Fault) and output.reason == "no_web":
            raise DeviceError(
                "the demo has stopped.", shell_cure="`pibox -v demo --web` tells more."
            )

    service.subscribe(hear)
