"""The file that plays a clip of a stored tune: synthesised on first use, then kept.

A kept file's name ends in its checksum, so one that has been damaged is made again.
"""

import hashlib
import os
import tempfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

import msgspec

from pibox.files.atomic import Draft
from pibox.model.sources import Tune

_Writer = Callable[[BinaryIO], None]


class TuneFiles:
    def __init__(self, folder: Path | None) -> None:
        """With no folder, or one that cannot be written, the files last until `close`."""
        self._folder = folder
        self._scratch: tempfile.TemporaryDirectory[str] | None = None
        self._in_memory: BinaryIO | None = None

    def path(self, tune: Tune, seconds: float, start_s: float = 0) -> Path:
        """The file begins at `start_s` of the tune, and lasts `seconds`."""
        from pibox.decks.tunes import synth

        about = msgspec.json.encode((synth.VERSION, tune, float(seconds), float(start_s)))
        key = hashlib.sha256(about).hexdigest()[:24]
        for folder in (self._folder, self._scratch and Path(self._scratch.name)):
            if folder and (kept := _find_whole(folder, key)):
                return kept
        write = partial(synth.write_wav, tune, seconds, start_s)
        if self._folder:
            with suppress(OSError):
                return _make(self._folder, key, write)
        try:
            self._scratch = self._scratch or tempfile.TemporaryDirectory(prefix="pibox-")
            return _make(Path(self._scratch.name), key, write)
        except OSError:
            if not hasattr(os, "memfd_create"):
                raise
        return self._make_in_memory(write)

    def close(self) -> None:
        if self._scratch:
            self._scratch.cleanup()
        if self._in_memory:
            self._in_memory.close()

    def _make_in_memory(self, write: _Writer) -> Path:
        """So that a full disk does not stop the music. It lasts until the next one is made."""
        old, self._in_memory = self._in_memory, os.fdopen(os.memfd_create("tune"), "wb")
        if old:
            old.close()
        write(self._in_memory)
        self._in_memory.flush()
        return Path(f"/proc/{os.getpid()}/fd/{self._in_memory.fileno()}")


def _find_whole(folder: Path, key: str) -> Path | None:
    with suppress(OSError):
        for kept in folder.glob(f"{key}-*.wav"):
            with suppress(OSError), kept.open("rb") as file:
                if kept.name == _name(key, file):
                    return kept
            kept.unlink()
    return None


def _make(folder: Path, key: str, write: _Writer) -> Path:
    with Draft(folder / key) as draft:
        write(draft.file)
        path = folder / _name(key, draft.file)
        draft.keep(path)
    return path


def _name(key: str, file: BinaryIO) -> str:
    file.seek(0)
    checksum = 0
    while block := file.read(1 << 16):
        checksum = zlib.crc32(block, checksum)
    return f"{key}-{checksum:08x}.wav"
