"""Notices a stick, runs the child that imports it, and says what came of it."""

import asyncio
import logging
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import msgspec

from pibox.appliance.stick import Finished, Imported, News
from pibox.appliance.stick.mounts import Stick, plugged_in
from pibox.daemon.service import Service
from pibox.model.inputs import Notice

POLL_S = 1.0
CHILD = (sys.executable, "-P", "-m", "pibox.appliance.stick.child")
_log = logging.getLogger(__name__)


@asynccontextmanager
async def sticks(service: Service) -> AsyncIterator[None]:
    watching = asyncio.create_task(_watch(service))
    try:
        yield
    finally:
        watching.cancel()
        with suppress(asyncio.CancelledError):
            await watching


async def _watch(service: Service) -> None:
    """It looks on during an import, so that a stick that is pulled and put back is read again."""
    done: set[Stick] = set()
    async with asyncio.TaskGroup() as imports:
        importing = None
        while True:
            await asyncio.sleep(POLL_S)
            # A dying stick can hold up even a `stat`.
            present = await asyncio.to_thread(plugged_in)
            done &= present
            if (importing is None or importing.done()) and present - done:
                done.add(stick := min(present - done))
                importing = imports.create_task(_take(service, stick.folder))


async def _take(service: Service, stick: Path) -> None:
    _tell(service, "stick_reading")
    try:
        finished = await _run_child(service, stick)
    except Exception:
        # The next stick must still be noticed.
        _log.exception("The stick's import failed.")
        finished = None
    _conclude(service, finished or Finished("The import stopped short. Try with fewer songs."))


def _conclude(service: Service, finished: Finished) -> None:
    if finished.was_pulled:
        _tell(service, "stick_pulled")
    if finished.problem:
        _tell(
            service, "stick_no_room" if finished.is_box_full else "stick_failed", finished.problem
        )
    if finished.unwritable:
        _tell(service, "stick_unwritable", finished.unwritable)
    if finished.has_cards:
        _tell(service, "stick_printed")
    if finished == Finished():
        _tell(service, "stick_empty")


async def _run_child(service: Service, stick: Path) -> Finished | None:
    child = await asyncio.create_subprocess_exec(
        *CHILD,
        stick,
        msgspec.json.encode(service.live_setup.settings.rules),
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        limit=2**20,
    )
    finished = None
    try:
        assert child.stdout is not None
        async for line in child.stdout:
            news: News = msgspec.json.decode(line, type=News)
            if isinstance(news, Imported):
                # The songs play from here on, while the cards are still being drawn.
                await service.jobs.reload()
                _tell(service, "stick_songs", count=news.songs)
            else:
                finished = news
    except BaseException:
        with suppress(ProcessLookupError):
            child.kill()
        raise
    finally:
        # One that is stuck in the kernel, on a dying stick, must not hold up the box's exit.
        with suppress(TimeoutError):
            await asyncio.wait_for(child.wait(), 5)
    return finished


def _tell(service: Service, key: str, fault: str | None = None, **values: object) -> None:
    service.post(Notice(time.monotonic_ns(), key, values, fault))
