"""Every command gives one answer to what a song plays from."""

import json
from pathlib import Path

import pytest

from tests.appliance.sticks import put_song
from tests.command import run


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("nothing").mkdir()


def report(*words):
    return json.loads(run("deck", *words, "--json").stdout)


def silent_counts():
    return {
        "import": report("import", "songs.csv", "-o", "d.yaml")["silent"],
        "check": report("check", "d.yaml")["audio"]["silent"],
        "audio": int(report("audio", "d.yaml", "nothing")["source"] == "none"),
    }


@pytest.mark.parametrize(
    ("link", "silent"),
    [
        ("https://music.apple.com/de/album/lantern/123456", 1),
        ("https://www.youtube.com/playlist?list=a", 1),
        ("https://example.org/lantern.mp3", 0),
    ],
)
def test_a_link_to_a_page_is_silent_for_every_command(link, silent):
    Path("songs.csv").write_text(f"title,artist,year,audio url\nLantern,Alba,1990,{link}\n")
    assert silent_counts() == dict.fromkeys(("import", "check", "audio"), silent)
    [shown] = report("show", "d.yaml")["songs"]
    assert (shown["has_audio"], shown["url"]) == ((False, None) if silent else (True, link))


@pytest.mark.parametrize(
    "mishap",
    [Path.unlink, lambda file: file.write_text(""), lambda file: file.write_text("<html></html>")],
)
def test_a_file_that_is_gone_empty_or_no_music_is_silent_for_every_command(mishap):
    put_song(Path("a.mp3"))
    Path("songs.csv").write_text("title,artist,year,file\nLantern,Alba,1990,a.mp3\n")
    assert set(silent_counts().values()) == {0}
    mishap(Path("a.mp3"))
    assert set(silent_counts().values()) == {1}


def test_a_file_counts_before_the_decks_folder_is_made():
    put_song(Path("a.mp3"))
    Path("songs.csv").write_text("title,artist,year,file\nLantern,Alba,1990,a.mp3\n")
    assert report("import", "songs.csv", "-o", "new/d.yaml")["silent"] == 0
    assert report("audio", "new/d.yaml", "nothing", "-n", "-o", "newer/d.yaml")["source"] == "file"
