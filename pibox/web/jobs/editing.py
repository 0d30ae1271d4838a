"""Jobs that change a deck."""

import shutil
from pathlib import Path
from typing import Any

from msgspec import Struct

from pibox.daemon.jobs.protocol import Job, Reporter
from pibox.files.text import unwritable
from pibox.web.jobs.folders import pdf_of


class SavedDeck(Struct):
    # For a built-in deck this is the owner's copy.
    file: Path
    notes: list[str]


class DeckChange(Job[SavedDeck]):
    deck: Path

    def run(self, reporter: Reporter) -> SavedDeck:
        from pibox.decks.editing.edit import DeckEdit

        notes = self.change(reporter)
        file = DeckEdit(str(self.deck)).path.absolute()
        reporter.decks_changed()
        return SavedDeck(file, notes or [])

    def change(self, reporter: Reporter) -> list[str] | None:
        """Returns any notes for the owner."""
        raise NotImplementedError


class CorrectSong(DeckChange):
    card: str
    values: dict[str, Any]

    def change(self, _: Reporter) -> None:
        from pibox.decks.editing.correcting import correct_song

        correct_song(str(self.deck), self.card, self.values)


class BindCodes(DeckChange):
    # A song's card for each code.
    cards: dict[str, str]

    def change(self, _: Reporter) -> None:
        from pibox.decks.editing.binding import bind_codes

        bind_codes(str(self.deck), self.cards)


class UnbindCodes(DeckChange):
    card: str
    codes: list[str]

    def change(self, _: Reporter) -> None:
        from pibox.decks.editing.correcting import correct_song
        from pibox.decks.editing.edit import DeckEdit

        songs = DeckEdit(str(self.deck)).songs
        had = [code for song in songs if song.card == self.card for code in song.codes]
        kept = [code for code in had if code not in self.codes]
        # A code that the deck does not list comes from the song's number in a shop's list.
        number = {} if set(self.codes) <= set(had) else {"number": None}
        correct_song(str(self.deck), self.card, {"codes": kept, **number})


class RemoveDeck(Job[None]):
    deck_id: str
    file: Path | None
    uploads: Path | None

    def run(self, reporter: Reporter) -> None:
        try:
            if self.file:
                self.file.unlink()
                reporter.decks_changed()
            if self.uploads:
                shutil.rmtree(self.uploads)
            pdf_of(self.deck_id).unlink(missing_ok=True)
        except OSError as error:
            raise unwritable(Path(error.filename or self.deck_id), error) from None
