"""What reading cards costs, beside pyzbar limited to QR on every full frame.

Times are the process's CPU time, and the two sides take turns on the same frames.
"""

import os
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice

import numpy as np
from pyzbar import pyzbar

from pibox.bench.figures import Figure, percentile, ratio, spread
from pibox.bench.frames import HEIGHT, WIDTH, Shot, card_back, exposed, scene, table
from pibox.devices.camera.child import watch
from pibox.devices.camera.filters import Grey
from pibox.devices.camera.reader import RESCUES
from pibox.devices.camera.sources import ticks
from pibox.devices.camera.watcher import RECHECK_FRAMES, Watcher
from pibox.model.codes import song_code

DECODE_TARGET, WAITING_TARGET = 0.15, 0.05
FPS = 15
# The frames in which a new scene is searched, before the waiting begins.
_SETTLING_FRAMES = len(RESCUES) + 2
_CODE = song_code("Beethoven", "Ode to Joy")


def pyzbar_texts(grey: Grey) -> list[str]:
    found = pyzbar.decode(grey, symbols=[pyzbar.ZBarSymbol.QRCODE])
    return [code.data.decode(errors="replace") for code in found]


def decode_figures(quick: bool) -> list[Figure]:
    count = 20 if quick else 200
    return [_fresh_card(count), _nothing_to_read(count)]


def _fresh_card(count: int) -> Figure:
    """Each frame shows another card in another place, so nothing is skipped or remembered."""
    rng, watcher = np.random.default_rng(1), Watcher()
    ground, ours_ms, baseline_ms, unread = table(rng), [], [], 0
    for number in range(count):
        text, shot = song_code("Anon", str(number)), _somewhere(rng)
        frame = exposed(scene(ground, card_back(text), shot), shot.noise, rng)
        # Whoever goes first finds the colder caches.
        if number % 2:
            baseline_ms.append(_timed(pyzbar_texts, frame)[0])
        spent_ms, texts = _timed(watcher.look, frame)
        if not number % 2:
            baseline_ms.append(_timed(pyzbar_texts, frame)[0])
        ours_ms.append(spent_ms)
        unread += texts != [text]
    share = ratio(ours_ms, baseline_ms)
    return Figure(
        f"Decode time: a {WIDTH}×{HEIGHT} frame with a new card",
        f"{spread(ours_ms, 'ms')}, {share:.3f}×" + (f", {unread} not read" if unread else ""),
        spread(baseline_ms, "ms"),
        f"at most {DECODE_TARGET}×",
        share <= DECODE_TARGET and not unread,
    )


def _nothing_to_read(count: int) -> Figure:
    """The longest that a fresh card can be kept waiting: every step runs, and fails."""
    rng, watcher, card = np.random.default_rng(2), Watcher(), card_back(_CODE)
    side = card.width
    card.paste(128, (side * 43 // 100, side * 43 // 100, side * 73 // 100, side * 73 // 100))
    ground, ours_ms, baseline_ms = table(rng), [], []
    for _ in range(count):
        shot = _somewhere(rng)
        frame = exposed(scene(ground, card, shot), shot.noise, rng)
        ours_ms.append(_timed(watcher.look, frame)[0])
        baseline_ms.append(_timed(pyzbar_texts, frame)[0])
    return Figure(
        "Decode time: a moving card with its code half covered",
        f"{spread(ours_ms, 'ms')}, p99 {percentile(ours_ms, 99):.1f} ms",
        spread(baseline_ms, "ms"),
    )


def _somewhere(rng: np.random.Generator) -> Shot:
    x, y = WIDTH / 2 + rng.uniform(-120, 120), HEIGHT / 2 + rng.uniform(-70, 70)
    return replace(Shot(x_px=x, y_px=y), turn_deg=rng.uniform(0, 360), tilt_deg=rng.uniform(0, 15))


def _timed(read: Callable[[Grey], list[str]], frame: Grey) -> tuple[float, list[str]]:
    began_ns = time.process_time_ns()
    texts = read(frame)
    return (time.process_time_ns() - began_ns) / 1e6, texts


def waiting_figures(quick: bool) -> list[Figure]:
    rng, shot = np.random.default_rng(3), Shot(turn_deg=4)
    ground = table(rng)
    views = {"a still table": ground, "a card at rest": scene(ground, card_back(_CODE), shot)}
    return [
        _waiting(what, [exposed(plane, shot.noise, rng) for _ in range(FPS)], 1 if quick else 2)
        for what, plane in views.items()
    ]


def _waiting(what: str, frames: Sequence[Grey], turns: int) -> Figure:
    ours, baseline = [], []
    for _ in range(turns):
        # Four spells hold each of the steps that recheck a still scene.
        ours += _shares_of_a_core(_watch_as_the_child_does, frames, RECHECK_FRAMES, 4)
        baseline += _shares_of_a_core(_decode_every_frame, frames, FPS, 4)
    share = float(np.mean(ours) / np.mean(baseline))
    return Figure(
        f"Waiting CPU: {what}, {FPS} frames a second",
        f"{spread(ours, '% of a core')}, {share:.3f}×",
        spread(baseline, "% of a core"),
        f"at most {WAITING_TARGET}×",
        share <= WAITING_TARGET,
    )


def _shares_of_a_core(
    consume: Callable[[Iterator[Grey]], None], frames: Sequence[Grey], spell: int, spells: int
) -> list[float]:
    """In percent, for each spell of so many frames, played in real time."""
    marks_s = []

    def camera() -> Iterator[Grey]:
        paced = (frame for _, frame in zip(ticks(FPS), cycle(frames), strict=False))
        yield from islice(paced, _SETTLING_FRAMES + 1)
        for _ in range(spells):
            marks_s.append(time.process_time())
            yield from islice(paced, spell)
        marks_s.append(time.process_time())

    consume(camera())
    return [100 * float(spent_s) * FPS / spell for spent_s in np.diff(marks_s)]


def _watch_as_the_child_does(source: Iterator[Grey]) -> None:
    # The pipe holds all the reports of one turn, so nobody need read it.
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb"), os.fdopen(writing, "wb", buffering=0) as out:
        watch(source, out, threading.Event())


def _decode_every_frame(source: Iterator[Grey]) -> None:
    for frame in source:
        pyzbar_texts(frame)
