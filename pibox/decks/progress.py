"""How slow work tells how far it is."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

T = TypeVar("T")


class Track(Protocol):
    """Wraps a slow loop, to show how far it is."""

    def __call__(self, items: Sequence[T], what: str, /) -> Iterable[T]: ...


def untracked(items: Sequence[T], _what: str, /) -> Iterable[T]:
    return items
