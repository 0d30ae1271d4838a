"""Keeps what the mixer played as a WAV file whose first sample is at a chosen time."""

import queue
import threading
import wave
from pathlib import Path

from pibox.devices.sound import RATE, Samples
from pibox.files.text import unwritable
from pibox.model.clock import S


class Recorder:
    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self._file = path.open("wb")
        except OSError as error:
            raise unwritable(path, error) from None
        self._zero_ns: int | None = None
        self._has_begun = False
        self._error: OSError | None = None
        self._blocks: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._write, name="recorder", daemon=True)
        self._thread.start()

    def start_at(self, zero_ns: int) -> None:
        self._zero_ns = zero_ns

    def add(self, block: Samples, heard_ns: int) -> None:
        """Called from the sound card's thread, which must never wait for a disk."""
        if not self._has_begun:
            if self._zero_ns is None:
                return
            late = (heard_ns - self._zero_ns) * RATE // S
            if late + len(block) <= 0:
                return
            self._has_begun = True
            self._blocks.put(bytes(4 * max(late, 0)))
            block = block[max(-late, 0) :]
        self._blocks.put(block.tobytes())

    def close(self) -> None:
        self._blocks.put(None)
        self._thread.join()
        if self._error:
            raise unwritable(self._path, self._error)

    def _write(self) -> None:
        try:
            with self._file, wave.open(self._file, "wb") as out:
                out.setparams((2, 2, RATE, 0, "NONE", ""))
                while (block := self._blocks.get()) is not None:
                    out.writeframesraw(block)
        except OSError as error:
            self._error = error
