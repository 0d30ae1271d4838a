"""Boxes that are only folders, and backups that no box would make."""

import io
import json
import os
import tarfile

from pibox.appliance.backup import archive
from pibox.daemon.journal import encode_record
from pibox.daemon.setup_files import SetupFiles
from tests.command import run
from tests.daemon.test_journal import saves

PARTY = """\
# Checked against the sleeves.
edition: ../../elsewhere/ours.yaml
songs:
  - {title: Amber, artist: Alba, year: 1971, card: PB1SAMBER00000, file: ../uploads/party/1.mp3}
  - {title: Birch, artist: Bo, year: 1982, codes: "https://example.org/7", file: %s}
removed:
  - {title: Cedar, artist: Cy, file: ../uploads/party/...3.mp3}
"""
SETTINGS = """\
seats:
  - {button: 2, lamp: 3, name: Alba}
  - {button: 4, lamp: 5, name: 보라}
  - {button: 6, lamp: 7}
audio: {device: Old speaker, clip_s: 12.5}
camera: {source: /dev/video7}
voice: {language: ../elsewhere/pirate.yaml, piper_model: /opt/voice.onnx}
rules: {hand_size: 9}
decks: [kpop, ../elsewhere/far.yaml]
"""
SECRET = b"the Wi-Fi's password"


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def furnish(folder):
    """A box that has been used for a year. Returns its home."""
    write(
        folder,
        {
            "box/decks/party.yaml": PARTY % (folder / "elsewhere/birch.flac"),
            "box/uploads/party/1.mp3": b"amber" * 100_000,
            "box/uploads/party/...3.mp3": b"cedar",
            "box/pibox.yaml": SETTINGS,
            "box/artists.yaml": "# My acts.\n",
            "box/printed/0123456789abcdef.json": '{"deck": "party", "cards": {}}',
            "box/journal/00000007.jsonl": b"".join(map(encode_record, saves())),
            "box/last-phone": SECRET,
            "elsewhere/birch.flac": b"birch",
            "elsewhere/dune.ogg": b"dune",
            "elsewhere/far.yaml": "songs: [{title: Dune, artist: Di, file: dune.ogg}]",
            "elsewhere/pirate.yaml": "voice: en\nphrases: {ready: Ahoy.}\n",
            "elsewhere/ours.yaml": "name: Ours\ncategories: [{name: Year}]\n"
            "cards: [{category: Year, values: 1970..1979}]\n",
        },
    )
    return folder / "box"


def move_to(home):
    """The `home` fixture's monkeypatch puts the variable back."""
    home.mkdir(parents=True, exist_ok=True)
    os.environ["PIBOX_HOME"] = str(home)
    return home


def succeeds(*arguments, stdin=None):
    result = run(*arguments, stdin=stdin)
    assert result.exit_code == 0, result.output
    return result.output


def songs():
    files = SetupFiles()
    library = files.library(files.settings())
    assert files.deck_errors == []
    return {song.title: song for song in library.songs}


def contents(folder):
    """But for what is only derived, and the restore's own folder."""
    return {
        str(name): file.read_bytes()
        for file in folder.rglob("*")
        if file.is_file()
        and not {"cache", "restore", "last-good-settings.json"}
        & {*(name := file.relative_to(folder)).parts}
    }


def packed(manifest, members):
    """With a true checksum, as anybody could work out."""
    pairs = members.items() if isinstance(members, dict) else members
    archive.write_archive(
        manifest, (archive.member_of(*each) for each in pairs), out := io.BytesIO()
    )
    return out.getvalue()


def with_header(backup, **fields):
    """One more member, straight after the manifest."""
    header = tarfile.TarInfo("uploads/party/x.mp3")
    for name, value in fields.items():
        setattr(header, name, value)
    with tarfile.open(backup) as tar:
        at = tar.getmembers()[1].offset
    raw = backup.read_bytes()
    return raw[:at] + header.tobuf(tarfile.GNU_FORMAT) + raw[at:]


def deck_members(deck, paths):
    """`paths` gives the member's name for each path in the deck."""
    listed = json.dumps({written: [name, None] for written, name in paths.items()})
    return {"paths/decks/odd.yaml.json": listed.encode(), "decks/odd.yaml": deck.encode()}
