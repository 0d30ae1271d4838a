"""Checks of the settings, the decks, and the folder that games are saved in."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from pibox.appliance.doctor.findings import Finding, fault, from_error, ok, warning
from pibox.daemon.setup_files import SetupFiles
from pibox.files import paths
from pibox.files.phrases import load_phrases
from pibox.files.settings import load_settings
from pibox.model.errors import InputError
from pibox.model.settings import Settings
from pibox.model.songs import Deck

LOW_BYTES = 100_000_000
FULL_BYTES = 2_000_000


def settings(config: Path | None) -> tuple[Settings | None, Finding]:
    try:
        loaded = load_settings(config)
        load_phrases(loaded.voice.language)
    except InputError as error:
        return None, from_error("settings", error, "Correct that line.")
    file = config or paths.settings_file()
    source = str(file) if file.exists() else f"The defaults, since there is no {file}"
    return loaded, ok("settings", f"{source}: {len(loaded.seats)} seats.")


def decks(settings: Settings) -> Iterator[Finding]:
    files = SetupFiles(must_play=True)
    library = files.library(settings)
    for notice in files.take_faults():
        yield from_error("decks", notice.detail, "Correct that line, or remove the deck.")
    yield from map(_deck, library.decks)


def _deck(deck: Deck) -> Finding:
    """It counts songs and names none: the report may be on the table's screen."""
    songs = f"of the {len(deck.songs)} songs in {deck.name}"
    listing = f"`pibox deck check {deck.songs[0].place.file}` lists them."
    gone = sum(not os.path.isfile(song.file) for song in deck.songs if song.file)  # noqa: PTH113
    if gone:
        cure = f"Put the files back, or import the music again; {listing}"
        return fault("decks", f"The music file is missing for {gone} {songs}.", cure)
    if silent := sum(not song.has_audio for song in deck.songs):
        cure = f"Give them music with `pibox deck audio`; {listing}"
        return warning("decks", f"There is no music for {silent} {songs}.", cure)
    return ok("decks", f"{deck.name}: {len(deck.songs)} songs, each with music.")


def storage() -> Finding:
    folder = paths.data_folder().absolute()
    for wanted in (folder, paths.journal_folder().absolute(), paths.deck_folder().absolute()):
        there = _nearest(wanted)
        if not there.is_dir() or not os.access(there, os.W_OK | os.X_OK):
            cure = "Make it a folder that this user may write in, or set PIBOX_HOME to one."
            return fault("storage", f"Cannot write in {there}, so games are not saved.", cure)
    free = shutil.disk_usage(_nearest(folder)).free
    text = f"{folder} has {free // 10**6:,} MB free."
    if free < LOW_BYTES:
        verdict = fault if free < FULL_BYTES else warning
        return verdict("storage", text, "Delete some music, or use a larger card.")
    return ok("storage", text)


def _nearest(path: Path) -> Path:
    return next(each for each in (path, *path.parents) if os.path.exists(each))  # noqa: PTH110
