"""Outside sound on its way from its reader's thread to the mixer's.

Each frame keeps its number in the stream, so that a song's first sample can be named before it is
played, or shortly after. The two ends have different clocks: `haste` tells the reader how to
resample, so that the queue neither grows nor runs dry.
"""

import threading
from collections import deque
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from pibox.devices.sound import RATE, Samples
from pibox.model.clock import S

MOST_FRAMES = 5 * RATE

# Samples come in bursts, so a queue that is this near its length is left alone.
_SLACK = RATE // 40
_HASTE_PER_S = 0.1
# Three and a half cents, which nobody hears.
_MOST_HASTE = 0.002
_SMOOTHED_OVER = 2 * RATE
_REMEMBERED_PIECES = 1500


class Inflow:
    def __init__(self, cushion_s: float) -> None:
        """`cushion_s` is how late the source's samples may come without a gap being heard."""
        self._cushion = round(cushion_s * RATE)
        self._lock = threading.Lock()
        self._queue: deque[tuple[int, Samples]] = deque()
        self.queued = 0
        self._held_from: int | None = None
        self._is_playing = False
        self._waited = 0
        self._wanted = self._usual = 0.0
        self._marks: deque[tuple[int, Callable[[int], None]]] = deque(maxlen=8)
        # For each piece: its first frame, its length, and when it left the speaker.
        self._played: deque[tuple[int, int, int]] = deque(maxlen=_REMEMBERED_PIECES)

    @property
    def haste(self) -> float:
        excess = self._usual - self._wanted if self._is_playing else 0
        beyond_s = (excess - min(max(excess, -_SLACK), _SLACK)) / RATE
        return 1 + min(max(beyond_s * _HASTE_PER_S, -_MOST_HASTE), _MOST_HASTE)

    def add(self, at: int, samples: Samples) -> None:
        """`at` numbers the first frame. Frames that are left out take no time."""
        with self._lock:
            self._queue.append((at, samples))
            self.queued += len(samples)
            if self.queued > MOST_FRAMES:
                self._drop_down_to(self._cushion)

    def hold_from(self, at: int | None) -> None:
        """The piece with this frame in it must wait, and all after it."""
        self._held_from = at

    def mark(self, at: int, on_heard: Callable[[int], None]) -> None:
        """`on_heard` gets the time at which that frame leaves the speaker, or left it."""
        with self._lock:
            for first, length, heard_ns in self._played:
                if at < first + length:
                    on_heard(heard_ns + max(at - first, 0) * S // RATE)
                    return
            self._marks.append((at, on_heard))

    def clear(self) -> None:
        """What has waited for a lost speaker is stale, and has opened no round."""
        with self._lock:
            self._drop_down_to(0)
            self._marks.clear()

    def take(self, frames: int, heard_ns: int) -> NDArray[np.float32] | None:
        """The next frames, whose first will leave the speaker at `heard_ns`. None for silence."""
        with self._lock:
            if not (self._is_playing or self._begin(frames)):
                return None
            block, filled = np.zeros((frames, 2), np.float32), 0
            while filled < frames and self._has_free_piece:
                piece = self._pop(frames - filled, heard_ns + filled * S // RATE)
                block[filled : filled + len(piece)] = piece
                filled += len(piece)
            self._is_playing = filled == frames
            self._usual += (self.queued - self._usual) * min(frames / _SMOOTHED_OVER, 1)
            return block

    @property
    def _has_free_piece(self) -> bool:
        if not self._queue:
            return False
        (at, samples), held_from = self._queue[0], self._held_from
        return held_from is None or at + len(samples) <= held_from

    def _begin(self, frames: int) -> bool:
        # A sound that is shorter than the cushion must be played too.
        self._waited = self._waited + frames if self._queue else 0
        if self._has_free_piece and max(self.queued, self._waited - frames) >= self._cushion:
            self._is_playing, self._waited = True, 0
            self._wanted = self._usual = max(self.queued, self._cushion) - frames
        return self._is_playing

    def _pop(self, most: int, heard_ns: int) -> Samples:
        at, samples = self._queue.popleft()
        if len(samples) > most:
            self._queue.appendleft((at + most, samples[most:]))
        piece = samples[:most]
        self.queued -= len(piece)
        self._played.append((at, len(piece), heard_ns))
        while self._marks and self._marks[0][0] < at + len(piece):
            marked, on_heard = self._marks.popleft()
            on_heard(heard_ns + max(marked - at, 0) * S // RATE)
        return piece

    def _drop_down_to(self, frames: int) -> None:
        while self.queued > frames:
            self.queued -= len(self._queue.popleft()[1])
        self._is_playing = False
