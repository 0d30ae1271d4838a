"""Starts the guide, and stands between it and the rest of the box."""

import asyncio
import logging
import time
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from typing import TYPE_CHECKING

from pibox.core.welcome.view import GuideAnswer
from pibox.daemon import first_switch_on
from pibox.daemon.welcome.actions import WelcomeActions
from pibox.daemon.welcome.run import WelcomeRun
from pibox.daemon.welcome.usb_answers import UsbAnswers
from pibox.daemon.wiring import LiveWiring
from pibox.model.clock import S
from pibox.model.commands import Output
from pibox.model.errors import PiboxError
from pibox.model.events import Claim, RoundStarted
from pibox.model.inputs import Edge, FoundDown, Input, Seen

if TYPE_CHECKING:
    from pibox.daemon.service import Service

# A button that is down at the start asks for the guide if it is let go by then. Else it is stuck.
ASKING_NS = 10 * S
_log = logging.getLogger(__name__)


def keep_welcome(service: "Service", *, has_address: bool) -> AbstractAsyncContextManager[object]:
    assert service.wiring is not None
    service.welcome = WelcomeKeeper(service, service.wiring, has_address=has_address)
    attached = AsyncExitStack()
    attached.callback(service.welcome.close)
    return attached


class WelcomeKeeper:
    def __init__(self, service: "Service", wiring: LiveWiring, *, has_address: bool) -> None:
        self.run: WelcomeRun | None = None
        self._service, self._wiring, self._has_address = service, wiring, has_address
        self._actions = WelcomeActions(service)
        self._usb = UsbAnswers(service.seating)
        self._held_at_start: set[int] = set()
        self._wanted = asyncio.Event()
        self._has_played = False
        self._busy = asyncio.Lock()
        if first_switch_on.is_due():
            self._wanted.set()
        service.subscribe(self._hear)
        service.watch_inputs(self._see)
        service.run_alongside(self._serve)

    @property
    def problem(self) -> PiboxError | None:
        return self._actions.problem

    async def start(self) -> None:
        """It has begun on return, unless it was running already."""
        async with self._busy:
            if self.run is None:
                settings = await asyncio.to_thread(self._service.files.settings)
                self._held_at_start.clear()
                self.run = WelcomeRun(
                    self._service, self._actions, self._wiring, settings, self._has_address
                )
                self._wanted.set()

    async def answer(self, question: int, answer: GuideAnswer, seat: int) -> bool:
        """A phone's, which is carried out on return. False if that question has passed."""
        async with self._busy:
            if self.run is None or self.run.guide.view().question != question:
                return False
            self.run.guide.phone_looks()
            self.run.guide.answer(answer, seat)
            await self._take_a_step()
        return True

    async def be_heard(self) -> None:
        """The search for a speaker may have reached a card that has none."""
        async with self._busy:
            if self.run and self.run.guide.step == "language":
                await self._actions.use_a_seen_speaker()

    async def follow_restore(self) -> None:
        """The settings file is another now. Only a new box that took no wiring is guided on."""
        async with self._busy:
            was_running = await self._stop()
            self._actions.start_afresh()
            self._wiring.follow(await asyncio.to_thread(self._service.files.settings))
        if was_running and first_switch_on.is_due():
            await self.start()

    def close(self) -> None:
        if self.run:
            self.run.close()

    async def _serve(self) -> None:
        while await self._wanted.wait():
            if self._has_played:
                await self._finish_by_play()
            elif self.run is None:
                await self.start()
            while self.run:
                async with self._busy:
                    await self._take_a_step()
                await asyncio.sleep(self.run.pause_s if self.run else 0)
            if not self._has_played:
                self._wanted.clear()

    async def _take_a_step(self) -> None:
        if self.run is None or await self.run.step():
            return
        is_finished = self.run.guide.is_finished
        if is_finished:
            await self._actions.finish()
        await self._stop()
        if is_finished and not self._service.state.seats and not self._service.state.open_round:
            await self._actions.say("tap_to_join")

    async def _stop(self) -> bool:
        run, self.run = self.run, None
        if run:
            run.close()
            await self._actions.use_usual_speaker()
        return run is not None

    async def _finish_by_play(self) -> None:
        self._has_played = False
        if self.run is None and first_switch_on.is_due():
            _log.info("People are playing, so the guide will not be offered again.")
            await self._actions.finish()

    def _hear(self, output: Output) -> None:
        if isinstance(output, RoundStarted) and self.run:
            self.run.guide.give_way()
        elif isinstance(output, Claim) and self._actions.is_new_box:
            self._has_played = True
            self._wanted.set()

    def _see(self, item: Input) -> None:
        if self.run:
            if isinstance(item, Seen) and item.codes:
                self.run.guide.code_seen()
            else:
                self._usb.tell(self.run.guide, item)
        elif time.monotonic_ns() - self._service.zero_ns < ASKING_NS:
            if isinstance(item, FoundDown) and item.t_ns < self._service.zero_ns:
                self._held_at_start.add(item.button)
            elif isinstance(item, Edge) and not item.line and item.button in self._held_at_start:
                self._wanted.set()
