import csv

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from pibox.decks.exporting import export_deck
from pibox.decks.format.entries import DeckFile, SongEntry, read_entries, write_entries
from pibox.decks.importing.formulas import guarded, unguarded
from pibox.decks.importing.importer import import_deck
from pibox.files import paths

TITLES = ["=1+1", "+44", "-Rain", "@home", "'=x", "a;=b", "007", '"Yes", no', "봄비"]
SONGS = tuple(
    SongEntry(
        title,
        ("=A; B", "C, D"),
        1999,
        f"own {at}",
        (f"=code {at}", f"x{at}"),
        at,
        facts={"=f": ("@a", "b")},
    )
    for at, title in enumerate(TITLES)
)


@pytest.fixture
def deck(tmp_path):
    write_entries(tmp_path / "deck.yaml", DeckFile(hitster="de-aaaa0012", songs=SONGS))
    return tmp_path / "deck.yaml"


def round_trip(deck, table):
    export_deck(str(deck), table)
    import_deck(table, table.with_name("back.yaml"))
    back = read_entries(table.with_name("back.yaml"))
    return replace(back, songs=tuple(replace(song, imported=None) for song in back.songs))


@pytest.mark.parametrize("name", ["a.csv", "a.tsv", "a.xlsx"])
def test_an_export_imports_as_the_same_deck(deck, name):
    assert round_trip(deck, deck.with_name(name)) == read_entries(deck)


def test_the_kpop_deck_keeps_its_edition_and_facts(tmp_path):
    back, kpop = (
        round_trip("kpop", tmp_path / "a.csv"),
        read_entries(paths.built_in_or_file("decks", "kpop")),
    )
    assert (back.edition, back.songs) == ("kpop", kpop.songs)


@pytest.mark.parametrize("separator", ",;")
def test_no_cell_of_a_csv_file_is_a_formula_whichever_separator_opens_it(deck, separator):
    export_deck(str(deck), deck.with_name("a.csv"))
    rows = csv.reader(
        deck.with_name("a.csv").read_text("utf-8-sig").splitlines(), delimiter=separator
    )
    assert not {cell.lstrip()[:1] for row in rows for cell in row} & set("=+-@")


def test_no_cell_of_a_workbook_is_a_formula(deck):
    export_deck(str(deck), deck.with_name("a.xlsx"))
    sheet = openpyxl.load_workbook(deck.with_name("a.xlsx")).active
    # Only the title that looks guarded already needs a guard, for the next import to take off.
    assert [cell.value for cell in sheet["A"][1:]] == [each.replace("'", "''") for each in TITLES]
    assert "f" not in {cell.data_type for row in sheet for cell in row}


def test_an_export_names_no_file_and_no_login(deck):
    song = SongEntry("Rain", file="/home/anna/a.mp3", url="https://anna:x@example.org/a.mp3")
    write_entries(deck, DeckFile(songs=(song,)))
    export_deck(str(deck), deck.with_name("a.csv"))
    assert "anna" not in deck.with_name("a.csv").read_text()


@given(st.text("=+-@'\"; \t\na", max_size=8))
def test_any_text_is_guarded_and_comes_back(text):
    assert not guarded(text).lstrip(" ").startswith(tuple("=+-@\t"))
    assert unguarded(guarded(text)) == text


@pytest.mark.parametrize(("seconds", "back"), [(1.126, 1.13), (12.345, 12.345)])
def test_a_fraction_of_three_digits_comes_back_as_a_fraction(deck, seconds, back):
    song = SongEntry("Rain", card="own", start_s=seconds, clip_s=12.345, duration_s=201.347)
    write_entries(deck, DeckFile(songs=(song,)))
    [read] = round_trip(deck, deck.with_name("t.csv")).songs
    assert read == replace(song, start_s=back, duration_s=201.3)


def test_a_fact_that_no_song_has_gets_an_empty_column_to_fill_in(tmp_path):
    path, table = tmp_path / "deck.yaml", tmp_path / "a.csv"
    song = SongEntry("Lantern", ("Alba",), 2020, facts={"Members": ("3",)})
    write_entries(path, DeckFile(edition="kpop", songs=(song,)))
    export_deck(str(path), table)
    [row] = csv.DictReader(table.read_text("utf-8-sig").splitlines())
    assert {header: cell for header, cell in row.items() if header.startswith("fact")} == {
        "fact: Members": "3",
        **dict.fromkeys(("fact: artist type", "fact: generation", "fact: agency"), ""),
    }
    table.write_text(table.read_text("utf-8-sig").rstrip() + "Elm\n")
    import_deck(table, path)
    assert read_entries(path).songs[0].facts == {"Members": ("3",), "agency": ("Elm",)}
