"""What KHAMOOSH adds to the stored state, and to the events."""

from msgspec import field

from pibox.games.khamoosh import rules
from pibox.model.events import Event, Settled
from pibox.play.state import Round, State


class KhamooshRound(Round):
    shouts_open: bool = False
    # The active seat first, then the challengers as they shouted.
    gaps: dict[int, int] = field(default_factory=dict)
    withdrawn: list[int] = field(default_factory=list)
    named: bool = False
    kept_by: int | None = None

    @property
    def still_to_place(self) -> list[int]:
        return rules.still_to_place(self.claimants, (*self.gaps, *self.withdrawn))


class KhamooshState(State, tag="khamoosh"):
    round: KhamooshRound | None = None
    timelines: dict[int, list[int]] = field(default_factory=dict)
    tokens: dict[int, int] = field(default_factory=dict)
    turn: int | None = None
    buyer: int | None = None

    @property
    def scored_seats(self) -> list[int]:
        return list(self.timelines)

    @property
    def owed_a_card(self) -> int | None:
        """The seat that gets the next song card without hearing it."""
        return next(iter(rules.without_a_card(self.timelines, self.seats)), self.buyer)


class Dealt(Event, frozen=True):
    seat: int
    year: int


class Placed(Event, frozen=True):
    seat: int
    gap: int


class Withdrawn(Event, frozen=True):
    seat: int


class Skipped(Event, frozen=True):
    seat: int


class TimelinesSettled(Settled, frozen=True):
    timelines: tuple[tuple[int, ...], ...]
    tokens: tuple[int, ...]
    turn: int
    kept_by: int | None
