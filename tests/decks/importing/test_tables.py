from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pibox.decks.format.entries import MAX_SONGS
from pibox.decks.importing import headers
from pibox.decks.importing.delimited import read_delimited
from pibox.files.text import MAX_BYTES
from pibox.model.errors import InputError
from tests.decks.importing.desk import Desk, as_csv, said

ANSWERS = [
    ("Über, den; Fluß", "Die Möwen", 1984),
    ('The 12" Song', "Alba", 1999),
    ("007", "NO", 1967),
]
ROWS = [("title", "artist", "year"), *ANSWERS]
TRACK = "spotify:track:" + "a" * 22


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_every_way_of_saving_gives_the_same_deck(desk, separator, line_end, encoding):
    desk.take(as_csv(ROWS, delimiter=separator, lineterminator=line_end).encode(encoding))
    assert desk.answers == ANSWERS


@pytest.mark.parametrize(
    "above",
    ["Party\n\n", "Songs,,\n,,\n", "sep=,\n", 'My 12" list; by year\n', '"Best\n', "\n" * 99],
)
def test_rows_above_the_header_are_no_songs(desk, above):
    desk.take(above + as_csv(ROWS))
    assert desk.answers == ANSWERS


@pytest.mark.parametrize(
    "header",
    [
        "TITLE,ARTIST,YEAR",
        " Song Title , Artist(s) , Release_Date ",
        "Titel,Interpret,Erscheinungsjahr",
        '"Song\nname",Band,Year (first release)',
        "제목,가수,연도",
    ],
)
def test_usual_headers_need_no_mapping(desk, header):
    desk.take(f"{header}\nRain,Birk,1999\n")
    assert desk.answers == [("Rain", "Birk", 1999)]


def test_no_header_has_two_meanings():
    meanings = {}
    for role, listed in headers._HEADERS.items():
        for header in listed.split("|"):
            assert meanings.setdefault(headers.header_key(header), role) == role, header


@pytest.mark.parametrize(
    ("title", "artist", "album_artist", "date"),
    [
        ("اسم الأغنية", "أسماء الفنانين", "أسماء فناني الألبوم", "تاريخ إصدار الألبوم"),
        (
            "Track-Name",
            "Künstlername(n)",
            "Album-Künstlername(n)",
            "Veröffentlichungsdatum des Albums",
        ),
        (
            "Όνομα κομματιού",
            "Όνομα/τα καλλιτέχνη",
            "Όνομα/τα καλλιτέχνη άλμπουμ",
            "Ημερομηνία κυκλοφορίας άλμπουμ",
        ),
        ("Track Name", "Artist Name(s)", "Album Artist Name(s)", "Album Release Date"),
        (
            "Nombre de la canción",
            "Nombre(s) del artista",
            "Nombre(s) del artista del álbum",
            "Fecha de lanzamiento del álbum",
        ),
        (
            "Nom du titre",
            "Nom(s) de l'artiste",
            "Nom(s) de l'artiste de l'album",
            "Date de sortie de l'album",
        ),
        (
            "Nome della traccia",
            "Nome dell'artista",
            "Nome dell'artista dell'album",
            "Data di rilascio dell'album",
        ),
        ("トラック名", "アーティスト名", "アルバムアーティスト名", "アルバム発売日"),
        (
            "Nummernaam",
            "Naam van artiest",
            "Naam van artiest op het album",
            "Releasedatum van het album",
        ),
        (
            "Nome da faixa",
            "Nome(s) do artista",
            "Nome(s) do artista do álbum",
            "Data de lançamento do álbum",
        ),
        ("Låtens namn", "Artistens namn", "Albumartistens namn", "Albumets releasedatum"),
        ("Parça Adı", "Sanatçı Adı", "Albümdeki Sanatçı Adı", "Albüm Çıkış Tarihi"),
    ],
)
@pytest.mark.parametrize("case", [str, str.upper])
def test_exportify_is_read_in_each_language(desk, title, artist, album_artist, date, case):
    header = map(case, (album_artist, date, artist, title))
    desk.take(as_csv([header, ("Various Artists", "1978-06", r"Salt\, Sand, Birk", "Tide")]))
    [song] = desk.songs
    assert (song.title, song.artist, song.year) == ("Tide", ("Salt, Sand", "Birk"), 1978)
    assert song.doubts == ("it is from a compilation",)


def test_exportify_in_a_new_language_is_read_by_its_order(desk):
    header = [f"URI {at}" if at in (0, 2, 4, 6) else f"x{at}" for at in range(16)] + ["ISRC", "y"]
    row = [TRACK, "Tide", "", "A, B", "", "Sea", "", "A", "1978", "", 1, 1, 201000, "", "", 5]
    desk.take(as_csv([header, [*row, "GBAAA7800001", "spotify:user:anna"]]))
    [song] = desk.songs
    assert (song.label, song.year, song.duration_s, song.isrc) == (
        "A, B - Tide",
        1978,
        201,
        "GBAAA7800001",
    )
    assert desk.find(TRACK) == "Tide"


