import json
import os
from pathlib import Path

import pytest

from pibox.decks.editing import collection
from pibox.decks.editing.find_audio import find_audio
from pibox.decks.format.deckfile import load_deck
from pibox.decks.format.entries import read_entries
from pibox.decks.services.deezer import Deezer
from pibox.files import paths
from tests.command import run
from tests.decks.services.fakes import QUOTA, deck_of, serving, song, tone, write_audio


@pytest.fixture(autouse=True)
def services(monkeypatch):
    with serving(monkeypatch) as server:
        yield server


@pytest.fixture
def music(tmp_path):
    write_audio(tmp_path / "music" / "Alba - Lantern.wav")
    return tmp_path / "music"


def audio(*words):
    return run("deck", "audio", *words)


def songs_in(deck):
    return read_entries(Path(deck)).songs


def stopping_after(count, step):
    def track(items, what):
        for at, item in enumerate(items):
            if what == step and at == count:
                raise KeyboardInterrupt
            yield item

    return track


def test_files_are_found_by_tags_isrc_name_and_folder_with_no_network(tmp_path, music, services):
    write_audio(music / "a.mp3", title="Cafe Rain (feat. Cleo)", artist="NINA")
    write_audio(music / "b.flac", title="Spur 3", artist="Sampler", ISRC="DEA019900001")
    write_audio(music / "Birk" / "First Album" / "02 Kite.wav")
    write_audio(music / "Karaoke" / "Birk - Moss.wav")
    write_audio(music / "Kids Choir - Moss.wav")
    wanted = song("Café Rain", "Niña"), song("Tide", isrc="DEA019900001"), song("Kite", "Birk")
    deck = deck_of(tmp_path, song(), *wanted, song("Moss", "Birk"))
    result = audio(deck, music)
    assert [each.file for each in songs_in(deck)] == [
        "music/Alba - Lantern.wav",
        "music/a.mp3",
        "music/b.flac",
        "music/Birk/First Album/02 Kite.wav",
        None,
    ]
    assert (result.exit_code, services.calls) == (0, [])
    assert "silent  Birk - Moss" in result.stdout
    assert "4 with a file, 1 silent" in result.stderr


def test_a_chosen_file_stays_and_a_moved_one_is_found_again(tmp_path, music):
    write_audio(tmp_path / "mine.wav")
    write_audio(music / "Alba - Tide.wav")
    gone = song("Tide", file="old/t.wav"), song("Kite", file="stick/k.wav")
    deck = deck_of(tmp_path, song(file="mine.wav"), *gone)
    audio(deck, music)
    files = [each.file for each in songs_in(deck)]
    assert files == ["mine.wav", "music/Alba - Tide.wav", "stick/k.wav"]


def test_a_built_in_deck_is_copied_with_its_codes_and_the_copy_grows(tmp_path):
    before = (paths.BUILT_IN / "decks" / "kpop.yaml").read_bytes()
    for folder, name in (("one", "방탄소년단 - 봄날.wav"), ("two", "TWICE - TT.wav")):
        write_audio(tmp_path / folder / name)
        assert audio("kpop", tmp_path / folder).exit_code == 0
    copy, original = load_deck(str(paths.deck_folder() / "kpop.yaml")), load_deck("kpop")
    assert [each.title for each in copy.songs if each.file] == ["Spring Day", "TT"]
    assert all(Path(each.file).is_file() for each in copy.songs if each.file)
    assert [(s.card, s.facts) for s in copy.songs] == [(s.card, s.facts) for s in original.songs]
    assert (copy.edition, copy.labels) == (original.edition, original.labels)
    assert (paths.BUILT_IN / "decks" / "kpop.yaml").read_bytes() == before


def test_a_copy_elsewhere_still_finds_its_files_and_edition(tmp_path, music):
    write_audio(tmp_path / "mine.wav")
    (tmp_path / "own.yaml").write_bytes((paths.BUILT_IN / "editions" / "basic.yaml").read_bytes())
    deck = deck_of(tmp_path, song(), song("Tide", file="mine.wav"), edition="own.yaml")
    audio(deck, music, "-o", tmp_path / "far" / "copy.yaml")
    copy = load_deck(str(tmp_path / "far" / "copy.yaml"))
    assert [Path(each.file).is_file() for each in copy.songs] == [True, True]
    assert songs_in(deck)[0].file is None


