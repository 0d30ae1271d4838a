"""The journal: outcomes, one record a line, in numbered files. docs/events.md has the format."""

import os
import queue
import time
import zlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from pibox.core.steps import UNDO_DEPTH, apply_record
from pibox.daemon.backlog import Backlog
from pibox.devices.vitals import Worker
from pibox.files.atomic import sync_folder
from pibox.games import decode_state
from pibox.model.commands import Output, RecordKind, Save
from pibox.model.events import as_json
from pibox.model.inputs import DeviceBack, DeviceLost, Input

VERSION = 1
FILE_BYTES = 500_000
KEPT_FILES = 60
RETRY_S = 1.0


class Record(msgspec.Struct, frozen=True):
    version: int
    kind: RecordKind
    # Only ever shown. A Pi has no clock battery, so it orders nothing.
    wall_s: int
    events: list[dict[str, Any]]
    state: msgspec.Raw


def encode_record(save: Save) -> bytes:
    events = [as_json(event) for event in save.events]
    record = Record(VERSION, save.kind, int(time.time()), events, msgspec.Raw(save.state))
    body = msgspec.json.encode(record)
    return b"%08x %s\n" % (zlib.crc32(body), body)


def journal_files(folder: Path) -> list[Path]:
    try:
        return sorted(folder.glob("[0-9]" * 8 + ".jsonl"))
    except OSError:
        return []


def read_records(files: Iterable[Path]) -> Iterator[Record]:
    """A torn or damaged record costs that record alone."""
    for path in files:
        try:
            lines = path.read_bytes().split(b"\n")
        except OSError:
            continue
        yield from filter(None, map(_decode_record, lines))


def saved_states(folder: Path) -> list[bytes]:
    """The undo stack, oldest first. It reads the newest files only, however long the history."""
    stack: deque[bytes] = deque(maxlen=UNDO_DEPTH)
    for record in read_records(journal_files(folder)[-2:]):
        apply_record(stack, record.kind, bytes(record.state))
    return list(stack)


def _decode_record(line: bytes) -> Record | None:
    # A power cut can leave a run of zeros where the file had grown.
    checksum, _, body = line.strip(b"\0").partition(b" ")
    if checksum != b"%08x" % zlib.crc32(body):
        return None
    try:
        record = msgspec.json.decode(body, type=Record)
        decode_state(record.state)
    except msgspec.DecodeError:
        return None
    return record if record.version <= VERSION else None


class Journal:
    """Writes on a thread of its own, because an SD card can take a second over a flush.

    What the disk refuses waits in memory, in order, and is tried again until it is written.
    """

    def __init__(self, folder: Path, post: Callable[[Input], None]) -> None:
        self._folder = folder
        self._post = post
        self._orders: queue.SimpleQueue[bytes | Callable[[], None] | None] = queue.SimpleQueue()
        # More than the journal keeps would be removed as soon as it was written.
        self._waiting = Backlog(FILE_BYTES * KEPT_FILES)
        self._is_held = self._is_failing = False
        # The file that a failed write may have left longer, and its length before.
        self._unfinished: tuple[Path, int] | None = None
        self._thread = Worker("journal", self._work)
        self._thread.start()

    def handle(self, output: Output) -> None:
        if isinstance(output, Save):
            self._orders.put(encode_record(output))

    def hold(self) -> Future[None]:
        """Once this is done, the folder is left alone until `release`."""
        held: Future[None] = Future()

        def hold() -> None:
            self._is_held = True
            if held.set_running_or_notify_cancel():
                held.set_result(None)

        self._orders.put(hold)
        return held

    def release(self, *, forget: bool) -> None:
        """With `forget`, what has waited is dropped: the folder holds other games now."""

        def release() -> None:
            self._is_held = False
            if forget:
                self._waiting.clear()
                self._unfinished = None

        self._orders.put(release)

    @property
    def is_working(self) -> bool:
        return self._thread.answers

    def close(self) -> None:
        self._orders.put(None)
        self._thread.join(10)

    def _work(self) -> None:
        while True:
            try:
                order = self._orders.get(timeout=RETRY_S if self._is_failing else None)
            except queue.Empty:
                self._catch_up()
                continue
            if isinstance(order, bytes):
                self._waiting.add(order)
            elif order:
                order()
            self._catch_up()
            if order is None:
                return

    def _catch_up(self) -> None:
        if self._is_held:
            return
        try:
            while lines := self._waiting.oldest():
                with self._thread.busy():
                    self._append(lines)
                self._waiting.drop_oldest()
        except OSError as error:
            if not self._is_failing:
                problem = f"Cannot write in {self._folder} ({error.strerror})."
                self._post(DeviceLost(time.monotonic_ns(), "disk", problem))
            self._is_failing = True
        else:
            if self._is_failing:
                self._post(DeviceBack(time.monotonic_ns(), "disk"))
            self._is_failing = False

    def _append(self, lines: bytes) -> None:
        self._take_back_unfinished()
        path = self._current_file()
        with path.open("a+b") as file:
            if size := file.tell():
                file.seek(size - 1)
                # A torn record must not run on into this one.
                lines = lines if file.read(1) == b"\n" else b"\n" + lines
            self._unfinished = path, size
            file.write(lines)
            file.flush()
            os.fsync(file.fileno())
        if not size:
            sync_folder(self._folder)
            sync_folder(self._folder.parent)
            for old in journal_files(self._folder)[:-KEPT_FILES]:
                with suppress(OSError):
                    old.unlink()
        self._unfinished = None

    def _take_back_unfinished(self) -> None:
        """Else a record that was written but not flushed would count twice."""
        if self._unfinished:
            path, size = self._unfinished
            with suppress(FileNotFoundError):
                os.truncate(path, min(size, path.stat().st_size))
            self._unfinished = None

    def _current_file(self) -> Path:
        self._folder.mkdir(parents=True, exist_ok=True)
        files = journal_files(self._folder)
        if files and files[-1].stat().st_size < FILE_BYTES:
            return files[-1]
        return self._folder / f"{int(files[-1].stem) + 1 if files else 1:08}.jsonl"
