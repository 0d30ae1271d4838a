"""Importing into a deck that is there already."""

import errno
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pibox.decks.exporting import export_deck
from pibox.decks.importing.importer import import_deck
from tests.decks.importing.desk import Desk, as_csv, said

HEAD = "title,artist,year\n"
LIST = HEAD + "Lantren,Alba,1990\nRain,Birk,1999\nTide - Remastered,Birk,2011\n"


@pytest.fixture
def cards(desk):
    desk.take(LIST)
    return list(desk.cards.values())


def test_the_same_list_changes_no_byte(desk, cards):
    before = desk.deck.read_bytes()
    report = desk.take(LIST)
    assert (report.added, report.updated, report.kept) == (0, 0, 0)
    assert desk.deck.read_bytes() == before


def test_corrections_in_the_deck_stay_and_so_do_the_codes(desk, cards):
    desk.edit(
        "title: Lantren\n    artist: Alba", "title: Lantern\n    artist: Alba Rosa\n    start_s: 12"
    )
    desk.edit("year: 2011", "year: 1978")
    for _ in range(2):
        assert desk.take(LIST).doubtful == 0
        assert desk.answers == [
            ("Lantern", "Alba Rosa", 1990),
            ("Rain", "Birk", 1999),
            ("Tide", "Birk", 1978),
        ]
        assert list(desk.cards.values()) == cards
        assert desk.songs[0].start_s == 12


@pytest.mark.parametrize(
    "row", ["Lantern,Alba,1990", "Latern,Alba,1990", "Lantren,Rosa,1990", "Lantern,Alba,1991"]
)
def test_a_correction_in_the_list_is_taken_and_the_code_stays(desk, cards, row):
    assert "changes from" in said(desk.take(LIST.replace("Lantren,Alba,1990", row)))
    assert ",".join(map(str, desk.answers[0])) == row
    assert list(desk.cards.values()) == cards


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Rian", "Rain"),
        ("Oen", "One"),
        ("Satisfaction", "(I Can't Get No) Satisfaction"),
        ("Kukushka", "Кукушка"),
        ("등뿔", "등불"),
        ("Rian (Goblin Original Soundtrack)", "Rain (Goblin Original Soundtrack)"),
        ("Bomnal (봄날)", "Spring Day (봄날)"),
    ],
)
def test_a_title_that_is_only_respelt_keeps_its_code(desk, old, new):
    desk.take(f"{HEAD}{old},Alba,1990\n")
    card = desk.cards[old]
    desk.take(f"{HEAD}{new},Alba,1990\n")
    assert desk.cards == {new: card}


@pytest.mark.parametrize(
    "row", ["Kite,Alba,2004", "Kite,Rosa,1990", "Lantren 2,Alba,1990", "Lamp,Alba,1990"]
)
def test_another_song_in_its_place_never_takes_its_code(desk, cards, row):
    report = desk.take(LIST.replace("Lantren,Alba,1990", row))
    assert (report.added, report.kept) == (1, 1)
    assert desk.find(cards[0]) == "Lantren"


@pytest.mark.parametrize(
    "note", ["(Intro)", "(Goblin Original Soundtrack)", "- From the Harbour at Night"]
)
@pytest.mark.parametrize("titles", [("봄날", "겨울 이야기"), ("봄", "여름"), ("Spring", "Snow")])
def test_a_note_that_two_titles_share_gives_no_card_to_another_song(desk, titles, note):
    old, new = (f"{title} {note}" for title in titles)
    desk.take(f"{HEAD}{old},Alba,1990\n")
    card = desk.cards[old]
    desk.take(f"{HEAD}{new},Alba,1990\n")
    assert (desk.find(card), len(desk.songs)) == (old, 2)


def test_another_recording_of_the_same_artist_and_year_is_another_song(desk):
    desk.take("title,artist,year,isrc\nRain,Birk,1999,GBAAA9900001\n")
    assert desk.take("title,artist,year,isrc\nTide,Birk,1999,GBAAA9900002\n").added == 1


ISRC_HEAD = "title,artist,year,isrc\n"


@pytest.mark.parametrize("isrc", ["USAAA0000000", "XXXXX9999999", "USAAA1234567"])
@pytest.mark.parametrize("artist", ["Alba", "Rosa"])
@pytest.mark.parametrize("year", [1990, 2004])
@pytest.mark.parametrize("above", ["", "Rain,Birk,1999,\n"])
def test_a_dummy_isrc_gives_no_card_to_another_song(desk, isrc, artist, year, above):
    desk.take(f"{ISRC_HEAD}Lantern,Alba,1990,{isrc}\n{above}")
    card = desk.cards["Lantern"]
    assert desk.take(f"{ISRC_HEAD}{above}Kite,{artist},{year},{isrc}\n").added == 1
    assert desk.find(card) == "Lantern"


@pytest.mark.parametrize(
    ("column", "value"),
    [("isrc", "GBAAA9900001"), ("url", "https://example.org/list"), ("audio", "http://a.b/c.mp3")],
)
def test_a_value_that_two_songs_share_gives_no_card_to_a_third(desk, column, value):
    table = f"title,artist,year,{column}\nLantern,Alba,1990,{value}\nRain,Birk,1999,{value}\n"
    desk.take(table)
    card = desk.cards["Lantern"]
    assert desk.take(table.replace("Lantern,Alba,1990", "Kite,Alba,2004")).added == 1
    assert desk.find(card) == "Lantern"


