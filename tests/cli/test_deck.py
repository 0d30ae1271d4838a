"""`pibox deck import`, `show`, `check`, `bind` and `export`."""

import json
from pathlib import Path

import pytest

from pibox.decks.editing import unknown
from pibox.decks.format.deckfile import load_library
from pibox.files import paths
from tests.appliance.sticks import put_song
from tests.command import run

TABLE = (
    "title,artist,year\nRain,Birk,1999\nRain Again,Birk,2001\nTide,Alba,\n,Alba,\nRain,Birk,1999\n"
)


def deck(*words, typed=None, status=0):
    result = run("deck", *words, stdin=typed)
    assert result.exit_code == status, result.output
    return result


def titles(*codes):
    library = load_library(["d.yaml"])
    return [song and song.title for song in map(library.find, codes)]


@pytest.fixture(autouse=True)
def imported(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("songs.csv").write_text(TABLE)
    return deck("import", "songs.csv", "-o", "d.yaml")


def test_an_import_accounts_for_every_row_on_standard_error(imported):
    assert imported.stdout == ""
    assert "songs.csv:5: left out" in imported.stderr
    assert "3 songs to d.yaml: 3 new, 1 repeat merged, 1 row left out" in imported.stderr


def test_with_no_output_the_deck_goes_where_the_box_plays_it():
    report = json.loads(deck("import", "songs.csv", "--json").stdout)
    assert report["deck_file"] == str(paths.deck_folder() / "songs.yaml")
    assert [(each["kind"], each["line"]) for each in report["notes"]] == [("left_out", 5)]


@pytest.mark.parametrize(
    ("words", "cure"),
    [
        (["https://open.spotify.com/playlist/37i9dQZF1DX?si=1"], "Export it as a CSV"),
        (["spotify:playlist:37i9dQZF1DX"], "exportify.app"),
        (["https://music.apple.com/de/playlist/x"], "TuneMyMusic"),
        (["nowhere.csv"], "Check the path"),
        (["x" * 5000], "Check the path"),
        (["d.yaml"], "a deck already"),
        (["songs.csv", "--edition", "summer"], "no edition"),
        (["songs.csv", "--edition", "de"], "no Card# column"),
    ],
)
def test_a_source_that_cannot_be_imported_gets_its_cure(words, cure):
    assert cure in deck("import", *words, "-o", "new.yaml", status=2).stderr
    assert not Path("new.yaml").exists()


def test_the_source_is_never_overwritten():
    deck("import", "songs.csv", "-o", "songs.csv", status=2)
    assert Path("songs.csv").read_text() == TABLE


def test_the_edition_may_be_a_card_list_and_a_music_match_edition():
    Path("list.csv").write_text("Card#,title\n42,Rain\n")
    deck("import", "list.csv", "-o", "e.yaml", "--edition", "de/aaaa0012", "--edition", "kpop")
    shown = json.loads(deck("show", "e.yaml", "--json").stdout)
    assert (shown["hitster"], shown["edition"]) == ("de-aaaa0012", "kpop")


def test_show_prints_the_songs_in_deck_order():
    shown = json.loads(deck("show", "d.yaml", "--json").stdout)
    assert shown["name"] == "d"
    assert [(each["artist"], each["year"]) for each in shown["songs"]] == [
        ("Birk", 1999),
        ("Birk", 2001),
        ("Alba", None),
    ]
    assert titles(*(each["card"] for each in shown["songs"])) == ["Rain", "Rain Again", "Tide"]
    assert "3  ????  Alba - Tide" in deck("show", "d.yaml").stdout


@pytest.mark.parametrize("name", ["show", "check", "export"])
def test_a_title_cannot_steer_the_terminal(name):
    Path("d.yaml").write_text('songs: [{title: "\\u009b2JRain"}]')
    assert "\\x9b2JRain" in deck(name, "d.yaml", status=int(name == "check")).stdout


def test_the_built_in_tunes_are_ready_for_tonight():
    assert deck("check", "classics").stdout.endswith("Yes.\n")


def test_check_lists_each_fault_and_the_cards_to_leave_in_the_box():
    put_song(Path("a.mp3"))
    Path("d.yaml").write_text(
        """songs:
        - {title: Rain, artist: The Owls, year: 1999, file: a.mp3}
        - {title: RAIN - Remastered, artist: Owls feat. Alba, year: 2011, deezer: 1, doubts: odd}
        - {title: Tide, artist: Alba, year: 1990, file: gone.mp3}
        - {title: Kite, artist: Alba, year: 1991, url: "https://youtu.be/abcdefghijk"}
        - {title: Lamp, url: "https://example.org/a.mp3"}
        """
    )
    check = json.loads(deck("check", "d.yaml", "--json", status=1).stdout)
    assert [(each["line"], each["kind"]) for each in check["findings"]] == [
        (3, "doubtful_year"),
        (3, "duplicate"),
        (4, "missing_file"),
        (5, "silent"),
        (6, "no_year"),
        (6, "no_category"),
    ]
    assert check["audio"] == {"file": 1, "tune": 0, "network": 2, "silent": 2}
    assert check["decades"] == {"1990": 3, "2010": 1}
    text = deck("check", "d.yaml", status=1).stdout
    assert "the same song as on line 2, which has 1999" in text
    assert text.endswith("in the box:\n    Alba - Tide\n    Alba - Kite\n    Lamp\n")


def test_remembered_cards_are_bound_one_after_another():
    for code in "abcdefg":
        unknown.remember(code)
    typed = "rain\nnothing\nbirk\n2\n\n-\n+Rosa - Kite (2004)\n#3\n"
    assert "2 songs fit" in deck("bind", "d.yaml", typed=typed).stderr
    deck("import", "songs.csv", "-o", "d.yaml")
    assert titles(*"abcdefg") == ["Rain", "Rain Again", None, None, "Kite", "Tide", None]
    assert deck("bind", "d.yaml", "--list").stdout == "c\ng\n"


def test_binding_again_moves_a_code():
    for song in ("Rain", "Tide"):
        deck("bind", "d.yaml", "--code", "https://api.musicmatchgame.com/a/b", "--song", song)
    assert titles("https://api.musicmatchgame.com/a/b?x=1") == ["Tide"]


def test_a_song_that_fits_no_words_is_offered_if_it_is_near_or_else_added():
    Path("d.yaml").write_text("songs: [{title: Rain}, {title: طلاق, artist: گوگوش}]")
    refusal = deck("bind", "d.yaml", "--code", "a", "--song", "talagh", status=2).stderr
    assert "#2 گوگوش - طلاق" in refusal
    assert "1  گوگوش - طلاق" in deck("bind", "d.yaml", "--code", "a", typed="talagh\n1\n").stderr
    deck("bind", "d.yaml", "--code", "b", "--song", "+Ebi - Khalij (1990)")
    assert titles("a", "b") == ["طلاق", "Khalij"]
    assert load_library(["d.yaml"]).find("b").year == 1990
    deck("bind", "d.yaml", "--code", "PB1C/UNDO", "--song", "+Ebi - Derakht", status=2)
    assert "Derakht" not in Path("d.yaml").read_text()


def test_what_would_spoil_another_card_is_not_bound():
    before = Path("d.yaml").read_bytes()
    rain = load_library(["d.yaml"]).songs[0].card
    for code, song in (
        (rain, "Tide"),
        ("PB1C/UNDO", "Tide"),
        ("x", "Birk"),
        ("x", "#0"),
        ("x", "#9"),
    ):
        deck("bind", "d.yaml", "--code", code, "--song", song, status=2)
    assert Path("d.yaml").read_bytes() == before


def test_a_table_binds_in_bulk_and_names_the_rows_that_it_could_not():
    Path("codes.csv").write_text(
        "Code;Titel;Interpret;Jahr\na;RAIN;birk;1950\nb;Tide;;\nc;Kite;Alba;\na;Tide;Alba;\nd;Tide;Rosa;\n"
    )
    errors = deck("bind", "d.yaml", "--table", "codes.csv", status=1).stderr
    assert [line[:11] for line in errors.splitlines()[:-1]] == [
        "codes.csv:4",
        "codes.csv:5",
        "codes.csv:6",
    ]
    assert titles(*"abcd") == ["Rain", "Tide", None, None]
    assert load_library(["d.yaml"]).find("a").year == 1999


@pytest.mark.parametrize("isrc", ["USAAA0000000", "GBAAA9900001"])
def test_a_dummy_or_shared_isrc_binds_no_card(isrc):
    Path("d.yaml").write_text(f"songs: [{{title: Rain, artist: Birk, isrc: {isrc}}}]")
    Path("t.csv").write_text(f"code,title,artist,isrc\na,Kite,Alba,{isrc}\nb,Tide,Rosa,{isrc}\n")
    deck("bind", "d.yaml", "--table", "t.csv", status=1)
    assert titles("a", "b") == [None, None]


def test_a_dummy_isrc_makes_no_duplicates():
    songs = (f"{{title: {title}, isrc: USAAA0000000}}" for title in ("Rain", "Tide"))
    Path("d.yaml").write_text(f"songs: [{', '.join(songs)}]")
    assert "duplicate" not in deck("check", "d.yaml", "--json", status=1).stdout


def test_an_export_gives_a_friend_the_same_bindings():
    deck("import", "songs.csv", "-o", "mine.yaml")
    deck("bind", "mine.yaml", "--code", "=secret", "--song", "Tide")
    Path("shared.csv").write_text(deck("export", "mine.yaml").stdout)
    deck("bind", "d.yaml", "--table", "shared.csv")
    assert titles("=secret") == ["Tide"]
