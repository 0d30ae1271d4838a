"""From a card's first frame to its first sample at the speaker, through a ten-minute game."""

import subprocess
import sys
import time
from os import environ
from random import Random
from statistics import median

import numpy as np

from benchmarks.microphone import Microphone
from benchmarks.room import PipedBox, Room, card, room
from pibox.bench.figures import Figure, spread
from pibox.devices.sound import RATE
from pibox.model.clock import MS
from pibox.model.settings import Audio
from pibox.sim.devices import CardStand

_CLIP_S = 2


def run(quick: bool) -> list[Figure]:
    with room(songs=500) as here:
        game = _TimedGame(here)
        minutes = 0.7 if quick else 10
        underruns = game.play(minutes)
    buffer_ms = Audio().buffer_ms
    return [
        Figure(
            f"Card to sound ({len(game.ours_ms)} rounds)",
            spread(game.ours_ms, "ms", 1),
            spread(game.usual_ms, "ms", 1),
            f"within 15 ms of the {buffer_ms} ms buffer",
            median(game.ours_ms) <= buffer_ms + 15,
        ),
        Figure(
            f"Underruns in {minutes} minutes",
            f"{underruns} reported, {game.dropouts} heard",
            target="none",
            is_met=underruns == game.dropouts == 0,
        ),
        Figure(
            "Round start, reported less heard",
            f"{spread(game.errors_ms, 'ms', 1)}; worst {max(game.errors_ms, key=abs):.1f}",
            f"VLC's Playing event: {spread(game.usual_errors_ms, 'ms', 1)}",
            "within 10 ms",
            max(map(abs, game.errors_ms)) <= 10,
        ),
    ]


class _TimedGame:
    def __init__(self, here: Room) -> None:
        self._room = here
        self._stand = CardStand(here.folder, Random(0))
        self._microphone = Microphone(here.speaker)
        self.ours_ms: list[float] = []
        self.usual_ms: list[float] = []
        self.errors_ms: list[float] = []
        self.usual_errors_ms: list[float] = []
        self.dropouts = 0

    def play(self, minutes: float) -> int:
        """Returns the underruns that the sound card reported."""
        options = ("--players", 3, "--camera", self._stand.path)
        settings = f"audio: {{clip_s: {_CLIP_S}, fade_s: 0.2}}"
        with self._usual_way() as usual, self._room.box(*options, settings=settings) as box:
            end_s = time.monotonic() + 60 * minutes
            while time.monotonic() < end_s:
                self._our_round(box)
                self._usual_round(usual)
        self._microphone.close()
        return int(box.all("underruns")[0]["count"])

    def _our_round(self, box: PipedBox) -> None:
        self._microphone.wait_for_silence()
        box.lines.clear()
        code = card(len(self.ours_ms))
        self._stand.show(code)
        frame_ns = box.wait_for("seen", code=code)["t_ns"]
        reported_ns = box.clock_ns(box.wait_for("round_started"))
        time.sleep(1.2)
        self._stand.show(None)
        heard_ns = self._first_sound_ns(frame_ns)
        self.ours_ms.append((heard_ns - frame_ns) / MS)
        self.errors_ms.append((reported_ns - heard_ns) / MS)
        tone = self._microphone.since(heard_ns + 20 * MS)[:RATE].reshape(-1, RATE // 1000)
        self.dropouts += bool((np.abs(tone).max(axis=1) < 30).any())
        box.tap(1)
        box.tap(2)
        time.sleep(0.5)
        box.reveal()

    def _usual_way(self) -> "subprocess.Popen[str]":
        return subprocess.Popen(
            [sys.executable, "-m", "benchmarks.usual_player", self._room.song],
            env=environ | self._room.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def _usual_round(self, usual: "subprocess.Popen[str]") -> None:
        assert usual.stdin is not None
        assert usual.stdout is not None
        self._microphone.wait_for_silence()
        print(card(0), file=usual.stdin, flush=True)
        frame_ns, playing_ns = map(int, usual.stdout.readline().split())
        heard_ns = self._first_sound_ns(frame_ns)
        self.usual_ms.append((heard_ns - frame_ns) / MS)
        self.usual_errors_ms.append((playing_ns - heard_ns) / MS)

    def _first_sound_ns(self, after_ns: int) -> int:
        heard_ns = self._microphone.first_sound_ns(after_ns)
        if heard_ns is None:
            raise RuntimeError("nothing was heard")
        return heard_ns
