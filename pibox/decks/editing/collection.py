"""The user's own music files, indexed so that a look-up costs the same in any collection."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from pibox.decks.answer_cache import AnswerCache
from pibox.decks.availability import source_fault
from pibox.decks.format.entries import SongEntry, why_not_storable
from pibox.decks.identity.identifiers import without_shared_isrcs
from pibox.decks.identity.matching import SongIdentity, best_match
from pibox.decks.importing.tags import music_files, read_song
from pibox.decks.progress import Track, untracked
from pibox.model.sources import AudioFile

_Offer = tuple[SongIdentity, Path]


class Collection:
    def __init__(self, files: Mapping[Path, SongEntry]) -> None:
        self._offers: list[_Offer] = []
        self._index: defaultdict[object, set[int]] = defaultdict(set)
        for path, song in zip(files, without_shared_isrcs(list(files.values())), strict=True):
            for recording in _readings(path, song):
                for key in _index_keys(recording):
                    self._index[key].add(len(self._offers))
                self._offers.append((recording, path))

    def find(self, song: SongEntry) -> Path | None:
        wanted = SongIdentity.of(song)
        near = set[int]().union(*(self._index.get(key, ()) for key in _index_keys(wanted)))
        return best_match(wanted, (self._offers[at] for at in sorted(near)), trust_isrc=True)


def read_collection(
    folders: Sequence[Path], track: Track = untracked
) -> tuple[Collection, list[str]]:
    """Also returns a line for each file or folder that had to be passed over."""
    problems: list[str] = []

    def unreadable(error: OSError) -> None:
        problems.append(f"{error.filename}: cannot read it ({error.strerror}).")

    files = [file for folder in folders for file in music_files(folder, unreadable)]
    cache = AnswerCache[SongEntry]("tags", SongEntry, keep_days=30)
    songs = []
    for file in track(files, "Reading tags"):
        if problem := _unusable(file):
            problems.append(f"{file}: {problem}")
            continue
        with suppress(FileNotFoundError):
            status = file.stat()
            question = str(file.absolute()), status.st_size, status.st_mtime_ns
            songs.append((file, cache.recall(question, partial(read_song, file))))
    cache.discard()
    # Of two copies of a song, the one whose length could be read is the likelier to play.
    songs.sort(key=lambda each: each[1].duration_s is None)
    return Collection(dict(songs)), problems


def _unusable(file: Path) -> str | None:
    if source_fault(AudioFile(str(file))) == "broken_audio":
        return "the file is empty, or cannot be read. Copy it again."
    return why_not_storable(file)


def _readings(path: Path, song: SongEntry) -> list[SongIdentity]:
    """With no artist in its tags or name, a file may lie in Artist/ or in Artist/Album/."""
    folder = path.absolute().parent
    # A karaoke track is often tagged just like the song, and told apart only by where it lies.
    if "karaoke" in f"{folder.name} {path.stem}".lower() and "karaoke" not in song.title.lower():
        song = replace(song, title=f"{song.title} (Karaoke)")
    if song.artist:
        return [SongIdentity.of(song)]
    return [SongIdentity.of(replace(song, artist=(each.name,))) for each in (folder, folder.parent)]


def _index_keys(recording: SongIdentity) -> set[object]:
    """A title with one slip in it keeps its first letters or its last."""
    titles = {each for title in recording.titles for each in (*title.keys, title.short_key)}
    ends = {end for title in titles for end in (title[:6], title[-6:])}
    return {*recording.isrcs, *((artist, end) for artist in recording.artist_keys for end in ends)}
