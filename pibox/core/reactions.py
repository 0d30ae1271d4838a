"""Everyone's reaction times since the box was switched on, and in the game that it went on with."""

from collections.abc import Iterable
from statistics import median_low

from pibox.model.clock import US
from pibox.play.rules import reaction_ns
from pibox.play.state import REMEMBERED_SONGS, State
from pibox.play.view import Reactions


def summed_up(presses: Iterable[tuple[int, int]]) -> list[Reactions]:
    """From pairs of a seat and its time in microseconds. In seat order."""
    times: dict[int, list[int]] = {}
    for seat, reaction_us in presses:
        times.setdefault(seat, []).append(reaction_us)
    return [Reactions(seat, len(us), min(us), median_low(us)) for seat, us in sorted(times.items())]


class ReactionLog:
    def __init__(self) -> None:
        self._rounds: dict[tuple[int, int], dict[int, int]] = {}

    def note(self, state: State) -> None:
        """Call it before the state's round is replaced. A round that was undone is forgotten."""
        rounds = self._rounds
        while rounds and next(reversed(rounds)) > (state.number, state.rounds):
            rounds.popitem()
        if race := state.round:
            rounds[state.number, race.number] = {
                press.seat: reaction_ns(press.t_ns, race.began_ns) // US for press in race.presses
            }
        if len(rounds) > REMEMBERED_SONGS:
            del rounds[next(iter(rounds))]

    def quickest_first(self) -> list[Reactions]:
        presses = (press for times in self._rounds.values() for press in times.items())
        return sorted(summed_up(presses), key=lambda each: each.best_us)
