"""Finding one sound in a recording."""

import io
import wave

import numpy as np

from pibox.decks.tunes.synth import render_wav
from pibox.devices.sound import RATE


def read_wav(source):
    """Its first channel, at the mixer's rate."""
    with wave.open(io.BytesIO(source) if isinstance(source, bytes) else str(source)) as file:
        assert file.getsampwidth() == 2
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2")[:: file.getnchannels()]
        times = np.arange(0, len(samples), file.getframerate() / RATE)
    return np.interp(times, np.arange(len(samples)), samples)


def opening_of(song, seconds=2):
    return read_wav(render_wav(song.tune, 30))[: seconds * RATE]


def likeness(recording, sound):
    """The best correlation of `sound` with any stretch of the recording, and where in seconds."""
    recording, sound = np.asarray(recording, float), np.asarray(sound, float)
    recording = np.pad(recording, (0, max(0, len(sound) - len(recording))))
    size = 1 << (len(recording) + len(sound)).bit_length()
    products = np.fft.irfft(np.fft.rfft(recording, size) * np.fft.rfft(sound, size).conj())
    energy = np.concatenate([[0], np.cumsum(recording**2)])
    energy = energy[len(sound) :] - energy[: -len(sound)]
    scores = products[: len(energy)] / np.sqrt((energy + len(sound) * 100) * (sound @ sound))
    return scores.max(), scores.argmax() / RATE


def share_heard(recording, sound, piece_s=0.2):
    """The share of the sound's pieces that are in the recording. A busy computer leaves gaps."""
    pieces = np.array_split(sound, round(len(sound) / RATE / piece_s))
    pieces = [piece for piece in pieces if np.abs(piece).max() > 300]
    return np.mean([likeness(recording, piece)[0] > 0.95 for piece in pieces])
