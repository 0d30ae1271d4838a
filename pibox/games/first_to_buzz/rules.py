"""The rules of First to Buzz, which are pibox's own, by their numbers in docs/first-to-buzz.md."""

from collections.abc import Collection, Mapping, Sequence

from pibox.model.settings import Rules
from pibox.play.rules import with_most


def answering(presses: Sequence[int], wrong: Collection[int]) -> int | None:
    """F1, F2: the first to press names the song. A wrong answer passes to the next who pressed."""
    return next((seat for seat in presses if seat not in wrong), None)


def points_after(points: Mapping[int, int], right: int | None) -> dict[int, int]:
    """F3: a right answer scores a point, and a wrong one costs none."""
    return {seat: count + (seat == right) for seat, count in points.items()}


def winners(points: Mapping[int, int], rules: Rules) -> list[int]:
    """F4: the first to 5 points wins, unless a house rule says otherwise."""
    return [seat for seat in with_most(points) if points[seat] >= rules.points_to_win]
