"""Brings a live stream to the mixer's rate, by a ratio that may change at any sample."""

import math

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pibox.devices.sound import RATE, Samples

_TAPS = 16
_PHASES = 1024
_KAISER_BETA = 7.0


class Resampler:
    def __init__(self, rate: int) -> None:
        self._step = rate / RATE
        self._taps = _TAPS * math.ceil(self._step)
        self._kept = np.zeros((self._taps // 2 - 1, 2), np.float32)
        # Of the next frame, counted from the middle of the first window in `_kept`.
        self._position = 0.0
        offsets = np.arange(_PHASES + 1)[:, None] / _PHASES + len(self._kept)
        apart = np.arange(self._taps) - offsets
        window = np.i0(_KAISER_BETA * np.sqrt(1 - (2 * apart / self._taps) ** 2))
        filters = np.sinc(apart / max(self._step, 1)) * window
        self._filters = (filters / filters.sum(axis=1, keepdims=True)).astype(np.float32)

    def convert(self, frames: Samples, haste: float = 1.0) -> Samples:
        """With a `haste` of 1.001, a thousandth fewer frames come out."""
        kept = np.concatenate((self._kept, frames), dtype=np.float32)
        step, windows = self._step * haste, len(kept) - self._taps + 1
        count = max(0, math.ceil((windows - self._position) / step - 1e-6))
        if step == 1 and not self._position:
            out = kept[self._taps // 2 - 1 :][:count]
        elif count:
            positions = self._position + step * np.arange(count)
            whole = positions.astype(np.intp)
            filters = self._filters[((positions - whole) * _PHASES + 0.5).astype(np.intp)]
            around = sliding_window_view(kept, self._taps, axis=0)[whole]
            out = np.einsum("fct,ft->fc", around, filters)
        else:
            out = kept[:0]
        after = self._position + step * count
        used = min(int(after), len(kept))
        self._kept, self._position = kept[used:], after - used
        return out.round().clip(-32768, 32767).astype(np.int16)
