"""Files that are uploaded and taken into a deck, by the routes that do it in one request."""

import os
from pathlib import Path

from pibox.decks.format.deckfile import load_deck
from pibox.web.jobs import incoming
from tests.web.setup.owner import wav


def take_in(me, files, route="import", **body):
    for name, content in files.items():
        assert me.upload(name, content).status == 200
    reply = me.ask("POST", f"decks/party/{route}", body)
    return "\n".join(reply.json["notes"]) if reply.status == 200 else reply.json["error"]


def sounds(me):
    return [Path(song.file).read_bytes() for song in load_deck(str(me.deck_file)).songs]


def test_files_of_one_name_and_size_are_each_kept_and_one_sent_again_is_not(developer):
    me, albums = developer(), [wav(1, hertz) for hertz in (300, 400, 500)]
    me.upload("Track 01.wav", albums[0])
    me.upload("Track 01.wav", albums[0])
    assert take_in(me, {"Track 01.wav": albums[1]}) == "Songs: 2 new."
    assert take_in(me, {"Track 01.wav": albums[2]}) == "Songs: 1 new."
    assert take_in(me, {"Track 01.wav": albums[1]}) == "Songs: nothing changed."
    assert sorted(sounds(me)) == sorted(albums)
    assert len(list(me.home.rglob("*.wav"))) == 3


def test_one_more_file_is_one_more_song_and_changes_no_other(developer):
    me = developer()
    table = "title,artist,year\nThunder,AC/DC,1990\nAmber,Alba,1971\n"
    files = {"a.csv": table, "AC_DC - Thunder (2003).wav": wav(1), "stray.wav": wav(2)}
    take_in(me, files, table="a.csv")
    assert take_in(me, {"Bo - Birch.wav": wav(1, 300)}) == "Songs: 1 new."
    take_in(me, {"Alba - Amber (2009).wav": wav(1, 500)})
    assert {(song.label, song.year, song.has_audio) for song in me.songs.values()} == {
        ("AC/DC - Thunder", 1990, True),
        ("Alba - Amber", 1971, True),
        ("Bo - Birch", None, True),
    }


def test_a_file_that_does_not_play_is_named_and_a_good_one_takes_its_place(developer):
    me = developer(deck="songs: [{title: Amber, artist: Alba}, {title: Birch, artist: Bo}]\n")
    bad = {"Alba - Amber.mp3": b"<html><body>Not found</body></html>", "Bo - Birch.mp3": b""}
    said = take_in(me, bad, "music").splitlines()
    assert said[0].startswith("Music: 0 newly matched, 2 still without.")
    assert [line.partition(":")[0] for line in said[1:]] == list(bad)
    assert take_in(me, {"Alba - Amber.mp3": wav()}, "music").startswith("Music: 1 newly matched")
    assert Path(me.songs["Amber"].file).read_bytes() == wav()


def test_an_m3u_counts_its_music_and_never_takes_an_earlier_file_of_the_same_name(developer):
    me = developer()
    for title, hertz in (("Amber", 300), ("Birch", 400)):
        listed = f"#EXTM3U\n#EXTINF:1,Alba - {title}\nTrack 01.wav\n"
        said = take_in(me, {"a.m3u": listed, "Track 01.wav": wav(1, hertz)}, table="a.m3u")
        assert said.startswith("Songs: 1 new.\nMusic: 1 newly matched, 0 still without.")
        assert Path(me.songs[title].file).read_bytes() == wav(1, hertz)


def test_a_failed_import_leaves_no_deck_and_its_music_waits_for_the_next_try(developer):
    me = developer()
    said = take_in(me, {"Alba - Amber.wav": wav(), "a.csv": b"%PDF-1.7"}, table="a.csv")
    assert said.startswith("a.csv: this is no table")
    assert [deck["id"] for deck in me.ask("GET", "decks").json["decks"]] == ["classics"]
    said = take_in(me, {"a.csv": "title,artist,year\nAmber,Alba,1971\n"}, table="a.csv")
    assert "1 newly matched" in said


def test_removing_a_deck_removes_the_uploads_that_wait_for_it(developer):
    me = developer()
    me.upload("Alba - Amber.wav", wav())
    me.upload("Bo - Birch.wav", wav(), "other")
    assert me.ask("DELETE", "decks/party").status == 200
    assert [file.name for file in me.home.rglob("*.wav")] == ["Bo - Birch.wav"]


def test_uploads_that_nobody_came_back_for_are_swept_away():
    old, new = incoming.batch_folder("party", "a"), incoming.batch_folder("party", "b")
    for batch in (old, new):
        batch.mkdir(parents=True)
        (batch / "Amber.wav").touch()
    os.utime(old, (0, 0))
    incoming.sweep()
    assert (old.exists(), new.exists()) == (False, True)
