"""The waveform of one note, and which instruments make up each of a tune's sounds.

An instrument is a few looped wavetables that fade at different speeds, so that a note mellows
as it rings. Every waveform starts and ends at zero: notes add up without a click.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE_HZ = 48_000
# This bounds the size of a waveform, and so the longest numpy call.
LONGEST_NOTE_S = 8

_KEPT_SAMPLES = 40 * RATE_HZ
_TABLE_BITS = 13
_HIGHEST_PARTIAL_HZ = 10_000
_VIBRATO_HZ = 5.4
_VIBRATO_ONSET_S = 0.35


class Layer(NamedTuple):
    harmonics: tuple[float, ...]
    decay_s: float  # at A4; higher notes die sooner
    ratio: float = 1  # to the note's frequency


class Instrument(NamedTuple):
    layers: tuple[Layer, ...]
    attack_s: float
    release_s: float
    vibrato: float = 0  # as a share of the frequency


class Band(NamedTuple):
    lead: Instrument
    backing: Instrument
    backing_gain: float
    # Whether the chord is struck on each beat after the bass, or held.
    strums: bool


_PIANO = Instrument(
    (
        Layer((0.8, 0.26, 0.1, 0.04), 1.3),
        Layer((0.25, 0.3, 0.24, 0.15, 0.1, 0.06, 0.03, 0.02), 0.3, 1.0008),
    ),
    attack_s=0.003,
    release_s=0.12,
)
_STRINGS = Instrument(
    (
        Layer((0.7, 0.34, 0.24, 0.13, 0.12, 0.08, 0.06, 0.04, 0.025, 0.015), 9),
        Layer((0.1, 0.1, 0.08, 0.06, 0.04, 0.03), 9, 1.004),
    ),
    attack_s=0.025,
    release_s=0.08,
    vibrato=0.005,
)
_FLUTE = Instrument(
    (Layer((0.85, 0.22, 0.1, 0.025), 9), Layer((0, 0.16, 0.1, 0.04), 0.06)),
    attack_s=0.02,
    release_s=0.07,
    vibrato=0.004,
)
_BRASS = Instrument(
    (
        Layer((0.7, 0.38, 0.3, 0.17, 0.09, 0.045, 0.02), 5),
        Layer((0.08, 0.08, 0.1, 0.1, 0.09, 0.07, 0.04, 0.02), 0.2),
    ),
    attack_s=0.015,
    release_s=0.05,
    vibrato=0.002,
)
_ORGAN = Instrument(
    (Layer((0.7, 0.3, 0.2, 0.2, 0, 0.1, 0, 0.09), 60), Layer((0.1, 0.05, 0, 0.03), 60, 2.002)),
    attack_s=0.012,
    release_s=0.07,
)
_BELLS = Instrument(
    (Layer((1, 0.08), 0.9), Layer((0.25,), 0.22, 4), Layer((0.08,), 0.05, 6.27)),
    attack_s=0.002,
    release_s=0.3,
)
_HARP = Instrument(
    (Layer((0.8, 0.3, 0.1), 0.6), Layer((0.2, 0.25, 0.18, 0.1, 0.05), 0.14)),
    attack_s=0.004,
    release_s=0.15,
)
_PAD = Instrument((Layer((0.8, 0.35, 0.16, 0.07, 0.03), 9),), attack_s=0.06, release_s=0.15)

BANDS = {
    "piano": Band(_PIANO, _PIANO, 0.11, strums=True),
    "strings": Band(_STRINGS, _HARP, 0.16, strums=True),
    "flute": Band(_FLUTE, _PAD, 0.11, strums=False),
    "brass": Band(_BRASS, _HARP, 0.16, strums=True),
    "organ": Band(_ORGAN, _PAD, 0.11, strums=False),
    "bells": Band(_BELLS, _HARP, 0.13, strums=True),
}


class Performer:
    """Plays one instrument, and keeps the notes that it has worked out, up to a few megabytes."""

    def __init__(self, instrument: Instrument) -> None:
        self._instrument = instrument
        self._waves: dict[tuple[int, int], Samples] = {}
        self._tables: dict[tuple[float, ...], Samples] = {}

    def wave(self, pitch: int, held_s: float) -> Samples:
        """The note and its release. Do not write to it."""
        key = pitch, round(min(held_s, LONGEST_NOTE_S) * RATE_HZ)
        if key not in self._waves:
            if sum(map(len, self._waves.values())) > _KEPT_SAMPLES:
                self._waves.clear()
            self._waves[key] = self._make(*key)
        return self._waves[key]

    def _make(self, pitch: int, held: int) -> Samples:
        instrument = self._instrument
        hz = 440 * 2 ** ((pitch - 69) / 12)
        attack = round(instrument.attack_s * RATE_HZ)
        release = round(instrument.release_s * RATE_HZ)
        t_s = np.arange(held + release, dtype=np.float32) / np.float32(RATE_HZ)
        clock = _clock(t_s, instrument.vibrato)
        wave = np.zeros_like(t_s)
        for layer in instrument.layers:
            table = self._table(layer, hz)
            index = (clock * (hz * layer.ratio * len(table) / RATE_HZ)).astype(np.int64)
            fading = np.exp(t_s * np.float32(-((hz / 440) ** 0.4) / layer.decay_s))
            wave += table[index & (len(table) - 1)] * fading
        wave[:attack] *= np.sin(np.linspace(0, np.pi / 2, attack, dtype=np.float32))
        wave[-release:] *= np.linspace(1, 0, release, dtype=np.float32) ** 3
        return wave

    def _table(self, layer: Layer, hz: float) -> Samples:
        harmonics = layer.harmonics[: int(_HIGHEST_PARTIAL_HZ / (hz * layer.ratio))]
        if harmonics not in self._tables:
            angle = np.linspace(0, 2 * np.pi, 1 << _TABLE_BITS, endpoint=False, dtype=np.float32)
            table = self._tables[harmonics] = np.zeros_like(angle)
            for number, level in enumerate(harmonics, 1):
                # Phases that are spread out give a lower peak for the same loudness.
                table += level * np.sin(number * angle + number * number)
        return self._tables[harmonics]


def _clock(t_s: Samples, vibrato: float) -> NDArray[np.float64]:
    """Sample numbers, bent by the vibrato. In float32 a long note's phase would turn to noise."""
    clock = np.arange(len(t_s), dtype=np.float64)
    if vibrato:
        turn = 2 * np.pi * _VIBRATO_HZ
        depth = np.minimum(t_s / _VIBRATO_ONSET_S, 1) * (vibrato * RATE_HZ / turn)
        clock += depth * np.sin(turn * t_s)
    return clock
