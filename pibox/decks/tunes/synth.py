"""Turning a stored tune into a WAV file.

This runs in a thread of the daemon on a small Pi. The tune is played once, however often it
repeats, and the rest is done in short blocks, so that no numpy call holds up the other threads.
"""

import io
import math
import wave
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

import numpy as np

from pibox.decks.tunes.instruments import BANDS, RATE_HZ, Performer, Samples
from pibox.decks.tunes.notation import TICKS_PER_BEAT, Chord, Score, parse_tune
from pibox.model.sources import Tune

# Part of the cache key: raise it with any change to the sound, here or in instruments.py.
VERSION = 1

_RMS = 10 ** (-18 / 20)
_PEAK = 10 ** (-1 / 20)
_BLOCK = 24_000
_FADE_OUT = RATE_HZ // 20
# Long enough for a release and then its echoes.
_TAIL = RATE_HZ

_LOWEST_BASS = 43  # G2; a small speaker gives nothing lower
_CHORD_TOPS = range(59, 68)  # B3 to G4
_BASS_GAIN = 1.7
_OFFBEAT_GAIN = 0.88
_GAP_S = 0.035

# Delays in samples and their gains. The golden ratio spaces them unevenly, so that the room
# favours no pitch and has no flutter.
_ECHOES = tuple(
    (
        round(RATE_HZ * (0.017 + 0.016 * (n + n * n * 0.618034 % 1))),
        (-1) ** n * 0.05 * math.exp(-n / 13),
    )
    for n in range(32)
)


class _Stroke(NamedTuple):
    start: int
    ticks: int
    pitch: int
    gain: float


def render_wav(tune: Tune, seconds: float, start_s: float = 0) -> bytes:
    write_wav(tune, seconds, start_s, file := io.BytesIO())
    return file.getvalue()


def write_wav(tune: Tune, seconds: float, start_s: float, file: BinaryIO) -> None:
    """48 kHz mono 16-bit: `seconds` of the endlessly repeated tune, and then a short fade."""
    score = parse_tune(tune)
    period = round(score.ticks * _tick_s(tune) * RATE_HZ)
    ringing = period + _TAIL
    first = round(max(start_s, 0) * RATE_HZ)
    # Once the first pass has died away, every pass sounds the same.
    first -= max(first - ringing, 0) // period * period
    total = first + math.ceil(max(seconds, 0) * RATE_HZ) + _FADE_OUT
    once = _play(tune, score, min(ringing, total))
    _add_room(once)
    gain = _gain(_repeat(once, period, 0, total), total)
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE_HZ, total - first, "NONE", ""))
        for block in _repeat(once, period, first, total):
            writer.writeframesraw(np.rint(block * (gain * 32767)).astype(np.int16).tobytes())


def _tick_s(tune: Tune) -> float:
    return 60 / tune.tempo / TICKS_PER_BEAT


def _play(tune: Tune, score: Score, length: int) -> Samples:
    band, tick_s = BANDS[tune.sound], _tick_s(tune)
    mix = np.zeros(length, dtype=np.float32)
    for instrument, gain, strokes in (
        (band.lead, 1, _melody(score)),
        (band.backing, band.backing_gain, _backing(score, strums=band.strums)),
    ):
        performer = Performer(instrument)
        for stroke in strokes:
            room = mix[round(stroke.start * tick_s * RATE_HZ) :]
            if len(room):
                # Letting go early is what tells two notes of one pitch from a long one.
                length_s = stroke.ticks * tick_s
                note = performer.wave(stroke.pitch, max(length_s - _GAP_S, length_s * 0.7))
                room[: len(note)] += note[: len(room)] * (gain * stroke.gain)
    return mix


def _melody(score: Score) -> Iterator[_Stroke]:
    for note in score.notes:
        on_beat = score.tick_in_bar(note.start) % TICKS_PER_BEAT == 0
        yield _Stroke(note.start, note.ticks, note.pitch, 1 if on_beat else _OFFBEAT_GAIN)


def _backing(score: Score, *, strums: bool) -> Iterator[_Stroke]:
    for chord in score.chords:
        bass = _LOWEST_BASS + (chord.tones[0] - _LOWEST_BASS) % 12
        yield _Stroke(chord.start, chord.ticks, bass, _BASS_GAIN)
        end = chord.start + chord.ticks
        next_beat = chord.start + TICKS_PER_BEAT - score.tick_in_bar(chord.start) % TICKS_PER_BEAT
        beats = range(next_beat, end, TICKS_PER_BEAT) if strums else ()
        spans = [(beat, min(TICKS_PER_BEAT, end - beat)) for beat in beats]
        pitches = _voicing(chord, score)
        for start, ticks in spans or [(chord.start, chord.ticks)]:
            yield from (_Stroke(start, ticks, pitch, 1) for pitch in pitches)


def _voicing(chord: Chord, score: Score) -> list[int]:
    """Three of the chord's tones, kept under the melody; the bass has a four-note chord's root."""
    above = (
        note.pitch
        for note in score.notes
        if chord.start - note.ticks < note.start < chord.start + chord.ticks
    )
    top = min(max(min(above, default=127) - 2, _CHORD_TOPS[0]), _CHORD_TOPS[-1])
    return [top - (top - tone) % 12 for tone in chord.tones[-3:]]


def _add_room(mix: Samples) -> None:
    # From the end backwards, so that the echoes are always taken from the dry sound.
    for start in reversed(range(0, len(mix), _BLOCK)):
        end = min(start + _BLOCK, len(mix))
        wet = np.zeros(end - start, dtype=np.float32)
        for delay, gain in _ECHOES:
            if end > delay:
                dry = mix[max(start - delay, 0) : end - delay]
                wet[-len(dry) :] += dry * gain
        mix[start:end] += wet


def _repeat(once: Samples, period: int, first: int, total: int) -> Iterator[Samples]:
    """Blocks from sample `first` up to `total`. The tail of each pass rings on under the next."""
    for start in range(first, total, _BLOCK):
        end = min(start + _BLOCK, total)
        block = np.zeros(end - start, dtype=np.float32)
        first_pass = max((start - len(once)) // period + 1, 0)
        for origin in range(first_pass * period, end, period):
            part = once[max(start - origin, 0) : end - origin]
            at = max(origin - start, 0)
            block[at : at + len(part)] += part
        if end > total - _FADE_OUT:
            left = np.arange(total - start - 1, total - end - 1, -1)
            block *= np.minimum(left / _FADE_OUT, 1).astype(np.float32)
        yield block


def _gain(blocks: Iterator[Samples], total: int) -> float:
    """What brings the file to the common loudness, or as near as it gets without clipping."""
    energy = peak = 0.0
    for block in blocks:
        energy += float(np.square(block).sum())
        peak = max(peak, float(np.abs(block).max()))
    return min(_RMS / math.sqrt(energy / total), _PEAK / peak)
