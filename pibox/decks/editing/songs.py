"""What every change to a single song begins and ends with."""

from collections.abc import Iterable

from msgspec.structs import replace

from pibox.decks.artists.filling import with_facts
from pibox.decks.editing.edit import DeckEdit
from pibox.decks.format.entries import DeckFile, SongEntry
from pibox.model.errors import InputError, Place


def song_of(edit: DeckEdit, card: str, among: Iterable[SongEntry] | None = None) -> SongEntry:
    for song in edit.songs if among is None else among:
        if song.card == card:
            return song
    raise refused(edit, f"no song has the card {card!r}.", "Load the deck again.")


def save(edit: DeckEdit, deck: DeckFile) -> DeckFile:
    edit.replace_deck(deck := with_facts(deck, edit.path))
    return deck


def save_song(edit: DeckEdit, new: SongEntry) -> SongEntry:
    """In the place of the song that has its card. Returns it with its artist's facts."""
    songs = tuple(new if song.card == new.card else song for song in edit.songs)
    return song_of(edit, new.printed_code, save(edit, replace(edit.deck, songs=songs)).songs)


def refused(edit: DeckEdit, problem: str, cure: str = "") -> InputError:
    return InputError(Place(str(edit.path)), problem, cure)
