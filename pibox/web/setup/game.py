"""Choosing the game, and correcting the one that is being played."""

import time
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from pibox.daemon.service import Service
from pibox.games import GAMES
from pibox.model.codes import Control
from pibox.model.errors import suggest
from pibox.model.events import Corrected, Say
from pibox.model.inputs import Obey, SetCount, SetYear
from pibox.web.guard import read_json, reply
from pibox.web.refusal import Refusal
from pibox.web.setup.catalogue import Year
from pibox.web.setup.songs import correct_year
from pibox.web.setup.telling import tell

_CONTROLS = (*GAMES, Control.BUZZER, Control.REFEREE, Control.NEW_GAME, Control.UNDO)
_CONTROLS += (Control.OUTSIDE_MUSIC, Control.BOX_MUSIC)


class _ControlCard(Struct, forbid_unknown_fields=True):
    control: str


class _Count(Struct, forbid_unknown_fields=True):
    seat: int
    count: Annotated[int, Meta(ge=0, le=99)]


class _Year(Struct, forbid_unknown_fields=True):
    year: Year
    in_deck: bool = False


async def _games(_: web.Request) -> web.Response:
    games = [
        {"game": name, "title": kind.title, "rules": kind.house_rules}
        for name, kind in GAMES.items()
    ]
    return reply({"games": games})


class GameRoutes:
    def __init__(self, service: Service) -> None:
        self._service = service

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("games", _games),
            web.post("control", self._control),
            web.post("count", self._count),
            web.post("year", self._year),
        ]

    async def _control(self, request: web.Request) -> web.Response:
        card = await read_json(request, _ControlCard)
        if card.control not in _CONTROLS:
            raise Refusal(400, "There is no such control.", suggest(card.control, _CONTROLS))
        await tell(self._service, Obey(time.monotonic_ns(), card.control), Say)
        return reply({})

    async def _count(self, request: web.Request) -> web.Response:
        new = await read_json(request, _Count)
        await tell(self._service, SetCount(time.monotonic_ns(), new.seat, new.count), Corrected)
        return reply({})

    async def _year(self, request: web.Request) -> web.Response:
        service, new = self._service, await read_json(request, _Year)
        current = service.state.round
        await tell(service, SetYear(time.monotonic_ns(), new.year), Corrected)
        if new.in_deck and current:
            await correct_year(service, current.card, new.year)
        return reply({})
