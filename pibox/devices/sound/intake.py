"""One outside source, from its raw samples to the mixer and to the starts of its songs."""

import threading
import time
from collections.abc import Callable
from functools import partial

import numpy as np
from msgspec import Struct

from pibox.devices.sound import RATE, Samples
from pibox.devices.sound.inflow import Inflow
from pibox.devices.sound.noise_floor import SLICE
from pibox.devices.sound.phone_reports import Playback
from pibox.devices.sound.resampler import Resampler
from pibox.devices.sound.starts import BREAK, Naming, Start, StartFinder
from pibox.model.clock import MS, S
from pibox.model.inputs import PhoneTrack

# A radio link stalls for longer than a cable does, and a title can come after its sound.
_CABLE_CUSHION_S, _PHONE_CUSHION_S = 0.1, 0.4
# Longer silence is not played. That mutes hum, and wins back the time that a sound was held.
_LONGEST_SILENCE = RATE
_STALL_NS = 100 * MS

OnHeard = Callable[[int, PhoneTrack | None], None]


class _Announcement(Struct):
    track: PhoneTrack | None
    is_made: bool = False


class Intake:
    def __init__(
        self,
        on_heard: OnHeard,
        on_named: Callable[[PhoneTrack], None],
        *,
        is_analogue: bool,
        clock: Callable[[], int] = time.monotonic_ns,
    ) -> None:
        """The callbacks must be quick: the sound card's thread may be the one that calls."""
        self.inflow = Inflow(_CABLE_CUSHION_S if is_analogue else _PHONE_CUSHION_S)
        # Without this it is only a speaker: nothing is held back, and nothing is told.
        self.opens_rounds = False
        self._on_heard, self._on_named, self._clock = on_heard, on_named, clock
        self._is_analogue = is_analogue
        self._finder = StartFinder(is_analogue=is_analogue)
        self._lock = threading.Lock()
        self._telling = threading.Lock()
        self._announcement: _Announcement | None = None
        self._rest: Samples = np.zeros((0, 2), np.int16)
        self._zero_ns = self._last_ns = clock()

    @property
    def is_title_generic(self) -> bool:
        return self._finder.phone.is_title_generic

    def open(self, rate: int) -> Callable[[Samples], None]:
        """The way to add a new stream's frames. Adding none says that time has passed."""
        self.catch_up()
        return partial(self._add, Resampler(rate))

    def end(self) -> None:
        """The stream is over, so a sound that is held can prove nothing more."""
        with self._lock:
            self._act(self._finder.wait(BREAK) if self._finder.held_from is not None else [])

    def report(self, playback: Playback | None) -> None:
        self.catch_up()
        with self._lock:
            self._act(self._finder.report(playback))

    def catch_up(self) -> None:
        """A paused phone sends nothing, which is silence too."""
        with self._lock:
            now_ns = self._clock()
            behind = (now_ns - self._zero_ns) * RATE // S - self._finder.now
            if now_ns - self._last_ns > _STALL_NS and behind > 0:
                self._act(self._finder.wait(behind))

    def _add(self, resampler: Resampler, frames: Samples) -> None:
        if not len(frames):
            # A cable's samples are only ever late, and the gap would be a false one.
            if not self._is_analogue:
                self.catch_up()
            return
        converted = resampler.convert(frames, self.inflow.haste)
        with self._lock:
            self._rest = np.concatenate((self._rest, converted))
            while len(self._rest) >= SLICE:
                self._hear(self._rest[:SLICE])
                self._rest = self._rest[SLICE:]
            self._last_ns = self._clock()
            # The stream's count may stray from the clock by a burst, but not by hours of drift.
            exact_ns = self._last_ns - self._finder.now * S // RATE
            self._zero_ns = min(max(self._zero_ns, exact_ns - _STALL_NS), exact_ns + S)

    def _hear(self, samples: Samples) -> None:
        at = self._finder.now
        self._act(self._finder.hear(samples))
        if self._finder.silence <= _LONGEST_SILENCE:
            self.inflow.add(at, samples)

    def _act(self, findings: list[Start | Naming]) -> None:
        for found in findings:
            if isinstance(found, Naming):
                self._name(found.track)
            elif self.opens_rounds:
                self._announcement = _Announcement(found.track)
                self.inflow.mark(found.at, partial(self._announce, self._announcement))
            else:
                self._announcement = None
        self.inflow.hold_from(self._finder.held_from if self.opens_rounds else None)

    def _announce(self, announcement: _Announcement, t_ns: int) -> None:
        with self._telling:
            announcement.is_made = True
            if self.opens_rounds:
                self._on_heard(t_ns, announcement.track)

    def _name(self, track: PhoneTrack) -> None:
        """A name must never reach the core ahead of its sound."""
        with self._telling:
            if announcement := self._announcement:
                announcement.track = track
                if announcement.is_made and self.opens_rounds:
                    self._on_named(track)
