"""Tells what kind of source a path is, by its content where it can, and reads it."""

import codecs
import os
import re
from pathlib import Path

from pibox.decks.format.editions import load_edition
from pibox.decks.importing import music
from pibox.decks.importing.delimited import first_line, read_delimited
from pibox.decks.importing.grid import Grid, no_header
from pibox.decks.importing.headers import header_key
from pibox.decks.importing.locate import is_playable
from pibox.decks.importing.source import ImportSource, check_count
from pibox.decks.importing.table import TableReader
from pibox.decks.progress import Track, untracked
from pibox.files import paths
from pibox.files.text import decode_text, read_bytes
from pibox.model.editions import Edition
from pibox.model.errors import InputError, Place

TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm")
PLAYLIST_SUFFIXES = (".m3u", ".m3u8")

# A path has lost the second slash of `https://`.
_LINK = re.compile(r"https?:/|spotify:|(open\.spotify|(www|music)\.[a-z]+)\.com/", re.IGNORECASE)
_SAVE_AS = "Save it as XLSX or CSV."
_OTHER_KINDS = {
    rb"\xd0\xcf\x11\xe0": f"this is an old or password-protected Excel file. {_SAVE_AS}",
    rb"PK.{28}mimetypeapplication/vnd\.oasis": f"this is an OpenDocument file. {_SAVE_AS}",
    rb"PK.{28}(Index|Data)/": f"this is a Numbers file. {_SAVE_AS}",
    rb"%PDF|\x89PNG|\xff\xd8\xff|\{\\rtf|\x1f\x8b": f"this is no table or playlist. {_SAVE_AS}",
    rb"(\xef\xbb\xbf)?\s*<(\?xml|!(?i:doctype)|html)": "this is XML or a web page. Export the "
    "playlist as text, CSV or M3U; from a website, download the raw file.",
}


def read_source(
    path: Path,
    *,
    edition: Edition | None = None,
    encoding: str | None = None,
    track: Track = untracked,
) -> ImportSource:
    """With no `edition`, a table that has all the columns of a built-in one names it."""
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        return music.read_folder(path, track)
    _check_kind(path)
    raw, name, source = read_bytes(path), str(path), ImportSource()
    for start, problem in _OTHER_KINDS.items():
        if re.match(start, raw, re.DOTALL):
            raise InputError(Place(name), problem)
    if raw.startswith(b"PK\x03\x04"):
        from pibox.decks.importing.workbook import read_workbook

        return _read_grids(read_workbook(raw, name, source), path, edition, source)
    text = decode_text(raw, name, _known_encoding(encoding, name), allow_controls=True)
    if path.suffix.lower() in PLAYLIST_SUFFIXES or text.lstrip()[:7].upper() == "#EXTM3U":
        return music.read_playlist(text, path, track)
    if grid := read_delimited(text, name):
        return _read_grids([grid], path, edition, source)
    if listed := music.read_lines(text, name):
        return listed
    raise no_header(name, first_line(text))


def _check_kind(path: Path) -> None:
    place = Place(str(path))
    if _LINK.match(str(path)) and not os.path.exists(path):  # noqa: PTH110
        raise InputError(Place("This link"), _how_to_export(str(path)))
    if is_playable(path.name):
        raise InputError(place, "this is one song. Give the folder that holds your music.")
    if path.suffix.lower() in (".yaml", ".yml"):
        raise InputError(place, "this is a deck already. Play it with --deck, or give a table.")


def _how_to_export(link: str) -> str:
    if "spotify" in link.lower():
        return (
            "pibox cannot read a playlist from Spotify. Export it as a CSV file with Exportify "
            "(https://exportify.app), then import that file."
        )
    return (
        "pibox opens no links. Download the table, or export the playlist as a CSV file with "
        "TuneMyMusic (https://www.tunemymusic.com), then import that file."
    )


def _known_encoding(encoding: str | None, name: str) -> str | None:
    try:
        if encoding:
            "".encode(codecs.lookup(encoding).name)
    except (LookupError, ValueError):
        problem = f"{encoding!r} is no encoding. Give one such as cp1250, cp949 or mac-roman."
        raise InputError(Place(name), problem) from None
    return encoding


def _read_grids(
    grids: list[Grid], path: Path, edition: Edition | None, source: ImportSource
) -> ImportSource:
    edition = edition or _edition_of(grids[0], source)
    categories = _categories(edition) if edition else {}
    for grid in grids:
        TableReader(grid, path.parent, categories, source).read()
        check_count(source.rows, str(path))
    return source


def _edition_of(grid: Grid, source: ImportSource) -> Edition | None:
    headers = {header_key(each).removeprefix("fact") for each in grid.header.cells}
    for name in paths.built_in_names("editions"):
        edition = load_edition(name, Place(name))
        if (needed := _categories(edition)) and needed.keys() <= headers:
            source.edition = name
            return edition
    return None


def _categories(edition: Edition) -> dict[str, str]:
    facts = {
        header_key(each.fact or each.name): each.fact or each.name for each in edition.categories
    }
    return {key: fact for key, fact in facts.items() if key not in ("artist", "title", "year")}
