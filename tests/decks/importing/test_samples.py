"""The outside sample files."""

import csv
import json
from collections import Counter

import pytest

from pibox.decks.format.deckfile import load_library
from pibox.decks.importing.clutter import read_named
from pibox.decks.importing.garbled import repair_together
from pibox.decks.importing.importer import import_deck


def test_every_case_gives_its_stated_songs(desk, shared_data):
    for name, songs in json.loads((shared_data / "cases/expected.json").read_bytes()).items():
        import_deck(shared_data / "cases" / name, desk.deck)
        assert desk.answers == [(each["title"], each["artist"], each["year"]) for each in songs]
        assert "spotify:user" not in desk.deck.read_text()
        desk.deck.unlink()


def test_everything_that_people_own_gives_its_stated_songs(desk, shared_data):
    for name, songs in json.loads((shared_data / "owned/expected.json").read_bytes()).items():
        report = import_deck(shared_data / "owned" / name, desk.deck)
        stated = [(each["title"], each["artist"], each["year"]) for each in songs]
        assert Counter(desk.answers) == Counter(stated), name
        assert not [note for note in report.notes if note.encodings], name
        desk.deck.unlink()


def test_real_western_names_are_never_taken_for_another_page_or_for_clutter(shared_data):
    names = [
        [row["Artist"].strip(), row["Title"].strip()]
        for table in sorted(shared_data.glob("decks/*.csv"))
        for row in csv.DictReader(table.read_text().splitlines())
    ]
    accented = [each for each in names if not "".join(each).isascii()]
    assert len(accented) == 94
    assert [repair_together([each])[0].names for each in accented] == accented
    assert [each.names for each in repair_together(accented)] == accented
    assert [list(read_named(title, artist)[1::-1]) for artist, title in names] == names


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
