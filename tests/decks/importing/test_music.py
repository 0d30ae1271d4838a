import subprocess
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pibox.decks.format.deckfile import load_deck
from pibox.decks.importing.importer import import_deck
from pibox.decks.importing.tags import release_from_name
from pibox.model.errors import InputError
from tests.decks.importing.desk import said


def record(folder, *names, **tags):
    """A moment of real sound in each file, tagged by ffmpeg."""
    folder.mkdir(parents=True, exist_ok=True)
    tagged = [part for key, value in tags.items() for part in ("-metadata", f"{key}={value}")]
    outputs = [part for name in names for part in (*tagged, folder / name)]
    subprocess.run(
        ["ffmpeg", "-v", "error", "-f", "lavfi", "-i", "sine=d=0.3", *outputs], check=True
    )
    return folder


def test_each_format_is_read_by_its_tags(desk):
    names = [f"a.{kind}" for kind in ("mp3", "flac", "ogg", "opus", "m4a", "wav")]
    music = record(desk.folder / "music", *names, title="Rain", artist="Birk", date="1999-03-04")
    assert not import_deck(music, desk.deck).notes
    assert desk.answers == [("Rain", "Birk", 1999)] * 6
    assert {song.file for song in desk.songs} == {f"music/{name}" for name in names}


@pytest.mark.parametrize(
    ("name", "tag"), [("a.flac", "ORIGINALDATE"), ("a.mp3", "TDOR"), ("a.opus", "originalyear")]
)
def test_the_original_release_beats_a_reissue(desk, name, tag):
    tags = {"title": "봄비 - 2011 Remaster", "artist": "Niña", "date": 2011, tag: 1978}
    import_deck(record(desk.folder / "music", name, **tags), desk.deck)
    assert desk.answers == [("봄비", "Niña", 1978)]
    assert not desk.songs[0].doubts


def test_a_compilation_that_calls_its_own_date_original_is_doubtful(desk):
    tags = {"album": "Seventies Gold", "album_artist": "Various Artists", "originaldate": 2012}
    music = record(desk.folder / "music", "a.flac", title="Tide", artist="Birk", date=2012, **tags)
    assert import_deck(music, desk.deck).doubtful == 1


def test_every_odd_file_in_a_folder_is_a_song_or_reported(desk):
    for name in (
        "...And Rain.MP3",
        "._shadow.mp3",
        ".bin/old.mp3",
        "cover.jpg",
        "locked.m4p",
        "a\\b.mp3",
    ):
        desk.save("junk", f"music/{name}")
    (desk.folder / "music/gone.mp3").symlink_to("nowhere")
    (desk.folder / "music/loop").symlink_to(".")
    report = import_deck(desk.folder / "music", desk.deck)
    assert [(song.title, bool(song.file)) for song in desk.songs] == [
        ("...And Rain", True),
        ("a\\b", False),
    ]
    assert report.left_out == 2
    assert "no sound was found" in said(report)


def test_a_folder_with_no_music_is_refused(desk):
    with pytest.raises(InputError, match="holds no music"):
        import_deck(desk.folder, desk.deck)


def test_the_home_folder_is_not_named_in_a_deck_outside_it(desk, monkeypatch):
    monkeypatch.setenv("HOME", str(desk.folder / "anna"))
    file = desk.save("x", "anna/Music/Birk - Rain.mp3")
    import_deck(file.parent, desk.deck)
    assert "anna" not in desk.deck.read_text()
    assert load_deck(str(desk.deck)).songs[0].file == str(file)


@pytest.mark.parametrize(
    ("stem", "label", "year"),
    [
        ("03 - Birk - Rain (1999)", "Birk - Rain", 1999),
        ("Birk_-_Rain", "Birk - Rain", None),
        ("1-07 Rain", "Rain", None),
        ("99 Kites", "99 Kites", None),
        ("50 Owls - 1999", "50 Owls - 1999", None),
    ],
)
def test_a_file_with_no_tags_is_read_by_its_name(stem, label, year):
    song = release_from_name(stem).entry()
    assert (song.label, song.year) == (label, year)


@given(st.text("01 -_.()a\u200b", max_size=12))
def test_any_file_name_gives_a_title(stem):
    assert release_from_name(stem).entry().title


@pytest.mark.parametrize(
    "written",
    [
        "Party/Café.mp3",
        "party\\CAFÉ.MP3",
        "C:\\Users\\anna\\Music\\Party\\Café.mp3",
        "file:///Users/anna/Party/Caf%C3%A9.mp3",
        "Macintosh HD:Users:anna:Party:Café.mp3",
        unicodedata.normalize("NFD", "Party/Café.mp3"),
    ],
)
def test_a_playlist_from_another_computer_finds_its_files(desk, written):
    desk.save("x", "Party/Café.mp3")
    desk.take(f"#EXTM3U\r\n#EXTINF:201,Alba - Café\r\n{written}\r\n", "a.m3u8")
    assert [(song.label, song.file) for song in desk.songs] == [("Alba - Café", "Party/Café.mp3")]


def test_every_entry_of_a_playlist_is_a_song_or_reported(desk):
    report = desk.take(
        '#EXTINF:-1 group="a,b",Alba - Yes, no\nhttps://example.org/stream\n'
        "/home/anna/Birk - Rain.mp3\n"
        "#EXTINF:95,Tide - Birk\n/Users/anna/Music/Birk/Sea/01 Tide.m4a\n"
        "https://youtu.be/abcdefghijk\n"
        "#EXTINF:95,Alba - Kite\n",
        "a.m3u",
    )
    assert [song.label for song in desk.songs] == [
        "Alba - Yes, no",
        "Birk - Rain",
        "Birk - Tide",
        "Alba - Kite",
    ]
    assert desk.songs[0].url == "https://example.org/stream"
    assert (report.left_out, report.silent) == (1, 3)
    assert "anna" not in desk.deck.read_text()


def test_a_file_that_is_out_of_reach_for_now_stays_in_the_deck(desk):
    file = desk.save("x", "Birk - Rain.mp3")
    desk.take(file.name, "a.m3u")
    file.unlink()
    desk.take(file.name, "a.m3u")
    assert [song.file for song in desk.songs] == [file.name]
