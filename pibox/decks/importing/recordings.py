"""What the music files themselves say, where an import has to tell which song a row is."""

import filecmp
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from pibox.decks.availability import file_fault
from pibox.decks.format.deckfile import song_once_saved
from pibox.decks.format.entries import SongEntry
from pibox.decks.importing.tags import read_song


class Recordings:
    def __init__(self, deck_file: Path) -> None:
        self._deck_file = deck_file

    def is_sound(self, song: SongEntry) -> bool:
        """Whether it has a file with music in it, wherever its clip starts."""
        return bool(song.file) and file_fault(self._path(song)) is None

    def differ(self, old: SongEntry, new: SongEntry) -> bool:
        """Whether both have a file that plays, and those are not one file or copies of it."""
        if not (old.file and new.file) or old.file == new.file:
            return False
        with suppress(OSError):
            if self.is_sound(old) and self.is_sound(new):
                return not filecmp.cmp(self._path(old), self._path(new), shallow=False)
        return False

    def title_in_file(self, song: SongEntry) -> str | None:
        return read_song(Path(self._path(song))).title if song.file else None

    def _path(self, song: SongEntry) -> str:
        return song_once_saved(replace(song, imported=None), self._deck_file).file or ""
