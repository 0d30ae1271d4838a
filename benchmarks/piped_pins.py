"""`pibox run` with a pipe where the kernel's GPIO events would be.

As from the kernel, an edge arrives on a descriptor with a time that was taken outside the process,
so every wait for Python's lock is counted. Mock pins would hide those.
"""

import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING, cast

from benchmarks.wired_box import run_inside, tell
from pibox.devices.gpio.kernel import KernelPins
from pibox.model.inputs import Edge, Input, Seen

if TYPE_CHECKING:
    from pibox.daemon.service import Service
    from pibox.devices.sound.speaker import Speaker


class PipedPins:
    description = "a pipe"
    resolution_ns = KernelPins.resolution_ns
    lateness_ns = KernelPins.lateness_ns

    def __init__(self) -> None:
        os.set_blocking(self.fileno(), False)

    def fileno(self) -> int:
        return sys.stdin.fileno()

    def drain(self) -> list[Input]:
        with suppress(BlockingIOError):
            lines = os.read(self.fileno(), 1 << 16).decode().splitlines()
            return [_input(*line.split()) for line in lines]
        return []

    def light(self, seat: int, lit: bool) -> None:
        tell("lit" if lit else "dark", seat=seat)

    def close(self) -> None:
        pass


def _input(t_ns: str, verb: str, what: str) -> Input:
    if verb == "see":
        return Seen(int(t_ns), (what,))
    return Edge(int(t_ns), int(what), verb == "down")


@asynccontextmanager
async def _probe(service: "Service") -> AsyncIterator[None]:
    """Tells each frame's time, and at the end how often the sound card ran dry."""
    service.watch_inputs(_tell_frame)
    yield
    tell("underruns", count=cast("Speaker", service.speaker).underruns)


def _tell_frame(item: Input) -> None:
    if isinstance(item, Seen):
        tell("seen", t_ns=item.t_ns, code=item.codes[0])


if __name__ == "__main__":
    run_inside(PipedPins(), _probe)
