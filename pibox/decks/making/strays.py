"""Music files that matched no song, each with the songs that it comes nearest to."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from rapidfuzz import fuzz, process
from rapidfuzz.utils import default_process

from pibox.decks.format.entries import SongEntry
from pibox.decks.making.state import NamedSong, StrayFile

MOST_STRAYS = 50
_NEAREST = 3


def stray_files(files: Mapping[Path, SongEntry], songs: Sequence[SongEntry]) -> list[StrayFile]:
    """`songs` are those that lack a file. The likeliest files come first."""
    names = [_words(song) for song in songs]
    if len(files) > MOST_STRAYS:
        files = _sharing_most(files, names)
    ranked = []
    for path, tags in files.items():
        words = f"{_words(tags)} {default_process(path.stem)}"
        near = process.extract(words, names, scorer=_likeness, limit=_NEAREST)
        nearest = tuple(NamedSong(songs[at].printed_code, songs[at].label) for *_, at in near)
        ranked.append((near[0][1] if near else 0, StrayFile(str(path), tags.label, nearest)))
    return [stray for _, stray in sorted(ranked, key=lambda each: -each[0])]


def _likeness(file: str, song: str, **_: object) -> float:
    """Whole words tell most, and letters tell of a word that is misspelt or run together."""
    letters = fuzz.partial_ratio(file.replace(" ", ""), song.replace(" ", ""))
    return fuzz.token_set_ratio(file, song) + letters


def _sharing_most(files: Mapping[Path, SongEntry], names: Sequence[str]) -> dict[Path, SongEntry]:
    """Comparing every file of a large collection with every song would take minutes."""
    known = {word for name in names for word in name.split()}

    def shared(path: Path) -> float:
        words = set(_words(files[path]).split())
        return len(words & known) / (len(words) + 1)

    return {path: files[path] for path in sorted(files, key=shared, reverse=True)[:MOST_STRAYS]}


def _words(song: SongEntry) -> str:
    names = (song.label, song.native_artist, song.native_title)
    return default_process(" ".join(filter(None, names)))
