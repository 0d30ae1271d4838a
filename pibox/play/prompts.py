"""What the table is asked to do, and what a gesture would do: as data, for voice and view alike."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct


class Prompt(Struct, frozen=True):
    """A phrase that tells the table what comes next."""

    key: str
    values: dict[str, object] = {}
    # The buttons whose go it is; none where the box waits for a card or for the music.
    waits_for: Sequence[int] = ()
    # News is never cut short. A quiet prompt is only shown, as during a race.
    told: Literal["as_prompt", "as_news", "quietly"] = "as_prompt"


class Move(NamedTuple):
    """What a gesture would do now. The box makes it, and the view gives its name."""

    # None where the rules forbid it, and making it only says why.
    name: str | None
    make: Callable[[], object]


class Question(Struct, frozen=True):
    """The box has asked a seat to tap. That tap means nothing else."""

    prompt: Prompt
    on_tap: Callable[[int], None]
    on_hold: Callable[[int], None] | None = None
