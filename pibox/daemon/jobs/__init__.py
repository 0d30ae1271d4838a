"""The one queue for long work on decks, and the one way that a running box is reloaded.

Jobs run one at a time, each in a child process: a Pi Zero has memory for no more, and a process
gives its memory back.

A job is a function at the top of a module, of a `protocol.Reporter` and its own arguments. Both
processes import that module, so heavy imports belong inside the function. The daemon takes in the
result in one go, so keep it small. Being stopped is a KeyboardInterrupt.
"""

import asyncio
import importlib
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Protocol, TypeVar, TypeVarTuple

from pibox.daemon.setup_files import DeckReading, SetupFiles
from pibox.model.errors import PiboxError
from pibox.model.inputs import Cured, Reloaded
from pibox.model.settings import Settings
from pibox.model.songs import Library, Song

if TYPE_CHECKING:
    from pibox.daemon.jobs.protocol import Progress, Reporter
    from pibox.daemon.loop import Daemon

R = TypeVar("R")
Ts = TypeVarTuple("Ts")
OnProgress = Callable[["Progress"], object]

_POLL_S = 0.01
_SONGS_FREED_AT_ONCE = 200


class JobDied(PiboxError):
    """Its process ended without an answer."""


class RunJob(Protocol):
    async def __call__(self, job: Callable[["Reporter", *Ts], R], /, *arguments: *Ts) -> R:
        """Raises the job's own error, or `JobDied`. Cancel it to stop the job."""


class JobQueue:
    def __init__(self, files: SetupFiles, daemon: "Daemon") -> None:
        self._files = files
        self._daemon = daemon
        self._queued: set[asyncio.Task[object]] = set()
        self._turn = asyncio.Lock()
        # A reload hands the box both settings and decks, so each must start from the last one's.
        self._reloading = asyncio.Lock()

    @property
    def length(self) -> int:
        """The job that is running counts too."""
        return len(self._queued)

    @asynccontextmanager
    async def turn(self, on_progress: OnProgress = lambda _: None) -> AsyncIterator[RunJob]:
        """Gives the way to run a job. What is looked up in a turn, no other job can change."""

        async def run(job: Callable[["Reporter", *Ts], R], /, *arguments: *Ts) -> R:
            # Neither the box's start nor its buttons should wait for this.
            await asyncio.to_thread(importlib.import_module, "pibox.daemon.jobs.parent")
            from pibox.daemon.jobs import parent, protocol

            files, settings = self._files, self._daemon.box.setup.settings
            order = protocol.Order(job, arguments, settings, files.chosen_decks, files.stamps())
            result: R = await parent.run_in_child(order, files, self._reload_decks, on_progress)
            return result

        task = asyncio.current_task()
        assert task is not None
        self._queued.add(task)
        try:
            async with self._turn:
                yield run
        finally:
            self._queued.remove(task)

    async def reload_settings(self) -> None:
        """It waits for no job, and the decks stay as they are."""
        async with self._reloading:
            settings = await asyncio.to_thread(self._files.settings)
            await self._hand_over(settings, self._daemon.box.setup.library, "broken_settings")

    def post_faults(self) -> None:
        for fault in self._files.take_faults():
            self._daemon.post(fault)

    async def close(self) -> None:
        """Stops the job that is running, and drops those that wait."""
        for task in self._queued:
            task.cancel()
        await asyncio.gather(*self._queued, return_exceptions=True)

    async def _reload_decks(self, readings: Sequence[DeckReading]) -> None:
        async with self._reloading:
            settings = self._daemon.box.setup.settings
            retired = self._files.songs_replaced_by(readings)
            library = await asyncio.to_thread(self._files.library_from, readings)
            await self._hand_over(settings, library, "broken_deck")
        await _free_gradually(retired)

    async def _hand_over(self, settings: Settings, library: Library, fault: str) -> None:
        """They are in play on return. The core holds an input back while an earlier one bounces."""
        before = self._daemon.box.setup
        self._daemon.post(Reloaded(time.monotonic_ns(), settings, library))
        # Those that still hold have been found again.
        self._daemon.post(Cured(time.monotonic_ns(), fault))
        self.post_faults()
        while self._daemon.box.setup is before:
            await asyncio.sleep(_POLL_S)


async def _free_gradually(songs: list[Song]) -> None:
    """Freeing a large deck in one go would keep a lamp waiting for milliseconds."""
    while songs:
        del songs[-_SONGS_FREED_AT_ONCE:]
        await asyncio.sleep(0)
