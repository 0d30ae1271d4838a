"""A backup is an upload like any other."""

import gzip
import io
import json
import tarfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from pibox.appliance.backup import NotRestorable, archive, names
from pibox.appliance.backup.archive import ArchiveReader, Manifest
from pibox.daemon.journal import encode_record
from pibox.daemon.setup_files import SetupFiles
from pibox.model.commands import Save
from pibox.model.settings import Settings, Voice
from tests.appliance.backup.boxes import (
    SECRET,
    contents,
    deck_members,
    packed,
    songs,
    succeeds,
    with_header,
    write,
)
from tests.command import run

PLAIN = Manifest(1, 0, Settings())


@pytest.fixture
def refusal(home, tmp_path):
    """What the command says of these bytes, having changed nothing anywhere."""

    def restore(raw):
        write(tmp_path, {"odd.tar": raw})
        before = contents(home), contents(tmp_path)
        result = run("restore", tmp_path / "odd.tar", "--yes")
        assert result.exit_code == 2
        assert result.stderr.startswith(f"{tmp_path / 'odd.tar'}: ")
        assert (contents(home), contents(tmp_path)) == before
        assert not list(home.glob("restore/*"))
        return result.stderr

    return restore


@pytest.mark.parametrize(
    "name",
    [
        "../out.mp3",
        "uploads/../../out.mp3",
        "uploads//out.mp3",
        "uploads\\..\\..\\out.mp3",
        "{tmp_path}/out.mp3",
        "pibox.yaml",
        "last-good-settings.json",
        "imports/0123456789abcdef",
        "cache/tunes/x.wav",
        "restore/swapping/plan.json",
        "uploads/.incoming/x.mp3",
        "uploads/party/list.m3u",
        "decks/sitecustomize.py",
        "journal/99999999.jsonl",
        "paths/../../out.json",
        "brought/a/...yaml",
    ],
)
def test_a_name_that_no_box_would_pack_is_refused(refusal, tmp_path, name):
    assert "No box made" in refusal(packed(PLAIN, {name.format(tmp_path=tmp_path): b"x"}))


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"type": tarfile.SYMTYPE, "linkname": "../../.."}, "not a plain file"),
        ({"type": tarfile.LNKTYPE, "linkname": "pibox-backup.json"}, "not a plain file"),
        ({"type": tarfile.FIFOTYPE}, "not a plain file"),
        ({"type": tarfile.GNUTYPE_SPARSE}, "not a plain file"),
        ({"type": tarfile.GNUTYPE_LONGNAME, "size": 10**10}, "damaged"),
        ({"type": tarfile.XHDTYPE, "size": 10**10}, "damaged"),
        ({"size": -512}, "damaged"),
        ({"size": 10**16}, "lacks room"),
        ({"name": "artists.yaml", "size": 10**8}, "too large"),
    ],
)
def test_a_link_or_a_bomb_is_refused(refusal, tmp_path, fields, said):
    write(tmp_path, {"plain.tar": packed(PLAIN, {})})
    assert said in refusal(with_header(tmp_path / "plain.tar", **fields))


def test_a_name_twice_or_too_many_files_are_refused(refusal, monkeypatch):
    assert "twice" in refusal(packed(PLAIN, [("decks/a.mp3", b"1"), ("decks/a.mp3", b"2")]))
    monkeypatch.setattr(archive, "MOST_FILES", 3)
    assert "over 3 files" in refusal(packed(PLAIN, {f"decks/{n}.mp3": b"" for n in range(4)}))


def test_one_large_edition_cannot_be_multiplied_by_many_small_decks(refusal):
    members = {"brought/a/large.yaml": b"#" * 5_000_000}
    for number in range(9):
        deck = deck_members("edition: e\nsongs: [{title: A}]", {"e": "brought/a/large.yaml"})
        members |= {name.replace("odd", str(number)): raw for name, raw in deck.items()}
    assert "40 MB of deck text" in refusal(packed(PLAIN, members))


def test_a_newer_a_foreign_and_a_cut_file_are_told_apart(refusal):
    whole = packed(PLAIN, {"decks/a.mp3": bytes(9000)})
    assert "A newer pibox" in refusal(packed(replace(PLAIN, format=2), {}))
    assert "damaged or incomplete" in refusal(whole[:-3000])
    for foreign in (b"", b"songs: []\n" * 100, gzip.compress(whole), bytes(10_240)):
        assert "not a pibox backup" in refusal(foreign)


