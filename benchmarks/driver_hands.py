"""Plays seeded rounds of eight bouncing buttons on the simulated chip, inside the guest.

Each round is played to every method in turn, with the others stopped, so all of them meet the
same rounds and the same moods of the host. Usage: driver_hands.py ROUNDS FILE
"""

import gc
import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec

from benchmarks.driver_listeners import BOUNCE_TIME_S, PINS, SEATS
from pibox.buttons.debounce import SPIKE_NS
from pibox.model.clock import MS, US, S
from pibox.model.settings import Timings
from tests.kernel.guest import chip

CONDITIONS = ("idle", "busy", "frozen")
# A frozen program wakes this long after the round's last edge.
FROZEN_ON_S = 0.02
_MOST_TRIES = 200


class Played(msgspec.Struct, frozen=True):
    """One method's round. Both lists hold (seat, t_ns): as it happened, and as it was ranked."""

    method: str
    condition: str
    touched: list[tuple[int, int]]
    heard: list[tuple[int, int]]
    replays: int = 0


class PlannedEdge(NamedTuple):
    at_ns: int
    seat: int
    down: bool


def plan_round(rng: Random) -> list[PlannedEdge]:
    """Gaps of 0.1 to 10 ms; each button then bounces one to three times, for up to 6 ms."""
    moves, start_ns = [], 0
    for seat in rng.sample(SEATS, len(SEATS)):
        at_ns = start_ns
        for number in range(1 + 2 * rng.randint(1, 3)):
            moves.append(PlannedEdge(at_ns, seat, number % 2 == 0))
            at_ns += rng.randint(100 * US, MS)
        start_ns += round(100 * US * 100 ** rng.random())
    return sorted(moves)


class MethodProcess(subprocess.Popen[str]):
    def __init__(self, method: str) -> None:
        command = [sys.executable, "-m", "benchmarks.driver_listeners", method]
        # lgpio makes a FIFO in the working folder.
        folder = Path("/run", method)
        folder.mkdir(exist_ok=True)
        super().__init__(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=folder
        )
        self.method = method

    def ask(self, word: str) -> list[tuple[int, int]]:
        assert self.stdout is not None
        print(word, file=self.stdin, flush=True)
        return [(seat, t_ns) for seat, t_ns in json.loads(self.stdout.readline())]

    def freeze(self) -> None:
        self.send_signal(signal.SIGSTOP)
        os.waitpid(self.pid, os.WUNTRACED)

    def thaw(self) -> None:
        self.send_signal(signal.SIGCONT)


def press(moves: list[PlannedEdge], pins: range) -> tuple[dict[int, int], bool]:
    """The clock just before each first contact, and whether every bounce kept to its limit."""
    first_ns: dict[int, int] = {}
    rested_ns = dict.fromkeys(SEATS, 0)
    longest_ns = clear_ns = 0
    zero_ns = time.monotonic_ns() + 5 * MS
    for move in moves:
        is_first = move.seat not in first_ns
        _wait_for(max(zero_ns + move.at_ns, clear_ns if is_first else rested_ns[move.seat]))
        before_ns, after_ns = chip.drive(pins[move.seat - 1], not move.down)
        # Hands that are catching up must not squeeze a contact into a spike, which is no press.
        rested_ns[move.seat] = after_ns + SPIKE_NS + 1
        if is_first:
            # The contact fell somewhere within the write, and no pair may be a true tie.
            clear_ns = after_ns + Timings().tie_us * US + 1
        longest_ns = max(longest_ns, after_ns - first_ns.setdefault(move.seat, before_ns))
    return first_ns, longest_ns <= BOUNCE_TIME_S * S


def _wait_for(t_ns: int) -> None:
    # Sleeping leaves the core to the listener, but is too coarse for the last stretch.
    if (spare_ns := t_ns - time.monotonic_ns() - MS) > 0:
        time.sleep(spare_ns / S)
    while time.monotonic_ns() < t_ns:
        pass


def play(listener: MethodProcess, condition: str, moves: list[PlannedEdge]) -> Played:
    """A round that the emulator stretched is played again, whatever was heard in it."""
    pins = PINS[listener.method]
    for replays in range(_MOST_TRIES):
        listener.ask("busy" if condition == "busy" else "idle")
        if condition == "frozen":
            listener.freeze()
        first_ns, is_as_planned = press(moves, pins)
        time.sleep(FROZEN_ON_S)
        listener.thaw()
        heard = listener.ask("?")
        for pin in pins:
            chip.drive(pin, True)
        if is_as_planned:
            return Played(listener.method, condition, list(first_ns.items()), heard, replays)
    raise SystemExit("This machine is too busy to play a bounce of under 10 ms. Try again later.")


def _take_a_core() -> None:
    """Hands wait for no program, but they do wait for the kernel's interrupt threads.

    The host can leave the other emulated core unrun for milliseconds. A line's thread that waited
    there would find its first edge's time overwritten by a bounce, under every method. So these
    rounds never show that race, which on a Pi is left to the RC filter.
    """
    os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(10))
    os.sched_setaffinity(0, {1})
    for name in Path("/proc").glob("[0-9]*/comm"):
        with suppress(FileNotFoundError):
            if re.fullmatch(r"irq/\d+-(pibox|lg)\n", name.read_text()):
                os.sched_setaffinity(int(name.parent.name), {1})
    gc.disable()


def main(rounds: int, file: Path) -> None:
    rng, played = Random(0), []
    with ExitStack() as leaving:
        listeners = [leaving.enter_context(MethodProcess(method)) for method in PINS]
        for listener in listeners:
            leaving.callback(listener.kill)
            listener.ask("idle")
            listener.freeze()
        _take_a_core()
        for number in range(rounds):
            moves = plan_round(rng)
            for listener in rng.sample(listeners, len(listeners)):
                listener.thaw()
                played.append(play(listener, CONDITIONS[number % len(CONDITIONS)], moves))
                listener.freeze()
            if number % 50 == 49:
                print(f"{number + 1} of {rounds} rounds", flush=True)
    file.write_bytes(msgspec.json.encode(played))


if __name__ == "__main__":
    main(int(sys.argv[1]), Path(sys.argv[2]))
