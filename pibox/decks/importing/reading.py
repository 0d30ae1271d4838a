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
from pibox.decks.importing.json_lists import is_json, read_json
from pibox.decks.importing.locate import is_playable
from pibox.decks.importing.release import cut
from pibox.decks.importing.source import ImportSource, check_count
from pibox.decks.importing.suffixes import PLAYLIST_SUFFIXES
from pibox.decks.importing.table import TableReader
from pibox.decks.progress import Track, untracked
from pibox.files import paths
from pibox.files.text import decode_text, read_bytes
from pibox.model.editions import Edition
from pibox.model.errors import InputError, Place

# A path has lost the second slash of `https://`.
_LINK = re.compile(r"https?:/|spotify:|(open\.spotify|(www|music)\.[a-z]+)\.com/", re.IGNORECASE)
_SAVE_AS = "Save it as XLSX or CSV."
# What a file is, by how it starts, and the cure.
_OTHER_KINDS = {
    rb"\xd0\xcf\x11\xe0": ("an old or password-protected Excel file", _SAVE_AS),
    rb"PK.{28}mimetypeapplication/vnd\.oasis": ("an OpenDocument file", _SAVE_AS),
    rb"PK.{28}(Index|Data)/": ("a Numbers file", _SAVE_AS),
    rb"%PDF|\x89PNG|\xff\xd8\xff|\{\\rtf|\x1f\x8b": ("no table or playlist", _SAVE_AS),
    rb"(\xef\xbb\xbf)?\s*<(\?xml|!(?i:doctype)|html)": (
        "XML or a web page",
        "Export the playlist as text, CSV or M3U; from a website, download the raw file.",
    ),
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
    for start, (kind, cure) in _OTHER_KINDS.items():
        if re.match(start, raw, re.DOTALL):
            raise InputError(Place(name), f"this is {kind}.", cure)
    if raw.startswith(b"PK\x03\x04"):
        from pibox.decks.importing.workbook import read_workbook

        return _read_grids(read_workbook(raw, name, source), path, edition, source)
    text = decode_text(raw, name, _known_encoding(encoding, name), allow_controls=True)
    if is_json(text, path.suffix):
        grid, title = read_json(text, name)
        source.name = cut(title or "") or None
        return _read_grids([grid], path, edition, source)
    if path.suffix.lower() in PLAYLIST_SUFFIXES or text.lstrip()[:7].upper() == "#EXTM3U":
        return music.read_playlist(text, path, track)
    if table := read_delimited(text, name):
        return _read_grids([table], path, edition, source)
    if listed := music.read_lines(text, name):
        return listed
    raise no_header(name, first_line(text))


def _check_kind(path: Path) -> None:
    place = Place(str(path))
    if _LINK.match(str(path)) and not os.path.exists(path):  # noqa: PTH110
        raise _link_refusal(str(path))
    if is_playable(path.name):
        raise InputError(place, "this is one song.", "Give the folder that holds your music.")
    if path.suffix.lower() in (".yaml", ".yml"):
        shell_cure = "Play it with --deck, or give a table."
        raise InputError(place, "this is a deck already.", "Give a table.", shell_cure=shell_cure)


def _link_refusal(link: str) -> InputError:
    if "spotify" in link.lower():
        problem = "pibox cannot read a playlist from Spotify."
        cure = "Export it as a CSV file with Exportify (https://exportify.app)"
    else:
        problem = "pibox opens no links."
        cure = (
            "Download the table, or export the playlist as a CSV file with TuneMyMusic "
            "(https://www.tunemymusic.com)"
        )
    return InputError(Place("This link"), problem, f"{cure}, then import that file.")


def _known_encoding(encoding: str | None, name: str) -> str | None:
    try:
        if encoding:
            "".encode(codecs.lookup(encoding).name)
    except (LookupError, ValueError):
        cure = "Give one such as cp1250, cp949 or mac-roman."
        raise InputError(Place(name), f"{encoding!r} is no encoding.", cure) from None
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
