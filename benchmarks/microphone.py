"""Records the virtual speaker, and knows when each sample reached it."""

import os
import subprocess
import threading
import time
from bisect import bisect_left

import numpy as np

from benchmarks.virtual_speaker import PATIENCE_S, VirtualSpeaker
from pibox.devices.sound import RATE, Samples
from pibox.model.clock import S


class Microphone:
    def __init__(self, speaker: VirtualSpeaker) -> None:
        command = ["parec", "-d", "table.monitor", "--raw", "--format=s16le", f"--rate={RATE}"]
        self._process = subprocess.Popen(
            [*command, "--channels=1", "--latency-msec=2"],
            env=os.environ | speaker.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self._pcm = bytearray()
        # After each read: the samples so far, and the time.
        self._counts: list[int] = []
        self._times_ns: list[int] = []
        self._hearing = threading.Event()
        self._thread = threading.Thread(target=self._listen, daemon=True)
        self._thread.start()
        if not self._hearing.wait(PATIENCE_S):
            raise RuntimeError("parec records nothing")

    def since(self, t_ns: int) -> Samples:
        return self._from(self._count_before(t_ns))

    def first_sound_ns(self, after_ns: int, level: int = 30) -> int | None:
        start = self._count_before(after_ns)
        loud = np.flatnonzero(np.abs(self._from(start)) > level)
        return self._time_of(start + int(loud[0])) if loud.size else None

    def wait_for_silence(self, lasting_ns: int = S) -> None:
        """By default, for longer than any pause in speech."""
        time.sleep(0.5)
        while self.first_sound_ns(time.monotonic_ns() - lasting_ns):
            time.sleep(0.1)

    def close(self) -> None:
        self._process.kill()
        self._thread.join()
        self._process.communicate()

    def _from(self, start: int) -> Samples:
        return np.frombuffer(self._pcm[2 * start : 2 * self._counts[-1]], np.int16)

    def _count_before(self, t_ns: int) -> int:
        return self._counts[max(bisect_left(self._times_ns, t_ns) - 1, 0)]

    def _time_of(self, sample: int) -> int:
        """A read can be late but never early, so the promptest of the next few is believed."""
        first = bisect_left(self._counts, sample + 1)
        reads = zip(self._counts[first : first + 20], self._times_ns[first:], strict=False)
        return min(t_ns - (count - sample) * S // RATE for count, t_ns in reads)

    def _listen(self) -> None:
        assert self._process.stdout is not None
        while chunk := os.read(self._process.stdout.fileno(), 1 << 16):
            self._times_ns.append(time.monotonic_ns())
            self._pcm += chunk
            self._counts.append(len(self._pcm) // 2)
            self._hearing.set()
