"""The memory of all the box's processes, with a large deck and through thousands of rounds."""

import re
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from os import environ
from pathlib import Path
from statistics import median
from unittest.mock import patch

from benchmarks.room import LIBRARIES, Room, blank_picture, room
from benchmarks.virtual_bluez import PrivateBus, VirtualBluetooth, on_a_thread
from pibox.bench.figures import Figure, spread

SONGS = 10_000
# Caches of speech, songs played and undo steps are all bounded, and full by then.
_WARM_UP_ROUNDS = 500
_SAMPLES = 50


def run(quick: bool) -> list[Figure]:
    warm_up, rounds = (100, 250) if quick else (_WARM_UP_ROUNDS, 5000)
    with room(SONGS) as here:
        libraries_mb = _libraries_mb(here)
        camera = ("--camera", blank_picture(here.folder / "table.pgm"))
        options = ("--players", 4, *camera, "--web", "--listen", "127.0.0.1", "--port", 0)
        sizes_mb, racing_mb, resting_mb = [], [], []
        with here.box(*options) as box:
            for number in range(warm_up + rounds):
                box.start_round(number)
                box.tap(1, 2, 3)
                if is_sampled := number >= warm_up and number % (rounds // _SAMPLES) == 0:
                    time.sleep(1)  # Until the whole clip is decoded.
                    sizes_mb.append(pss_mb(box.process.pid))
                    racing_mb.append(pss_mb(box.process.pid, "Pss_Anon"))
                box.reveal()
                if is_sampled:
                    time.sleep(1)  # Until the freed heap has been given back.
                    resting_mb.append(pss_mb(box.process.pid, "Pss_Anon"))
            if "pibox:" in box.log:
                raise RuntimeError(f"A part of the box was lost, and so not measured.\n{box.log}")
        linked_mb = _with_a_phone(here, options, 5 if quick else _SAMPLES)
    # The system may drop idle pages of the libraries' files, which would hide a leak.
    growth_mb, swing_mb = (median(mb[-5:]) - median(mb[:5]) for mb in (resting_mb, racing_mb))
    return [
        Figure(
            f"Memory mid-round, {SONGS:,} songs (PSS)",
            f"{spread(sizes_mb, 'MB', 0)}: {median(sizes_mb) / libraries_mb:.2f}×",
            f"one process with just the libraries: {libraries_mb:.0f} MB",
            "at most 150 MB",
            max(sizes_mb) <= 150,
        ),
        Figure(
            f"Growth over {rounds:,} rounds (anonymous memory, between rounds)",
            f"{growth_mb:+.1f} MB",
            f"mid-round, with what decoding has just freed: {swing_mb:+.1f} MB",
            "under 2 MB",
            growth_mb < 2,
        ),
        Figure(
            f"Memory with a phone playing by Bluetooth, {SONGS:,} songs (PSS)",
            spread(linked_mb, "MB", 0),
            "",
            "at most 170 MB",
            max(linked_mb) <= 170,
        ),
    ]


def _with_a_phone(here: Room, options: Sequence[object], rounds: int) -> list[float]:
    """The installed box, which has played songs of its own before the phone links."""
    bus = PrivateBus(here.folder)
    air, sizes_mb = VirtualBluetooth(bus.address), []
    with ExitStack() as parts:
        parts.callback(bus.stop)
        do = parts.enter_context(on_a_thread(air))
        parts.enter_context(patch.dict(environ, DBUS_SYSTEM_BUS_ADDRESS=bus.address))
        box = parts.enter_context(here.box(*options, "--appliance"))
        for number in range(rounds):
            box.start_round(number)
            box.tap(1, 2, 3)
            box.reveal()
        box.edge("see", "PB1C/PAIR-PHONE")
        box.wait_until(lambda: air.bluez.adapter["Discoverable"])
        phone = air.phone("DJ")
        do(phone.pair)
        do(phone.connect)
        box.wait_until(lambda: do(lambda: phone.is_heard))
        for number in range(rounds):
            box.lines.clear()
            do(phone.play, f"Lantern number {number} of the night", f"Alba and band {number // 9}")
            box.wait_for("round_started")
            time.sleep(1)
            box.tap(1, 2, 3)
            sizes_mb.append(pss_mb(box.process.pid))
            box.reveal()
            do(phone.pause)
            time.sleep(1)  # As between two songs.
    return sizes_mb


def pss_mb(pid: int, kind: str = "Pss") -> float:
    """Of a process and all below it."""
    with suppress(OSError):  # Speech comes from short-lived processes.
        own = re.findall(rf"^{kind}: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.M)
        below = " ".join(task.read_text() for task in Path(f"/proc/{pid}/task").glob("*/children"))
        return sum(map(int, own)) * 1024 / 1e6 + sum(
            pss_mb(int(each), kind) for each in below.split()
        )
    return 0


def _libraries_mb(here: Room) -> float:
    program = (
        f"import aiohttp.web, {LIBRARIES}; it = vlc.Instance('-q'); print(flush=True); input()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", program],
        env=environ | here.environment | {"OPENBLAS_NUM_THREADS": "1"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as process:
        assert process.stdout is not None
        process.stdout.readline()
        size_mb = pss_mb(process.pid)
        process.kill()
    return size_mb
