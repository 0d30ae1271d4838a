"""Work that is done again whenever something has changed, and after it has failed."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from pibox.devices.bluetooth.bus import BusError

RETRY_S, LONGEST_RETRY_S = 0.5, 30.0
# BlueZ often says "busy" once, while it is still making the last change.
_FORGIVEN = 2
_log = logging.getLogger(__name__)


class Duty:
    """Each has a task of its own, so a call that hangs holds up no other duty."""

    def __init__(self, work: Callable[[], Awaitable[float | None]]) -> None:
        """`work` may return the seconds after which it is due again."""
        self._work = work
        self._woken = asyncio.Event()
        self._failures = 0

    @property
    def is_failing(self) -> bool:
        return self._failures > _FORGIVEN

    def wake(self, *_: object) -> None:
        self._woken.set()

    async def run(self) -> None:
        while True:
            self._woken.clear()
            due_s = await self._try()
            with suppress(TimeoutError):
                async with asyncio.timeout(due_s):
                    await self._woken.wait()

    async def _try(self) -> float | None:
        try:
            due_s = await self._work()
        except BusError as error:
            self._failures += 1
            level = logging.WARNING if self._failures == _FORGIVEN + 1 else logging.DEBUG
            _log.log(level, "A call to Bluetooth failed (%s).", error)
            # The failure may itself have caused a signal, which must not make this spin.
            await asyncio.sleep(RETRY_S)
            return min(RETRY_S * (self._failures - 1) ** 2, LONGEST_RETRY_S)
        self._failures = 0
        return due_s
