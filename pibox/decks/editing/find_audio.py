"""Finds audio for a deck's songs: the user's own files first, then previews if they are wanted."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from pibox.decks.answer_cache import AnswerCache
from pibox.decks.availability import why_silent
from pibox.decks.editing.collection import read_collection
from pibox.decks.editing.edit import DeckEdit
from pibox.decks.format.deckfile import source_once_saved
from pibox.decks.format.entries import SongEntry, stored_path
from pibox.decks.identity.identifiers import without_shared_isrcs
from pibox.decks.progress import Track, untracked
from pibox.decks.services.asking import Asking
from pibox.decks.services.deezer import Deezer
from pibox.files.paths import beside
from pibox.model.sources import AudioFile, SourceKind

# "unanswered": it has no audio, and the service could not be asked.
PlaysFrom = SourceKind | Literal["none", "unanswered"]
# The gain in dB for a file, a start and a clip length; None where the file gives no sound.
Measure = Callable[[Path, float, float | None], float | None]


class SongAudio(Struct, frozen=True):
    song: SongEntry
    # What the box will try first.
    source: PlaysFrom
    is_new: bool


@dataclass(frozen=True)
class AudioReport:
    path: Path
    is_written: bool
    songs: tuple[SongAudio, ...]
    # Files that were passed over or give no sound.
    warnings: tuple[str, ...]
    # Why some songs are unanswered.
    problem: str | None


def find_audio(
    deck: str,
    folders: Sequence[Path] = (),
    *,
    output: Path | None = None,
    deezer: Deezer | None = None,
    measure: Measure | None = None,
    dry_run: bool = False,
    track: Track = untracked,
) -> AudioReport:
    """Audio that a song already has is kept. What was found is saved even after Ctrl-C."""
    search = _AudioHunt(DeckEdit(deck, output), track)
    try:
        if folders:
            search.match_files(folders)
        if deezer:
            search.match_previews(deezer)
        if measure:
            search.measure_files(measure)
    except KeyboardInterrupt:
        if search.changes and not dry_run:
            search.edit.save(search.changes)
        raise
    return search.report(is_written=not dry_run and search.edit.save(search.changes))


class _AudioHunt:
    def __init__(self, edit: DeckEdit, track: Track) -> None:
        self.edit = edit
        self.changes: defaultdict[str, dict[str, Any]] = defaultdict(dict)
        self._track = track
        self._plays_from = partial(source_once_saved, path=edit.path)
        self._songs = {song.printed_code: song for song in without_shared_isrcs(edit.songs)}
        self._warnings: list[str] = []
        self._unanswered: set[str] = set()
        self._problem: str | None = None

    def match_files(self, folders: Sequence[Path]) -> None:
        collection, self._warnings = read_collection(folders, self._track)
        # A file that is gone and not found again stays named: its drive may just be unplugged.
        wanting = [
            song
            for song in self._songs.values()
            if not (source := self._plays_from(song)) or source.needs_network
        ]
        for song in self._track(wanting, "Matching files"):
            if file := collection.find(song):
                self._change(song, file=stored_path(file, self.edit.path))

    def match_previews(self, deezer: Deezer) -> None:
        cache = AnswerCache[int | None]("deezer", int | None, keep_days=1)
        asking = Asking(deezer.find, cache)
        silent = [song for song in self._songs.values() if not self._plays_from(song)]
        for song, found in asking.answers(self._track(silent, "Asking Deezer")):
            if found:
                self._change(song, deezer=found)
        self._unanswered = {song.printed_code for song in asking.unanswered}
        self._problem = asking.problem
        if not asking.unanswered:
            # "No match" is kept only to resume: the catalogue grows.
            cache.discard()

    def measure_files(self, measure: Measure) -> None:
        files = [
            (song, Path(source.path))
            for song in self._songs.values()
            if song.gain_db is None and isinstance(source := self._plays_from(song), AudioFile)
        ]
        for song in self._songs.values():
            if song.file and (why := why_silent(beside(self.edit.path, song.file), song.start_s)):
                self._warnings.append(f"{song.file}: {why}")
        for song, file in self._track(files, "Measuring loudness"):
            gain_db = measure(file, song.start_s, song.clip_s)
            if gain_db is not None:
                self._change(song, gain_db=gain_db)
            else:
                self._warnings.append(f"{file}: it gives no sound. Check it, and its `start_s:`.")

    def report(self, *, is_written: bool) -> AudioReport:
        songs = tuple(
            SongAudio(song, self._source(song), self._is_new(song)) for song in self._songs.values()
        )
        return AudioReport(self.edit.path, is_written, songs, tuple(self._warnings), self._problem)

    def _is_new(self, song: SongEntry) -> bool:
        return bool(self.changes.get(song.printed_code, {}).keys() & {"file", "deezer"})

    def _source(self, song: SongEntry) -> PlaysFrom:
        if source := self._plays_from(song):
            return source.kind
        return "unanswered" if song.printed_code in self._unanswered else "none"

    def _change(self, song: SongEntry, **values: Any) -> None:
        self.changes[song.printed_code].update(values)
        self._songs[song.printed_code] = replace(song, **values)
