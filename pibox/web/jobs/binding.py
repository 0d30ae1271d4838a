"""The jobs of `web/setup/binding.py`, for `edit_and_reload`."""

from pathlib import Path
from typing import Any

from pibox.daemon.jobs.protocol import Reporter
from pibox.files import paths
from pibox.model.inputs import PhoneTrack
from pibox.model.songs import Song

# A song of the deck by its card, a new one by its values, or a track that no deck in play has.
SongToBind = str | dict[str, Any] | PhoneTrack


def bind(
    _: Reporter, deck: Path, songs: dict[str, SongToBind], edition: str | None
) -> list[tuple[str, bool]]:
    """With an `edition` it starts the deck. Returns each song's card, and whether it is new."""
    from pibox.decks.editing.binding import bind_songs
    from pibox.decks.editing.edit import DeckEdit
    from pibox.decks.format.entries import DeckFile
    from pibox.decks.format.last_import import forget_last_import

    started = edition and DeckEdit.started(deck, DeckFile(edition=edition, songs=()))
    named = {
        code: _values_of_track(song) if isinstance(song, PhoneTrack) else song
        for code, song in songs.items()
    }
    report = bind_songs(started or DeckEdit(str(deck)), named)
    if started:
        # It would be that of an earlier deck of this name, whose file was deleted by hand.
        forget_last_import(deck)
    return [(song.printed_code, is_new) for song, is_new in report.songs]


def values_of(song: Song) -> dict[str, Any]:
    """What a new deck takes from another deck's song. Its facts follow from these."""
    keys = ("title", "artist", "year", "native_title", "native_artist")
    return {key: getattr(song, key) for key in keys}


def _values_of_track(track: PhoneTrack) -> dict[str, Any]:
    """A built-in deck may know its year, though that deck is not in play."""
    from pibox.decks.format.deckfile import built_in_deck, load_library
    from pibox.decks.identity.playing import find_playing, plain_names
    from pibox.decks.identity.titles import plain_title

    library = load_library(str(built_in_deck(name)) for name in paths.built_in_names("decks"))
    if known := find_playing(library, track):
        return values_of(known)
    title, artist = plain_names(track)
    return {"title": plain_title(title)[0], "artist": artist}


def unbind(_: Reporter, deck: Path, card: str, codes: list[str], is_song_new: bool) -> None:
    from pibox.decks.editing.binding import unbind_codes

    unbind_codes(str(deck), card, codes, with_its_song=is_song_new)
