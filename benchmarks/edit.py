"""From press to lamp while a phone edits one song of a large deck, and the memory that it leaves.

Presses at a steady pace fall all over the edits. Few of those hit the reload, which is brief, so
more are then aimed at it.
"""

import itertools
import json
import re
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from statistics import median
from typing import Any
from urllib.parse import urlsplit

from benchmarks.memory import SONGS, pss_mb
from benchmarks.room import PipedBox, room
from benchmarks.wired_box import PATIENCE_S
from pibox.bench.figures import Figure, percentile, spread
from pibox.model.clock import MS, S

_TURNS = 4
_OPTIONS = ("--players", 2, "--camera", "none", "--web", "--listen", "127.0.0.1", "--port", 0)
# By then a round's song is decoded, and the speech of its reveal made.
_QUIET_AFTER_S = (0.35, 0.4)
# A start adds a line to the file, or takes one away, and so moves every later song.
_EDITS = ({"year": 1999}, {"start_s": 4}, {"year": 2000}, {"start_s": 0})
# More than the daemon reads for anything but a reload, once the song is decoded.
_RELOAD_BYTES = 20_000


class _EditingPhone:
    def __init__(self, box: PipedBox) -> None:
        # When each edit was asked for, and answered.
        self.spans_ns: list[tuple[int, int]] = []
        self._box = box
        self._edits = itertools.cycle(_EDITS)
        self._song = self._ask("GET", "")["songs"][0]["id"]

    def edit(self) -> None:
        asked_ns = time.monotonic_ns()
        self._ask("PATCH", f"/{self._song}", next(self._edits))
        self.spans_ns.append((asked_ns, time.monotonic_ns()))

    @contextmanager
    def editing(self) -> Iterator[None]:
        done = threading.Event()

        def edit_on() -> None:
            while not done.is_set():
                self.edit()

        with ThreadPoolExecutor() as pool:
            edits = pool.submit(edit_on)
            try:
                yield
            finally:
                done.set()
            edits.result()

    def tenth_at(self, t_ns: int) -> int | None:
        """Of the edit that was then going on."""
        during = ((start, end) for start, end in self.spans_ns if start <= t_ns < end)
        return next((10 * (t_ns - start) // (end - start) for start, end in during), None)

    def _ask(self, method: str, path: str, body: object = None) -> Any:
        connection = HTTPConnection(urlsplit(self._box.url).netloc, timeout=PATIENCE_S)
        sent, headers = json.dumps(body) if body else None, {"Cookie": self._box.pair()}
        connection.request(method, f"/api/setup/decks/deck/songs{path}", sent, headers)
        with connection.getresponse() as reply:
            if reply.status != 200:
                raise RuntimeError(f"The box refused: {reply.read().decode()}")
            return json.load(reply)


class _Presser:
    def __init__(self, box: PipedBox) -> None:
        self._box = box
        self._cards = itertools.count()
        self._rng = Random(0)

    def start_round(self) -> None:
        self._box.start_round(next(self._cards))
        self.wait(*_QUIET_AFTER_S)

    def wait(self, least_s: float, most_s: float) -> None:
        time.sleep(self._rng.uniform(least_s, most_s))

    def press(self) -> tuple[int, float]:
        """When it was, and the milliseconds until the lamp."""
        pressed_ns = self._box.edge("down", 1)
        lit_ns = self._box.wait_for("lit", seat=2)["t_ns"]
        self._box.edge("up", 1)
        return pressed_ns, (lit_ns - pressed_ns) / MS

    def play(self, rounds: int) -> Iterator[tuple[int, float]]:
        for _ in range(rounds):
            self.start_round()
            yield self.press()
            self._box.reveal()


def run(quick: bool) -> list[Figure]:
    rounds, reloads = (15, 8) if quick else (125, 100)
    idle: list[float] = []
    busy: dict[int, float] = {}
    with room(SONGS) as here, here.box(*_OPTIONS) as box:
        phone, presser = _EditingPhone(box), _Presser(box)
        # In turns, so that whatever else the computer does falls on both alike.
        for _ in range(_TURNS):
            idle += dict(presser.play(rounds)).values()
            with phone.editing():
                busy |= presser.play(rounds)
        aimed, sizes_mb = _aim_at_reloads(box, phone, presser, reloads)
    tenths = [phone.tenth_at(t_ns) for t_ns in busy]
    during = [delay for t_ns, delay in busy.items() if phone.tenth_at(t_ns) is not None]
    fewest = min(map(tenths.count, range(10)))
    edit_s = median(end - start for start, end in phone.spans_ns) / S
    growth_mb = median(sizes_mb[-4:]) - median(sizes_mb[:4])
    return [
        _against_idle(
            f"Press to lamp while one song of {SONGS:,} is edited ({len(during)} presses, "
            f"{fewest} or more in each tenth of the edit's {edit_s:.1f} s)",
            during,
            idle,
        ),
        _against_idle(f"Press to lamp, aimed at the reload ({len(aimed)} presses)", aimed, idle),
        Figure(
            f"Growth over {reloads} edits (anonymous memory)",
            f"{growth_mb:+.1f} MB",
            "",
            "under 1 MB",
            growth_mb < 1,
        ),
    ]


def _aim_at_reloads(
    box: PipedBox, phone: _EditingPhone, presser: _Presser, count: int
) -> tuple[list[float], list[float]]:
    """Also returns the box's memory after each edit. The first finds how long a reload takes."""
    delays_ms, sizes_mb, reload_s = [], [], 0.0
    with ThreadPoolExecutor() as pool:
        for _ in range(count):
            presser.start_round()
            before = _bytes_read(box)
            edit = pool.submit(phone.edit)
            while _bytes_read(box) < before + _RELOAD_BYTES and not edit.done():
                time.sleep(0.001)
            began_ns = time.monotonic_ns()
            presser.wait(0, reload_s)
            pressed_ns, delay_ms = presser.press()
            edit.result()
            ended_ns = phone.spans_ns[-1][1]
            reload_s = (ended_ns - began_ns) / S
            if pressed_ns < ended_ns:
                delays_ms.append(delay_ms)
            sizes_mb.append(pss_mb(box.process.pid, "Pss_Anon"))
            box.reveal()
    return delays_ms, sizes_mb


def _bytes_read(box: PipedBox) -> int:
    """By the thread that runs the loop, and so takes in the songs."""
    counts = Path(f"/proc/{box.process.pid}/task/{box.process.pid}/io").read_text()
    return int(re.findall(r"rchar: (\d+)", counts)[0])


def _against_idle(what: str, delays_ms: list[float], idle_ms: list[float]) -> Figure:
    p99, idle_p99 = percentile(delays_ms, 99), percentile(idle_ms, 99)
    return Figure(
        what,
        f"p99 {p99:.2f} ms: {p99 / idle_p99:.2f}×; worst {max(delays_ms):.2f} ms; "
        f"{spread(delays_ms, 'ms')}",
        f"idle p99 {idle_p99:.2f} ms; worst {max(idle_ms):.2f} ms",
        "at most 1.5×",
        p99 <= 1.5 * idle_p99,
    )