def test_another_deck_is_never_overwritten(tmp_path, music):
    other = deck_of(tmp_path / "other", song("Tide"))
    for deck in ("kpop", deck_of(tmp_path, song())):
        result = audio(deck, music, "-o", other)
        assert result.exit_code == 2
        assert "there already" in result.stderr
    assert songs_in(other) == (song("Tide"),)


def test_a_dry_run_shows_json_and_writes_nothing(tmp_path, music):
    deck = deck_of(tmp_path, song())
    shown = json.loads(audio(deck, music, "--dry-run", "--json").stdout)
    assert (shown["source"], shown["new"], shown["artist"]) == ("file", True, "Alba")
    assert songs_in(deck) == (song(),)


def test_a_missing_folder_or_no_source_is_bad_input(tmp_path):
    deck = deck_of(tmp_path, song())
    missing, unsaid = audio(deck, tmp_path / "nowhere"), audio(deck)
    assert (missing.exit_code, unsaid.exit_code) == (2, 2)
    assert "nowhere" in missing.stderr


def test_files_that_a_deck_cannot_use_are_named(tmp_path, music):
    write_audio(music / os.fsdecode(b"\xe9") / "Alba - Tide.wav")
    (music / "Alba - Kite.mp3").touch()
    report = find_audio(deck_of(tmp_path, song("Tide"), song("Kite")), [music])
    assert [each.source for each in report.songs] == ["none", "none"]
    assert [line.rsplit(". ", 1)[1] for line in report.warnings] == ["Copy it again.", "Rename it."]


def test_only_silent_songs_go_to_deezer_and_only_the_id_is_stored(tmp_path, music, services, home):
    track = services.add_track("Tide", "Alba")
    services.mishaps = [QUOTA]
    deck = deck_of(tmp_path, song(), song("Tide"), song("Kite", url=f"{services.url}/k.mp3"))
    result = audio(deck, music, "--deezer")
    assert [each.deezer for each in songs_in(deck)] == [None, track, None]
    assert all("Tide" in call for call in services.calls)
    assert "private, non-commercial" in result.stderr
    assert "hmac" not in Path(deck).read_text()
    assert not list(home.rglob("*.jsonl"))


def test_a_withdrawn_preview_is_replaced_or_else_the_song_counts_as_silent(tmp_path, services):
    titles = ("Lantern", "Tide", "Kite", "Moss")
    deck = deck_of(tmp_path, *(song(t, deezer=services.add_track(t, "Alba")) for t in titles))
    other, again = services.add_track("Another Name", "Alba"), services.add_track("Tide", "Alba")
    for track, alternative in ((1, other), (2, None), (3, None)):
        services.withdraw(track, alternative)
    services.mishaps = [(503, {})] * 99
    assert audio(deck, "--deezer").exit_code == 1
    assert [each.deezer for each in songs_in(deck)] == [1, 2, 3, 4]
    services.mishaps = []
    assert "Alba - Kite: Deezer has withdrawn" in audio(deck, "--deezer").stderr
    assert [each.deezer for each in songs_in(deck)] == [other, again, None, 4]


def test_a_file_that_does_not_play_is_named_and_gives_way_to_one_that_does(tmp_path, music):
    (tmp_path / "old.mp3").write_text("<html>Not found</html>")
    (music / "Alba - Tide.mp3").write_text("<html>Not found</html>")
    deck = deck_of(tmp_path, song(file="old.mp3"), song("Tide"))
    assert "Alba - Tide.mp3: " in audio(deck, music).stderr
    assert [each.file for each in songs_in(deck)] == ["music/Alba - Lantern.wav", None]


def test_music_that_the_owner_took_off_a_song_is_not_put_back(tmp_path, music, services):
    taken_off = "music/Alba - Lantern.wav", f"deezer:{services.add_track('Lantern', 'Alba')}"
    deck = deck_of(tmp_path, song(detached=taken_off))
    audio(deck, music, "--deezer")
    assert not load_deck(deck).songs[0].has_audio


def test_a_file_that_was_given_to_one_song_is_not_matched_to_another(tmp_path, music):
    deck = deck_of(tmp_path, song("Tide", file="music/Alba - Lantern.wav"), song())
    audio(deck, music)
    assert songs_in(deck)[1].file is None


