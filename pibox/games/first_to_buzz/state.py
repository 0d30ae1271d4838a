"""What First to Buzz adds to the stored state, and to the events."""

from msgspec import field

from pibox.games.first_to_buzz import rules
from pibox.model.events import Settled
from pibox.play.state import Round, State


class BuzzRound(Round):
    wrong: list[int] = field(default_factory=list)

    @property
    def answering(self) -> int | None:
        return rules.answering(self.claimants, self.wrong)


class BuzzState(State, tag="first-to-buzz"):
    round: BuzzRound | None = None
    points: dict[int, int] = field(default_factory=dict)

    @property
    def scored_seats(self) -> list[int]:
        return list(self.points)


class PointsSettled(Settled, frozen=True):
    points: tuple[int, ...]
    scored_by: int | None
