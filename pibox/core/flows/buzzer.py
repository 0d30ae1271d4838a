"""Both games at buzzer level: the box runs the race and reveals, and the table keeps score."""

from collections.abc import Sequence

from pibox.buttons.signals import Press
from pibox.core.flows.base import Flow
from pibox.games import cubes
from pibox.model import events
from pibox.model.events import LampState
from pibox.play.table import Table


class CubeRace(Flow):
    tells_facts = True
    after_race_key = "tap_to_reveal"

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._timed_last = False

    def round_opened(self) -> None:
        super().round_opened()
        self._timed_last = False

    def races(self, seat: int) -> bool:
        return self.step == "race" and cubes.can_take_cube(
            seat, self.round.seats, self.round.claimants
        )

    def rank(self, group: Sequence[Press]) -> None:
        left = cubes.cubes_left(self.round.seats, self.round.claims)
        for press in group[:left]:
            self.claim(press)
        if len(group) < left:
            self.table.cue("cube")
            return
        if len(group) > left:
            self.table.say("tie", seats=sorted(press.seat for press in group))
        self._name_the_last()
        self.table.prompt(self.after_race_key)
        for press in group[left:]:
            self._time_the_last(press)

    def swallows(self, press: Press) -> bool:
        if self.step == "race" and press.seat in self._last_seats():
            self._time_the_last(press)
        return False

    def host_tap(self) -> None:
        self.close_race()
        self.go_to("over")
        self.reveal()
        self.prompt()

    def close_race(self) -> None:
        if cubes.cubes_left(self.round.seats, self.round.claims) > 0:
            self._name_the_last()

    def lamps(self) -> dict[int, LampState]:
        return dict.fromkeys(self._last_seats(), "on")

    def _last_seats(self) -> list[int]:
        race = self.state.round
        if race is None or (race.step == "race" and cubes.cubes_left(race.seats, race.claims)):
            return []
        return cubes.without_a_cube(race.seats, race.claimants)

    def _name_the_last(self) -> None:
        seats = cubes.without_a_cube(self.round.seats, self.round.claimants)
        for seat in seats:
            self.table.record(events.Last(self.table.now_ns, seat))
        self.table.cue("last")
        if self.round.claims:
            self.table.say("is_last" if len(seats) == 1 else "are_last", seats=seats)

    def _time_the_last(self, press: Press) -> None:
        if not self._timed_last:
            self._timed_last = True
            margin_ns = press.t_ns - self.round.claims[-1].t_ns
            self.table.record(
                events.TooLate(press.t_ns, press.seat, self.reaction_ns(press), margin_ns)
            )


class ShoutRace(Flow):
    def races(self, seat: int) -> bool:
        return self.step == "race" and seat in self.round.seats and seat not in self.round.claimants

    def rank(self, group: Sequence[Press]) -> None:
        is_first = not self.round.claims
        self.shout(group)
        if is_first:
            self.table.say("is_first", seat=group[0].seat)
            self.after_first_shout()

    def after_first_shout(self) -> None:
        self.table.prompt("tap_to_reveal")

    def host_tap(self) -> None:
        self.go_to("over")
        self.reveal()
        self.prompt()

    def lamps(self) -> dict[int, LampState]:
        return dict.fromkeys(self.round.claimants[:1], "on") if self.state.round else {}
