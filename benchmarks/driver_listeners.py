"""One way of hearing eight buttons, as a process in the guest. `driver_hands` starts it.

It answers each line on standard input with one line of JSON:

    idle, busy   Waits until every button is released, and forgets the last round.
    ?            Gives the round's presses in rank order, as [seat, t_ns].
"""

import asyncio
import json
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from pibox.buttons.arbiter import Arbiter
from pibox.buttons.order import Sequencer
from pibox.buttons.signals import Press, Pressed, Released
from pibox.devices.gpio import open_pins
from pibox.model.clock import S, earliest
from pibox.model.settings import Host, Seat, Settings
from tests.kernel.guest import chip

# A line has one owner, so each method has lines of its own. gpiozero knows only those up to 27.
PINS = {"pibox": range(30, 38), "gpiozero": range(4, 12), "gpiozero_bounce_time": range(12, 20)}
SEATS = range(1, 9)
# The longest bounce that is played. More would only make the baseline later.
BOUNCE_TIME_S = 0.01
_PATIENCE_S = 3


class FirstPresses:
    """Keeps each seat's first press, as any careful program would."""

    def __init__(self) -> None:
        self.first_ns: dict[int, int] = {}
        self.down: set[int] = set()

    def press(self, seat: int, t_ns: int) -> None:
        self.first_ns.setdefault(seat, t_ns)
        self.down.add(seat)


class PiboxEars:
    """The daemon's adapter, debouncer and arbiter, woken as the daemon wakes them."""

    def __init__(self, heard: FirstPresses) -> None:
        seats = tuple(Seat(pin, lamp=pin + 10) for pin in PINS["pibox"])
        settings = Settings(seats=seats, host=Host(button=50))
        self._heard = heard
        self._pins = open_pins(settings)
        self._sequencer = Sequencer(range(9), settings.timings)
        self._arbiter = Arbiter(settings.timings.tie_us, Random(0))
        self._timer: asyncio.TimerHandle | None = None
        self._loop = asyncio.new_event_loop()
        self._loop.add_reader(self._pins.fileno() or -1, self._wake)
        threading.Thread(target=self._loop.run_forever, daemon=True).start()

    def _wake(self) -> None:
        safe_ns = time.monotonic_ns() - self._pins.lateness_ns
        for item in self._pins.drain():
            self._sequencer.feed(item)
        self._sequencer.advance(safe_ns)
        while (head := self._sequencer.head) and head.known_ns is not None:
            self._rank_before(head.t_ns)
            if isinstance(signal := self._sequencer.pop().item, Pressed):
                self._arbiter.add(Press(signal.button, signal.t_ns))
            elif isinstance(signal, Released):
                self._heard.down.discard(signal.button)
        self._rank_before(head.t_ns if head else safe_ns)
        if self._timer:
            self._timer.cancel()
        due_ns = earliest(self._sequencer.deadline, None if head else self._arbiter.deadline)
        if due_ns is not None:
            self._timer = self._loop.call_at((due_ns + self._pins.lateness_ns) / S, self._wake)

    def _rank_before(self, t_ns: int) -> None:
        if (deadline_ns := self._arbiter.deadline) is not None and deadline_ns <= t_ns:
            for press in self._arbiter.decide():
                self._heard.press(press.seat, press.t_ns)


def gpiozero_buttons(heard: FirstPresses, pins: range, bounce_time: float | None) -> list[Any]:
    """As gpiozero's documentation has it, with the clock read first thing in the callback."""
    from gpiozero import Button
    from gpiozero.pins.lgpio import LGPIOFactory

    def pressed(seat: int) -> None:
        heard.press(seat, time.monotonic_ns())

    chip.pretend_to_be_a_pi()
    factory = LGPIOFactory(chip=int(chip.device().name.removeprefix("gpiochip")))
    buttons = [Button(pin, bounce_time=bounce_time, pin_factory=factory) for pin in pins]
    for seat, button in zip(SEATS, buttons, strict=True):
        button.when_pressed = partial(pressed, seat)
        button.when_released = partial(heard.down.discard, seat)
    return buttons


def _compute(is_busy: threading.Event) -> None:
    """Stands for whatever else a program does in Python, such as reading a QR code."""
    while is_busy.wait():
        sum(number * number for number in range(1000))


def _wait_until(condition: Callable[[], bool]) -> None:
    limit = time.monotonic() + _PATIENCE_S
    while not condition() and time.monotonic() < limit:
        time.sleep(0.01)


def main(method: str) -> None:
    heard, is_busy = FirstPresses(), threading.Event()
    bounce_time = BOUNCE_TIME_S if method.endswith("bounce_time") else None
    ears = (
        PiboxEars(heard)
        if method == "pibox"
        else gpiozero_buttons(heard, PINS[method], bounce_time)
    )
    threading.Thread(target=_compute, args=(is_busy,), daemon=True).start()
    for line in sys.stdin:
        if line == "?\n":
            _wait_until(lambda: len(heard.first_ns) == len(SEATS))
            is_busy.clear()
        else:
            _wait_until(lambda: not heard.down)
            heard.first_ns.clear()
            heard.down.clear()
            if line == "busy\n":
                is_busy.set()
        print(json.dumps(list(heard.first_ns.items())), flush=True)
    del ears


if __name__ == "__main__":
    main(sys.argv[1])
