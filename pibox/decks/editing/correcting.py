"""Correcting or adding one song. Its printed code stays, and so do the comments."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from pibox.decks.editing.edit import DeckEdit
from pibox.decks.format.entries import SongEntry
from pibox.decks.identity.folding import tidy
from pibox.model.errors import InputError, Place, suggest

_FIXED = ("card", "imported")


def correct_song(deck: str, card: str, changes: Mapping[str, Any]) -> SongEntry:
    """`changes` has new values by the deck file's keys; None or no text clears one.

    Giving a year, even the same one, settles the doubts about it.
    """
    edit = DeckEdit(deck)
    old = next((song for song in edit.songs if song.card == card), None)
    if old is None:
        raise InputError(Place(deck), f"no song has the card {card!r}.", "Load the deck again.")
    new = _changed(old, changes, deck)
    edit.replace_songs(new if song is old else song for song in edit.songs)
    return new


def add_song(deck: str, values: Mapping[str, Any]) -> SongEntry:
    edit, song = DeckEdit(deck), _changed(SongEntry(""), values, deck)
    song = replace(song, card=song.printed_code)
    if any(each.card == song.card for each in edit.songs):
        raise InputError(Place(deck), f"it has '{song.label}' already.", "Choose that song.")
    edit.replace_songs((*edit.songs, song))
    return song


def _changed(song: SongEntry, changes: Mapping[str, Any], deck: str) -> SongEntry:
    keys = [key for key in SongEntry.__struct_fields__ if key not in _FIXED]
    values = msgspec.to_builtins(replace(song, doubts=()) if "year" in changes else song)
    for key, given in changes.items():
        if key not in keys:
            raise InputError(Place(deck), f"{key!r} cannot be changed.", suggest(key, keys))
        value = tidy(given) if isinstance(given, str) and key != "file" else given
        if value is None or value == "":
            values.pop(key, None)
        else:
            is_list = isinstance(getattr(song, key), tuple)
            values[key] = [value] if is_list and isinstance(value, str) else value
    if not values.get("title"):
        raise InputError(Place(deck), "a song needs a title.", "Fill it in.")
    try:
        return msgspec.convert(values, SongEntry, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(Place(deck), f"that value will not do ({error}).", "Correct it.") from None
