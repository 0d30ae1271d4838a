"""What the daemon and a job's process say to each other.

The daemon writes one `Order` and keeps the pipe open. Its closing tells the child to stop, and it
closes however the daemon dies. The child writes messages, of which the last is `Done` or `Failure`.
Both ends are this program, so a message is a pickle.
"""

import pickle
from collections.abc import Iterable, Sequence
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from pibox.daemon.setup_files import FileStamp
from pibox.model.errors import DeviceError, InputError, PiboxError, Place
from pibox.model.settings import Settings
from pibox.model.songs import Deck, Song

R = TypeVar("R")
T = TypeVar("T")

# How long a child that is told to stop may take to tidy up.
STOP_S = 2.0
# The daemon takes in this many in about a quarter of a millisecond.
SONGS_AT_ONCE = 50
LENGTH_BYTES = 4


class Reporter(Protocol):
    def progress(self, step: str, done: int, total: int) -> None: ...

    def track(self, items: Sequence[T], step: str, /) -> Iterable[T]:
        """Reports the progress of a loop."""

    def decks_changed(self) -> None:
        """Those that did are in play before the daemon hears anything more from the job."""


class Job(Struct, Generic[R]):
    """Subclass it, with the job's arguments as fields.

    Both processes import the subclass's module, so heavy imports belong inside `run`. The daemon
    takes in the result in one go, so keep it small, and of types that the daemon has loaded.
    """

    def run(self, reporter: Reporter) -> R:
        """Called in the child. Being stopped is a KeyboardInterrupt."""
        raise NotImplementedError


class JobDied(PiboxError):
    """Its process ended without an answer."""


class Order(Struct):
    job: Job[Any]
    settings: Settings
    chosen_decks: Sequence[str]
    # Of the decks that the daemon has, by name.
    stamps: dict[str, FileStamp | None]


class Progress(Struct):
    step: str
    done: int
    total: int


class Done(Struct):
    result: Any


class Failure(Struct):
    kind: type[PiboxError]
    place: Place | None
    problem: str
    cure: str
    shell_cure: str

    @classmethod
    def of(cls, error: PiboxError) -> "Failure":
        # A narrower class could make the daemon import the library that raised it.
        kind = next(k for k in (InputError, DeviceError, PiboxError) if isinstance(error, k))
        place = error.place if isinstance(error, InputError) else None
        return cls(kind, place, error.problem, error.cure, error.shell_cure)

    def error(self) -> PiboxError:
        if self.place:
            return InputError(self.place, self.problem, self.cure, shell_cure=self.shell_cure)
        return self.kind(self.problem, self.cure, shell_cure=self.shell_cure)


class DeckHead(Struct):
    """One for each deck that should play, in order. A deck's songs follow it."""

    name: str
    stamp: FileStamp | None
    # Without its songs; None where it has not changed.
    deck: Deck | Failure | None


class SongBatch(Struct):
    # Without their edition, which is the deck's.
    songs: list[Song]


class DecksSent(Struct):
    pass


Message = Progress | DeckHead | SongBatch | DecksSent | Done | Failure


def pack(message: Message) -> bytes:
    body = pickle.dumps(message)
    return len(body).to_bytes(LENGTH_BYTES) + body
