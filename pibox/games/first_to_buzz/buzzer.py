"""First to Buzz at buzzer level: the box lights whoever is to answer; the table keeps score."""

from collections.abc import Sequence
from functools import partial

from pibox.buttons.signals import Press
from pibox.games.first_to_buzz.state import BuzzRound, BuzzState
from pibox.model.events import LampState
from pibox.model.inputs import HOST
from pibox.play.first_press import COOL_OFF_NS, FirstPress
from pibox.play.flow import for_the_host
from pibox.play.prompts import Move, Prompt
from pibox.play.table import Table


class AnswerRace(FirstPress[BuzzState, BuzzRound]):
    press_name = "buzz"

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._pressed_ns: dict[int, int] = {}

    def rank(self, group: Sequence[Press]) -> None:
        had_answerer = self.round.answering is not None
        self._pressed_ns |= {press.seat: press.t_ns for press in group}
        self.queue(group)
        if not had_answerer:
            self.table.hush(prompts_only=True)
            self.prompt()

    def in_round(self) -> Prompt:
        race = self.round
        if seat := race.answering:
            return Prompt("name_the_song", {"seat": seat}, [seat, HOST])
        if racers := [seat for seat in race.seats if self.races(seat)]:
            if race.wrong:
                return Prompt("others_may_press", waits_for=[*racers, HOST])
            return super().in_round()
        return for_the_host("tap_to_reveal")

    def swallows(self, press: Press) -> bool:
        """Neither a second slap nor a press from before its lamp lit gives a seat's go away."""
        if self.step == "over" or press.seat not in self.round.claimants:
            return False
        last_ns = self._pressed_ns.get(press.seat)
        is_too_soon = last_ns is not None and press.t_ns - last_ns < COOL_OFF_NS
        if is_swallowed := is_too_soon or press.seat != self.round.answering:
            self._pressed_ns[press.seat] = press.t_ns
        return is_swallowed

    def on_tap(self, seat: int) -> Move | None:
        if self.step == "over" or seat != self.round.answering:
            return None
        return Move("pass_on", partial(self._pass_on, seat))

    def lamps(self) -> dict[int, LampState]:
        seat = self.round.answering if self.state.round else None
        return {seat: "on"} if seat else {}

    def _pass_on(self, seat: int) -> None:
        self.round.wrong.append(seat)
        self.mark(seat, "wrong")
        self.table.prompt("marked_wrong", seat=seat)
        self.prompt()
