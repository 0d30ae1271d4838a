"""Copies a stick's files into the box, and keeps a list of what went wrong."""

import hashlib
import os
from pathlib import Path

from pibox.appliance.stick import store
from pibox.appliance.stick.listing import StickListing
from pibox.appliance.stick.mounts import Stick
from pibox.decks.availability import file_fault
from pibox.decks.identity.folding import tidy
from pibox.decks.importing.tags import is_music
from pibox.files import paths


class StickReader:
    def __init__(self, stick: Stick) -> None:
        self.stick = stick
        self.problems: list[str] = []
        self.notes: list[str] = []
        self.was_pulled = False
        self.without_room: set[Path] = set()
        # By the file on the stick; None where it could not be copied.
        self.copies: dict[Path, Path | None] = {}
        self.listing = StickListing(stick.folder, self.unreadable)

    def copy(self, file: Path) -> Path | None:
        if file not in self.copies:
            self.copies[file] = None if self.was_pulled else self._copy(file)
        return self.copies[file]

    def unreadable(self, path: Path, error: OSError) -> None:
        if not self.stick.is_in:
            self.was_pulled = True
        else:
            self.problem(f"{path}: cannot copy it ({error.strerror}). Put it on the stick again.")

    def problem(self, text: str) -> None:
        self.problems.append(self._as_on_the_stick(text))

    def note(self, text: str) -> None:
        self.notes.append(self._as_on_the_stick(text))

    def deck_file(self, name: str, source: str = "") -> Path:
        """Always the same for one `source` on one stick, and never a deck of the user's own."""
        key = hashlib.sha256(os.fsencode(f"{self.stick.serial}/{source}")).hexdigest()[:8]
        folder = paths.deck_folder().absolute()
        stem = store.usable_name(tidy(name))[:40].lstrip(". ")
        return next(folder.glob(f"*-{key}.yaml"), folder / f"{stem or 'stick'}-{key}.yaml")

    def _copy(self, file: Path) -> Path | None:
        try:
            place = store.place_for(file)
            if place.is_file():
                return place
            if is_music(file.name) and file_fault(file):
                # The decoder hides a failed read, which is what a pulled stick gives.
                store.place_for(file)
                self.problem(f"{file}: no sound was found in it. Copy it again, or remove it.")
                return None
            store.copy(file, place)
        except store.BoxFull:
            self.without_room.add(file)
        except OSError as error:
            self.unreadable(file, error)
        else:
            return place
        return None

    def _as_on_the_stick(self, text: str) -> str:
        return tidy(text.replace(f"{self.stick.folder}/", ""))
