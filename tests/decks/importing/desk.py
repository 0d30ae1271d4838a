"""A folder in which a person saves files and imports them."""

import csv
import io

import pytest

from pibox.decks.format.deckfile import load_library
from pibox.decks.format.entries import read_entries
from pibox.decks.importing.importer import import_deck
from pibox.model.errors import InputError


class Desk:
    def __init__(self, folder):
        self.folder = folder
        self.deck = folder / "deck.yaml"

    def save(self, content, name="songs.csv"):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def take(self, content, name="songs.csv", **options):
        return import_deck(self.save(content, name), self.deck, **options)

    def refusal(self, content, name="songs.csv", **options):
        before = self.deck.read_bytes() if self.deck.exists() else None
        with pytest.raises(InputError) as caught:
            self.take(content, name, **options)
        assert (self.deck.read_bytes() if self.deck.exists() else None) == before
        return str(caught.value)

    def edit(self, old, new):
        text = self.deck.read_text()
        assert old in text
        self.deck.write_text(text.replace(old, new, 1))

    def find(self, code):
        song = load_library([str(self.deck)]).find(code)
        return song and song.title

    @property
    def songs(self):
        return read_entries(self.deck).songs

    @property
    def answers(self):
        return [(song.title, song.credit, song.year) for song in self.songs]

    @property
    def cards(self):
        return {song.title: song.card for song in self.songs}


def as_csv(rows, **options):
    text = io.StringIO()
    csv.writer(text, **options).writerows(rows)
    return text.getvalue()


def said(report):
    return "\n".join(map(str, report.notes))
