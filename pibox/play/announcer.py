"""Turns a phrase's key and values into what is shown and what is spoken."""

from collections.abc import Sequence

from pibox.model.phrases import Phrases
from pibox.model.settings import Seat

TIMES_IN_FULL = 2

_YEARS = ("year", "older", "newer")


class Announcer:
    def __init__(self, phrases: Phrases, seats: Sequence[Seat]) -> None:
        self.phrases = phrases
        self.seats = seats
        self._heard_on: dict[str, list[object]] = {}

    def name(self, seat: int) -> str:
        return self.seats[seat - 1].name or self.phrases.text("seat", number=seat)

    def names(self, seats: Sequence[int]) -> str:
        return self.phrases.listed([self.name(seat) for seat in seats])

    def is_familiar(self, key: str, occasion: object) -> bool:
        """Notes one more hearing. Repeats on one occasion were cut short, and count once."""
        heard = self._heard_on.setdefault(key, [])
        if occasion not in heard and len(heard) < TIMES_IN_FULL:
            heard.append(occasion)
        return occasion not in heard

    def wording(
        self, key: str, values: dict[str, object], *, short: bool = False
    ) -> tuple[str, str]:
        shown = {name: self._shown(name, value) for name, value in values.items()}
        spoken = shown | {
            name: self.phrases.year(value)
            for name, value in values.items()
            if name in _YEARS and isinstance(value, int)
        }
        return (
            self.phrases.text(key, short=short, **shown),
            self.phrases.text(key, short=short, **spoken),
        )

    def _shown(self, name: str, value: object) -> object:
        if name in ("seat", "target") and isinstance(value, int):
            return self.name(value)
        if name == "seats" and isinstance(value, list):
            return self.names(value)
        return value
