"""The comments in a deck file, each tied to the song and key that it stands by."""

import codecs
import io
import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from pibox.decks.format.entries import SONG_LISTS
from pibox.decks.format.parsed import parse_deck
from pibox.files.atomic import write_atomically
from pibox.files.nodes import LOADER
from pibox.files.text import decode_text, read_bytes
from pibox.model.errors import InputError

# The owner of the comments below the last song. No card is empty.
END = ""

_COMMENT = re.compile(r"(?<!\S)#")
_LINE = re.compile(rb"(.*?)(?:\n|\xe2\x80[\xa8\xa9]|\Z)")


class Comment(NamedTuple):
    text: str
    # It follows a value on that value's line.
    trails: bool


# By the song's card, or None for the deck's own keys; then by key.
Comments = dict[str | None, dict[str, list[Comment]]]


class _Key(NamedTuple):
    line: int
    owner: str | None
    name: str


class _KeysByComments:
    """Of all the keys, the first and those that have a marked line before or after them."""

    def __init__(self, marked: Iterable[int]) -> None:
        self.kept: list[_Key] = []
        self._lines = [index + 1 for index in marked]
        self._line_before = self._last_line = 0

    def add(self, key: _Key) -> None:
        is_far = bisect_left(self._lines, self._line_before) == bisect_right(self._lines, key.line)
        if is_far and len(self.kept) > 1:
            self.kept.pop()
        self._line_before, self._last_line = self._last_line, key.line
        self.kept.append(key)


def comments_to_keep(path: Path) -> Comments:
    if not path.is_file():
        return {}
    try:
        raw = read_bytes(path)
        if b"#" not in raw:
            return {}
        cards = [song.printed_code for song in parse_deck(path, raw).written.songs]
        return _find_comments(
            raw if _is_plain(raw) else decode_text(raw, str(path)).encode(), cards
        )
    except InputError:
        # Its comments cannot be told from the rest, so all of it is kept.
        write_atomically(path.with_name(f"{path.name}.bak"), path.read_bytes())
        return {}


def _is_plain(raw: bytes) -> bool:
    """UTF-8 as pibox writes it needs no decoding, which can take four times its size."""
    if raw.startswith(codecs.BOM_UTF8) or re.search(rb"[\0\r\x1a]", raw):
        return False
    return all(line.decode(errors="ignore").encode() == line for line in io.BytesIO(raw))


def _find_comments(text: bytes, cards: list[str]) -> Comments:
    hashed = (
        (at, each[1].decode()) for at, each in enumerate(_LINE.finditer(text)) if b"#" in each[1]
    )
    marked = {at: line for at, line in hashed if _COMMENT.search(line)}
    keys, values = _scan(text, cards, marked) if marked else ([], {})
    lines = [key.line for key in keys]
    found: Comments = {}
    for line, comment in _comments(marked, values):
        index = bisect_right(lines, line) - comment.trails
        if not keys or index == len(keys):
            owner, key = END, ""
        elif index <= 0:
            owner, key = None, "format"
        else:
            _, owner, key = keys[index]
        found.setdefault(owner, {}).setdefault(key, []).append(comment)
    return found


def _scan(
    text: bytes, cards: list[str], marked: dict[int, str]
) -> tuple[list[_Key], dict[int, list[range]]]:
    """The deck's and the songs' keys; and where text stands on the marked lines, since a # starts
    no comment there. It builds no tree, which for a large deck would take 100 MB."""
    keys, columns = _KeysByComments(marked), defaultdict(list)
    # For each open list or mapping, how many nodes it has had.
    counts: list[int] = []
    section = ""
    for event in yaml.parse(text, Loader=LOADER):
        if isinstance(event, yaml.CollectionEndEvent):
            counts.pop()
        if not isinstance(event, yaml.NodeEvent):
            continue
        if counts:
            counts[-1] += 1
        if isinstance(event, yaml.CollectionStartEvent):
            counts.append(0)
        elif isinstance(event, yaml.ScalarEvent) and event.start_mark:
            line, is_key = event.start_mark.line + 1, counts[-1] % 2
            if is_key and len(counts) == 1:
                section = event.value
                # The lists of songs that are out of play come last, and so do their comments.
                keys.add(_Key(line, END if section in SONG_LISTS[1:] else None, section))
            elif is_key and len(counts) == 3 and section == "songs":
                keys.add(_Key(line, cards[counts[1] - 1], event.value))
            for at, span in _spans(event, marked) if "#" in event.value else ():
                columns[at].append(span)
    return keys.kept, columns


def _spans(event: yaml.ScalarEvent, marked: dict[int, str]) -> Iterator[tuple[int, range]]:
    start, end = event.start_mark, event.end_mark
    assert start is not None
    assert end is not None
    for at in range(start.line + (event.style in ("|", ">")), end.line + 1):
        low = start.column if at == start.line else 0
        yield at, range(low, end.column if at == end.line else len(marked.get(at, "")))


def _comments(
    marked: dict[int, str], values: dict[int, list[range]]
) -> Iterator[tuple[int, Comment]]:
    for index, line in marked.items():
        for mark in _COMMENT.finditer(line):
            if not any(mark.start() in columns for columns in values.get(index, ())):
                trails = bool(line[: mark.start()].strip(" \t-"))
                yield index + 1, Comment(line[mark.start() :].rstrip(), trails)
                break
