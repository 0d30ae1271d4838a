"""Blinks a count for each fault while the box cannot be heard. docs/doctor.md has the table.

The game's lamps come first: a count uses only those that the game has off, never shows in a
round, and stops the moment that the game moves a lamp.
"""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from pibox.daemon.service import Service
from pibox.model.clock import S
from pibox.model.commands import Output
from pibox.model.events import Fault, Lamp, RoundStarted, Say

# No count is 1, which could be taken for a lamp of the game's.
COUNTS = {
    "no_speaker": 2,
    "no_voice": 3,
    "no_camera": 4,
    "low_voltage": 5,
    "broken_settings": 6,
    "broken_deck": 6,
    "stuck_button": 7,
    "chattering_button": 7,
    "no_disk": 8,
    "no_web": 8,
    "wifi_failed": 8,
    "stick_failed": 8,
    "stick_no_room": 8,
    "stick_unwritable": 8,
}
# A short flash and a long gap, so that a count does not look like the game's even blink.
FLASH_S, GAP_S, PAUSE_S = 0.15, 0.45, 3.0
# How long a fault is shown, unless it is a device's: those last until the device is back.
SHOWN_NS = 10 * 60 * S


@asynccontextmanager
async def blink_codes(service: Service) -> AsyncIterator[None]:
    blinker = Blinker(service)
    service.subscribe(blinker.handle)
    try:
        yield
    finally:
        blinker.stop()


class Blinker:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._raised_ns: dict[str, int] = {}
        self._in_the_game: set[int] = set()
        self._flashing: set[int] = set()
        self._has_played = False
        self._task: asyncio.Task[None] | None = None
        self._unheard: dict[str, Say] = {}
        self._being_said: str | None = None

    def handle(self, output: Output) -> None:
        match output:
            case Fault() if output.reason in COUNTS:
                self._raised_ns[output.reason] = output.t_ns
                self._being_said = output.reason
                if self._task is None or self._task.done():
                    self._restart()
            case Say() if self._being_said:
                if not self._has_speaker:
                    self._unheard[self._being_said] = output
                self._being_said = None
            case Lamp():
                # The game has set this lamp already, so it is no longer ours to put out.
                self._flashing.discard(output.seat)
                self._in_the_game.discard(output.seat)
                if output.state != "off":
                    self._in_the_game.add(output.seat)
                self._restart()
            case RoundStarted():
                self._has_played = True
                self._restart()

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._put_out()

    @property
    def _has_speaker(self) -> bool:
        return self._service.speaker.is_alive

    def _restart(self) -> None:
        self.stop()
        self._task = asyncio.create_task(self._show()) if self._faults() else None

    def _faults(self) -> list[str]:
        camera, t_ns = self._service.camera, time.monotonic_ns()
        lasts = {
            "no_speaker": not self._has_speaker,
            "no_voice": True,
            "no_camera": camera is not None and not camera.seeing.is_set(),
        }
        raised = self._raised_ns.items()
        return [reason for reason, at_ns in raised if lasts.get(reason, t_ns - at_ns < SHOWN_NS)]

    def _counts(self) -> list[int]:
        faults = self._faults()
        if "no_speaker" not in faults and "no_voice" not in faults:
            return []
        # A round that was left open at the last power cut is no reason to hide a fault at boot.
        if self._has_speaker and self._has_played and self._service.state.open_round:
            return []
        return sorted({COUNTS[reason] for reason in faults})

    async def _show(self) -> None:
        shown = 0
        while self._faults():
            await asyncio.sleep(PAUSE_S)
            self._catch_up()
            if counts := self._counts():
                shown = next((count for count in counts if count > shown), counts[0])
                await self._flash(shown)

    def _catch_up(self) -> None:
        """A USB speaker can turn up after the faults at boot were spoken to nobody."""
        if self._has_speaker:
            unheard, self._unheard = self._unheard, {}
            for reason in self._faults():
                if reason in unheard:
                    self._service.speak(unheard[reason])

    async def _flash(self, count: int) -> None:
        for _ in range(count):
            self._flashing = set(self._service.live_setup.settings.seat_numbers) - self._in_the_game
            for seat in self._flashing:
                self._service.lamps.light(seat, True)
            await asyncio.sleep(FLASH_S)
            self._put_out()
            await asyncio.sleep(GAP_S)

    def _put_out(self) -> None:
        while self._flashing:
            self._service.lamps.light(self._flashing.pop(), False)
