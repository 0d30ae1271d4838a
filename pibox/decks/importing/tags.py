"""What a music file says of itself: its tags, and else its name."""

import dataclasses
import os
import re
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace
from tinytag import TinyTag, TinyTagException

from pibox.decks.format.entries import SongEntry
from pibox.decks.identity.credits import split_name
from pibox.decks.identity.folding import tidy
from pibox.decks.importing.release import Release
from pibox.decks.importing.suffixes import MUSIC_SUFFIXES
from pibox.decks.importing.years import read_year
from pibox.files.text import unreadable

# tinytag passes these on under each format's own name.
_ORIGINAL_DATE = (
    *("originaldate", "originalyear", "original_date", "original_year", "original year"),
    *("origyear", "tdor", "tory", "tor", "wm/originalreleaseyear", "originalreleaseyear"),
)
_COMPILATION = ("compilation", "tcmp", "tcp", "cpil")
_RELEASE_TYPE = ("releasetype", "musicbrainz album type", "musicbrainz_albumtype")
_PLACEHOLDER = re.compile(r"<?unknown( artist| title)?>?|(audio ?)?track ?\d+", re.IGNORECASE)
# `07 Rain` has a track number; `99 Luftballons` and `50 Cent - Rain` have none.
_TRACK_NUMBER = re.compile(r"(?:\d-)?(?:\d{1,2}(?: - |\. |\) )|0\d[ .-]+|0\d\d - )(?=\S)")
# Bins and macOS's `._` shadows of each song hold no music; `...And Justice for All` does.
_HIDDEN = re.compile(r"\.(?!\.)|\$RECYCLE|__MACOSX$|@eaDir$")
_YEAR_IN_NAME = re.compile(r"(.+?) ?[(\[]((?:19|20)\d\d)[)\]]")


def music_files(
    folder: Path,
    on_error: Callable[[OSError], None] | None = None,
    on_other: Callable[[Path], None] = lambda _: None,
) -> list[Path]:
    """Every music file at any depth, sorted.

    `on_error` hears of unreadable folders inside, and `on_other` of the files that are no music.
    """
    try:
        os.scandir(folder).close()
    except OSError as error:
        raise unreadable(folder, error) from None
    found: list[Path] = []
    visited = set()
    for parent, folders, names in os.walk(folder, onerror=on_error, followlinks=True):
        if (real := os.path.realpath(parent)) in visited:
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(name for name in folders if not _HIDDEN.match(name))
        for name in sorted(names):
            if not _HIDDEN.match(name):
                file = Path(parent, name)
                (found.append if is_music(name) and os.path.isfile(file) else on_other)(file)  # noqa: PTH113
    return sorted(found)


def is_music(name: str) -> bool:
    return name.lower().endswith(MUSIC_SUFFIXES)


def read_song(path: Path) -> SongEntry:
    """Never fails: a damaged file is known by its name, and has no `duration_s`."""
    return replace(read_release(path).entry(), file=str(path.absolute()))


def read_release(path: Path, named: Release | None = None) -> Release:
    """`named` stands in for missing tags; by default that is the file's name."""
    named = named or release_from_name(path.stem)
    try:
        tags = TinyTag.get(path)
    except (TinyTagException, OSError):
        return dataclasses.replace(named, is_damaged=True)
    originals = [each for each in _values(tags, _ORIGINAL_DATE) if read_year(each).value]
    return Release(
        title=_stated(tags.title) or named.title,
        artists=_artists(tags) or named.artists,
        date=tidy(str(tags.year or "")) or named.date,
        original_date=min(originals, key=lambda each: read_year(each).value or 0, default=""),
        album=tags.album or "",
        album_artist=tags.albumartist or "",
        is_compilation="1" in _values(tags, _COMPILATION)
        or any("compilation" in each.lower() for each in _values(tags, _RELEASE_TYPE)),
        isrc=next(iter(_values(tags, ("isrc",))), ""),
        duration_s=tags.duration if tags.duration and tags.duration > 0 else None,
        is_damaged=not tags.duration,
    )


def release_from_name(stem: str) -> Release:
    """Reads names such as `03 - Artist - Title (1999)`."""
    name = tidy(stem if " " in stem else stem.replace("_", " ")) or "Untitled"
    if number := _TRACK_NUMBER.match(name):
        name = name[number.end() :]
    dated = _YEAR_IN_NAME.fullmatch(name)
    artist, title = split_name(dated[1] if dated else name)
    if number := _TRACK_NUMBER.match(title):
        title = title[number.end() :]
    return Release(title=title, artists=[artist], date=dated[2] if dated else "")


def _artists(tags: TinyTag) -> list[str]:
    """A tagger may write the whole credit, `A feat. B`, and then each name again."""
    first = _stated(tags.artist)
    others = (each for each in _values(tags, ("artist",)) if each not in first)
    return list(filter(None, (first, *others)))


def _values(tags: TinyTag, names: tuple[str, ...]) -> list[str]:
    return [tidy(str(value)) for name in names for value in tags.other.get(name, ())]


def _stated(tag: str | None) -> str:
    text = tidy(str(tag or ""))
    return "" if _PLACEHOLDER.fullmatch(text) else text
