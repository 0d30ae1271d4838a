"""What points at a song without naming it: an ISRC, a file, a link or a card's code.

Taggers fill the field with junk, and lists repeat one value down a column. So an identifier is
evidence only where it is real, and no other song has it.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence

from msgspec.structs import replace

from pibox.decks.format.entries import SongEntry
from pibox.decks.identity.folding import fold, name_fold
from pibox.model.links import canonical

Signs = Callable[[SongEntry], Iterable[Hashable]]

_ISRC = re.compile("[A-Z]{2}[A-Z0-9]{3}[0-9]{7}")
_JUNK_SERIAL = re.compile(r"(\d)\1{6}|0123456|1234567")


def read_isrc(text: str | None) -> str | None:
    """In its usual spelling, if it has the form of one."""
    code = re.sub(r"[\s-]", "", text or "").upper()
    return code if _ISRC.fullmatch(code) else None


def real_isrc(text: str | None) -> str | None:
    code = read_isrc(text)
    return code if code and not _JUNK_SERIAL.fullmatch(code[5:]) else None


def isrcs(song: SongEntry) -> list[str]:
    return [code] if (code := real_isrc(song.isrc)) else []


def addresses(song: SongEntry) -> list[str]:
    return [*filter(None, (song.file, song.url)), *map(canonical, song.codes)]


def folded_name(song: SongEntry) -> tuple[str, str]:
    return fold(song.credit), name_fold(song.title)


def has_other_length(a: SongEntry, b: SongEntry) -> bool:
    """False where either is unknown. New tags can move a file's estimate a little."""
    return bool(a.duration_s and b.duration_s and abs(a.duration_s - b.duration_s) > 0.5)


def shared_signs(songs: Iterable[SongEntry], signs: Signs) -> set[Hashable]:
    """Those that songs of different names have in common."""
    names = defaultdict(set)
    for song in songs:
        for sign in signs(song):
            names[sign].add(folded_name(song))
    return {sign for sign, holders in names.items() if len(holders) > 1}


def without_shared_isrcs(songs: Sequence[SongEntry]) -> list[SongEntry]:
    shared = shared_signs(songs, isrcs)
    return [replace(song, isrc=None) if real_isrc(song.isrc) in shared else song for song in songs]
