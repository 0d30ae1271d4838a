"""Songs, notifications and hum for a phone or a line-in to play. Each is the same every time."""

from functools import cache

import numpy as np

from pibox.devices.sound import RATE

_LOOP_S, _NOTE_S = 4, 0.25


def stereo(wave):
    return np.repeat(np.asarray(wave)[:, None], 2, axis=1).clip(-32768, 32767).astype(np.int16)


def silence(seconds):
    return np.zeros((round(seconds * RATE), 2), np.int16)


@cache
def _loop(number):
    """Each song has its own tuning, register and overtones, and is audible from its first frame."""
    rng = np.random.default_rng(number)
    root = 140 * 2 ** (number * 0.382 % 2)
    t = np.arange(round(_NOTE_S * RATE)) / RATE
    overtones = list(enumerate([1, *rng.uniform(0, 0.7, 3)], 1))
    notes = [
        sum(size * np.cos(2 * np.pi * root * step * n * t) for n, size in overtones)
        for step in (1, 1.125, 1.26, 1.5, 1.68)
    ]
    melody = rng.integers(0, len(notes), round(_LOOP_S / _NOTE_S))
    return stereo(np.concatenate([3500 * notes[each] * np.exp(-4 * t) for each in melody]))


def music(number, seconds, from_s=0):
    loop = _loop(number)
    return loop[(round(from_s * RATE) + np.arange(round(seconds * RATE))) % len(loop)]


def scaled(samples, first, last=None):
    """From the first gain to the last, evenly in decibels."""
    gains = np.geomspace(first, last or first, len(samples))
    return (samples * gains[:, None]).astype(np.int16)


def chime(seconds=0.9, hertz=1568):
    """A ping that rings out."""
    t = np.arange(round(seconds * RATE)) / RATE
    return stereo(12_000 * np.cos(2 * np.pi * hertz * t) * 100 ** (-t / seconds))


def hum(seconds, mains=50, level=600):
    t = np.arange(round(seconds * RATE)) / RATE
    return stereo(sum(level / n * np.sin(2 * np.pi * mains * n * t) for n in (1, 2, 3, 5)))


def hiss(seconds, level=60):
    return stereo(np.random.default_rng(0).normal(0, level, round(seconds * RATE)))
