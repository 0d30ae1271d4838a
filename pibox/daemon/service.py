"""The box as `pibox run` runs it: real pins, a journal, and whatever extras are attached."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, closing, suppress
from dataclasses import dataclass
from functools import cached_property

from pibox.daemon.assembly import Rig, assembled
from pibox.daemon.jobs import JobQueue
from pibox.daemon.journal import Journal, saved_states
from pibox.daemon.loop import Listener
from pibox.daemon.setup_files import SetupFiles
from pibox.devices.camera.supervisor import CameraSupervisor
from pibox.devices.gpio import Pins
from pibox.files import paths
from pibox.model.commands import Output, UnknownCard
from pibox.model.inputs import Input
from pibox.play.setup import Setup
from pibox.play.state import State

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Service:
    """What an extra may use. `rig.daemon.box` exists from the `Ready` event on."""

    setup: Setup
    rig: Rig
    files: SetupFiles
    pins: Pins
    journal: Journal | None = None

    @property
    def is_working(self) -> bool:
        """Whether every worker answers. A lost camera or speaker is no worker's failure."""
        parts = self.rig.camera, self.rig.sound, self.journal
        return all(part.is_working for part in parts if part)

    @property
    def camera(self) -> CameraSupervisor | None:
        return self.rig.camera

    @property
    def live_setup(self) -> Setup:
        return self.rig.daemon.box.setup

    @property
    def volume(self) -> int:
        return self.rig.sound.mixer.volume

    def post(self, item: Input) -> None:
        self.rig.daemon.post(item)

    def subscribe(self, listener: Listener) -> Callable[[], None]:
        return self.rig.daemon.subscribe(listener)

    def watch_inputs(self, watcher: Callable[[Input], None]) -> Callable[[], None]:
        return self.rig.daemon.watch_inputs(watcher)

    @property
    def state(self) -> State:
        return self.rig.daemon.box.state

    @cached_property
    def jobs(self) -> JobQueue:
        return JobQueue(self.files, self.rig.daemon)


# Entered before the box starts, and left after it stops.
Extra = Callable[[Service], AbstractAsyncContextManager[object]]


async def serve(
    setup: Setup,
    files: SetupFiles,
    listener: Listener,
    extras: Sequence[Extra],
    pins: Pins,
) -> bool:
    """Returns whether the table asked for a shutdown."""
    tie_us = setup.settings.timings.tie_us
    _log.info("Buttons: %s. Presses within %d µs are a tie.", pins.description, tie_us)
    folder = paths.journal_folder()
    async with AsyncExitStack() as parts:
        rig = await parts.enter_async_context(
            assembled(setup, pins, tune_folder=paths.tune_folder())
        )
        journal = parts.enter_context(closing(Journal(folder, rig.daemon.post)))
        service = Service(setup, rig, files, pins, journal)
        rig.daemon.listeners += [journal.handle, remember_unknown_card, listener]
        for extra in extras:
            await parts.enter_async_context(extra(service))
        service.jobs.post_faults()
        parts.push_async_callback(service.jobs.close)
        await rig.daemon.run(setup, saved_states(folder))
    return rig.daemon.was_shut_down


def remember_unknown_card(output: Output) -> None:
    if isinstance(output, UnknownCard):
        asyncio.get_running_loop().run_in_executor(None, _remember, output.code)


def _remember(code: str) -> None:
    from pibox.decks.editing.unknown import remember

    with suppress(OSError):
        remember(code)
