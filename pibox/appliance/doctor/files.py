"""Checks of the settings, the decks, and the folder that games are saved in."""

import os
import shlex
import shutil
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from pibox.appliance.doctor.findings import Finding, fault, from_error, ok, warning
from pibox.daemon.setup_files import SetupFiles
from pibox.decks.availability import file_fault
from pibox.decks.format.kept import LARGE_BYTES
from pibox.files import paths
from pibox.files.phrases import load_phrases
from pibox.files.settings import load_settings
from pibox.model.errors import InputError
from pibox.model.settings import Settings
from pibox.model.songs import Deck

LOW_BYTES = 100_000_000
FULL_BYTES = 2_000_000
_RESTORE = "Put the files back, or import the music again"
_STATES = {
    "missing": "missing",
    "unusable": "damaged, empty or unreadable",
    "late_start": "over before the clip starts",
}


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
    library = files.library(settings, kept_from=LARGE_BYTES)
    for error in files.deck_errors:
        yield from_error("decks", error, "Correct that line, or remove the deck.")
    yield from map(_deck, library.decks)


def _deck(deck: Deck) -> Finding:
    """It counts songs and names none: the report may be on the table's screen."""
    songs = f"of the {len(deck.songs)} songs in {deck.name}"
    listing = f"`pibox deck check {shlex.quote(deck.songs[0].place.file)}` lists them."
    faults: Counter[str | None] = Counter(
        file_fault(song.file, song.start_s) for song in deck.songs if song.file
    )
    for kind, state in _STATES.items():
        if faults[kind]:
            cure = "Start those clips earlier" if kind == "late_start" else _RESTORE
            text = f"The music file is {state} for {faults[kind]} {songs}."
            return fault("decks", text, f"{cure}.", shell_cure=f"{cure}; {listing}")
    if silent := sum(not song.sources for song in deck.songs):
        return warning(
            "decks",
            f"There is no music for {silent} {songs}.",
            "Add their music to the deck.",
            shell_cure=f"Give them music with `pibox deck audio`; {listing}",
        )
    return ok("decks", f"{deck.name}: {len(deck.songs)} songs, each with music.")


def storage() -> Finding:
    folder = paths.data_folder().absolute()
    for wanted in (folder, paths.journal_folder().absolute(), paths.deck_folder().absolute()):
        there = _nearest(wanted)
        if not there.is_dir() or not os.access(there, os.W_OK | os.X_OK):
            text = f"Cannot write in {there}, so games are not saved."
            cure = "Make it a folder that this user may write in"
            return fault(
                "storage", text, f"{cure}.", shell_cure=f"{cure}, or set PIBOX_HOME to one."
            )
    free = shutil.disk_usage(_nearest(folder)).free
    text = f"{folder} has {free // 10**6:,} MB free."
    if free < LOW_BYTES:
        verdict = fault if free < FULL_BYTES else warning
        return verdict("storage", text, "Delete some music, or use a larger card.")
    return ok("storage", text)


def _nearest(path: Path) -> Path:
    return next(each for each in (path, *path.parents) if os.path.exists(each))  # noqa: PTH110
