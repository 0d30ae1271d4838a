"""Checks of the settings, the decks, and the folder that games are saved in."""

import os
import shlex
import shutil
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from pibox.appliance.doctor.findings import Finding, fault, from_error, ok, warning
from pibox.daemon.setup_files import SetupFiles
from pibox.decks.availability import FileFault, file_fault
from pibox.decks.format.kept import LARGE_BYTES
from pibox.files import paths
from pibox.files.phrases import load_phrases
from pibox.files.settings import load_settings
from pibox.model.errors import InputError, said_of
from pibox.model.settings import Settings
from pibox.model.songs import Deck
from pibox.model.words import t

FULL_BYTES = 2_000_000


def settings(config: Path | None) -> tuple[Settings | None, Finding]:
    try:
        loaded = load_settings(config)
        load_phrases(loaded.voice.language)
    except InputError as error:
        return None, from_error("settings", error, t("Correct that line."))
    file = config or paths.settings_file()
    source = (
        str(file) if file.exists() else t("The defaults, since there is no {file}", file=str(file))
    )
    return loaded, ok("settings", said_of(source, t("{count} seats.", count=len(loaded.seats))))


def decks(settings: Settings) -> Iterator[Finding]:
    files = SetupFiles(must_play=True)
    library = files.library(settings, kept_from=LARGE_BYTES)
    for error in files.deck_errors:
        yield from_error("decks", error, t("Correct that line, or remove the deck."))
    yield from map(_deck, library.decks)


def _deck(deck: Deck) -> Finding:
    """It counts songs and names none: the report may be on the table's screen."""
    songs = {"total": len(deck.songs), "deck": deck.name}
    listing = f"`pibox deck check {shlex.quote(deck.songs[0].place.file)}` lists them."
    faults: Counter[str | None] = Counter(
        file_fault(song.file, song.start_s) for song in deck.songs if song.file
    )
    for kind in get_args(FileFault):
        if faults[kind]:
            text, cure = _file_trouble(kind, count=faults[kind], **songs)
            return fault("decks", text, cure, shell_cure=f"{cure.removesuffix('.')}; {listing}")
    if silent := sum(not song.sources for song in deck.songs):
        return warning(
            "decks",
            t(
                (
                    "There is no music for {count} song of {total} in {deck}.",
                    "There is no music for {count} of the {total} songs in {deck}.",
                ),
                count=silent,
                **songs,
            ),
            t("Add their music to the deck."),
            shell_cure=f"Give them music with `pibox deck audio`; {listing}",
        )
    return ok(
        "decks",
        said_of(
            deck.name,
            t(
                ("{count} song, with music.", "{count} songs, each with music."),
                count=len(deck.songs),
            ),
        ),
    )


def _file_trouble(kind: FileFault, **values: object) -> tuple[str, str]:
    restore = t("Put the files back, or import the music again.")
    return {
        "missing": (
            t(
                (
                    "The music file is missing for {count} song of {total} in {deck}.",
                    "The music file is missing for {count} of the {total} songs in {deck}.",
                ),
                **values,
            ),
            restore,
        ),
        "unusable": (
            t(
                (
                    "The music file is damaged, empty or unreadable "
                    "for {count} song of {total} in {deck}.",
                    "The music file is damaged, empty or unreadable "
                    "for {count} of the {total} songs in {deck}.",
                ),
                **values,
            ),
            restore,
        ),
        "late_start": (
            t(
                (
                    "The music file is over before the clip starts "
                    "for {count} song of {total} in {deck}.",
                    "The music file is over before the clip starts "
                    "for {count} of the {total} songs in {deck}.",
                ),
                **values,
            ),
            t("Start those clips earlier."),
        ),
    }[kind]


def storage() -> Finding:
    folder = paths.data_folder().absolute()
    for wanted in (folder, paths.journal_folder().absolute(), paths.deck_folder().absolute()):
        there = _nearest(wanted)
        if not there.is_dir() or not os.access(there, os.W_OK | os.X_OK):
            text = t("Cannot write in {there}, so games are not saved.", there=str(there))
            cure = t("Make it a folder that this user may write in.")
            return fault(
                "storage",
                text,
                cure,
                shell_cure=f"{cure.removesuffix('.')}, or set PIBOX_HOME to one.",
            )
    free = shutil.disk_usage(_nearest(folder)).free
    text = t("{folder} has {number:,} MB free.", folder=str(folder), number=free // 10**6)
    if free < paths.KEEP_FREE_BYTES:
        verdict = fault if free < FULL_BYTES else warning
        return verdict("storage", text, t("Delete some music, or use a larger card."))
    return ok("storage", text)


def _nearest(path: Path) -> Path:
    return next(each for each in (path, *path.parents) if os.path.exists(each))  # noqa: PTH110
