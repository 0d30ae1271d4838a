"""A table or a playlist at the top of a stick becomes a deck, with the stick's music as its sound.

Deeper down lie the playlists that come with albums, which nobody means as decks.
"""

import os
from pathlib import Path

from msgspec.structs import replace

from pibox.appliance.stick.reader import StickReader
from pibox.decks.editing.find_audio import find_audio
from pibox.decks.format.deckfile import load_deck
from pibox.decks.format.last_import import keeping_last_import
from pibox.decks.importing.importer import import_deck
from pibox.decks.importing.reading import read_source
from pibox.decks.importing.source import ImportSource
from pibox.decks.importing.tags import is_music
from pibox.model.errors import InputError
from pibox.model.songs import Deck


def import_list(reader: StickReader, file: Path) -> Deck | None:
    """A file that is no list of songs is no fault: most tables on a stick are something else."""
    try:
        source = _with_copies(reader, read_source(file))
    except InputError as error:
        reader.note(f"Passed over: {error.for_anyone}")
        return None
    # A column called `Name` or `Title` is in many a table that has nothing to do with music.
    if reader.was_pulled or not any(row.song.artist or row.song.file for row in source.rows):
        reader.note(f"Passed over: {file} names no artist and no music.")
        return None
    target = reader.deck_file(file.stem, file.name)
    name = None if target.exists() else source.name or file.stem
    folders = [copy.parent for each, copy in reader.copies.items() if copy and is_music(each.name)]
    with keeping_last_import(target):
        report = import_deck(file, target, name=name, read=source)
        if report.silent and folders:
            find_audio(str(target), folders)
    for note in report.notes:
        if note.kind != "kept":
            reader.note(f"{note.place}: {note.text}")
    return load_deck(str(target))


def _with_copies(reader: StickReader, source: ImportSource) -> ImportSource:
    on_the_stick, rows = set(reader.listing.files), []
    for row in source.rows:
        file = Path(os.path.normpath(row.song.file)) if row.song.file else None
        if file is None or file in on_the_stick:
            copy = file and reader.copy(file)
            rows.append(replace(row, song=replace(row.song, file=str(copy) if copy else None)))
        else:
            source.note("left_out", row.place, "left out: its file is not on the stick.")
    source.rows = rows
    return source