@pytest.mark.parametrize(
    ("cell", "credit"),
    [
        ("A;B", "A, B"),
        ("A,B", "A, B"),
        ("Salt, Sand;B", "Salt, Sand, B"),
        ("10,000 Owls", "10,000 Owls"),
    ],
)
def test_several_artists_are_joined_by_commas(desk, cell, credit):
    desk.take(as_csv([("Track Name", "Artist Name(s)"), ("Tide", cell)]))
    assert desk.songs[0].credit == credit


def test_no_user_name_reaches_the_deck(desk):
    desk.take(
        "Anna's list\nName,Song,Artist,Added By,Playlist name,Location,Audio URL,Link\n"
        "Anna,Rain,Birk,spotify:user:anna,Anna,C:\\Users\\anna\\Rain.mp3,,\n"
        "Anna,Tide,Birk,anna,,https://anna:x@example.org/a.mp3,,\n"
        f"Anna,Kite,Birk,,,,,https://open.spotify.com/track/{'a' * 22}?user=anna\n"
    )
    assert [song.title for song in desk.songs] == ["Rain", "Tide", "Kite"]
    assert "anna" not in desk.deck.read_text().lower()


def test_a_column_of_track_counts_is_not_the_title(desk):
    desk.take("Track,Name,Artist\n1,Rain,Birk\n2,Tide,Alba\n")
    assert list(desk.cards) == ["Rain", "Tide"]


def test_the_original_year_beats_the_release_date_which_beats_the_date_added(desk):
    desk.take("title,date,release date,original year\nA,2020,2011,1978\nB,2020,2011,\nC,2020,,\n")
    assert [song.year for song in desk.songs] == [1978, 2011, None]


def test_every_row_is_a_song_a_repeat_or_reported(desk):
    report = desk.take(
        "title,artist,year\nRain,Birk,1999\n,Alba,2001\nRain,Birk,1999\n\n,,\nRain,Birk,2004\n"
        "title,artist,year\nRain - Remastered,Birk,1999\nKite\n# to do\n"
    )
    assert (report.songs, report.repeats, report.left_out) == (4, 1, 3)
    assert [note.place.line for note in report.notes] == [3, 8, 11]
    assert len({song.card for song in desk.songs}) == 4


def test_a_bad_year_is_reported_and_the_song_is_kept(desk):
    report = desk.take("title,artist,year\nRain,Birk,soon\n")
    assert desk.answers == [("Rain", "Birk", None)]
    assert "songs.csv:2: 'soon' is not a year" in said(report)


def test_a_missing_column_is_pointed_out(desk):
    assert "rename it: Who" in said(desk.take("title,Who,year\nRain,Birk,1999\n"))


def test_a_repeated_column_is_pointed_out(desk):
    assert "the first counts" in said(desk.take("title,artist,year,Year\nRain,Birk,1999,2011\n"))
    assert desk.songs[0].year == 1999


def test_garbled_accents_are_put_right(desk):
    assert "garbled" in said(desk.take("title,artist,year\nCafÃ©,Birk,1999\n"))
    assert list(desk.cards) == ["Café"]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ('title\tartist\n"Quoted" Start\tBirk\n', '"Quoted" Start'),
        ('title,artist\n"Quoted" Start,Birk\n', '"Quoted" Start'),
        ('Name\tArtist\tDate Modified\n"Rain"\tBirk\t\n', '"Rain"'),
        ('Name\tArtist\tDate Modified\n"12"" Song"\tBirk\t\n', '12" Song'),
        ('title,artist\n"Rain\nagain",Birk\n', "Rain again"),
        ('artist, title\nBirk, "Yes, no"\n', "Yes, no"),
        ("title\nYes, no\n", "Yes, no"),
        ('title,artist\n"=""007""",Birk\n', "007"),
        ('"title,""artist"""\n"""Yes, no"",Birk"\n', "Yes, no"),
        ("title,artist\n\x1b[32mRain\x1b[0m\x0b,Birk\n", "Rain"),
    ],
)
def test_a_title_survives_quoting(desk, text, title):
    desk.take(text)
    assert list(desk.cards) == [title]


def test_a_plain_list_of_names_is_read(desk):
    desk.take("Birk - Rain (1999)\n\nAlba - Yes, no\n", "list.txt")
    assert desk.answers == [("Rain", "Birk", 1999), ("Yes, no", "Alba", None)]


