"""The paths that a deck holds. A new key that holds one belongs in `with_paths`."""

from collections.abc import Callable

from msgspec.structs import replace

from pibox.decks.editing.attaching import kind_of
from pibox.decks.format.entries import SONG_LISTS, DeckFile, SongEntry
from pibox.files import paths

# For each path as a deck writes it: its name in the backup, and the file's size if it was there.
DeckPaths = dict[str, tuple[str, int | None]]


def with_paths(deck: DeckFile, changed: Callable[[str], str]) -> DeckFile:
    def moved(songs: tuple[SongEntry, ...]) -> tuple[SongEntry, ...]:
        return tuple(
            replace(
                song,
                file=song.file and changed(song.file),
                detached=tuple(
                    changed(it) if kind_of(it) == "file" else it for it in song.detached
                ),
            )
            for song in songs
        )

    is_built_in = deck.edition in paths.built_in_names("editions")
    edition = deck.edition if is_built_in else changed(deck.edition)
    lists = {name: moved(getattr(deck, name)) for name in SONG_LISTS}
    return replace(deck, edition=edition, **lists)


def paths_in(deck: DeckFile) -> list[str]:
    found: dict[str, str] = {}
    with_paths(deck, lambda written: found.setdefault(written, written))
    return list(found)