@settings(max_examples=300)
@given(st.data())
def test_a_damaged_file_is_read_rightly_or_refused(data):
    members = {"decks/보라.yaml": b"songs: []", "uploads/a/b.mp3": b"sound" * 150}
    raw = bytearray(packed(PLAIN, members))
    at = data.draw(st.integers(0, len(raw) - 1))
    raw[at : at + data.draw(st.sampled_from([0, 1, 512, len(raw)]))] = data.draw(st.binary())
    try:
        reader = ArchiveReader(io.BytesIO(raw), len(raw))
        found = {each.name: b"".join(each.chunks) for each in reader.members()}
    except NotRestorable:
        return
    assert (reader.manifest, found) == (PLAIN, members)


@given(st.lists(st.sampled_from([*names.AREAS, "paths", "..", ".", "", "~", "a.mp3", "\\", "/"])))
def test_no_name_that_is_allowed_leaves_its_folder(parts):
    name = "/".join(parts)
    if names.most_bytes(name):
        assert Path("/box", name).parts == ("/", "box", *name.split("/"))
        assert ".." not in name.split("/")


@pytest.mark.parametrize(
    "deck",
    [
        "songs: [{title: A, file: %s}]",
        "songs: [{title: A, detached: %s}]",
        "songs: [{title: A}]\nremoved: [{title: B, file: %s}]",
        "songs: [{title: A}]\ntaken_back: [{title: B, file: %s}]",
        "songs: [{title: A}]\nedition: %s",
    ],
)
def test_a_deck_cannot_name_a_file_outside(refusal, home, tmp_path, deck):
    write(tmp_path, {"private.mp3": SECRET})
    private = str(tmp_path / "private.mp3")
    for paths in ({}, {private: private}, {private: f"uploads/../..{private}"}):
        assert "outside the box" in refusal(packed(PLAIN, deck_members(deck % private, paths)))
    members = deck_members(deck % private, {private: "uploads/a/private.mp3"})
    succeeds("restore", "-", "--yes", stdin=packed(PLAIN, members))
    assert private not in (home / "decks/odd.yaml").read_text()
    assert SECRET not in run("backup", "-", "--music").stdout_bytes


def test_a_link_of_the_owners_is_neither_written_nor_read_through(home, tmp_path):
    write(tmp_path, {"private.mp3": SECRET})
    (home / "uploads").mkdir()
    (home / "uploads/link").symlink_to(tmp_path)
    deck = "songs: [{title: A, file: a}, {title: B, file: b}]"
    members = deck_members(deck, {"a": "uploads/link/private.mp3", "b": "uploads/link/new.mp3"})
    members["uploads/link/new.mp3"] = b"new"
    succeeds("restore", "-", "--yes", stdin=packed(PLAIN, members))
    assert contents(tmp_path) == {"private.mp3": SECRET}
    assert not Path(songs()["A"].file).exists()
    assert Path(songs()["B"].file).read_bytes() == b"new"


def test_a_deck_whose_paths_were_not_checked_is_never_played(home, tmp_path):
    unchecked = b"songs: [{title: Odd, file: /private.mp3}]"
    write(tmp_path, {"outside.yaml": unchecked})
    named = replace(Settings(), decks=("brought/a/odd.yaml", str(tmp_path / "outside.yaml")))
    members = {"decks/odd.yaml": unchecked, "brought/a/odd.yaml": unchecked}
    succeeds("restore", "-", "--yes", stdin=packed(replace(PLAIN, settings=named), members))
    assert "Odd" not in songs()


@pytest.mark.parametrize("language", ["{tmp_path}/outside.yaml", "brought/a/words.yaml"])
def test_settings_cannot_make_the_box_read_or_run_a_file(tmp_path, language):
    write(tmp_path, {"outside.yaml": "voice: en\nphrases: {}"})
    voice = Voice(language.format(tmp_path=tmp_path), piper_model="/tmp/model.onnx")
    members = {"brought/a/words.yaml": b"voice: ../../../etc/passwd\nphrases: {}"}
    raw = packed(replace(PLAIN, settings=Settings(voice=voice)), members)
    assert "will speak English" in succeeds("restore", "-", "--yes", stdin=raw)
    assert SetupFiles().settings().voice == Voice()


def test_a_saved_game_that_would_stop_every_start_is_refused(refusal):
    race = {"number": 1, "card": "X", "title": "", "artist": "", "year": None, "facts": {}}
    state = {"game": "music-match", "level": "buzzer", "begun": True, "seats": [1, 2]}
    state["round"] = race | {"seats": [1, 2], "began_ns": 0}
    record = encode_record(Save("step", json.dumps(state).encode(), ()))
    assert "cannot be played" in refusal(packed(PLAIN, {"journal/00000001.jsonl": record}))