def test_a_code_page_can_be_named(desk):
    raw = "title,artist\nДождь,Алба\n".encode("koi8-r")
    assert "no encoding" in desk.refusal(raw, encoding="rot13")
    desk.take(raw, encoding="koi8-r")
    assert list(desk.cards) == ["Дождь"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("title,artist\n", "no songs"),
        ("Rain,Birk,1999\nName,Alba,1995\nTide,Alba,2001\n", "songs.csv:1: no header"),
        ("title,artist,year\nYes, no,Birk,1999\n", "songs.csv:2: this row has 4 cells"),
        ("year,title,artist\n1999,Yes, no,Birk\n", "songs.csv:2: this row has 4 cells"),
        ('title,artist\n"Rain,Birk\nTide,Alba\n', "songs.csv:2: a quote"),
        ('title,artist\n"Rain,Birk\nThe 12",Alba\n', "songs.csv:2: a quote"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Save it as XLSX"),
        (b"PK\x03\x04 cut short", "damaged"),
        ("<!DOCTYPE html>", "web page"),
        ("title\n" + "x\t" * 300, "over 200 columns"),
        pytest.param("title\n" + "a\n" * (MAX_SONGS + 1), "at most 20,000", id="too many"),
        pytest.param("title\n" + "a" * MAX_BYTES, "over 16 MB", id="too large"),
    ],
)
def test_a_bad_table_names_the_cause_and_leaves_the_old_deck_whole(desk, content, cause):
    desk.take(as_csv(ROWS))
    assert cause in desk.refusal(content)


def test_columns_of_an_edition_become_facts(desk):
    desk.take(
        "title,artist,year,Artist Type,members,generation,agency\nA,B,2016,Girl group,4.0,3,X; Y\n"
    )
    assert "edition: kpop" in desk.deck.read_text()
    assert desk.songs[0].facts == {
        "artist type": ("Girl group",),
        "members": ("4",),
        "generation": ("3",),
        "agency": ("X", "Y"),
    }


def test_only_a_link_to_audio_is_played(desk):
    desk.take("title,url\nA,https://example.org/a.mp3?x=1\nB,https://youtu.be/abcdefghijk?si=1\n")
    assert [song.url for song in desk.songs] == ["https://example.org/a.mp3?x=1", None]
    assert desk.find("https://www.youtube.com/watch?v=abcdefghijk&t=3") == "B"


_CELL = st.text("ab ,;\t|\"'é", min_size=1, max_size=6).map(lambda text: f"x{text}x")


@given(st.lists(st.tuples(_CELL, _CELL), max_size=5), st.sampled_from(",;\t|"))
def test_whatever_csv_writes_is_read_back(rows, separator):
    grid = read_delimited(
        as_csv([("title", "artist"), *rows], delimiter=separator, lineterminator="\n"), "t"
    )
    assert [tuple(line.cells) for line in grid.body] == rows


_PIECES = [
    ",",
    ",",
    ";",
    "\n",
    "\n",
    '"',
    "\t",
    " ",
    "#",
    "=",
    "'",
    "\\",
    "~",
    "a",
    "é",
    "1999",
    "7",
    ".mp3",
    "PB1S",
    "PB1C/",
    "http://a.b/",
    "1:00",
    "\x1b",
    "\u2028",
]
_HEADER = [
    "artist",
    "year",
    "Card#",
    "card",
    "code",
    "printed code",
    "file",
    "url",
    "start (s)",
    "clip (s)",
    "fact: x",
    "duration",
    "doubts",
]


@given(
    st.lists(st.sampled_from(_HEADER), max_size=4), st.lists(st.sampled_from(_PIECES), max_size=30)
)
def test_any_table_gives_a_deck_that_loads_or_a_clear_error(tmp_path_factory, header, pieces):
    desk = Desk(tmp_path_factory.mktemp("any"))
    text = ",".join(["title", *header]) + "\n" + "".join(pieces)
    try:
        report = desk.take(text)
    except InputError as error:
        assert str(error).startswith(str(desk.folder / "songs.csv"))  # noqa: PT017
        return
    first = desk.deck.read_bytes()
    assert len(desk.songs) == report.songs
    assert desk.take(text).added == 0
    assert desk.deck.read_bytes() == first


@given(st.binary(max_size=60), st.sampled_from(["a.csv", "a.m3u", "a.xlsx"]))
def test_any_bytes_raise_nothing_but_an_input_error(tmp_path_factory, raw, name):
    desk = Desk(tmp_path_factory.mktemp("any"))
    report = None
    with suppress(InputError):
        report = desk.take(raw, name)
    assert desk.deck.exists() == (report is not None)


@pytest.mark.parametrize("written", ["1.250", "1,250", "1 250"])
def test_seconds_may_have_their_thousands_grouped(desk, written):
    desk.take(f"title;duration (s);start (s)\nRain;{written};{written}\n")
    assert (desk.songs[0].duration_s, desk.songs[0].start_s) == (1250, 1250)
