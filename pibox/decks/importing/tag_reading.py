"""A music file's tags, letter for letter, at a cost that no file can raise without limit."""

import io
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from msgspec import Struct
from tinytag import TinyTag, TinyTagException

from pibox.decks.format.entries import MAX_TEXT
from pibox.decks.identity.credits import MAX_ARTISTS
from pibox.decks.identity.folding import tidy
from pibox.decks.importing.years import read_year

MAX_TAG_BYTES = 16_000_000
MAX_TAG_CPU_S = 5.0

# tinytag passes these on under each format's own name.
_ORIGINAL_DATE = (
    *("originaldate", "originalyear", "original_date", "original_year", "original year"),
    *("origyear", "tdor", "tory", "tor", "wm/originalreleaseyear", "originalreleaseyear"),
)
_COMPILATION = ("compilation", "tcmp", "tcp", "cpil")
_RELEASE_TYPE = ("releasetype", "musicbrainz album type", "musicbrainz_albumtype")


class Tags(Struct, frozen=True, omit_defaults=True):
    """The names are not tidied, since what looks like a control may be half of a Korean letter."""

    title: str = ""
    artists: tuple[str, ...] = ()
    album: str = ""
    album_artist: str = ""
    date: str = ""
    original_date: str = ""
    is_compilation: bool = False
    isrc: str = ""
    duration_s: float | None = None
    are_too_large: bool = False


class _TooLargeError(Exception):
    pass


def read_tags(path: Path) -> Tags:
    """Never fails: a damaged file has no tags, and no `duration_s`."""
    with suppress(_TooLargeError):
        tags = _parsed(path)
        return _as_tags(tags, path) if tags else Tags()
    return Tags(duration_s=_duration(path), are_too_large=True)


def _as_tags(tags: TinyTag, path: Path) -> Tags:
    originals = [each for each in _values(tags, _ORIGINAL_DATE) if read_year(each).value]
    artists = (tags.artist, *tags.other.get("artist", ())[:MAX_ARTISTS])
    return Tags(
        title=_clipped(tags.title),
        artists=tuple(map(_clipped, artists)),
        album=_clipped(tags.album),
        album_artist=_clipped(tags.albumartist),
        date=tidy(_clipped(tags.year)),
        original_date=min(originals, key=lambda each: read_year(each).value or 0, default=""),
        is_compilation="1" in _values(tags, _COMPILATION)
        or any("compilation" in each.lower() for each in _values(tags, _RELEASE_TYPE)),
        isrc=next(iter(_values(tags, ("isrc",))), ""),
        duration_s=_duration(path),
    )


def has_unicode_tags(path: Path) -> bool:
    """Whether its names read the same whichever code page is assumed."""
    try:
        first, second = _parsed(path), _parsed(path, "ascii")
    except _TooLargeError:
        return False
    return not (first and second) or all(
        getattr(first, key) == getattr(second, key) for key in ("title", "artist", "album")
    )


def _duration(path: Path) -> float | None:
    try:
        tags = _parsed(path, is_duration=True)
    except _TooLargeError:
        return None
    return tags.duration if tags and tags.duration and tags.duration > 0 else None


def _parsed(
    path: Path, encoding: str | None = None, *, is_duration: bool = False
) -> TinyTag | None:
    try:
        with _LimitedFile(path) as file, _cpu_limit():
            return TinyTag.get(path, file, not is_duration, is_duration, encoding=encoding)
    except (TinyTagException, OSError) as error:
        if not isinstance(error.__cause__, _TooLargeError):
            return None
    raise _TooLargeError


class _LimitedFile(io.BufferedReader):
    """tinytag reads whatever length a tag claims. The sound itself it skips."""

    def __init__(self, path: Path) -> None:
        super().__init__(io.FileIO(path))
        self._left = MAX_TAG_BYTES
        self._size = path.stat().st_size

    def read(self, size: int | None = -1, /) -> bytes:
        size = min(self._size if size is None or size < 0 else size, self._size)
        if size > self._left:
            raise _TooLargeError
        self._left -= size
        return super().read(size)


@contextmanager
def _cpu_limit() -> Iterator[None]:
    """tinytag compares each value with all before it, so a million would take it hours."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    def stop(*_: object) -> None:
        raise _TooLargeError

    before = signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, MAX_TAG_CPU_S)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def _values(tags: TinyTag, names: tuple[str, ...]) -> list[str]:
    return [tidy(_clipped(value)) for name in names for value in tags.other.get(name, ())[:10]]


def _clipped(tag: object) -> str:
    return str(tag or "")[: 2 * MAX_TEXT]
