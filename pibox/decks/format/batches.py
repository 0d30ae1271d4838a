"""Reading a large deck a few hundred songs at a time: as one tree it would fill a Pi's memory."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from pathlib import Path

import msgspec
from msgspec.structs import replace

from pibox.decks.format.entries import MAX_SONGS, DeckFile, SongEntry, count_nodes
from pibox.files.nodes import MAX_NODES
from pibox.files.schema import Document
from pibox.model.errors import InputError

SONGS_AT_ONCE = 500

_SONGS_KEY = re.compile(r"^songs: *(?:#.*)?\n(?: *(?:#.*)?\n)*+( *)- ", re.MULTILINE)
# An anchor or a second document ties one batch to another. YAML counts the last two as line ends.
_TIES = re.compile("(?:^|[-:,\\[{]) *&[\\w-]|^---|^\\.\\.\\.|[\u2028\u2029]", re.MULTILINE)
_NEXT_KEY = re.compile(r"^[^-#\s]", re.MULTILINE)


def read_in_batches(path: Path, text: str) -> tuple[Document, DeckFile, list[int | None]] | None:
    """The deck's own keys, the deck, and its songs' lines.

    None where the text cannot be cut up, or has a fault. Reading it whole then gives the answer.
    """
    if not (key := _SONGS_KEY.search(text)) or _TIES.search(text):
        return None
    after = _NEXT_KEY.search(text, key.end())
    end = after.start() if after else len(text)
    items = re.compile(f"^{key[1]}- ", re.MULTILINE).finditer(text, key.start(1), end)
    cuts = [each.start() for each in islice(items, 0, None, SONGS_AT_ONCE)]
    if len(cuts) < 2:
        return None
    songs: list[SongEntry] = []
    lines: list[int | None] = []
    try:
        # With its first batch, and every other key on the line that it has in the file.
        head = Document(path, text[: cuts[1]] + "\n" * text.count("\n", cuts[1], end) + text[end:])
        deck = head.load(DeckFile)
        nodes = count_nodes(msgspec.to_builtins(replace(deck, songs=())))
        for batch in _batches(path, text, [*cuts, end]):
            loaded = batch.load(DeckFile).songs
            songs += loaded
            lines += (batch.place("songs", index).line for index in range(len(loaded)))
            nodes += count_nodes(msgspec.to_builtins(loaded)) - 1
            if nodes > MAX_NODES or len(songs) > MAX_SONGS:
                return None
    except InputError:
        return None
    return head, replace(deck, songs=tuple(songs)), lines


def _batches(path: Path, text: str, cuts: list[int]) -> Iterator[Document]:
    above = text.count("\n", 0, cuts[0])
    for start, end in pairwise(cuts):
        yield Document(path, "songs:" + "\n" * above + text[start:end])
        above += text.count("\n", start, end)
