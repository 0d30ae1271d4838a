"""A stretch of sound between two silences, and what can be told from its two ends."""

from collections import deque
from collections.abc import Sequence
from itertools import islice, pairwise
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from pibox.devices.sound import Samples
from pibox.devices.sound.noise_floor import SLICE

# Lengths are in slices.
SECOND = 100

_OPENING, _KEPT = 2 * SECOND, 4 * SECOND
# A player fades out for up to half a second as it pauses.
_CUT_WITHIN = 60
_CUT_SHARE = 10 ** (-12 / 10)
_TAIL, _STEP = 30, 10
_FALLING_SHARE, _FADED_SHARE = 10 ** (-12 / 10), 10 ** (-25 / 10)
_SAME_OPENING = 0.9
# What each decibel of difference in tone takes from the likeness in pitch. These two were chosen
# on real music, to take a resumed song for a new one about as rarely as the reverse.
_COST_OF_A_DB, _SAME_SONG = 0.04, -0.04
_THINNING, _WINDOW, _SMOOTHING = 4, 2048, 31
_BANDS = np.geomspace(8, _WINDOW // 2, 15).astype(int)[:-1]

_Spectrum = NDArray[np.float64]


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
        left = max(powers[-_TAIL:]) / max(powers)
        steps = [max(powers[at : at + _STEP]) for at in range(0, len(powers), _STEP)]
        # A song strikes new notes, however softly.
        only_falls = all(b <= a for a, b in pairwise(steps[-SECOND // _STEP :]))
        return is_sparse or left < (_FALLING_SHARE if only_falls else _FADED_SHARE)

    def add(self, piece: Slice) -> None:
        if len(self.opening) < _OPENING:
            self.opening.append(piece)
        self._latest.append(piece)

    def is_outdone_by(self, piece: Slice) -> bool:
        return all(piece.power > 4 * each.power for each in islice(reversed(self._latest), _TAIL))

    def drop_noise(self, threshold: int) -> None:
        while self._latest and self._latest[-1].peak <= threshold:
            self._latest.pop()

    def goes_on_from(self, earlier: "Passage", noise: Samples | None) -> bool:
        """Whether the same notes and the same instruments sound on both sides of the silence."""
        before, after = list(earlier._latest), self.opening
        if not (before and after):
            return False
        wide = _spectrum(before), _spectrum(after)
        near = _spectrum(before[-SECOND:]), _spectrum(after[:SECOND])
        apart_db = np.abs(_tone(wide[0]) - _tone(wide[1])).mean()
        likeness = (_pitch_likeness(*wide, noise) + _pitch_likeness(*near, noise)) / 2
        return bool(likeness - _COST_OF_A_DB * apart_db >= _SAME_SONG)


def is_same_opening(one: Sequence[Slice], other: Sequence[Slice]) -> bool:
    length = min(len(one), len(other))
    return (
        _pitch_likeness(_spectrum(one[:length]), _spectrum(other[:length]), None) >= _SAME_OPENING
    )


def _spectrum(slices: Sequence[Slice]) -> _Spectrum:
    return _spectrum_of(np.concatenate([each.mono for each in slices]))


def _spectrum_of(samples: Samples) -> _Spectrum:
    wave = samples.reshape(-1, _THINNING).mean(axis=1, dtype=np.float32)
    wave = np.pad(wave, (0, max(0, _WINDOW - len(wave))))
    windows = sliding_window_view(wave, _WINDOW)[:: _WINDOW // 2] * np.hanning(_WINDOW)
    return np.asarray(np.abs(np.fft.rfft(windows)).mean(axis=0))


def _tone(spectrum: _Spectrum) -> _Spectrum:
    """In decibels, about every half octave."""
    powers = np.add.reduceat(spectrum**2, _BANDS)
    return np.asarray(10 * np.log10(powers + powers.max() / 1e6 + 1))


def _pitch_likeness(one: _Spectrum, other: _Spectrum, noise: Samples | None) -> float:
    """From 1 for the same pitches to about 0 for unrelated ones, however loud either is."""
    ours, theirs = _peaks(one), _peaks(other)
    if noise is not None:
        # Hum is in both, and would make any two songs alike.
        is_music = (np.maximum(one, other) > 2 * _spectrum_of(noise))[_BANDS[0] :]
        ours, theirs = ours * is_music, theirs * is_music
    return float(ours @ theirs / (np.linalg.norm(ours) * np.linalg.norm(theirs) + 1e-9))


def _peaks(spectrum: _Spectrum) -> _Spectrum:
    """The spectrum without its slope, which all music shares."""
    levels = np.log(spectrum + spectrum.max() / 3000 + 1)[_BANDS[0] :]
    padded = np.pad(levels, _SMOOTHING // 2, "reflect")
    return np.asarray(levels - np.convolve(padded, np.full(_SMOOTHING, 1 / _SMOOTHING), "valid"))
