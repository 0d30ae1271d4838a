"""Carries out the makings in the background, a step to a job, whether or not a page is open.

A slow step gives way to any other job: it is stopped, and goes on afterwards from the answers
that it has cached.
"""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext, suppress

from msgspec.structs import replace

from pibox.daemon.jobs import GaveWay
from pibox.daemon.jobs.protocol import Progress
from pibox.daemon.service import Service
from pibox.decks.making.state import STEPS, Making, Remark, Setback
from pibox.files import paths
from pibox.model.errors import PiboxError
from pibox.model.words import t
from pibox.web.jobs.folders import upload_folder, without_folders
from pibox.web.jobs.incoming import batch_folder
from pibox.web.jobs.making import take_step
from pibox.web.setup.drawing import draw_only_from
from pibox.web.setup.making_records import MakingRecord, load_records, store_record

# After a power cut, the Wi-Fi is often back later than the box.
RETRY_AFTER_S = (60, 300)
# A playlist's pages are not cached, so that step gives way only if Deezer is slow.
_LINK_GRACE_S = 15
_POLL_S = 0.1
_log = logging.getLogger(__name__)

Change = Callable[[MakingRecord | None], MakingRecord | None]


class MakingWorker:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._records: dict[str, MakingRecord] = {}
        self._stored: dict[str, MakingRecord | None] = {}
        self._to_survey: set[str] = set()
        self._retries = Counter[str]()
        self._retry_at: dict[str, float] = {}
        self._busy: tuple[str, asyncio.Task[None]] | None = None
        self._progress: Progress | None = None
        self._loaded, self._woken = asyncio.Event(), asyncio.Event()
        # Held while a step is chosen or its outcome is stored, and while a record is changed.
        self._deciding = asyncio.Lock()

    async def run(self) -> None:
        await self.load()
        while True:
            self._woken.clear()
            await self._retry_those_due()
            if deck_id := self._next():
                await self._work_on(deck_id)
                continue
            due = min(self._retry_at.values(), default=None)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), due and due - time.monotonic())

    async def load(self) -> None:
        """The makings become those on the disk. Once it runs, call this only while `resting`."""
        self._records = await asyncio.to_thread(load_records)
        self._stored = dict(self._records)
        self._retry_at.clear()
        self._loaded.set()
        self._woken.set()

    @asynccontextmanager
    async def resting(self) -> AsyncIterator[None]:
        """No step runs meanwhile, and no making is stored."""
        await self._loaded.wait()
        async with self._deciding:
            if self._busy:
                await _stop(self._busy[1])
                await self._store(self._busy[0])
            yield

    async def records(self) -> dict[str, MakingRecord]:
        await self._loaded.wait()
        for deck_id in await asyncio.to_thread(_without_decks, dict(self._records)):
            await self.change(deck_id, lambda now: None if now and now.has_lost_its_deck else now)
        return dict(self._records)

    async def record_of(self, deck_id: str) -> MakingRecord | None:
        """If its deck has changed since, even by a stopped step, it is surveyed and loaded soon."""
        record = (await self.records()).get(deck_id)
        if record and not record.making.awaits_songs and record.stage in ("done", "stopped"):
            stamp = await asyncio.to_thread(paths.stamps, record.making.deck)
            if stamp != record.stamp and self._records.get(deck_id) is record:
                self._to_survey.add(deck_id)
                self._woken.set()
        return record

    def progress_of(self, deck_id: str) -> Progress | None:
        return self._progress if self._busy and self._busy[0] == deck_id else None

    async def change(self, deck_id: str, change: Change) -> None:
        """The step that is running for this deck is stopped first. None forgets the making."""
        await self._loaded.wait()
        async with self._deciding:
            if self._busy and self._busy[0] == deck_id:
                await _stop(self._busy[1])
            try:
                if record := change(self._records.get(deck_id)):
                    self._records[deck_id] = record
                else:
                    self._records.pop(deck_id, None)
                self._retry_at.pop(deck_id, None)
                del self._retries[deck_id]
                await self._store(deck_id)
            finally:
                self._woken.set()

    def _next(self) -> str | None:
        """A deck that cannot be played yet comes before one whose years are being checked."""
        waiting = [deck_id for deck_id in self._records if self._rank(deck_id) is not None]
        return min(waiting, key=lambda deck_id: self._rank(deck_id) or 0, default=None)

    def _rank(self, deck_id: str) -> int | None:
        record = self._records.get(deck_id)
        if record and record.stage == "working":
            return STEPS.index(record.making.todo[0])
        return 0 if record and deck_id in self._to_survey else None

    async def _work_on(self, deck_id: str) -> None:
        async with self._deciding:
            if self._rank(deck_id) is None:
                return
            grace_s = _grace_s(self._records[deck_id])
            may_be_stopped = grace_s is not None
            step = asyncio.create_task(self._step(deck_id, grace_s))
            self._busy, self._progress = (deck_id, step), None
        try:
            while not (step.done() or (may_be_stopped and self._is_outranked(deck_id))):
                await asyncio.wait([step], timeout=_POLL_S if may_be_stopped else None)
        finally:
            await _stop(step)
        async with self._deciding:
            self._busy = None
            await self._store(deck_id)
            await self._play_if_wanted(deck_id)

    def _is_outranked(self, deck_id: str) -> bool:
        return (self._rank(self._next() or "") or 0) < (self._rank(deck_id) or 0)

    async def _step(self, deck_id: str, grace_s: float | None) -> None:
        record = self._records[deck_id]
        is_survey = record.stage != "working"
        making = replace(record.making, todo=()) if is_survey else record.making
        batch = batch_folder(deck_id, record.batch) if record.batch and not is_survey else None
        uploads, clip_s = upload_folder() / deck_id, self._service.live_setup.settings.audio.clip_s

        def hear(progress: Progress) -> None:
            if progress.so_far:
                self._note(deck_id, progress.so_far, is_survey=is_survey)
            else:
                self._progress = progress

        jobs = self._service.jobs
        giving_way = nullcontext() if grace_s is None else jobs.giving_way(grace_s)
        try:
            async with jobs.turn(hear) as run, giving_way:
                made = await run(take_step, making, record.stamp, batch, uploads, clip_s)
                self._note(deck_id, made, is_survey=is_survey)
        except GaveWay:
            return
        except Exception as error:
            if not is_survey:
                self._fail(deck_id, error)
        self._to_survey.discard(deck_id)
        stamp = await asyncio.to_thread(paths.stamps, self._records[deck_id].making.deck)
        self._records[deck_id] = replace(self._records[deck_id], stamp=stamp)
        self._plan_retry(deck_id)

    def _note(self, deck_id: str, making: Making, *, is_survey: bool) -> None:
        record = self._records[deck_id]
        making = replace(making, todo=record.making.todo) if is_survey else making
        batch = record.batch if making.todo == record.making.todo else None
        self._records[deck_id] = replace(record, making=making, batch=batch)

    def _fail(self, deck_id: str, error: Exception) -> None:
        """Whatever went wrong, the game must go on."""
        if not isinstance(error, PiboxError):
            _log.error("making the deck %s failed", deck_id, exc_info=error)
            error = PiboxError(t("That failed."), t("Try again."))
        record = self._records[deck_id]
        setback = Setback(without_folders(error.for_anyone))
        if record.making.todo:
            making = record.making.after(record.making.todo[0], setback)
            self._records[deck_id] = replace(record, making=making)

    def _plan_retry(self, deck_id: str) -> None:
        record, tries = self._records[deck_id], self._retries[deck_id]
        may_pass = any(each.may_pass for each in record.making.setbacks.values())
        if record.stage == "done" and may_pass and tries < len(RETRY_AFTER_S):
            self._retry_at.setdefault(deck_id, time.monotonic() + RETRY_AFTER_S[tries])

    async def _retry_those_due(self) -> None:
        async with self._deciding:
            for deck_id in [key for key, at in self._retry_at.items() if at <= time.monotonic()]:
                del self._retry_at[deck_id]
                self._retries[deck_id] += 1
                record = self._records[deck_id]
                self._records[deck_id] = replace(record, making=record.making.again())

    async def _play_if_wanted(self, deck_id: str) -> None:
        record = self._records.get(deck_id)
        if not (record and record.wants_play and record.making.survey):
            return
        if record.making.survey.playable and not record.making.awaits_songs:
            making = record.making
            try:
                await draw_only_from(self._service, deck_id)
            except PiboxError as error:
                note = Remark(without_folders(error.for_anyone))
                making = replace(making, notes=(note, *making.notes))
            self._records[deck_id] = replace(record, making=making, wants_play=False)
            await self._store(deck_id)

    async def _store(self, deck_id: str) -> None:
        record, old = self._records.get(deck_id), self._stored.get(deck_id)
        if record != old:
            phrases = self._service.live_setup.phrases
            await asyncio.to_thread(store_record, deck_id, record, old, phrases)
            self._stored[deck_id] = record


def _grace_s(record: MakingRecord) -> float | None:
    """How long its next step may keep other jobs waiting. None where it never gives way."""
    if record.stage != "working" or record.making.todo[0] == "files":
        return None
    if record.making.todo[0] == "list":
        return _LINK_GRACE_S if record.making.recipe.link else None
    return 0


def _without_decks(records: dict[str, MakingRecord]) -> list[str]:
    return [deck_id for deck_id, record in records.items() if record.has_lost_its_deck]


async def _stop(step: asyncio.Task[None]) -> None:
    # A second cancel would cut short the wait for its process.
    if not step.cancelling():
        step.cancel()
    await asyncio.wait([step])
