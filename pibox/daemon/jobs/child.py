"""The process that does one job. It also reads the decks that changed, so the daemon need not."""

import os
import pickle
import signal
import threading
import time
import traceback
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

from msgspec.structs import replace

from pibox.daemon.jobs import protocol
from pibox.daemon.jobs.protocol import SONGS_AT_ONCE, DeckHead, Failure, Message, Order
from pibox.daemon.setup_files import SetupFiles, read_decks
from pibox.model.errors import PiboxError
from pibox.model.songs import Deck

T = TypeVar("T")


class PipeReporter:
    def __init__(self, order: Order, pipe: BinaryIO) -> None:
        self._order = order
        self._pipe = pipe
        self._told: tuple[str, int] | None = None

    def progress(self, step: str, done: int, total: int) -> None:
        # Once for each per cent, since every message costs the daemon time.
        if (reached := (step, 100 * done // max(total, 1))) != self._told:
            self._told = reached
            self.send(protocol.Progress(step, done, total))

    def track(self, items: Sequence[T], step: str, /) -> Iterable[T]:
        for done, item in enumerate(items, 1):
            yield item
            self.progress(step, done, len(items))

    def decks_changed(self) -> None:
        names = SetupFiles(decks=self._order.chosen_decks).deck_names(self._order.settings)
        for name, stamp, deck in read_decks(names, self._order.stamps):
            if isinstance(deck, Deck):
                self.send(DeckHead(name, stamp, replace(deck, songs=())))
                self._send_songs(deck)
            else:
                self.send(DeckHead(name, stamp, Failure.of(deck) if deck else None))
            self._order.stamps[name] = stamp
        self.send(protocol.DecksSent())

    def send(self, message: Message) -> None:
        self._pipe.write(protocol.pack(message))
        self._pipe.flush()

    def _send_songs(self, deck: Deck) -> None:
        for start in range(0, len(deck.songs), SONGS_AT_ONCE):
            songs = deck.songs[start : start + SONGS_AT_ONCE]
            self.send(protocol.SongBatch([replace(song, edition=None) for song in songs]))


def _do_job(orders: BinaryIO, messages: BinaryIO) -> None:
    order: Order = pickle.load(orders)
    threading.Thread(target=_stop_once_closed, args=(orders,), daemon=True).start()
    reporter = PipeReporter(order, messages)
    try:
        reporter.send(protocol.Done(order.job.run(reporter)))
    except PiboxError as error:
        reporter.send(Failure.of(error))


def _stop_once_closed(orders: BinaryIO) -> None:
    os.read(orders.fileno(), 1)
    # As Ctrl-C would, so that a file that is being written is tidied away.
    signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)
    time.sleep(protocol.STOP_S)
    os._exit(1)


def main() -> None:
    # A shell starts a background command with this signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with suppress(OSError):  # Where memory runs out, the game comes first.
        Path("/proc/self/oom_score_adj").write_text("1000")
    # Nothing that a job prints or starts may touch the two pipes.
    orders, messages = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    try:
        with suppress(KeyboardInterrupt, BrokenPipeError, EOFError):
            _do_job(orders, messages)
    except Exception:
        traceback.print_exc()
    finally:
        # An ordinary exit would try again to write to a daemon that has gone.
        os._exit(0)


if __name__ == "__main__":
    main()
