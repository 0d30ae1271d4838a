"""`pibox run` with a pipe where the kernel's GPIO events would be.

As from the kernel, an edge arrives on a descriptor with a time that was taken outside the process,
so every wait for Python's lock is counted. Mock pins would hide those.
"""

import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from benchmarks.wired_box import run_inside, tell
from pibox.daemon import assembly, service
from pibox.daemon.assembly import Rig
from pibox.devices import gpio
from pibox.devices.gpio.kernel import KernelPins
from pibox.model.inputs import Edge, Input, Seen


class PipedPins:
    description = "a pipe"
    guard_ns = KernelPins.guard_ns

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


def _watched(inner: Any) -> Any:
    """Tells each frame's time, and at the end how often the sound card ran dry."""

    @asynccontextmanager
    async def assembled(*args: Any, **kwargs: Any) -> AsyncIterator[Rig]:
        async with inner(*args, **kwargs) as rig:
            rig.daemon.input_watchers.append(_tell_frame)
            yield rig
            tell("underruns", count=rig.sound.output.underruns)

    return assembled


def _tell_frame(item: Input) -> None:
    if isinstance(item, Seen):
        tell("seen", t_ns=item.t_ns, code=item.codes[0])


if __name__ == "__main__":
    vars(gpio).update(open_pins=lambda _: PipedPins())
    vars(service).update(assembled=_watched(assembly.assembled))
    run_inside()
