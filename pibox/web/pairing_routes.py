"""Pairing a browser, and asking for the code on a box that may have no button to ask with."""

from collections.abc import Callable

from aiohttp import web
from msgspec import Struct

from pibox.daemon import first_switch_on
from pibox.daemon.service import Service
from pibox.model.words import t
from pibox.web.allowance import Allowance
from pibox.web.guard import COOKIE, is_paired, read_json, reply
from pibox.web.pairing import Pairing
from pibox.web.refusal import Refusal

# Each asking allows a few more guesses, so askings must be few.
ASKINGS_AT_ONCE, ASKINGS_EACH_S = 3, 1 / 60


class _Guess(Struct):
    code: str


class PairingRoutes:
    def __init__(
        self,
        service: Service,
        pairing: Pairing | None,
        has_simulator: bool,
        terminal: Callable[[str], None] | None,
    ) -> None:
        self._service, self._pairing = service, pairing
        self._has_simulator, self._terminal = has_simulator, terminal
        self._askings = Allowance(ASKINGS_AT_ONCE, ASKINGS_EACH_S)

    @property
    def _can_ask(self) -> bool:
        """During the guide, buttons answer it. One that worked before this start may be broken."""
        return first_switch_on.is_due() or not self._service.host_button.has_worked

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/pair", self._standing),
            web.post("/api/pair", self._pair),
            web.post("/api/pair/say", self._say),
        ]

    async def _standing(self, request: web.Request) -> web.Response:
        standing = {"paired": is_paired(request, self._pairing), "simulator": self._has_simulator}
        return reply(standing | ({"can_ask": True} if self._can_ask else {}))

    async def _pair(self, request: web.Request) -> web.Response:
        guess, response = await read_json(request, _Guess), reply({})
        if self._pairing:
            token = self._pairing.pair(guess.code, request.remote or "")
            response.set_cookie(
                COOKIE, token, max_age=30 * 86_400, httponly=True, samesite="Strict"
            )
        return response

    async def _say(self, _: web.Request) -> web.Response:
        """The code still reaches only those in the room."""
        if not (self._can_ask and self._pairing):
            raise Refusal(403, t("This box is asked for its code with its buttons or its card."))
        if not self._askings.spend():
            raise Refusal(429, t("The box has just said its code."), t("Ask again in a minute."))
        if self._service.welcome:
            await self._service.welcome.be_heard()
        code, phrases = self._pairing.code_to_speak(), self._service.live_setup.phrases
        self._service.speak(phrases.spoken(phrases.text("pairing_code", digits=", ".join(code))))
        if self._terminal:
            self._terminal(f"The pairing code is {code}.")
        return reply({})
