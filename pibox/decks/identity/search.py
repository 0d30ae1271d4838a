"""The songs that a person means by a few typed words. It is light enough for the running box."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from pibox.decks.format.entries import SongEntry
from pibox.decks.identity.folding import fold, name_fold
from pibox.model.songs import Song

S = TypeVar("S", Song, SongEntry)


def search(songs: Iterable[S], words: str) -> list[S]:
    """Those with every word in their names or year, whatever its case, accents and punctuation."""
    # Signs count only where nothing else was typed: a song may be called `?`.
    if parts := list(filter(None, map(fold, words.split()))):
        return [song for song in songs if all(map(_folded_text(song).__contains__, parts))]
    signs = words.strip()
    return [song for song in songs if signs in song.label]


def narrowest(songs: Sequence[SongEntry], words: str) -> list[SongEntry]:
    """For choosing one song: `#3`, a card's text or a whole name beats what `search` finds."""
    words = words.strip()
    if words[:1] == "#" and words[1:10].isdecimal() and len(words) < 10:
        return list(songs[int(words[1:]) - 1 : int(words[1:])])
    wanted = name_fold(words)
    exact = [song for song in songs if wanted in _whole_names(song) or song.card == words]
    return exact or (search(songs, words) if words else [])


def _folded_text(song: Song | SongEntry) -> str:
    text = f"{fold(song.label)} {song.year or ''}"
    for native in filter(None, (song.native_artist, song.native_title)):
        text += f" {fold(native)}"
    return text


def _whole_names(song: SongEntry) -> set[str]:
    names = (song.title, song.label, song.title + song.credit, song.native_title or song.title)
    return set(map(name_fold, names))
