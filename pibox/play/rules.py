"""What every game's rules share. Seats are numbered clockwise, and need not be adjacent."""

from collections.abc import Iterable, Mapping


def reaction_ns(pressed_ns: int, heard_ns: int) -> int:
    """C1: a round starts when the music is heard, not when the card is read."""
    # Undo can reopen a race from before a restart, when the clock was another.
    return max(0, pressed_ns - heard_ns)


def clockwise_from(seat: int, seats: Iterable[int]) -> list[int]:
    return sorted(seats, key=lambda other: (other < seat, other))


def from_the_left_of(seat: int, seats: Iterable[int]) -> list[int]:
    return clockwise_from(seat + 1, seats)


def left_of(seat: int, seats: Iterable[int]) -> int:
    return from_the_left_of(seat, seats)[0]


def with_most(scores: Mapping[int, int]) -> list[int]:
    return [seat for seat, score in scores.items() if score == max(scores.values())]
