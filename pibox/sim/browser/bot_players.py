"""Bots that sit down at a box that is already running, and leave when they are told to."""

import logging
import time
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

from msgspec import structs

from pibox.daemon.service import Service
from pibox.model import events
from pibox.model.codes import Control
from pibox.model.commands import Output
from pibox.model.errors import PiboxError
from pibox.model.inputs import Input, Obey
from pibox.model.settings import MIN_PLAYERS
from pibox.model.songs import Library
from pibox.play.bots import Crowd
from pibox.play.view import TableView
from pibox.sim.bots import crowd_for
from pibox.sim.browser.cards import SimulatedCards

_SHOWN = ("question", "options", "is_answer")
_log = logging.getLogger(__name__)


class BotPlayers:
    def __init__(
        self,
        service: Service,
        cards: SimulatedCards,
        feed: Callable[[Input], None],
        rng: Random,
        *,
        offered_seat: int,
        most_rounds: int | None,
    ) -> None:
        self.feed = feed
        self.crowd: Crowd | None = None
        self._most_rounds = most_rounds
        self._offered_seat = offered_seat
        self._service = service
        self._cards = cards
        self._rng = rng
        self._invited: tuple[set[int], set[int]] | None = None
        self._problem: str | None = None
        service.subscribe(self._hear)

    def invite(self, seat: int) -> None:
        """The bots take every seat but this one; 0 is for somebody who only watches."""
        table = self.table_view()
        if seat > len(table.seats):
            raise PiboxError(f"There is no seat {seat}.", "Choose a lower one.")
        self.dismiss()
        people = {seat} - {0}
        seats = {*_playing(table), *people}
        if len(seats) < MIN_PLAYERS:
            seats.update(each.seat for each in table.seats[:4])
        self._invited, self._problem = (seats, people), None
        if table.begun:
            self.feed(Obey(time.monotonic_ns(), Control.NEW_GAME))

    def dismiss(self) -> None:
        if self.crowd:
            self._cards.hold_up(None)
        self.crowd = self._invited = None

    def choose(self, option: int) -> None:
        choice = self.crowd.choice if self.crowd else None
        if choice is None or option >= len(choice.options):
            raise PiboxError("That choice is not open now.")
        choice.at, choice.made = option, True

    def show(self, t_ns: int, code: str | None) -> None:
        self._cards.hold_up(code)

    def table_view(self) -> TableView:
        return self._service.view()

    def poll(self, t_ns: int) -> None:
        try:
            if self._invited and not self.table_view().begun:
                self.crowd, self._invited = self._sit_down(*self._invited), None
            if self.crowd:
                self.crowd.poll(t_ns)
        except PiboxError as error:
            self._problem = error.for_anyone[:1].upper() + error.for_anyone[1:]
            self.dismiss()
        except Exception:
            # People and real buttons can do what no bot expects. That must not end the pages.
            _log.debug("the bots failed", exc_info=True)
            self._problem = "The bots lost track of the game, and left."
            self.dismiss()
        if self.crowd and self.crowd.is_done:
            self.dismiss()

    def view(self) -> dict[str, Any]:
        crowd = self.crowd
        people = sorted(crowd.people) if crowd else []
        choice = crowd.choice if crowd else None
        return {
            "playing": crowd is not None,
            "offered_seat": self._offered_seat,
            "yours": people,
            "hand": crowd.holding_cards(people[0]) if crowd and people else [],
            "choice": choice and {name: getattr(choice, name) for name in _SHOWN},
            "chosen": choice and choice.at,
            "problem": self._problem,
        }

    def _sit_down(self, seats: set[int], people: set[int]) -> Crowd:
        table = self.table_view()
        setup = replace(
            self._service.live_setup,
            library=Library([structs.replace(self._cards.deck, songs=tuple(self._cards.songs))]),
            game=table.game,
            level=table.level,
            seats=_playing(table),
            seed=self._rng.getrandbits(32),
        )
        crowd = crowd_for(setup, self, sorted(seats), people)
        crowd.most_rounds = self._most_rounds
        crowd.offers_every_answer = True
        return crowd

    def _hear(self, output: Output) -> None:
        if self.crowd and isinstance(output, events.NewGame | events.Undone | events.Left):
            self._problem = "The bots left, since the game was changed under them."
            self.dismiss()
        if self.crowd:
            self.crowd.hear(output)


def _playing(table: TableView) -> tuple[int, ...]:
    return tuple(each.seat for each in table.seats if each.playing)