@pytest.mark.parametrize(
    ("row", "plays"),
    [
        ("Kite,Rosa,1990", "Lantern"),
        ("Kite,Alba,2004", "Lantern"),
        ("Lamp,Alba,1990", "Lantern"),
        ("Laterne (Kurz),Alba,1991", None),
        ("등불,알바,1990", None),
        ("등불,비르크,1990", "Lantern"),
        ("봄날,Alba,1990", "Lantern"),
    ],
)
def test_a_songs_own_isrc_needs_a_name_or_another_script_beside_it(desk, row, plays):
    desk.take(f"{ISRC_HEAD}Lantern,Alba,1990,GBAAA9900001\n")
    card = desk.cards["Lantern"]
    desk.take(f"{ISRC_HEAD}{row},GBAAA9900001\n")
    assert desk.find(card) == (plays or row.partition(",")[0])


def test_where_both_changed_the_deck_wins_and_says_so(desk, cards):
    desk.edit("year: 1999", "year: 1998")
    assert "stays '1998', though the source has '2001'" in said(
        desk.take(LIST.replace("1999", "2001"))
    )
    assert desk.songs[1].year == 1998


def test_a_settled_doubt_does_not_come_back(desk, cards):
    desk.edit("    doubts: it is a remaster or reissue\n", "")
    assert desk.take(LIST).doubtful == 0


def test_a_list_with_fewer_columns_erases_nothing(desk, cards):
    desk.take("title,artist\nRain,Birk\n")
    assert [song.year for song in desk.songs] == [1990, 1999, 2011]


def test_a_doubtful_year_does_not_replace_a_sure_one(desk, cards):
    desk.take(HEAD + "Rain - 2020 Remaster,Birk,2020\n")
    assert (desk.songs[1].year, desk.songs[1].doubts) == (1999, ())


def test_a_bound_card_keeps_its_year_and_says_so(desk, cards):
    desk.edit("year: 1990", "year: 1990\n    codes: https://api.musicmatchgame.com/a/b")
    assert "stays '1990'" in said(desk.take(LIST.replace("Lantren,Alba,1990", "Lantern,Alba,1991")))
    assert desk.answers[0] == ("Lantern", "Alba", 1990)


def test_a_correction_outlasts_a_trip_through_an_export(desk, cards):
    desk.edit("title: Lantren", "title: Lamp")
    export_deck(str(desk.deck), desk.folder / "out.csv")
    import_deck(desk.folder / "out.csv", desk.deck)
    desk.take(LIST)
    assert desk.cards == dict(zip(("Lamp", "Rain", "Tide"), cards, strict=True))


def test_comments_stay_with_their_songs(desk, cards):
    desk.edit("format: 1", "# For the party\nformat: 1")
    desk.edit("  - title: Rain", "  # Birk's best\n  - title: Rain  # not Reign")
    desk.take(HEAD + "Kite,Alba,2001\nRain,Birk,1999\nLantren,Alba,1990\n")
    text = desk.deck.read_text()
    assert text.startswith("# For the party\n")
    assert "  # Birk's best\n  - title: Rain  # not Reign\n" in text


def test_prune_removes_only_what_an_import_brought(desk, cards):
    desk.edit("songs:\n", "songs:\n  - {title: Mine, artist: Me}\n")
    assert desk.take(HEAD + "Rain,Birk,1999\n", prune=True).removed == 2
    assert list(desk.cards) == ["Mine", "Rain"]


def test_a_dry_run_writes_nothing(desk):
    assert desk.take(LIST, dry_run=True).added == 3
    assert not desk.deck.exists()


@pytest.mark.parametrize("old", ["songs:\n  - title: [unclosed\n", "my shopping list\n"])
def test_a_file_that_is_no_sound_deck_is_never_replaced(desk, old):
    desk.deck.write_text(old)
    assert "nothing was changed" in desk.refusal(LIST)


def test_a_full_disk_leaves_the_old_deck_whole(desk, cards, monkeypatch):
    def full(_handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in desk.refusal(LIST + "Kite,Alba,2001\n")
    assert sorted(each.name for each in desk.folder.iterdir()) == ["deck.yaml", "songs.csv"]


_ROW = st.tuples(
    st.sampled_from(["Rain", "Tide", "Kite"]), st.sampled_from("AB"), st.sampled_from([1990, 1991])
)


@settings(max_examples=40)
@given(st.lists(_ROW, min_size=1, max_size=6), st.lists(_ROW, min_size=1, max_size=6))
def test_no_code_is_lost_and_an_unchanged_row_keeps_its_own(tmp_path_factory, first, second):
    desk = Desk(tmp_path_factory.mktemp("again"))
    desk.take(HEAD + as_csv(first))
    before = dict(zip((song.card for song in desk.songs), desk.answers, strict=True))
    desk.take(HEAD + as_csv(second))
    after = dict(zip((song.card for song in desk.songs), desk.answers, strict=True))
    assert before.keys() <= after.keys()
    assert set(second) <= set(after.values())
    assert all(after[card] == row for card, row in before.items() if row in second)
