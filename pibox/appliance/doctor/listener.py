"""Waits on the buttons for the wiring test."""

import select
import time
from collections.abc import Collection

from pibox.appliance.doctor.bounce import measure
from pibox.devices.seats import ButtonSource
from pibox.model.clock import MS, S
from pibox.model.inputs import Edge, FoundDown
from pibox.model.settings import Timings

# Long enough to catch a worn switch's second tap, and too short for a finger's.
_QUIET_MS = 80

Moves = dict[int, list[Edge]]


class PushListener:
    def __init__(self, buttons: ButtonSource, timings: Timings) -> None:
        self.down: set[int] = set()
        self._buttons = buttons
        self._timings = timings

    def watch(self, seconds: float) -> Moves:
        moves: Moves = {}
        until = time.monotonic() + seconds
        self._collect(moves, 0)
        while (left_s := until - time.monotonic()) > 0:
            self._collect(moves, left_s)
        return moves

    def next_push(self, patience_s: float, deaf_to: Collection[int]) -> Moves:
        """The lines that moved in the next push, once they are at rest; none if nobody pushed."""
        quiet_ns = max(_QUIET_MS, self._timings.release_ms) * MS
        resting_down, moves = set(self.down), Moves()
        until = time.monotonic() + patience_s
        while True:
            # The clock is read before the drain, so that a pause of ours is not taken for quiet.
            t_ns = time.monotonic_ns()
            self._collect(moves, 0.01)
            moves = {button: edges for button, edges in moves.items() if button not in deaf_to}
            last_ns = max((edges[-1].t_ns for edges in moves.values()), default=t_ns)
            is_held = bool((self.down - resting_down) & moves.keys())
            if t_ns - last_ns >= quiet_ns and not is_held:
                if pushed := self._without_spikes(moves, resting_down):
                    return pushed
                moves = {}
            # A push that has begun gets as long again to end.
            if t_ns / S > until + (patience_s if moves else 0):
                return self._without_spikes(moves, resting_down)

    def _without_spikes(self, moves: Moves, resting_down: set[int]) -> Moves:
        return {
            button: edges
            for button, edges in moves.items()
            if button in resting_down or not measure(edges, self._timings).is_spike
        }

    def _collect(self, moves: Moves, wait_s: float) -> None:
        fileno = self._buttons.fileno()
        select.select([] if fileno is None else [fileno], [], [], wait_s)
        for item in sorted(self._buttons.drain(), key=lambda item: item.t_ns):
            if isinstance(item, FoundDown):
                self.down.add(item.button)
            elif isinstance(item, Edge):
                moves.setdefault(item.button, []).append(item)
                (self.down.add if item.down else self.down.discard)(item.button)
