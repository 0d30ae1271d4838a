"""One song's samples on their way from the decoder's thread to the mixer's."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from pibox.devices.sound import RATE, Samples
from pibox.devices.sound.loudness import Leveller

AUDIBLE = 100  # -50 dBFS
_FADE_IN = RATE // 250


class Clip:
    """Begins at the first audible sample, so that the round never opens on silence."""

    def __init__(
        self,
        length_s: float,
        fade_s: float,
        on_heard: Callable[[int], None],
        leveller: Leveller | None = None,
    ) -> None:
        self._leveller = leveller
        self.on_heard = on_heard
        self.dropped = False
        self.skipped = 0
        self.received = 0
        self.played = 0
        self._length = round(length_s * RATE)
        self._fade = max(_FADE_IN, min(round(fade_s * RATE), self._length // 2))
        # One block goes back to the system with the clip, which a thousand small ones would not.
        self._samples: Samples = np.empty((self._length, 2), np.int16)
        self._ended = False

    @property
    def has_its_length(self) -> bool:
        return self.received >= self._length

    @property
    def is_full(self) -> bool:
        return self._ended or self.has_its_length

    @property
    def is_over(self) -> bool:
        return self.is_full and self.played >= self.received

    @property
    def can_start(self) -> bool:
        # A slow source is only a little ahead of the clock, and skipping silence spends that lead.
        cushion = min(self.skipped, RATE // 2) + RATE // 20
        return self.received > 0 and (self.is_full or self.received >= cushion)

    def add(self, chunk: Samples) -> None:
        if not self.received:
            loud = np.flatnonzero(((chunk > AUDIBLE) | (chunk < -AUDIBLE)).any(axis=1))
            start = int(loud[0]) if loud.size else len(chunk)
            self.skipped += start
            chunk = chunk[start:]
        chunk = chunk[: self._length - self.received]
        if len(chunk):
            if self._leveller:
                self._leveller.add(chunk)
            self._samples[self.received : self.received + len(chunk)] = chunk
            self.received += len(chunk)

    def give_up(self) -> None:
        """For one that will never be played, and that nothing is adding to."""
        self.dropped = True
        self._samples = self._samples[:0].copy()

    def end(self) -> None:
        self._ended = True

    def reset(self, leveller: Leveller | None) -> None:
        """Begin on a source, forgetting any that failed before anything was played."""
        self.skipped = self.received = 0
        self._ended = False
        self._leveller = leveller

    def take(self, frames: int) -> NDArray[np.float32]:
        """The next frames, levelled and faded; silence pads what the decoder has not yet given."""
        block = np.zeros((frames, 2), np.float32)
        filled = min(frames, self.received - self.played)
        block[:filled] = self._samples[self.played : self.played + filled]
        if self._leveller:
            block *= self._leveller.gains(self.played, frames, is_whole=self.is_full)
        if self.played < _FADE_IN or self.played + frames > self._length - self._fade:
            at = np.arange(self.played, self.played + frames)
            rising = np.minimum((at + 1) / _FADE_IN, 1)
            falling = np.clip((self._length - at) / self._fade, 0, 1) ** 2
            block *= (rising * falling).astype(np.float32)[:, None]
        self.played += filled
        return block
