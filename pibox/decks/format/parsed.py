"""A deck file, parsed and checked."""

from pathlib import Path

from msgspec import Struct

from pibox.decks.format.entries import DeckFile
from pibox.decks.format.kept import LARGE_BYTES, kept_or_made
from pibox.decks.tunes.notation import TuneError, parse_tune
from pibox.files.schema import Document
from pibox.files.text import decode_text, read_bytes
from pibox.model.errors import InputError
from pibox.model.links import hitster_edition


class ParsedDeck(Struct, frozen=True):
    written: DeckFile
    edition_line: int | None
    song_lines: tuple[int | None, ...]


def parse_deck(path: Path, raw: bytes | None = None) -> ParsedDeck:
    """`raw` is the file's content, where the caller has read it already."""
    raw = read_bytes(path) if raw is None else raw
    if len(raw) < LARGE_BYTES:
        return _parse(path, raw)
    return kept_or_made(path, raw, ParsedDeck, lambda: _parse(path, raw))


def _parse(path: Path, raw: bytes) -> ParsedDeck:
    document = Document(path, decode_text(raw, str(path)))
    written = document.load(DeckFile)
    if written.hitster and not hitster_edition(written.hitster):
        raise InputError(
            document.place("hitster"),
            f"{written.hitster!r} is no Hitster list.",
            "Write one such as de or de-aaaa0012.",
        )
    for index, entry in enumerate(written.songs):
        if entry.tune:
            try:
                parse_tune(entry.tune)
            except TuneError as error:
                place = document.place("songs", index, "tune", error.key)
                raise InputError(place, error.problem, error.cure) from None
    lines = tuple(document.place("songs", index).line for index in range(len(written.songs)))
    return ParsedDeck(written, document.place("edition").line, lines)
