"""A box with no Pi, on the real clock, played by bots or by a script."""

import asyncio
import tempfile
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random

from msgspec.structs import replace

from pibox.daemon.assembly import Devices, serve
from pibox.daemon.service import Extra, Service
from pibox.daemon.setup_files import SetupFiles
from pibox.devices.sound.recorder import Recorder
from pibox.files import paths
from pibox.model.clock import S
from pibox.model.inputs import Input
from pibox.play.setup import Setup
from pibox.play.view import TableView
from pibox.sim.bots import crowd_for
from pibox.sim.devices import CardStand, SimulatedButtons
from pibox.sim.script import PlayerAnswer, Script

_POLL_S = 0.01
# A script's lines are posted this far ahead, so a busy computer cannot make them late.
_AHEAD_NS = 5 * S


@contextmanager
def simulated_devices(
    seed: int, recorder: Recorder | None = None
) -> Iterator[tuple[Devices, CardStand]]:
    """Also the stand that their camera watches."""
    with tempfile.TemporaryDirectory(prefix="pibox-") as folder:
        stand = CardStand(Path(folder), Random(seed))
        devices = Devices(
            [SimulatedButtons()],
            camera_source=str(stand.path),
            speaker_optional=True,
            recorder=recorder,
            tune_folder=paths.tune_folder(),
        )
        yield devices, stand


class LiveEvening:
    """Sits a crowd of bots at such a box, which stops when they are done."""

    _service: Service
    _stand: CardStand

    def __init__(self, setup: Setup, seats: Sequence[int], people: Collection[int]) -> None:
        self.crowd = crowd_for(setup, self, seats, people)
        self._setup = setup

    def feed(self, item: Input) -> None:
        self._service.post(item)

    def show(self, t_ns: int, code: str | None) -> None:
        self._stand.show(code)

    def table_view(self) -> TableView:
        return self._service.view()

    async def play(self, files: SetupFiles, audience: Extra) -> None:
        with simulated_devices(self._setup.seed) as (devices, self._stand):
            await serve(self._setup, files, devices, [self._sit_down, audience])

    def _sit_down(self, service: Service) -> None:
        self._service = service
        service.subscribe(self.crowd.hear)
        service.run_alongside(self._poll)

    async def _poll(self) -> None:
        while not self.crowd.is_done:
            self.crowd.poll(time.monotonic_ns())
            await asyncio.sleep(_POLL_S)
        self._service.stop()


async def play_script(
    setup: Setup, script: Script, audience: Extra, recorder: Recorder | None
) -> None:
    """Through the real daemon, player and mixer. The script names its cards, so needs no camera."""

    def perform(service: Service) -> None:
        if recorder:
            recorder.start_at(service.zero_ns)
        service.run_alongside(lambda: _feed(service, script))

    devices = Devices(
        [SimulatedButtons()],
        camera_source="none",
        speaker_optional=recorder is not None,
        recorder=recorder,
    )
    songs = list(filter(None, map(setup.library.find, script.codes)))
    await serve(setup, SetupFiles(), devices, [audience, perform], prepare=songs)


async def _feed(service: Service, script: Script) -> None:
    zero_ns = service.zero_ns
    for item in script.inputs():
        if isinstance(item, PlayerAnswer):
            continue
        if (wait_ns := zero_ns + item.t_ns - _AHEAD_NS - time.monotonic_ns()) > 0:
            await asyncio.sleep(wait_ns / S)
        service.post(replace(item, t_ns=zero_ns + item.t_ns))
    await asyncio.sleep((zero_ns + script.end_ns - time.monotonic_ns()) / S)
    service.stop()
