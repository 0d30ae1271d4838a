"""How often names in an old code page come back true.

    python -m benchmarks.code_pages cp949=korean.json cp1252=hitster-de.csv

Each list is anything that can be imported. Its names that are not ASCII are saved in the page and
read as Latin-1, as a tag would be. They are then judged alone, in folders, and as tables. With
several lists, folders that mix them all are judged too.
"""

import random
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from pibox.decks.importing.decoding import decode_source
from pibox.decks.importing.garbled import encoding_note, repair_together
from pibox.decks.importing.reading import read_source
from pibox.model.errors import InputError, Place

FOLDER = 10
MIXED = 5

# The page, and an artist and title that it can hold.
Song = tuple[str, list[str]]


def songs_in(path: Path, page: str) -> list[Song]:
    names = dict.fromkeys((row.song.credit, row.song.title) for row in read_source(path).rows)
    return [
        (page, list(each))
        for each in names
        if not (text := "".join(each)).isascii()
        and text.encode(page, "replace").decode(page) == text
    ]


def as_tags(songs: Sequence[Song]) -> Iterable[str]:
    saved = [[name.encode(page).decode("latin-1") for name in names] for page, names in songs]
    for (_, names), repair in zip(songs, repair_together(saved), strict=True):
        is_noted = repair.verdict and encoding_note(Place(""), repair.verdict, [repair.raw])
        yield _outcome(list(repair.names) == names, bool(is_noted))


def as_table(songs: Sequence[Song]) -> Iterable[str]:
    text = "artist\ttitle\n" + "".join("\t".join(names) + "\n" for _, names in songs)
    try:
        read = decode_source(text.encode(songs[0][0]), "", None)
    except InputError:
        return [_outcome(False, True)]
    is_noted = read.verdict and encoding_note(Place(""), read.verdict, read.samples)
    return [_outcome(read.text == text, bool(is_noted))]


def _outcome(is_true: bool, is_noted: bool) -> str:
    return ("true" if is_true else "wrong") + (", noted" if is_noted else "")


def _report(what: str, outcomes: Iterable[Iterable[str]]) -> None:
    counts = Counter(each for group in outcomes for each in group)
    shares = (f"{name} {count} ({count / counts.total():.1%})" for name, count in counts.items())
    print(f"{what}: {'; '.join(sorted(shares))}")


def _in_groups(songs: list[Song], size: int) -> list[list[Song]]:
    return [songs[at : at + size] for at in range(0, len(songs) - size + 1, size)]


def main(arguments: Sequence[str]) -> None:
    lists = []
    for page, _, path in (each.partition("=") for each in arguments):
        lists.append(songs := songs_in(Path(path), page))
        random.Random(0).shuffle(songs)
        _report(f"{path}, one file", map(as_tags, _in_groups(songs, 1)))
        _report(f"{path}, folders", map(as_tags, _in_groups(songs, FOLDER)))
        _report(f"{path}, tables", map(as_table, _in_groups(songs, FOLDER)))
    if len(lists) > 1:
        parts = zip(*(_in_groups(songs, MIXED) for songs in lists), strict=False)
        folders = [[song for part in each for song in part] for each in parts]
        judged = [pair for each in folders for pair in zip(each, as_tags(each), strict=True)]
        for page in dict.fromkeys(song[0] for song, _ in judged):
            _report(f"{page}, mixed", [[outcome for song, outcome in judged if song[0] == page]])


if __name__ == "__main__":
    main(sys.argv[1:])
