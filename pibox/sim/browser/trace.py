"""The last few presses as a logic analyser would show them: raw edges, and what they became."""

from collections import deque

from msgspec import Struct

from pibox.buttons.order import Entry, Sequencer
from pibox.buttons.signals import Pressed, Released
from pibox.model.clock import US
from pibox.model.inputs import HOST, Edge, Input
from pibox.model.settings import Settings

_KEPT = 5


class TracedPress(Struct):
    button: int
    t_us: int
    # Each is the time since first contact, and whether the line then read as down.
    edges: list[tuple[int, bool]]
    sure_after_us: int
    held_us: int | None = None


class Trace:
    """It has a debouncer of its own, like the core's, which keeps its presses to itself."""

    def __init__(self, settings: Settings, zero_ns: int) -> None:
        self.presses: deque[TracedPress] = deque(maxlen=_KEPT)
        self._zero_ns = zero_ns
        self._lines = Sequencer((HOST, *settings.seat_numbers), settings.timings)
        self._edges: deque[Edge] = deque(maxlen=500)

    def see(self, item: Input) -> None:
        if isinstance(item, Edge):
            self._edges.append(item)
            self._lines.feed(item)

    def advance(self, t_ns: int) -> None:
        self._lines.advance(t_ns)
        while self._lines.head and self._lines.head.known_ns is not None:
            self._note(self._lines.pop())

    def _note(self, entry: Entry) -> None:
        signal = entry.item
        if isinstance(signal, Pressed) and entry.known_ns is not None:
            edges = [
                ((edge.t_ns - signal.t_ns) // US, edge.down)
                for edge in self._edges
                if edge.button == signal.button and signal.t_ns <= edge.t_ns <= entry.known_ns
            ]
            t_us, sure_us = (
                (signal.t_ns - self._zero_ns) // US,
                (entry.known_ns - signal.t_ns) // US,
            )
            self.presses.appendleft(TracedPress(signal.button, t_us, edges, sure_us))
        elif isinstance(signal, Released):
            press = next((each for each in self.presses if each.button == signal.button), None)
            if press and press.held_us is None:
                press.held_us = signal.held_ns // US
