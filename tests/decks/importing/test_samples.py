"""The outside sample files."""

import csv
import json

import pytest

from pibox.decks.format.deckfile import load_library
from pibox.decks.importing.importer import import_deck


def test_every_case_gives_its_stated_songs(desk, shared_data):
    for name, songs in json.loads((shared_data / "cases/expected.json").read_bytes()).items():
        import_deck(shared_data / "cases" / name, desk.deck)
        assert desk.answers == [(each["title"], each["artist"], each["year"]) for each in songs]
        assert "spotify:user" not in desk.deck.read_text()
        desk.deck.unlink()


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("de", "www.hitstergame.com/de/"),
        ("de-aaaa0012", "www.hitstergame.com/de/aaaa0012/"),
        ("fr-aaaa0031", "www.hitstergame.com/fr/aaaa0031/"),
        ("nordics", "https://app.hitsternordics.com/resources/songs/"),
    ],
)
def test_every_row_of_a_real_list_is_found_by_its_card(desk, shared_data, name, start):
    table = shared_data / f"decks/hitster-{name}.csv"
    rows = list(csv.DictReader(table.read_text().splitlines()))
    assert import_deck(table, desk.deck).songs == len(rows) >= 300
    library = load_library([str(desk.deck)])
    for row in rows:
        song = library.find(start + row["Card#"].zfill(5))
        assert (song.artist, song.year) == (row["Artist"].strip(), int(row["Year"]))
        assert row["Title"].startswith(song.title)
        assert library.find(row["URL"])


def test_the_nordic_numbers_have_gaps(desk, shared_data):
    import_deck(shared_data / "decks/hitster-nordics.csv", desk.deck)
    library = load_library([str(desk.deck)])
    song = library.find("https://app.hitsternordics.com/resources/songs/1129")
    assert (song.title, song.year) == ("1972", 2003)
    assert library.find("https://app.hitsternordics.com/resources/songs/42") is None
