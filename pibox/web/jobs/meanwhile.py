"""Two phones never undo each other in silence.

A change may come with its `base`: what the phone had on show for each thing that it changes.
"""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from pibox.web.refusal import Refusal

K = TypeVar("K")


def check_unchanged(
    base: Mapping[K, Any],
    present: Mapping[K, Any],
    wanted: Mapping[K, Any],
    name_of: Callable[[K], str],
) -> None:
    """Two who make the same change have no quarrel."""
    for key, value in wanted.items():
        if key in base and present.get(key) not in (base[key], value):
            raise changed_meanwhile(name_of(key), present.get(key))


def changed_meanwhile(name: str, present: object) -> Refusal:
    problem = f"Somebody has changed {name} meanwhile. It is now {_shown(present)}."
    return Refusal(409, problem, "Nothing was saved.")


def _shown(value: object) -> str:
    match value:
        case bool():
            return "on" if value else "off"
        case float():
            return f"{value:g}"
        case None | "" | []:
            return "empty"
        case [*texts]:
            return _shown(", ".join(map(str, texts)))
    return f"“{value}”" if isinstance(value, str) else str(value)
