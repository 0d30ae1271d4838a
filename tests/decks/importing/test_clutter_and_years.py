"""Downloads' clutter, Iranian years, and versions whose year is not the song's."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pibox.decks.identity.titles import read_title
from pibox.decks.importing.clutter import without_clutter
from pibox.decks.importing.importer import import_deck
from pibox.decks.importing.release import COMPILATION, LATER_VERSION, Release
from pibox.decks.importing.tags import release_from_name
from tests.decks.importing.desk import as_csv, said
from tests.decks.importing.mp3 import mp3


@pytest.mark.parametrize(
    "stem",
    [
        "Alba - Tide (Official Video) [x7Kq2-mB9_w]",
        "Alba - Tide (Official HD Music Video)-x7Kq2-mB9_w",
        "Alba_-_Tide_(320kbps)",
        "Alba - Tide [320]",
        "Alba - Tide (Lyrics) (MP3_160K)",
        "Alba - Tide (Video Oficial) [HD, 1080p]",
        "Alba - Tide | Official Audio",
        "Alba - Tide - www.tunes.example",
        "Alba - Tide (tunes.net)",
        "Alba - Tide ~ Tunes.example",
        "Alba - Tide [@tunes_channel]",
        "y2mate.com - Alba - Tide",
        "[TUNES-DOWNLOADER.COM] 03 - Alba - Tide",
        "Alba (알바) 'Tide' Official MV",
        "알바(Alba) ‘Tide’ M⧸V",
        "Alba - 'Tide' M_V",
        "[MV] Alba(알바) _ Tide",
        "Alba「Tide」Official Music Video",
        "Alba ＂Tide＂ MV [x7Kq2-mB9_w]",
    ],
)
def test_a_downloads_name_gives_its_artist_and_title(stem):
    assert release_from_name(stem).entry().label == "Alba - Tide"
    assert release_from_name(stem).entry().title == "Tide"


def test_a_title_that_only_starts_like_a_site_is_kept():
    assert release_from_name("Alan Jackson - www.memory").entry().title == "www.memory"


@pytest.mark.parametrize(
    "title",
    [
        *("Video", "Home Video", "Audio", "Lyrics", "It's Official"),
        *("Ob-La-Di-Ob-La-Da", "Tide [Radio-Remix]", "Tide [LiveAid1985]", "Tide [Alternative]"),
        *("Tide (feat. will.i.am)", "Tide [feat.birk]", "Tide (Live)"),
        *("Theme from 'Rocky'", "Rock 'n' Roll", "Tide (1080)", "Love @ Home", "Tide - Mr.Birk"),
    ],
)
def test_a_real_title_is_no_clutter(title):
    assert release_from_name(f"Alba - {title}").title == title
    assert Release(title=title, artists=["Alba"]).without_clutter().title == title


@pytest.mark.parametrize(
    ("title", "artist", "label"),
    [
        ("Shop.com", "MV", "MV - Shop.com"),
        ("www.memory", "Alba", "Alba - www.memory"),
        ("Alba - Tide (Official Video)", "AlbaVEVO", "Alba - Tide"),
        ("Alba (알바) 'Tide' Official MV", "Big Entertainment", "Alba - Tide"),
        ("Tide", "Alba - Topic", "Alba - Tide"),
        ("Tide - Live (Official Video)", "Alba", "Alba - Tide - Live"),
        ("Theme from 'Tide' (Official Video)", "Alba", "Alba - Theme from 'Tide'"),
        ("Tide | Tunes.ir", "www.tunes.ir", "Birk - Tide"),
    ],
)
def test_tags_lose_their_clutter_and_their_uploader(desk, title, artist, label):
    desk.save(mp3(title, artist), "music/Birk - x.mp3")
    import_deck(desk.folder / "music", desk.deck)
    assert desk.songs[0].label == label


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("title,artist\nAlba - Tide (Official Video),\n", "a.csv"),
        ("#EXTINF:1,Alba 'Tide' Official MV\nhttps://youtu.be/x7Kq2-mB9_w", "a.m3u"),
        ("Alba - Tide [x7Kq2-mB9_w]\n", "a.txt"),
    ],
)
def test_lists_lose_their_clutter_too(desk, content, name):
    desk.take(content, name)
    assert desk.answers == [("Tide", "Alba", None)]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from([*"()[] -|~'", "MV", "Tide", "www.a.com", "HD", "x7Kq2-mB9_w"])))
def test_clutter_is_only_ever_taken_away_and_something_is_left(parts):
    name = "".join(parts).strip()
    left, letters = without_clutter(name), iter(name)
    assert all(each in letters for each in left)
    assert bool(left) == bool(name)
    assert release_from_name(name).title


@pytest.mark.parametrize(
    ("title", "written", "year"),
    [
        ("باران", "۱۳۵۴", 1975),
        ("باران", "1376", 1997),
        ("باران", "1376/10/10", 1997),
        ("باران", "۱۳۷۶/۱۰/۱۱", 1998),
        ("باران", "بهمن ۱۳۵۷", 1979),
        ("باران", "1402", 2023),
        ("Baran", "۱۳۵۴", 1975),
        ("Baran", "1354 SH", 1975),
    ],
)
def test_an_iranian_year_is_converted_with_a_note(desk, title, written, year):
    report = desk.take(as_csv([("title", "artist", "year"), (title, "Darya", written)]))
    assert (desk.songs[0].year, report.doubtful) == (year, 0)
    assert f"songs.csv:2: '{written}' was read as an Iranian year, which is {year}" in said(report)


def test_other_years_stay_in_any_digits_and_beside_any_text(desk):
    rows = [("باران", "دریا", "۱۹۹۸"), ("گل", "دریا", "٢٠٠١-٠٣-٠٤"), ("Messe", "Machaut", "1365")]
    assert "Iranian" not in said(desk.take(as_csv([("title", "artist", "year"), *rows])))
    assert [each.year for each in desk.songs] == [1998, 2001, 1365]


def test_tags_and_file_names_may_have_iranian_years(desk):
    desk.save(mp3("باران", "ستاره", "cp1256", "1354"), "music/a.mp3")
    desk.save(mp3("", "", year=""), "music/دریا - گل (۱۳۷۶).mp3")
    import_deck(desk.folder / "music", desk.deck)
    assert desk.answers == [("باران", "ستاره", 1975), ("گل", "دریا", 1997)]


@pytest.mark.parametrize(
    ("title", "album", "doubt"),
    [
        ("Cellar - MTV Unplugged", "", LATER_VERSION),
        ("Cellar - Acoustic Version", "", LATER_VERSION),
        ("Cellar - Live at the Docks, Leith / 1985", "", LATER_VERSION),
        ("Cellar - Live Aid / 1985", "", LATER_VERSION),
        ("Cellar (Alba's Version)", "", LATER_VERSION),
        ("Cellar (Alba’s Version) (From The Vault)", "", LATER_VERSION),
        ("Cellar [Live]", "", LATER_VERSION),
        ("Cellar (En Vivo)", "", LATER_VERSION),
        ("Cellar - 2008 Remix", "", LATER_VERSION),
        ("Cellar", "Live in Leith", LATER_VERSION),
        ("Cellar", "MTV Unplugged in Leith", LATER_VERSION),
        ("Cellar", "Shore (Live)", LATER_VERSION),
        ("Cellar", "20th Century Masters", COMPILATION),
        ("Cellar", "The Definitive Alba", COMPILATION),
        ("Live Forever", "Live Through This", None),
        ("Cellar (Live and Let Live)", "Born to Live", None),
        ('Cellar - From "Live at Five"', "The Greatest Showman", None),
        ("Acoustic", "Long Live", None),
        ("Cellar - Single Version", "", None),
    ],
)
def test_a_version_whose_year_is_not_the_songs_is_doubted(title, album, doubt):
    song = Release(title=title, album=album, date="2008").entry()
    assert song.doubts == ((doubt,) if doubt else ())
    assert not Release(title=title, album=album, date="2008", original_date="1984").entry().doubts


@pytest.mark.parametrize(
    "label", ["original mono studio mix", "studio version", "7″ version", "7” single version"]
)
def test_a_label_of_the_original_is_no_other_version(label):
    assert read_title(f"Tide ({label})") == read_title("Tide")
