"""Correcting or adding one song. Its printed code stays, and so do the comments."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from pibox.decks.editing.edit import DeckEdit
from pibox.decks.format.deckfile import check_loads, open_deck
from pibox.decks.format.entries import SongEntry, write_entries
from pibox.decks.identity.folding import tidy
from pibox.model.errors import InputError, Place, suggest

_FIXED = ("card", "imported")


def correct_song(deck: str, card: str, changes: Mapping[str, Any]) -> SongEntry:
    """`changes` has new values by the deck file's keys; None or no text clears one.

    Giving a year, even the same one, settles the doubts about it.
    """
    corrected = []

    def change(songs: list[SongEntry]) -> Iterable[SongEntry]:
        at = _index(songs, card, deck)
        songs[at] = _changed(songs[at], changes, deck)
        corrected.append(songs[at])
        return songs

    rewrite(deck, change)
    return corrected[-1]


def add_song(deck: str, values: Mapping[str, Any]) -> SongEntry:
    song = _changed(SongEntry(""), values, deck)
    song = replace(song, card=song.printed_code)

    def add(songs: list[SongEntry]) -> Iterable[SongEntry]:
        if any(each.card == song.card for each in songs):
            raise InputError(Place(deck), f"it has '{song.label}' already. Choose that song.")
        return [*songs, song]

    rewrite(deck, add)
    return song


def rewrite(deck: str, change: Callable[[list[SongEntry]], Iterable[SongEntry]]) -> Path:
    """All or nothing. Returns the file written, which for a built-in deck is the user's copy."""
    edit = DeckEdit(deck)
    songs = tuple(change(list(edit.songs)))
    edit.save({})
    written = replace(open_deck(str(edit.path.absolute()))[1], songs=songs)
    check_loads(edit.path, written)
    write_entries(edit.path, written)
    return edit.path


def _index(songs: list[SongEntry], card: str, deck: str) -> int:
    for at, song in enumerate(songs):
        if song.card == card:
            return at
    raise InputError(Place(deck), f"no song has the card {card!r}. Load the deck again.")


def _changed(song: SongEntry, changes: Mapping[str, Any], deck: str) -> SongEntry:
    keys = [key for key in SongEntry.__struct_fields__ if key not in _FIXED]
    values = msgspec.to_builtins(replace(song, doubts=()) if "year" in changes else song)
    for key, given in changes.items():
        if key not in keys:
            raise InputError(Place(deck), f"{key!r} cannot be changed. {suggest(key, keys)}")
        value = tidy(given) if isinstance(given, str) and key != "file" else given
        if value is None or value == "":
            values.pop(key, None)
        else:
            is_list = isinstance(getattr(song, key), tuple)
            values[key] = [value] if is_list and isinstance(value, str) else value
    if not values.get("title"):
        raise InputError(Place(deck), "a song needs a title. Fill it in.")
    try:
        return msgspec.convert(values, SongEntry, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(Place(deck), f"that value will not do ({error}). Correct it.") from None
