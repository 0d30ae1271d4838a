"""What the daemon and a job's process say to each other.

The daemon writes one `Order` and keeps the pipe open. Its closing tells the child to stop, and it
closes however the daemon dies. The child writes messages, of which the last is `Done` or an error.
Both ends are this program, so a message is a pickle.
"""

import io
import pickle
from collections.abc import Callable, Iterable, Sequence
from typing import Any, BinaryIO, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from pibox.daemon.setup_files import DeckReading, SetupFiles, read_decks
from pibox.model.errors import PiboxError
from pibox.model.settings import Settings
from pibox.model.songs import Deck, FileStamps, Song

T = TypeVar("T")

# How long a child that is told to stop may take to tidy up.
STOP_S = 2.0
# The daemon takes in this many in about a quarter of a millisecond.
SONGS_AT_ONCE = 50
LENGTH_BYTES = 4


class Order(Struct):
    job: Callable[..., object]
    arguments: tuple[Any, ...]
    settings: Settings
    chosen_decks: Sequence[str]
    # Of the decks that the daemon has, by name.
    stamps: dict[str, FileStamps]


class Progress(Struct):
    step: str
    done: int
    total: int
    # Where given, what the job has achieved, which holds even if it is stopped now.
    so_far: Any = None


class SongBatch(Struct):
    """Of the last `DeckReading`, which came without them. They come without its edition."""

    songs: list[Song]


class DecksSent(Struct):
    """There has been a `DeckReading` for each deck that should play."""


class Done(Struct):
    result: Any


Message = Progress | DeckReading | SongBatch | DecksSent | Done | PiboxError


class Reporter:
    """The child's end of the pipe."""

    def __init__(self, order: Order, pipe: BinaryIO) -> None:
        self._order = order
        self._pipe = pipe
        self._told: tuple[str, int] | None = None

    def progress(self, step: str, done: int, total: int) -> None:
        # Once for each per cent, since every message costs the daemon time.
        if (reached := (step, 100 * done // max(total, 1))) != self._told:
            self._told = reached
            self.send(Progress(step, done, total))

    def so_far(self, result: object) -> None:
        self.send(Progress("", 0, 0, result))

    def track(self, items: Sequence[T], step: str, /) -> Iterable[T]:
        for done, item in enumerate(items, 1):
            yield item
            self.progress(step, done, len(items))

    def decks_changed(self) -> None:
        """Those that did are in play before the daemon hears anything more from the job."""
        names = SetupFiles(decks=self._order.chosen_decks).deck_names(self._order.settings)
        for reading in read_decks(names, self._order.stamps):
            self._order.stamps[reading.name] = reading.stamp
            if not isinstance(deck := reading.deck, Deck):
                self.send(reading)
                continue
            self.send(reading._replace(deck=replace(deck, songs=())))
            for start in range(0, len(deck.songs), SONGS_AT_ONCE):
                songs = deck.songs[start : start + SONGS_AT_ONCE]
                self.send(SongBatch([replace(song, edition=None) for song in songs]))
        self.send(DecksSent())

    def send(self, message: Message) -> None:
        _ErrorPickler(body := io.BytesIO()).dump(message)
        self._pipe.write(body.tell().to_bytes(LENGTH_BYTES) + body.getvalue())
        self._pipe.flush()


class _ErrorPickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        """An error goes as its kind and its fields: its `args` would not make it again."""
        if isinstance(value, PiboxError):
            return Exception.__new__, (type(value),), vars(value)
        return NotImplemented
