"""Sits a crowd of bots at the real daemon: real clock, camera process, QR reader and sound."""

import asyncio
import tempfile
import time
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

from pibox.daemon.assembly import Rig, assembled
from pibox.files import paths
from pibox.model.inputs import Input
from pibox.play.setup import Setup
from pibox.sim.bots import crowd_for
from pibox.sim.devices import CardStand, SimulatedPins
from pibox.sim.realtime import with_camera

_POLL_S = 0.01


class LiveEvening:
    def __init__(
        self,
        setup: Setup,
        rig: Rig,
        stand: CardStand,
        seats: Sequence[int],
        people: Collection[int],
    ) -> None:
        self.rig = rig
        self.crowd = crowd_for(setup, self, seats, people)
        self._setup = setup
        self._stand = stand
        rig.daemon.listeners.append(self.crowd.hear)

    def feed(self, item: Input) -> None:
        self.rig.daemon.post(item)

    def show(self, t_ns: int, code: str | None) -> None:
        self._stand.show(code)

    async def play(self, zero_ns: int) -> None:
        daemon = self.rig.daemon
        playing = asyncio.create_task(self._poll())
        playing.add_done_callback(lambda _: daemon.stop())
        try:
            await daemon.run(self._setup, t_ns=zero_ns)
        finally:
            if playing.done():
                playing.result()
            playing.cancel()

    async def _poll(self) -> None:
        while not self.crowd.is_done:
            self.crowd.poll(time.monotonic_ns())
            await asyncio.sleep(_POLL_S)


@asynccontextmanager
async def live_evening(
    setup: Setup, seats: Sequence[int], people: Collection[int]
) -> AsyncIterator[LiveEvening]:
    with tempfile.TemporaryDirectory(prefix="pibox-") as folder:
        stand = CardStand(Path(folder), Random(setup.seed))
        setup = with_camera(setup, str(stand.path))
        async with assembled(
            setup, SimulatedPins(), tune_folder=paths.tune_folder(), speaker_optional=True
        ) as rig:
            yield LiveEvening(setup, rig, stand, seats, people)
