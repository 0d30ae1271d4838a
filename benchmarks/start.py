"""From starting `pibox run` with a large deck to its `ready` event."""

import compileall
import signal
import subprocess
import sys
import time
from os import environ
from pathlib import Path

import pibox
from benchmarks.room import LIBRARIES, Room, blank_picture, room
from pibox.bench.figures import Figure, ratio, spread

SONGS = 10_000


def run(quick: bool) -> list[Figure]:
    # An installed pibox is compiled, as the libraries are.
    compileall.compile_dir(Path(pibox.__file__).parent, quiet=1)
    ours_ms, imports_ms = [], []
    with room(SONGS) as here:
        picture = str(blank_picture(here.folder / "table.pgm"))
        box = ["-m", "pibox", "run", "--json", "--gpio", "mock", "--camera", picture]
        box += ["--deck", str(here.folder / "deck.yaml"), "--web", "--listen", "127.0.0.1"]
        box += ["--port", "0"]
        first_ms = _to_first_line_ms(here, box)
        for _ in range(5 if quick else 21):
            ours_ms.append(_to_first_line_ms(here, box))
            imports_ms.append(_to_first_line_ms(here, ["-c", f"import {LIBRARIES}; print()"]))
    times = ratio(ours_ms, imports_ms)
    return [
        Figure(
            f"Start to ready, {SONGS:,} songs",
            f"{spread(ours_ms, 'ms', 0)}: {times:.2f}×",
            f"importing the libraries: {spread(imports_ms, 'ms', 0)}",
            "at most 1.4×",
            times <= 1.4,
        ),
        Figure("The first start after that deck is edited", f"{first_ms:.0f} ms"),
    ]


def _to_first_line_ms(here: Room, arguments: list[str]) -> float:
    environment = environ | here.environment | {"OPENBLAS_NUM_THREADS": "1"}
    began = time.monotonic()
    with subprocess.Popen(
        [sys.executable, "-u", *arguments],
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as process:
        assert process.stdout is not None
        if not process.stdout.readline():
            raise RuntimeError(f"{arguments} did not start")
        took_ms = (time.monotonic() - began) * 1000
        process.send_signal(signal.SIGTERM)
        process.communicate()
    return took_ms
