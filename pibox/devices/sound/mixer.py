"""Mixes music, speech and cues. It is the only place that knows when a sound is really heard."""

import threading
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from pibox.devices.sound import RATE, Samples
from pibox.devices.sound.clip import Clip
from pibox.model.clock import S

if TYPE_CHECKING:
    from pibox.devices.sound.inflow import Inflow

DUCKED = 0.25
# The share of full gain that the music may fall, or rise, in a second.
_FALL, _RISE = 15.0, 3.0
_LONGEST_QUEUE = 16
_MOST_CUES = 4

_Block = NDArray[np.float32]


@dataclass(eq=False)
class Utterance:
    """Takes its place in the queue at once; the voice fills in the samples when it has them."""

    text: str
    prompt: bool
    samples: Samples | None = None
    cancelled: bool = False


class Mixer:
    def __init__(self, volume: int) -> None:
        self.volume = volume
        self.paused = False
        # Outside sound. It is live, so it runs on unheard behind a pause or the box's own clip.
        self.inflows: Sequence[Inflow] = ()
        self._lock = threading.Lock()
        self._clip: Clip | None = None
        self._wait_frames = 0
        self._leaving: Clip | None = None
        self._music_gain = self._outside_gain = 1.0
        self._speech: deque[Utterance] = deque()
        self._cues: deque[Samples] = deque(maxlen=_MOST_CUES)

    @property
    def is_speaking(self) -> bool:
        return bool(self._speech)

    def play(self, clip: Clip | None, warning: Samples | None = None) -> None:
        """Replace the music, after a warning sound if one is given."""
        with self._lock:
            if clip and clip.dropped:
                return
            if self._clip:
                self._clip.dropped = True
                self._leaving = self._clip if self._clip.played and not self.paused else None
            self._clip, self._wait_frames = clip, 0 if warning is None else len(warning)
            self.paused = False
            if warning is not None:
                self._cues.append(warning)

    def cue(self, samples: Samples) -> None:
        with self._lock:
            self._cues.append(samples)

    def say(self, utterance: Utterance) -> None:
        with self._lock:
            self._speech.append(utterance)
            if len(self._speech) > _LONGEST_QUEUE:
                self._speech.popleft().cancelled = True

    def hush(self, *, prompts_only: bool = False) -> None:
        with self._lock:
            for utterance in self._speech:
                utterance.cancelled = utterance.prompt or not prompts_only
            self._speech = deque(each for each in self._speech if not each.cancelled)

    def render(self, frames: int, heard_ns: int) -> Samples:
        """The next block, whose first frame will leave the speaker at `heard_ns`."""
        with self._lock:
            mono = np.zeros(frames, np.float32)
            speaking = self._mix_speech(mono)
            self._mix_cues(mono)
            block = self._music(frames, heard_ns, speaking)
            self._mix_outside(block, heard_ns, speaking)
        block += mono[:, None]
        block *= (self.volume / 100) ** 2
        return block.clip(-32768, 32767).astype(np.int16)

    def _mix_speech(self, mono: _Block) -> bool:
        if not self._speech or (samples := self._speech[0].samples) is None:
            return False
        mono[: len(samples)] += samples[: len(mono)]
        self._speech[0].samples = samples[len(mono) :]
        if len(samples) <= len(mono):
            self._speech.popleft()
        return True

    def _mix_cues(self, mono: _Block) -> None:
        for _ in range(len(self._cues)):
            samples = self._cues.popleft()
            mono[: len(samples)] += samples[: len(mono)]
            if len(samples) > len(mono):
                self._cues.append(samples[len(mono) :])

    def _music(self, frames: int, heard_ns: int, speaking: bool) -> _Block:
        block = np.zeros((frames, 2), np.float32)
        before, wanted = self._music_gain, 0.0 if self.paused else DUCKED if speaking else 1.0
        if self._clip and self._clip.dropped:
            self._clip = None
        clip, wait = self._clip, min(self._wait_frames, frames)
        self._wait_frames -= wait
        if clip and wait < frames and not (self.paused and before == 0):
            if not clip.played:
                before = wanted = wanted or 1.0
                clip.on_heard(heard_ns + wait * S // RATE)
            block[wait:] = clip.take(frames - wait)
            if clip.is_over:
                self._clip = None
        if self._leaving:
            block += self._leaving.take(frames) * _ramp(1, 0, frames)
            self._leaving = None
        self._music_gain = _glide(before, wanted, frames)
        if (before, self._music_gain) != (1, 1):
            block *= _ramp(before, self._music_gain, frames)
        return block

    def _mix_outside(self, block: _Block, heard_ns: int, speaking: bool) -> None:
        frames, before = len(block), self._outside_gain
        wanted = 0.0 if self.paused or self._clip else DUCKED if speaking else 1.0
        self._outside_gain = after = _glide(before, wanted, frames)
        for inflow in self.inflows:
            if (sound := inflow.take(frames, heard_ns)) is not None:
                block += sound if before == after == 1 else sound * _ramp(before, after, frames)


def _glide(gain: float, wanted: float, frames: int) -> float:
    seconds = frames / RATE
    return min(max(wanted, gain - _FALL * seconds), gain + _RISE * seconds)


def _ramp(start: float, end: float, frames: int) -> _Block:
    return np.linspace(start, end, frames, dtype=np.float32)[:, None]
