"""Which of two songs keeps a code that both decks claim: the one that claimed it first.

At first sight that is the one whose file is older. The answer is then kept, since any edit makes a
file new.
"""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from pibox.files import paths
from pibox.files.atomic import write_atomically
from pibox.model.songs import Deck, Library, Song


def library_of(decks: Iterable[Deck]) -> Library:
    contests = _Contests()
    library = Library(decks, contests.senior)
    contests.save()
    return library


def contests_file() -> Path:
    return paths.data_folder() / "contested-codes.json"


class _Contests:
    def __init__(self) -> None:
        # By code, its claims from the oldest on. Most libraries have no contest, and read nothing.
        self._claims: dict[str, list[str]] | None = None
        self._is_changed = False

    def senior(self, code: str, songs: Sequence[Song]) -> Song:
        if self._claims is None:
            self._claims = _read()
        claims = self._claims.setdefault(code, [])
        for song in sorted(songs, key=_age):
            if (claim := _claim(code, song)) not in claims:
                claims.append(claim)
                self._is_changed = True
        return min(songs, key=lambda song: claims.index(_claim(code, song)))

    def save(self) -> None:
        if self._is_changed:
            with suppress(OSError):
                write_atomically(contests_file(), msgspec.json.encode(self._claims))


def _claim(code: str, song: Song) -> str:
    """By what no edit changes."""
    return ascii(os.path.basename(song.place.file)) if song.card == code else song.card  # noqa: PTH119


def _age(song: Song) -> tuple[int, int]:
    with suppress(OSError):
        if song.origin != "built_in":
            status = Path(song.place.file).stat()
            return status.st_mtime_ns, status.st_ctime_ns
    return 0, 0


def _read() -> dict[str, list[str]]:
    with suppress(OSError, msgspec.DecodeError, UnicodeError):
        return msgspec.json.decode(contests_file().read_bytes(), type=dict[str, list[str]])
    return {}
