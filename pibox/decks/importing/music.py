"""A music folder, an M3U playlist or a plain list of `Artist - Title` lines."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from urllib.parse import unquote

from pibox.decks.format.entries import MAX_SONGS
from pibox.decks.identity.credits import split_name
from pibox.decks.identity.folding import fold, tidy
from pibox.decks.importing.locate import Finder, is_playable, is_web_address, path_parts
from pibox.decks.importing.release import Release
from pibox.decks.importing.source import ImportSource, check_count
from pibox.decks.importing.suffixes import MUSIC_SUFFIXES
from pibox.decks.importing.tags import is_music, music_files, read_release, release_from_name
from pibox.decks.progress import Track
from pibox.model.errors import InputError, Place
from pibox.model.links import known_link

_INFO = re.compile(
    r'#EXTINF: ?(-?\d{1,9}(?:\.\d+)?)?(?>[^,"]*(?:"[^"]*"[^,"]*)*),(.*)', re.IGNORECASE
)
_ENTRY = re.compile(r"^[ \t]*+[^#\s].*", re.MULTILINE)


def read_folder(folder: Path, track: Track) -> ImportSource:
    source = ImportSource()

    def unreadable(error: OSError) -> None:
        source.note("left_out", Place(str(error.filename)), f"cannot read it ({error.strerror}).")

    def passed_over(file: Path) -> None:
        if is_music(file.name):
            source.note("left_out", Place(str(file)), "left out: it is no file, or a broken link.")
        elif is_playable(file.name) or file.suffix.lower() == ".m4p":
            source.note("left_out", Place(str(file)), "left out: convert it to MP3, M4A or FLAC.")

    files = music_files(folder, unreadable, passed_over)
    if not files:
        kinds = ", ".join(MUSIC_SUFFIXES)
        raise InputError(
            Place(str(folder)), "it holds no music.", f"Give a folder with {kinds} files."
        )
    check_count(files, str(folder))
    for file in track(files, "Reading tags"):
        _add_file(source, Place(str(file)), file, read_release(file))
    return source


def read_playlist(text: str, path: Path, track: Track) -> ImportSource:
    check_count(list(islice(_ENTRY.finditer(text), MAX_SONGS + 1)), str(path))
    if "#EXT-X-" in text:
        raise InputError(Place(str(path)), "this is one stream in pieces.", "Give a list of songs.")
    source, finder = ImportSource(), Finder(path.parent)
    for place, written, named in track(list(_entries(text, str(path))), "Reading tags"):
        named = _right_way_round(named, written)
        if known_link(written) or is_web_address(written):
            _add_link(source, place, written, named)
        elif file := finder.find(written):
            _add_file(source, place, file, read_release(file, _or_name(named, file.name)))
        elif named.title or is_playable(written):
            release = _or_name(named, path_parts(written)[-1])
            source.add(place, release)
            source.note("audio", place, f"the file of '{release.title}' was not found.")
        else:
            source.note("left_out", place, "left out: it has no title, and names no music file.")
    return source


def read_lines(text: str, name: str) -> ImportSource | None:
    """None unless every line is `Artist - Title`, and nothing hints at columns."""
    lines = list(islice(_numbered(text), MAX_SONGS + 1))
    if not lines or not all(split_name(tidy(line))[0] for _, line in lines):
        return None
    if any(all(mark in line for _, line in lines) for mark in ",;\t|"):
        return None
    check_count(lines, name)
    source = ImportSource()
    source.note("hint", Place(name), "it has no header, so each line was read as Artist - Title.")
    for number, line in lines:
        source.add(Place(name, number), release_from_name(line))
    return source


def _numbered(text: str) -> Iterator[tuple[int, str]]:
    number, at = 1, 0
    for found in re.finditer(r"\S.*", text):
        number += text.count("\n", at, found.start())
        at = found.start()
        yield number, found[0].strip()


def _entries(text: str, name: str) -> Iterator[tuple[Place, str, Release]]:
    """Each path or link, with what the `#EXTINF` line above it says."""
    waiting: tuple[Place, Release] | None = None
    for number, line in _numbered(text):
        if info := _INFO.match(line):
            if waiting:
                yield waiting[0], "", waiting[1]
            artist, title = split_name(tidy(info[2]))
            seconds = max(float(info[1] or 0), 0) or None
            waiting = (
                Place(name, number),
                Release(title=title, artists=[artist], duration_s=seconds),
            )
        elif not line.startswith("#") or is_playable(line):
            yield Place(name, number), line.strip('"'), waiting[1] if waiting else Release(title="")
            waiting = None
    if waiting:
        yield waiting[0], "", waiting[1]


def _right_way_round(named: Release, written: str) -> Release:
    """Apple Music writes `Title - Artist`, and files the song under Artist/Album/Title."""
    *folders, file = map(fold, path_parts(written))
    first, second = fold("".join(named.artists)), fold(named.title)
    is_under_second = second in folders[-2:] and first not in folders
    if first and is_under_second and first in file and second not in file:
        return replace(named, title=named.artists[0], artists=[named.title])
    return named


def _or_name(named: Release, file_name: str) -> Release:
    by_name = release_from_name(file_name.rpartition(".")[0] or file_name)
    if not named.title or is_playable(named.title):
        return replace(by_name, duration_s=named.duration_s)
    artists = named.artists if any(named.artists) else by_name.artists
    return replace(named, artists=artists, date=by_name.date)


def _add_link(source: ImportSource, place: Place, link: str, named: Release) -> None:
    last = unquote(re.split("[?#]", link)[0].rpartition("/")[2])
    release = _or_name(named, last) if is_playable(last) else named
    if not release.title:
        source.note("left_out", place, "left out: this link has no #EXTINF line with its title.")
    elif code := known_link(link):
        source.add(place, release, codes=(code,))
    else:
        source.add(place, release, url=source.storable_link(place, link))


def _add_file(source: ImportSource, place: Place, file: Path, release: Release) -> None:
    stored = source.storable_file(place, file)
    if stored and release.is_damaged:
        source.note("audio", place, "no sound was found in this file. Check that it plays.")
    if release.year.problem:
        source.note("year", place, f"{release.year.problem}.")
    source.add(place, release, file=stored)
