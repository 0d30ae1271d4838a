"""Blinks a count for each fault while the box cannot be heard. docs/doctor.md has the table.

The game's lamps come first: a count uses only those that the game has off, never shows in a
round, and stops the moment that the game moves a lamp.
"""

import asyncio
import time

from pibox.daemon.service import Service
from pibox.model.clock import S
from pibox.model.commands import Output
from pibox.model.events import Fault, Lamp, RoundStarted
from pibox.play.view import TableView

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
# How long a passing fault is shown. One that lasts is shown until it is cured.
SHOWN_NS = 10 * 60 * S
_MUTING = {"no_speaker", "no_voice"}


def blink_codes(service: Service) -> None:
    blinker = Blinker(service)
    service.subscribe(blinker.hear)
    service.run_alongside(blinker.show)


class Blinker:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._passing_ns: dict[str, int] = {}
        self._unheard: dict[str, str] = {}
        self._flashing: set[int] = set()
        self._has_played = False
        self._game_has_moved = False

    def hear(self, output: Output) -> None:
        match output:
            case Fault() if output.reason in COUNTS:
                # A card that finds no speaker says so too, and that must not outlast the cure.
                if output.reason not in _lasting(self._service.view()) | _MUTING:
                    self._passing_ns[output.reason] = output.t_ns
                if not self._service.speaker.is_alive:
                    self._unheard[output.reason] = output.brief
            case Lamp():
                # The game has set this lamp already, so it is no longer ours to put out.
                self._flashing.discard(output.seat)
                self._give_way()
            case RoundStarted():
                self._has_played = True
                self._give_way()

    async def show(self) -> None:
        shown = 0
        while True:
            self._game_has_moved = False
            await asyncio.sleep(PAUSE_S)
            view, t_ns = self._service.view(), time.monotonic_ns()
            recent = {each for each, at_ns in self._passing_ns.items() if t_ns - at_ns < SHOWN_NS}
            faults = (_lasting(view) | recent) & COUNTS.keys()
            self._catch_up(faults)
            if self._must_blink(faults, view):
                counts = sorted(COUNTS[reason] for reason in faults)
                shown = next((count for count in counts if count > shown), counts[0])
                await self._flash(shown, {seat.seat for seat in view.seats if seat.lamp == "off"})

    def _must_blink(self, faults: set[str], view: TableView) -> bool:
        # A round that was left open at the last power cut is no reason to hide a fault at boot.
        in_a_round = self._has_played and view.round is not None and view.round.step != "over"
        return "no_speaker" in faults or ("no_voice" in faults and not in_a_round)

    def _catch_up(self, faults: set[str]) -> None:
        """A USB speaker can turn up after the faults at boot were spoken to nobody."""
        if "no_speaker" not in faults:
            unheard, self._unheard = self._unheard, {}
            for reason, words in unheard.items():
                if reason in faults:
                    self._service.speak(words)

    async def _flash(self, count: int, free_seats: set[int]) -> None:
        for _ in range(count):
            if self._game_has_moved:
                return
            self._flashing = set(free_seats)
            for seat in free_seats:
                self._service.lamps.light(seat, True)
            await asyncio.sleep(FLASH_S)
            self._put_out()
            await asyncio.sleep(GAP_S)

    def _give_way(self) -> None:
        self._game_has_moved = True
        self._put_out()

    def _put_out(self) -> None:
        while self._flashing:
            self._service.lamps.light(self._flashing.pop(), False)


def _lasting(view: TableView) -> set[str]:
    return {fault.reason for fault in view.faults}
