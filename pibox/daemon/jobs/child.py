"""The process that does one job."""

import os
import pickle
import signal
import threading
import time
import traceback
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from pibox.daemon.jobs import protocol
from pibox.model.errors import PiboxError


def _do_job(orders: BinaryIO, messages: BinaryIO) -> None:
    order: protocol.Order = pickle.load(orders)
    threading.Thread(target=_stop_once_closed, args=(orders,), daemon=True).start()
    reporter = protocol.Reporter(order, messages)
    try:
        reporter.send(protocol.Done(order.job(reporter, *order.arguments)))
    except PiboxError as error:
        reporter.send(error)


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