def test_no_match_stores_nothing(tmp_path, services, home):
    services.add_track("Lantern", "Kids Choir", 95)
    deck = deck_of(tmp_path, song(duration_s=201))
    before = Path(deck).read_bytes()
    assert audio(deck, "--deezer").exit_code == 0
    assert Path(deck).read_bytes() == before
    assert not list(home.rglob("*.jsonl"))


def test_a_service_that_goes_down_loses_nothing_and_the_next_run_resumes(tmp_path, services):
    titles = ["Tide", "Nowhere", "Kite", "Moss", "Rain", "Snow", "Wind"]
    for title in set(titles) - {"Nowhere"}:
        services.add_track(title, "Alba")
    deck = deck_of(tmp_path, *map(song, titles))
    services.mishaps = [None] * 3 + [(503, {})] * 99
    first = audio(deck, "--deezer")
    assert first.exit_code == 1
    assert "1 with a Deezer preview, 1 silent, 5 not looked up" in first.stderr
    assert not any("Snow" in call for call in services.calls)
    services.mishaps, services.calls = [], []
    assert audio(deck, "--deezer").exit_code == 0
    assert len(services.calls) == 5
    assert [each.title for each in songs_in(deck) if not each.deezer] == ["Nowhere"]


def test_ctrl_c_saves_what_was_found(tmp_path, services):
    track = services.add_track("Lantern", "Alba")
    deck = deck_of(tmp_path, song(), song("Tide"))
    with pytest.raises(KeyboardInterrupt):
        find_audio(deck, deezer=Deezer(), track=stopping_after(1, "Asking Deezer"))
    assert songs_in(deck)[0].deezer == track


def test_tags_that_were_read_before_a_stop_are_not_read_again(tmp_path, music, monkeypatch):
    write_audio(music / "Birk - Tide.wav")
    deck, read, read_tags = deck_of(tmp_path, song()), [], collection.read_tags
    monkeypatch.setattr(collection, "read_tags", lambda file: read.append(file) or read_tags(file))
    with pytest.raises(KeyboardInterrupt):
        find_audio(deck, [music], track=stopping_after(1, "Reading tags"))
    assert find_audio(deck, [music]).songs[0].source == "file"
    assert [file.stem for file in read] == ["Alba - Lantern", "Birk - Tide"]


def test_a_correction_made_meanwhile_is_kept(tmp_path, music):
    deck = deck_of(tmp_path, song(year=1999))

    def correcting(items, _what):
        Path(deck).write_text("# Mine\n" + Path(deck).read_text().replace("1999", "1978"))
        return items

    find_audio(deck, [music], track=correcting)
    assert (songs_in(deck)[0].year, songs_in(deck)[0].file) == (1978, "music/Alba - Lantern.wav")
    assert "# Mine" in Path(deck).read_text()


def test_measuring_stores_gains_keeps_the_users_and_names_dud_files(tmp_path):
    write_audio(tmp_path / "a.wav", tone(1, level=3277))
    (tmp_path / "b.mp3").write_text("not music")
    own = song("Kite", file="a.wav", gain_db=0)
    deck = deck_of(tmp_path, song(file="a.wav"), song("Tide", file="b.mp3"), own)
    result = audio(deck, "--measure")
    assert [each.gain_db for each in songs_in(deck)] == [pytest.approx(4, abs=0.2), None, 0]
    assert "b.mp3: it gives no sound" in result.stderr


def test_a_link_to_a_page_counts_as_silent_and_gets_a_preview(tmp_path, services):
    track = services.add_track("Lantern", "Alba")
    deck = deck_of(tmp_path, song(url="https://youtu.be/aaaaaaaaaaa"))
    assert find_audio(deck, dry_run=True).songs[0].source == "none"
    audio(deck, "--deezer")
    assert songs_in(deck)[0].deezer == track


def test_an_isrc_that_several_songs_share_finds_no_file(tmp_path, music):
    for title in ("Rain", "Tide"):
        write_audio(music / f"{title}.flac", title=title, artist="Birk", ISRC="DEA019900001")
    write_audio(music / "c.flac", title="Spur 3", artist="Sampler", ISRC="DEA019900002")
    shared = [song(title, isrc="DEA019900002") for title in ("Lamp", "Oar")]
    deck = deck_of(tmp_path, song("Kite", isrc="DEA019900001"), *shared)
    audio(deck, music)
    assert [each.file for each in songs_in(deck)] == [None] * 3
