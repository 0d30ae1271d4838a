"""The demo at a keyboard: keys in, the table drawn."""

import asyncio
import os
import re
import sys
import termios
import time
import tty
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rich.live import Live

from pibox.cli.screen import Screen
from pibox.model.inputs import HOST
from pibox.play.setup import Setup
from pibox.sim.live import LiveEvening, live_evening

_KEY = re.compile(r"\x1b[\[O][0-9;]*[A-Za-z~]|.", re.DOTALL)
_ARROWS = {"A": -1, "D": -1, "B": 1, "C": 1}
_FRAME_S = 0.1


async def play_in_terminal(
    setup: Setup, seats: Sequence[int], seat: int, rounds: int | None
) -> None:
    async with live_evening(setup, seats, people={seat} - {0}) as evening:
        evening.crowd.most_rounds = rounds
        screen = Screen(setup, evening.crowd, is_silent=evening.rig.sound.is_silent)
        evening.rig.daemon.listeners.append(screen.hear)
        with _keys(evening, len(setup.settings.seats)), Live(screen, auto_refresh=False) as live:
            drawing = asyncio.create_task(_draw(live))
            try:
                await evening.play(time.monotonic_ns())
            finally:
                drawing.cancel()


async def _draw(live: Live) -> None:
    while True:
        live.refresh()
        await asyncio.sleep(_FRAME_S)


@contextmanager
def _keys(evening: LiveEvening, seat_count: int) -> Iterator[None]:
    keyboard, loop = sys.stdin.fileno(), asyncio.get_running_loop()

    def read() -> None:
        t_ns = time.monotonic_ns()
        try:
            typed = os.read(keyboard, 256).decode(errors="ignore")
        except OSError:
            typed = ""
        for key in _KEY.findall(typed or "q"):
            _act(key, t_ns, evening, seat_count)

    before = termios.tcgetattr(keyboard)
    tty.setcbreak(keyboard)
    loop.add_reader(keyboard, read)
    try:
        yield
    finally:
        loop.remove_reader(keyboard)
        if os.isatty(keyboard):
            termios.tcsetattr(keyboard, termios.TCSAFLUSH, before)


def _act(key: str, t_ns: int, evening: LiveEvening, seat_count: int) -> None:
    crowd, choice = evening.crowd, evening.crowd.choice
    if key in ("q", "Q", "\x04"):
        evening.rig.daemon.stop()
    elif key in map(str, range(1, seat_count + 1)):
        crowd.person_presses(int(key), t_ns)
    elif key == " ":
        crowd.person_presses(HOST, t_ns)
    elif key in ("h", "H") and crowd.people:
        crowd.person_presses(min(crowd.people), t_ns, hold=True)
    elif choice and key in "\r\n":
        choice.made = True
    elif choice and key.startswith("\x1b"):
        choice.at = (choice.at + _ARROWS.get(key[-1], 0)) % len(choice.options)
