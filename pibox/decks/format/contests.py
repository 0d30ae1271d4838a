"""Which of two songs keeps a code that both decks claim: the one that claimed it first.

At first sight that is the one whose file is older. The answer is then kept, since any edit makes a
file new. On a box that has only been played by a pibox without this record, it is the one that
played there: that of the first deck.
"""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

import msgspec

from pibox.files import paths
from pibox.files.atomic import write_atomically
from pibox.model.codes import song_code
from pibox.model.songs import Deck, Library, Song


class _Claimant(NamedTuple):
    """Either is enough to know it again: its deck may be renamed, or its song corrected."""

    song: str
    deck: str


class _ContestsFile(msgspec.Struct):
    # By code, from the oldest on.
    claims: dict[str, list[_Claimant]] = {}
    has_started: bool = False


def library_of(decks: Iterable[Deck]) -> Library:
    contests = _Contests()
    library = Library(decks, contests.senior)
    if contests.is_changed:
        _write(contests.record)
    return library


def note_start() -> None:
    """Once the box has read its decks, and before it keeps a game."""
    if not (record := _read()).has_started:
        _write(_ContestsFile(record.claims, has_started=True))


def contests_file() -> Path:
    return paths.data_folder() / "contested-codes.json"


class _Contests:
    is_changed = False

    @cached_property
    def record(self) -> _ContestsFile:
        """Most libraries have no contest, and read nothing."""
        return _read()

    def senior(self, code: str, songs: Sequence[Song]) -> Song:
        known = self.record.claims.get(code, [])
        waiting: dict[_Claimant, Song] = {}
        for song in songs:
            waiting.setdefault(_claim(song), song)
        claims, present = list(known), {}
        for sign in (attrgetter("song", "deck"), attrgetter("song"), attrgetter("deck")):
            for at, old in enumerate(known):
                new = next((each for each in waiting if sign(each) == sign(old)), None)
                if new and at not in present:
                    claims[at], present[at] = new, waiting.pop(new)
        for song in sorted(waiting.values(), key=self._seniority):
            present[len(claims)] = song
            claims.append(_claim(song))
        self.record.claims[code] = claims
        self.is_changed |= claims != known
        return present[min(present)]

    def _seniority(self, song: Song) -> tuple[object, ...]:
        if self.record.has_started or not os.path.isdir(paths.journal_folder()):  # noqa: PTH112
            return _age(song)
        file = Path(song.place.file).absolute()
        return (0, file.name) if file.parent == paths.deck_folder().absolute() else (1,)


def _claim(song: Song) -> _Claimant:
    file = song.file and os.path.normpath(song.file)
    return _Claimant(song_code(song.label, ascii(file)), ascii(Path(song.place.file).name))


def _age(song: Song) -> tuple[int, int]:
    with suppress(OSError):
        if song.origin != "built_in":
            status = Path(song.place.file).stat()
            return status.st_mtime_ns, status.st_ctime_ns
    return 0, 0


def _read() -> _ContestsFile:
    with suppress(OSError, msgspec.DecodeError, UnicodeError):
        return msgspec.json.decode(contests_file().read_bytes(), type=_ContestsFile)
    return _ContestsFile()


def _write(record: _ContestsFile) -> None:
    with suppress(OSError):
        write_atomically(contests_file(), msgspec.json.encode(record))
