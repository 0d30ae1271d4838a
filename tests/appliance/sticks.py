"""A folder that stands in for a USB stick, and small songs to put on it."""

import struct
from typing import NamedTuple

from pibox.appliance.stick.importing import import_stick
from pibox.daemon.setup_files import SetupFiles
from pibox.model.settings import Rules, Settings


def _chunk(kind, body):
    return kind + struct.pack("<I", len(body)) + body + b"\0" * (len(body) % 2)


def put_song(path, seconds=1, **tags):
    """A WAV file. `tags` are RIFF's: INAM, IART and ICRD."""
    info = b"".join(_chunk(key.encode(), f"{value}\0".encode()) for key, value in tags.items())
    body = _chunk(b"fmt ", struct.pack("<HHIIHH", 1, 1, 8000, 8000, 1, 8))
    body += _chunk(b"LIST", b"INFO" + info) + _chunk(b"data", bytes(range(200)) * 40 * seconds)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_chunk(b"RIFF", b"WAVE" + body))
    return path


class Imported(NamedTuple):
    songs: int


def plug(stick):
    """What the import tells the daemon."""
    news = []
    outcome = import_stick(stick, Rules(), lambda songs: news.append(Imported(songs)))
    return [*news, outcome]


def songs_in_the_box():
    """By title, as the box would play them."""
    files = SetupFiles()
    library = files.library(Settings())
    assert not files.take_faults()
    found = [song for deck in library.decks[:-1] for song in deck.songs]
    assert len({song.title for song in found}) == len(found)
    return {song.title: song for song in found}


def written(stick):
    return sorted(each.name for each in (stick / "pibox-cards").glob("[!.]*"))


def report(stick):
    return (stick / "pibox-cards" / "report.txt").read_text(encoding="utf-8-sig")
