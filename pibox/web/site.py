"""The server: its pages, the table's socket, pairing, and a bound on connections."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from pibox.daemon.service import Service
from pibox.sim.browser.simulator import Simulator
from pibox.web.feed import Feed
from pibox.web.guard import COOKIE, add_headers, guard, is_paired, read_json, reply
from pibox.web.pairing import Pairing
from pibox.web.refusal import Refusal
from pibox.web.setup import setup_routes
from pibox.web.simulator import SimulatorRoutes
from pibox.web.sockets import TURN, converse

MOST_CONNECTIONS = 200
LONGEST_JSON = 64_000
_STATIC = Path(__file__).parent / "static"
# A malformed request is its sender's trouble, and must not be able to fill the box's log.
_log = logging.getLogger(__name__)
_log.addFilter(lambda _: _log.isEnabledFor(logging.DEBUG))


class _Guess(msgspec.Struct):
    code: str


def make_app(
    service: Service, feed: Feed, pairing: Pairing | None, simulator: Simulator | None
) -> web.Application:
    async def table(request: web.Request) -> web.StreamResponse:
        outbox = feed.watch()
        try:
            return await converse(request, outbox)
        finally:
            feed.watchers.discard(outbox)

    async def standing(request: web.Request) -> web.Response:
        return reply({"paired": is_paired(request, pairing), "simulator": simulator is not None})

    async def pair(request: web.Request) -> web.Response:
        guess, response = await read_json(request, _Guess), reply({})
        if pairing:
            token = pairing.pair(guess.code, request.remote or "")
            response.set_cookie(
                COOKIE, token, max_age=30 * 86_400, httponly=True, samesite="Strict"
            )
        return response

    app = web.Application(middlewares=[guard(pairing)], client_max_size=LONGEST_JSON)
    app[TURN] = asyncio.Lock()
    app.on_response_prepare.append(add_headers)
    app.add_routes(
        [
            web.get("/", _page("table")),
            web.get("/setup", _page("setup")),
            web.get("/simulator", _page("simulator") if simulator else _no_simulator),
            web.static("/static", _STATIC),
            web.get("/api/table", table),
            web.get("/api/pair", standing),
            web.post("/api/pair", pair),
            *setup_routes(service),
            *(SimulatorRoutes(simulator).routes() if simulator else ()),
        ]
    )
    return app


@asynccontextmanager
async def serving(app: web.Application, listener: socket.socket) -> AsyncIterator[None]:
    runner = web.AppRunner(
        app,
        access_log=None,
        logger=_log,
        keepalive_timeout=30,
        shutdown_timeout=0.5,
        auto_decompress=False,
    )
    await runner.setup()
    handlers = runner.server
    assert handlers is not None

    def accept() -> web.RequestHandler:
        # The oldest makes way, so that dead ones lock nobody out. A live page reconnects.
        _hang_up(handlers.connections[: -MOST_CONNECTIONS + 1])
        return handlers()

    server = await asyncio.get_running_loop().create_server(accept, sock=listener)
    try:
        yield
    finally:
        server.close()
        _hang_up(handlers.connections)
        await runner.cleanup()


def _hang_up(connections: list[web.RequestHandler]) -> None:
    for connection in connections:
        if connection.transport:
            connection.transport.abort()


def _page(name: str) -> Handler:
    async def page(_: web.Request) -> web.StreamResponse:
        return web.FileResponse(_STATIC / f"{name}.html")

    return page


async def _no_simulator(request: web.Request) -> web.StreamResponse:
    cure = "It can be allowed only when the box is started."
    # Only a browser on the box's own computer has a terminal beside it.
    if request.remote in ("127.0.0.1", "::1"):
        cure = "Start the box with --simulator to allow it."
    raise Refusal(404, "Simulated input is off.", cure)
