"""The comments in a deck file, each tied to the song and key that it stands by."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from pibox.files.atomic import write_atomically
from pibox.files.nodes import LOADER, Node, parse_yaml
from pibox.files.text import read_text
from pibox.model.codes import song_code
from pibox.model.errors import InputError

# The owner of the comments below the last song. No card is empty.
END = ""

_COMMENT = re.compile(r"(?<!\S)#")
_LINE_END = re.compile("[\n\u2028\u2029]")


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


def comments_to_keep(path: Path) -> Comments:
    if not path.is_file():
        return {}
    try:
        return find_comments(read_text(path), str(path))
    except InputError:
        # Its comments cannot be told from the rest, so all of it is kept.
        write_atomically(path.with_name(f"{path.name}.bak"), path.read_bytes())
        return {}


def find_comments(text: str, name: str) -> Comments:
    if not _COMMENT.search(text):
        return {}
    keys = sorted(_keys(parse_yaml(text, name)), key=lambda key: key.line)
    lines = [key.line for key in keys]
    found: Comments = {}
    for line, comment in _comments(text):
        index = bisect_right(lines, line) - comment.trails
        if not keys or index == len(keys):
            owner, key = END, ""
        elif index <= 0:
            owner, key = None, "format"
        else:
            _, owner, key = keys[index]
        found.setdefault(owner, {}).setdefault(key, []).append(comment)
    return found


def _keys(root: Node) -> Iterator[_Key]:
    top = _entries(root)
    for name, node in top.items():
        # The lists of songs that are out of play come last, and so do their comments.
        yield _Key(node.line, END if name in ("removed", "taken_back") else None, name)
    for song in _items(top.get("songs")):
        entries = _entries(song)
        card = _text(entries.get("card")) or song_code(
            _text(entries.get("artist")), _text(entries.get("title"))
        )
        yield from (_Key(node.line, card, name) for name, node in entries.items())


def _entries(node: Node) -> dict[str, Node]:
    return node.value if isinstance(node.value, dict) else {}


def _items(node: Node | None) -> list[Node]:
    return node.value if node and isinstance(node.value, list) else []


def _text(node: Node | None) -> str:
    values = [node, *_items(node)] if node else []
    return ", ".join(each.value.strip() for each in values if isinstance(each.value, str))


def _comments(text: str) -> Iterator[tuple[int, Comment]]:
    lines = _LINE_END.split(text)
    values = _value_columns(text, lines)
    for index, line in enumerate(lines):
        for mark in _COMMENT.finditer(line):
            if not any(mark.start() in columns for columns in values.get(index, ())):
                trails = bool(line[: mark.start()].strip(" \t-"))
                yield index + 1, Comment(line[mark.start() :].rstrip(), trails)
                break


def _value_columns(text: str, lines: list[str]) -> dict[int, list[range]]:
    """Where text stands on the lines that hold a #, which starts no comment there."""
    columns = defaultdict(list)
    for event in yaml.parse(text, Loader=LOADER):
        if not isinstance(event, yaml.ScalarEvent) or "#" not in event.value:
            continue
        start, end = event.start_mark, event.end_mark
        assert start is not None
        assert end is not None
        is_block = event.style in ("|", ">")
        for line in range(start.line + is_block, min(end.line + 1, len(lines))):
            low = start.column if line == start.line else 0
            columns[line].append(range(low, end.column if line == end.line else len(lines[line])))
    return columns
