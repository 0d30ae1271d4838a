"""Binding shop-bought cards to songs, as they are shown to the box's camera.

A card that is bound already is reported with neither its code nor its song: it may be playing.
"""

import time
from collections import deque
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from pibox.core.in_view import CodesInView
from pibox.daemon.service import Service
from pibox.decks.format.bindable import MAX_LENGTH, why_not_bindable
from pibox.model.clock import MS, S
from pibox.model.inputs import Binding, Input, Seen
from pibox.model.links import canonical
from pibox.web.guard import read_json, reply
from pibox.web.jobs import job_turn
from pibox.web.jobs.editing import bind, unbind
from pibox.web.refusal import Refusal
from pibox.web.setup.catalogue import change_deck, deck_in, file_of, song_in, songs_in
from pibox.web.setup.songs import bound_codes

# The page asks several times a second, so one that is closed frees the box this soon.
LEASE_NS = 3 * S
MOST_AT_ONCE = 20


class _ScanQuery(Struct, forbid_unknown_fields=True):
    # The `last` of the reply before; None at first.
    after: int | None = None


class _CardToBind(Struct, forbid_unknown_fields=True):
    code: Annotated[str, Meta(max_length=MAX_LENGTH)]
    song: str


class _CardsToBind(Struct, forbid_unknown_fields=True):
    cards: Annotated[tuple[_CardToBind, ...], Meta(min_length=1, max_length=MOST_AT_ONCE)]


class BindingRoutes:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._view = CodesInView(service.live_setup.settings.timings.card_gone_ms * MS)
        self._until_ns = 0
        self._count = 0
        self._shown: deque[tuple[int, str]] = deque(maxlen=MOST_AT_ONCE)
        service.watch_inputs(self._see)

    def routes(self) -> list[web.RouteDef]:
        return [
            web.post("scan", self._look),
            web.delete("scan", self._stop_looking),
            web.post("decks/{deck}/codes", self._bind),
            web.delete("decks/{deck}/songs/{song}/codes", self._unbind),
        ]

    def _see(self, item: Input) -> None:
        if isinstance(item, Seen) and item.t_ns < self._until_ns:
            for showing in self._view.look(item.t_ns, item.codes):
                if showing.is_new and not why_not_bindable(showing.code):
                    self._count += 1
                    self._shown.append((self._count, showing.code))

    def _lease(self, for_ns: int) -> None:
        now_ns = time.monotonic_ns()
        self._until_ns = now_ns + for_ns
        self._service.post(Binding(now_ns, for_ns))

    async def _look(self, request: web.Request) -> web.Response:
        after = (await read_json(request, _ScanQuery)).after
        self._lease(LEASE_NS)
        shown = [code for count, code in self._shown if after is not None and count > after]
        library = self._service.live_setup.library
        codes = [None if library.find(code) else canonical(code) for code in shown]
        return reply({"last": self._count, "codes": codes})

    async def _stop_looking(self, _: web.Request) -> web.Response:
        self._lease(0)
        return reply({})

    async def _bind(self, request: web.Request) -> web.Response:
        cards = (await read_json(request, _CardsToBind)).cards
        # Checked in its turn, since the job before may be binding the same card.
        async with job_turn(self._service) as run:
            file = file_of(deck_in(request, self._service))
            self._check_free([card.code for card in cards])
            songs = await songs_in(request, self._service, [card.song for card in cards])
            by_code = {card.code: songs[card.song].card for card in cards}
            await change_deck(self._service, run, bind, file, by_code)
        return reply({})

    def _check_free(self, codes: list[str]) -> None:
        for code in codes:
            if reason := why_not_bindable(code):
                raise Refusal(400, f"That code cannot be bound: {reason}.")
            if self._service.live_setup.library.find(code):
                raise Refusal(409, "That card is bound already.", "Unbind it at its song first.")
        if len(set(map(canonical, codes))) < len(codes):
            raise Refusal(400, "A card is there twice.", "Give each card one song.")

    async def _unbind(self, request: web.Request) -> web.Response:
        async with job_turn(self._service) as run:
            song = await song_in(request, self._service)
            codes = bound_codes(song)
            if only := request.query.get("code"):
                codes = [code for code in song.codes if canonical(code) == canonical(only)]
            await change_deck(self._service, run, unbind, file_of(song), song.card, codes)
        return reply({})
