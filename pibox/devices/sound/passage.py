"""A stretch of sound between two silences, and what can be told from its two ends."""

from collections import deque
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from pibox.devices.sound import Samples
from pibox.devices.sound.noise_floor import SLICE

# In slices, as are the lengths below. So much of a sound is enough to know it again.
PRINT_LENGTH = 100

_KEPT = 400
# A player fades out for up to half a second as it pauses.
_CUT_WITHIN = 60
_CUT_SHARE = 10 ** (-12 / 10)
_TAIL, _FADED_SHARE = 30, 10 ** (-25 / 10)
_SAME_SONG, _SAME_OPENING = 0.4, 0.9
_THINNING, _WINDOW, _SMOOTHING = 4, 2048, 31


class Slice(NamedTuple):
    at: int
    mono: Samples
    peak: int
    power: float


class Passage:
    """It keeps only its audible slices."""

    def __init__(self, at: int) -> None:
        self.at = at
        self.opening: list[Slice] = []
        self._latest: deque[Slice] = deque(maxlen=_KEPT)

    @property
    def end(self) -> int:
        return self._latest[-1].at + SLICE if self._latest else self.at

    @property
    def was_cut(self) -> bool:
        """Whether it stopped at full strength, as a paused song does and an ending one does not."""
        powers = [each.power for each in self._latest]
        return bool(powers) and max(powers[-_CUT_WITHIN:]) >= _CUT_SHARE * max(powers)

    @property
    def is_chime(self) -> bool:
        """For one that has just begun: whether it is only ringing out, or mostly silence."""
        powers = [each.power for each in self._latest]
        is_sparse = 2 * len(powers) * SLICE < self.end - self.at
        return is_sparse or max(powers[-_TAIL:]) < _FADED_SHARE * max(powers)

    def add(self, piece: Slice) -> None:
        if len(self.opening) < PRINT_LENGTH:
            self.opening.append(piece)
        self._latest.append(piece)

    def is_outdone_by(self, piece: Slice) -> bool:
        return all(piece.power > 4 * each.power for each in islice(reversed(self._latest), _TAIL))

    def drop_noise(self, threshold: int) -> None:
        while self._latest and self._latest[-1].peak <= threshold:
            self._latest.pop()

    def goes_on_from(self, earlier: "Passage") -> bool:
        """Whether the same notes sound on both sides of the silence."""
        return likeness(earlier._latest, self.opening) >= _SAME_SONG


def is_same_opening(one: Sequence[Slice], other: Sequence[Slice]) -> bool:
    return likeness(one, other) >= _SAME_OPENING


def likeness(one: Sequence[Slice], other: Sequence[Slice]) -> float:
    """From 1 for the same pitches to about 0 for unrelated ones, however loud either is."""
    return float(_pitches(one) @ _pitches(other)) if one and other else 0.0


def _pitches(slices: Sequence[Slice]) -> NDArray[np.float64]:
    """The spectrum's peaks without its slope, which all music shares."""
    wave = np.concatenate([each.mono for each in slices]).reshape(-1, _THINNING).mean(axis=1)
    wave = np.pad(wave, (0, max(0, _WINDOW - len(wave))))
    windows = sliding_window_view(wave, _WINDOW)[:: _WINDOW // 2] * np.hanning(_WINDOW)
    spectrum = np.abs(np.fft.rfft(windows)).mean(axis=0)[8 : _WINDOW // 4]
    levels = np.log(spectrum + spectrum.max() / 300 + 1)
    padded = np.pad(levels, _SMOOTHING // 2, "reflect")
    peaks = levels - np.convolve(padded, np.full(_SMOOTHING, 1 / _SMOOTHING), "valid")
    return np.asarray(peaks / (np.linalg.norm(peaks) + 1e-9))
