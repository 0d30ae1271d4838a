"""A deck file, parsed and checked. A large one is kept in a form that loads many times faster."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from pibox import __version__
from pibox.decks.format.entries import DeckFile, SongEntry
from pibox.decks.tunes.notation import TuneError, check_tune
from pibox.files import paths
from pibox.files.atomic import write_atomically
from pibox.files.schema import Document
from pibox.files.text import decode_text, read_bytes
from pibox.model.errors import InputError
from pibox.model.links import hitster_edition

LARGE_BYTES = 100_000
KEPT_DECKS = 20

_SEAL_BYTES = hashlib.sha256().digest_size
_READER = repr((__version__, DeckFile.__struct_fields__, SongEntry.__struct_fields__)).encode()


class ParsedDeck(Struct, frozen=True):
    written: DeckFile
    edition_line: int | None
    song_lines: tuple[int | None, ...]


def parse_deck(path: Path) -> ParsedDeck:
    raw = read_bytes(path)
    if len(raw) < LARGE_BYTES:
        return _parse(path, raw)
    name = hashlib.sha256(os.fsencode(path.absolute())).hexdigest()[:24]
    kept = paths.cache_folder() / "decks" / name
    with suppress(OSError, msgspec.DecodeError):
        stored = memoryview(kept.read_bytes())
        seal, body = stored[:_SEAL_BYTES], stored[_SEAL_BYTES:]
        if seal == _seal(raw, body):
            return msgspec.msgpack.decode(body, type=ParsedDeck)
    packed = msgspec.msgpack.encode(_parse(path, raw))
    with suppress(OSError):
        _keep(kept, raw, packed)
    # Made anew, since songs that lay among the parser's leavings would pin all of its memory.
    return msgspec.msgpack.decode(packed, type=ParsedDeck)


def _seal(raw: bytes, body: bytes | memoryview) -> bytes:
    """It breaks when the deck is edited, pibox is upgraded or the kept copy is damaged."""
    digest = hashlib.sha256(_READER)
    digest.update(raw)
    digest.update(body)
    return digest.digest()


def _keep(kept: Path, raw: bytes, body: bytes) -> None:
    write_atomically(kept, _seal(raw, body) + body)
    others = sorted(set(kept.parent.iterdir()) - {kept}, key=lambda each: -each.stat().st_mtime)
    for old in others[KEPT_DECKS - 1 :]:
        old.unlink()


def _parse(path: Path, raw: bytes) -> ParsedDeck:
    document = Document(path, decode_text(raw, str(path)))
    written = document.load(DeckFile)
    if written.hitster and not hitster_edition(written.hitster):
        raise InputError(
            document.place("hitster"),
            f"{written.hitster!r} is no Hitster list. Write one such as de or de-aaaa0012.",
        )
    for index, entry in enumerate(written.songs):
        if entry.tune:
            try:
                check_tune(entry.tune)
            except TuneError as error:
                place = document.place("songs", index, "tune", error.key)
                raise InputError(place, str(error)) from None
    lines = tuple(document.place("songs", index).line for index in range(len(written.songs)))
    return ParsedDeck(written, document.place("edition").line, lines)
