"""The files of removed decks, each as `NUMBER-NAME`. A box with no clock still has their order."""

from pathlib import Path
from typing import NamedTuple

from pibox.files import paths


class RemovedDeck(NamedTuple):
    number: int
    file_name: str
    path: Path

    @property
    def name(self) -> str:
        return Path(self.file_name).stem


def removed_decks() -> list[RemovedDeck]:
    """The latest first."""
    parts = ((path.name.partition("-"), path) for path in _folder().glob("*-*.y*ml"))
    found = (RemovedDeck(int(n), name, path) for (n, _, name), path in parts if n.isdecimal())
    return sorted(found, reverse=True)


def next_place(file_name: str) -> Path:
    last = max((each.number for each in removed_decks()), default=0)
    return _folder() / f"{last + 1}-{file_name}"


def _folder() -> Path:
    return paths.data_folder() / "removed-decks"
