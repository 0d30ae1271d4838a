"""Wrong orders and the error in a press's time, on the kernel's real GPIO driver under QEMU.

pibox stands beside gpiozero's `Button` on lgpio, with and without `bounce_time`. A press's true
time is the clock just before the write that closes its line, so every error includes that write.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

import msgspec

from benchmarks import driver_hands
from benchmarks.driver_hands import CONDITIONS, Played
from benchmarks.driver_listeners import PINS
from pibox.bench.figures import Figure, ratio, spread
from pibox.bench.order import TIE_US, is_wrong
from pibox.model.clock import MS, US

RESULTS = Path(__file__).parent / "results" / "driver.json"
RIG = Path(__file__).parents[1] / "scripts" / "test-kernel"
METHODS = tuple(PINS)
BASELINES = {"gpiozero": "gpiozero", "gpiozero_bounce_time": "with bounce_time"}
# Each bin holds the gaps over the bound before it, up to its own. The last takes any longer gap.
BOUNDS_US = (200, 500, 1000, 2000, 5000, 10_000)
MOST_ERROR = 0.05


class GapResult(msgspec.Struct):
    """Presses that came one straight after the other, and how many were not ranked so."""

    over_us: int
    up_to_us: int
    pairs: int = 0
    wrong: int = 0


def run(quick: bool) -> list[Figure]:
    """Only a full run replaces the counts by gap, which the manual's plot is drawn from."""
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return [Figure("On the real driver", "not measured: the guest needs root on Debian 12")]
    played = _play_in_the_guest(30 if quick else 1000)
    if not quick:
        RESULTS.parent.mkdir(exist_ok=True)
        RESULTS.write_bytes(msgspec.json.format(msgspec.json.encode(summary(played))) + b"\n")
    return figures(played)


def _play_in_the_guest(rounds: int) -> list[Played]:
    with tempfile.TemporaryDirectory() as out:
        program = [driver_hands.__file__, str(rounds), "played.json"]
        subprocess.run([str(RIG), "--out", out, "--run", *program], stdout=sys.stderr, check=True)
        return msgspec.json.decode(Path(out, "played.json").read_bytes(), type=list[Played])


def figures(played: Sequence[Played]) -> list[Figure]:
    groups = {name: [each for each in played if each.condition == name] for name in CONDITIONS}
    return [
        *(_order_figure(name, group) for name, group in groups.items()),
        *_gap_figures(played),
        *(_error_figure(name, group) for name, group in {"all": played, **groups}.items()),
    ]


def summary(played: Sequence[Played]) -> dict[str, object]:
    methods = {
        method: {
            "rounds": len(own := _of(method, played)),
            "wrong_rounds": wrong_rounds(own),
            "replays": sum(each.replays for each in own),
            "missed_presses": sum(len(each.touched) - len(each.heard) for each in own),
            "by_gap": count_by_gap(own),
        }
        for method in METHODS
    }
    return {"tie_us": TIE_US, "methods": methods}


def wrong_rounds(played: Sequence[Played]) -> int:
    return sum(is_wrong([seat for seat, _ in each.heard], dict(each.touched)) for each in played)


def count_by_gap(played: Sequence[Played]) -> list[GapResult]:
    """By the gap that was measured, not the one that was planned. Ties are left out."""
    counts = [GapResult(*bounds) for bounds in pairwise((TIE_US, *BOUNDS_US))]
    for each in played:
        for (first, first_ns), (second, second_ns) in pairwise(each.touched):
            if (gap_us := (second_ns - first_ns) / US) > TIE_US:
                count = counts[bisect_left(BOUNDS_US[:-1], gap_us)]
                count.pairs += 1
                ranked = [seat for seat, _ in each.heard if seat in (first, second)]
                count.wrong += ranked != [first, second]
    return counts


def errors_ms(played: Sequence[Played]) -> list[float]:
    return [
        abs(t_ns - dict(each.touched)[seat]) / MS for each in played for seat, t_ns in each.heard
    ]


def _of(method: str, played: Sequence[Played]) -> list[Played]:
    return [each for each in played if each.method == method]


def _beside(
    what: str, told: dict[str, str], target: str = "", is_met: bool | None = None
) -> Figure:
    baseline = "; ".join(f"{name} {told[method]}" for method, name in BASELINES.items())
    return Figure(what, told["pibox"], baseline, target, is_met)


def _order_figure(condition: str, played: Sequence[Played]) -> Figure:
    wrong = {method: wrong_rounds(_of(method, played)) for method in METHODS}
    told = {method: f"{wrong[method]} of {len(_of(method, played))} rounds" for method in METHODS}
    return _beside(f"Wrong order, real driver: {condition}", told, "None", wrong["pibox"] == 0)


def _gap_figures(played: Sequence[Played]) -> list[Figure]:
    rows = []
    for counts in zip(*(count_by_gap(_of(method, played)) for method in METHODS), strict=True):
        low_ms, high_ms = counts[0].over_us / 1000, counts[0].up_to_us / 1000
        gap = (
            f"over {low_ms:g}" if counts[0].up_to_us == BOUNDS_US[-1] else f"{low_ms:g}–{high_ms:g}"
        )
        told = dict(zip(METHODS, map(_rate, counts), strict=True))
        rows.append(_beside(f"Wrong pairs, {gap} ms apart", told))
    return rows


def _rate(count: GapResult) -> str:
    return (
        f"{count.wrong} of {count.pairs} ({count.wrong / count.pairs:.1%})"
        if count.pairs
        else "no pairs"
    )


def _error_figure(condition: str, played: Sequence[Played]) -> Figure:
    """Judged against whichever baseline did better."""
    errors = {method: errors_ms(_of(method, played)) for method in METHODS}
    share = max(ratio(errors["pibox"], errors[method]) for method in BASELINES)
    told = {
        method: spread(errors[method], "ms", 3 if method == "pibox" else 2) for method in METHODS
    }
    told["pibox"] += f", {share:.3f}×"
    what = f"Error in a press's time: {condition}"
    return _beside(what, told, f"At most {MOST_ERROR}×", share <= MOST_ERROR)
