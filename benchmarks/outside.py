"""When a round of outside music is said to start, against its first sample at the speaker."""

import time

import numpy as np

from benchmarks.microphone import Microphone
from benchmarks.room import room
from benchmarks.virtual_line_in import NAME, VirtualLineIn
from pibox.bench.figures import Figure, spread
from pibox.devices.sound import RATE, Samples
from pibox.model.clock import MS, S

_SONG_S = 2.5


def run(quick: bool) -> list[Figure]:
    errors_ms = _errors_ms(3 if quick else 30)
    worst_ms = max(errors_ms, key=abs)
    return [
        Figure(
            f"Round start, reported less heard, outside sound ({len(errors_ms)} rounds)",
            f"{spread(errors_ms, 'ms', 1)}; worst {worst_ms:.1f}",
            target="within 10 ms",
            is_met=abs(worst_ms) <= 10,
        )
    ]


def _errors_ms(rounds: int) -> list[float]:
    errors_ms = []
    with room(songs=500) as here:
        line_in, microphone = VirtualLineIn(here.speaker), Microphone(here.speaker)
        options = ("--players", 3, "--camera", "none", "--music", "outside")
        try:
            line_in.card.plug_in()
            with here.box(*options, settings=f"audio: {{input: {NAME}}}") as box:
                # The greeting must be over, so it must have begun.
                box.wait_until(lambda: microphone.first_sound_ns(0) is not None)
                for number in range(rounds):
                    microphone.wait_for_silence(3 * S)
                    box.lines.clear()
                    before_ns = time.monotonic_ns()
                    line_in.play(_song(number))
                    reported_ns = box.clock_ns(box.wait_for("round_started"))
                    time.sleep(0.5)
                    if (heard_ns := microphone.first_sound_ns(before_ns)) is None:
                        raise RuntimeError("nothing was heard")
                    errors_ms.append((reported_ns - heard_ns) / MS)
                    box.tap(1)
                    box.tap(2)
        finally:
            microphone.close()
            line_in.card.unplug()
    return errors_ms


def _song(number: int) -> Samples:
    """Unlike the one before, which it would else be taken to resume."""
    hertz = (440, 1000, 2300)[number % 3]
    wave = 8000 * np.sin(2 * np.pi * hertz * np.arange(round(_SONG_S * RATE)) / RATE)
    return np.repeat(wave[:, None], 2, axis=1).astype(np.int16)
