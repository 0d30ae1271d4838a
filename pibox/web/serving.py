"""Attaches the pages to a running box. The box is ready first, and never depends on them."""

import asyncio
import importlib
import logging
import os
import socket
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pibox.daemon import interpreter
from pibox.daemon.address import local_name
from pibox.daemon.service import Service
from pibox.model.commands import Output, TellPairingCode
from pibox.model.errors import PiboxError
from pibox.model.inputs import Cured, Notice
from pibox.web.feed import Feed
from pibox.web.pairing import Pairing

if TYPE_CHECKING:
    from aiohttp import web

    from pibox.sim.browser.simulator import Simulator

PORT = 8080
LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
RETRY_S = 10.0

_log = logging.getLogger(__name__)


def listen(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        return socket.create_server((address, port), family=family)
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise PiboxError(
            f"cannot listen on {address}, port {port} ({reason}).",
            shell_cure="Choose another with --port.",
        ) from None


def url_of(listener: socket.socket) -> str:
    address, port = listener.getsockname()[:2]
    if address in (EVERYWHERE, "::"):
        address = local_name()
    return f"http://{f'[{address}]' if ':' in address else address}:{port}/"


@dataclass(frozen=True)
class Pages:
    """An extra for `serve`."""

    # Called until it succeeds, since a port that is taken may come free.
    listen: Callable[[], socket.socket]
    announce: Callable[[str], None]
    # None trusts everyone who can connect.
    pairing: Pairing | None
    # None turns simulated input off.
    simulator: Callable[[Service], "Simulator"] | None = None
    # Where somebody sits at the box's terminal. No log may keep what this is told.
    terminal: Callable[[str], None] | None = None

    def __call__(self, service: Service) -> None:
        feed = Feed(service)
        simulator = self.simulator(service) if self.simulator else None
        service.run_alongside(lambda: self._serve(service, feed, simulator))

    async def _serve(self, service: Service, feed: Feed, simulator: "Simulator | None") -> None:
        try:
            with await self._listener(service) as listener:
                # aiohttp is slow to import on a small Pi, and the buttons must work meanwhile.
                await asyncio.to_thread(importlib.import_module, "pibox.web.site")
                from pibox.web.play.address import ADDRESSES, invitation
                from pibox.web.site import make_app, serving

                interpreter.keep_what_is_loaded()
                app = make_app(service, feed, self.pairing, simulator, self.terminal)
                async with serving(app, listener), _portal(service, app):
                    if self.pairing:
                        _speak_code_when_asked(service, self.pairing, listener.getsockname()[1])
                    service.post(Cured(time.monotonic_ns(), "no_web"))
                    self.announce(url_of(listener))
                    if self.terminal:
                        address = await app[ADDRESSES].find()
                        has_pins = service.host_button.pin is not None
                        self.terminal(await asyncio.to_thread(invitation, address, has_pins))
                    await (simulator.run() if simulator else asyncio.Event().wait())
        except Exception as error:
            _log.debug("the pages failed", exc_info=True)
            _report(service, f"They failed with {error!r}.")

    async def _listener(self, service: Service) -> socket.socket:
        is_reported = False
        while True:
            try:
                return self.listen()
            except PiboxError as error:
                if not is_reported:
                    _report(service, f"I {error}")
                is_reported = True
            await asyncio.sleep(RETRY_S)


@asynccontextmanager
async def _portal(service: Service, app: "web.Application") -> AsyncIterator[None]:
    from pibox.web.portal import portal_listener
    from pibox.web.site import serving_the_portal

    try:
        listener = portal_listener() if service.network else None
    except OSError as error:
        _log.warning("Phones on the box's own Wi-Fi must type its address (%s).", error.strerror)
        listener = None
    if listener is None:
        yield
        return
    with listener:
        async with serving_the_portal(app, listener):
            yield


def _report(service: Service, detail: str) -> None:
    service.post(Notice(time.monotonic_ns(), "no_web", detail=detail, lasts=True))


def _speak_code_when_asked(service: Service, pairing: Pairing, port: int) -> None:
    def hear(output: Output) -> None:
        if isinstance(output, TellPairingCode):
            phrases = service.live_setup.phrases
            # The box has just said its address, which is no use without the port.
            service.speak(phrases.spoken(phrases.text("port", digits=" ".join(str(port)))))
            code = ", ".join(pairing.code_to_speak())
            service.speak(phrases.spoken(phrases.text("pairing_code", digits=code)))

    service.subscribe(hear)
