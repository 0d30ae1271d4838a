"""Passes on what the camera reports, but not that it is missing where nobody would miss it."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from pibox.model.inputs import Cured, DeviceLost, Input


class CameraFault:
    def __init__(self, post: Callable[[Input], None]) -> None:
        self.has_scanner = self._is_given_up = False
        self._post = post
        self._loop = asyncio.get_running_loop()

    def hear(self, item: Input) -> None:
        """From the camera's thread, which repeats a loss for as long as it lasts."""
        with suppress(RuntimeError):  # The loop has closed.
            # On the loop, since a camera can fail before the extras have looked for a scanner.
            self._loop.call_soon_threadsafe(self._pass_on, item)

    def note_scanner(self, *, has_scanner: bool) -> None:
        if has_scanner:
            self._cure()
        self.has_scanner = has_scanner

    def give_up(self) -> None:
        """The owner has said that there is no camera."""
        self._cure()
        self._is_given_up = True

    @property
    def _is_excused(self) -> bool:
        return self.has_scanner or self._is_given_up

    def _cure(self) -> None:
        if not self._is_excused:
            self._post(Cured(time.monotonic_ns(), "no_camera"))

    def _pass_on(self, item: Input) -> None:
        if not (self._is_excused and isinstance(item, DeviceLost)):
            self._post(item)
