"""Uploads wait in a batch of their own, and join a deck's files only if they are taken in.

So a failure leaves no trace among the decks, and an import knows which files are new.
"""

import itertools
import os
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from filecmp import cmp
from pathlib import Path

from pibox.decks.importing.suffixes import MUSIC_SUFFIXES
from pibox.files.atomic import sync_folder
from pibox.web.jobs.folders import upload_folder

KEEP_S = 86_400


def batch_folder(deck_id: str, batch: str) -> Path:
    return upload_folder() / ".incoming" / deck_id / batch


def files_in(folder: Path) -> tuple[list[Path], list[Path]]:
    """Its lists, and its music."""
    files = sorted(each for each in folder.rglob("[!.]*") if not each.is_dir())
    music = [each for each in files if each.name.lower().endswith(MUSIC_SUFFIXES)]
    return sorted({*files} - {*music}), music


def free_place(path: Path, same_as: Path | None = None) -> Path:
    """Many albums have a `Track 01.mp3`. A file with the same bytes is the same, sent again."""
    return next(at / path.name for at in _shelves(path.parent) if _fits(at / path.name, same_as))


def discard(batch: Path) -> None:
    shutil.rmtree(batch, ignore_errors=True)
    with suppress(OSError):
        batch.parent.rmdir()


def discard_all(deck_id: str) -> bool:
    """False if none was waiting. The name is only looked up among what is there."""
    batches = [each for each in _batches() if each.parent.name == deck_id]
    for batch in batches:
        discard(batch)
    return bool(batches)


def sweep() -> None:
    """Removes the batches that nobody came back for."""
    for batch in _batches():
        with suppress(OSError):
            if batch.stat().st_mtime < time.time() - KEEP_S:
                discard(batch)


class Placing:
    """A batch's files among the deck's. They stay there only after `keep`, and the list never.

    The batch itself is left whole, so that the work can be done again after a power cut.
    """

    def __init__(self, batch: Path, uploads: Path) -> None:
        self._batch, self._uploads = batch, uploads
        self._music: list[Path] = []
        self._list: list[Path] = []

    def add_music(self, files: Sequence[Path]) -> list[Path]:
        return [self._link(file, free_place(self._uploads / file.name, file)) for file in files]

    def add_list(self, table: Path, files: Sequence[Path]) -> tuple[Path, list[Path]]:
        """A list names the files beside it, so they all go where no other has one of the names."""
        names = {file: file.relative_to(self._batch) for file in files}
        shelf = next(
            at
            for at in _shelves(self._uploads)
            if all(_fits(at / name, file) for file, name in names.items())
        )
        self._list = [shelf / table.name]
        if table != shelf / table.name:
            (shelf / table.name).unlink(missing_ok=True)
            _link(table, shelf / table.name)
        return self._list[0], [self._link(file, shelf / name) for file, name in names.items()]

    def drop(self, file: Path) -> None:
        """One that was there before stays, since a song may name it."""
        if file in self._music:
            file.unlink(missing_ok=True)

    def keep(self) -> None:
        """The batch may be removed afterwards, so the new names must be on the disk."""
        for folder in {file.parent for file in self._music} | {self._uploads, self._uploads.parent}:
            with suppress(OSError):
                sync_folder(folder)
        self._music = []

    def close(self) -> None:
        for file in (*self._music, *self._list):
            with suppress(OSError):
                file.unlink(missing_ok=True)
                for folder in file.relative_to(self._uploads.parent).parents[:-1]:
                    (self._uploads.parent / folder).rmdir()

    def _link(self, file: Path, place: Path) -> Path:
        if not os.path.lexists(place):
            self._music.append(place)
            _link(file, place)
        return place


def _batches() -> Iterator[Path]:
    return upload_folder().glob(".incoming/*/*")


def _shelves(folder: Path) -> Iterator[Path]:
    return itertools.chain([folder], (folder / str(number) for number in itertools.count(2)))


def _fits(place: Path, file: Path | None) -> bool:
    return not os.path.lexists(place) or bool(file and place.is_file() and cmp(place, file, False))


def _link(file: Path, place: Path) -> None:
    place.parent.mkdir(parents=True, exist_ok=True)
    try:
        os.link(file, place)
    except PermissionError:
        # A FAT disk has no hard links.
        shutil.copyfile(file, place)
