"""Reads another device's samples from a pipe. Whatever could hang is at the pipe's other end."""

import logging
import os
import select
import subprocess
import threading
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from msgspec import Struct

from pibox.devices.sound import Samples

_POLL_S = 0.02
_PIECE_S = 0.05
# A source with no clock, such as ALSA's `null`, would take a whole core. A real one needs room to
# drift, and to catch up after a stall.
_FASTEST, _CATCH_UP_S = 1.01, 2.0
_log = logging.getLogger(__name__)


class PcmStream(Struct, frozen=True):
    """Interleaved, signed, little-endian samples of 16 bits."""

    # A descriptor, which the reader closes, or a command that writes to its standard output.
    source: int | Sequence[str]
    rate: int
    channels: int


def read_stream(stream: PcmStream, closing: threading.Event) -> Generator[Samples, None, None]:
    """Stereo frames at the stream's own rate, and an empty piece every moment that none come."""
    frame_bytes = 2 * stream.channels
    unread, allowed_s, last_s = b"", _CATCH_UP_S, time.monotonic()
    with _opened(stream.source) as pipe:
        waiting = select.poll()
        waiting.register(pipe, select.POLLIN)
        while not closing.wait(max(0, -allowed_s)):
            if waiting.poll(1000 * _POLL_S):
                if not (chunk := os.read(pipe, round(_PIECE_S * stream.rate) * frame_bytes)):
                    return
                unread += chunk
            whole = len(unread) // frame_bytes * frame_bytes
            frames = np.frombuffer(unread[:whole], "<i2").reshape(-1, stream.channels)
            unread, now_s = unread[whole:], time.monotonic()
            allowed_s = min(allowed_s + (now_s - last_s) * _FASTEST, _CATCH_UP_S)
            allowed_s, last_s = allowed_s - len(frames) / stream.rate, now_s
            yield frames[:, :2] if stream.channels > 1 else frames.repeat(2, axis=1)


@contextmanager
def _opened(source: int | Sequence[str]) -> Iterator[int]:
    if isinstance(source, int):
        try:
            yield source
        finally:
            os.close(source)
        return
    with subprocess.Popen(
        source,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=None if _log.isEnabledFor(logging.DEBUG) else subprocess.DEVNULL,
        start_new_session=True,
    ) as child:
        try:
            assert child.stdout is not None
            yield child.stdout.fileno()
        finally:
            child.kill()


class StreamReader:
    """One stream, on a thread of its own."""

    def __init__(
        self, stream: PcmStream, add: Callable[[Samples], None], on_end: Callable[[], object]
    ) -> None:
        """`on_end` is called only where the stream ends by itself."""
        self._closing = threading.Event()
        self._thread = threading.Thread(
            target=self._run, args=(stream, add, on_end), name="outside sound", daemon=True
        )
        self._thread.start()

    def stop(self) -> None:
        """Never waits."""
        self._closing.set()

    def close(self) -> None:
        self.stop()
        self._thread.join(1)

    def _run(
        self, stream: PcmStream, add: Callable[[Samples], None], on_end: Callable[[], object]
    ) -> None:
        try:
            for frames in read_stream(stream, self._closing):
                if not self._closing.is_set():
                    add(frames)
        except Exception as error:
            # Whoever attached it must hear of its end, whatever the cause.
            _log.warning("Cannot play the phone's sound (%s).", error)
        if not self._closing.is_set():
            on_end()
