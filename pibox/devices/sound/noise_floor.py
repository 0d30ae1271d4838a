"""Tells sound from a cable's hum and hiss, which are learnt as they are heard."""

from collections import deque

import numpy as np

from pibox.devices.sound import RATE, Samples
from pibox.devices.sound.clip import AUDIBLE

SLICE = RATE // 100

# Ten slices hold whole cycles of either mains.
_GROUP, _GROUPS, _EVERY = 10, 10, 25
_STEADY = 10 ** (1.5 / 10)
_LOUDEST_HISS = 250**2
_HIGHEST_HUM_HZ = 250
_THINNING = 8


class NoiseFloor:
    def __init__(self, *, is_analogue: bool) -> None:
        self._is_analogue = is_analogue
        # A second of the noise, while there is any to speak of.
        self.sample: Samples | None = None
        self._noise = 0
        self._count = 0
        self._slices: deque[Samples] = deque(maxlen=_GROUP * _GROUPS)
        self._peaks: deque[int] = deque(maxlen=_GROUP * _GROUPS)

    @property
    def threshold(self) -> int:
        """A sample beyond this is sound."""
        return max(AUDIBLE, 2 * self._noise)

    def learn(self, mono: Samples, peak: int) -> bool:
        """True where the latest second, which may have passed for sound, was only noise."""
        if not self._is_analogue:
            return False
        self._slices.append(mono)
        self._peaks.append(peak)
        self._count += 1
        if self._count % _EVERY or self._count < _GROUP * _GROUPS:
            return False
        peaks = list(self._peaks)
        self._noise = min(self._noise, max(peaks[-_EVERY:]))
        if self.threshold == AUDIBLE:
            self.sample = None
        # What is well under the threshold needs no new one.
        if 3 * max(peaks) <= 2 * self.threshold:
            return False
        if not _is_noise(second := np.concatenate(self._slices)):
            return False
        self._noise, self.sample = max(peaks), second
        return True


def _is_noise(second: Samples) -> bool:
    wave = second.astype(np.float32)
    powers = np.square(wave).reshape(_GROUPS, -1).mean(axis=1)
    if powers.max() > _STEADY * powers.min():
        return False
    if powers.max() < _LOUDEST_HISS:
        return True
    thinned = wave.reshape(-1, _THINNING).mean(axis=1)
    # Of one second, so each bin is one hertz.
    spectrum = np.abs(np.fft.rfft(thinned * np.hanning(len(thinned)))) ** 2
    hertz = np.arange(len(spectrum))
    shares = (spectrum[(hertz + 1) % mains <= 2].sum() / spectrum.sum() for mains in (50, 60))
    return bool(spectrum.argmax() <= _HIGHEST_HUM_HZ and max(shares) > 0.8)
