"""Text to samples, by espeak-ng or Piper. The text goes in on standard input, and only as text."""

import io
import itertools
import re
import subprocess
import sys
import tempfile
import unicodedata
import wave
from math import gcd
from pathlib import Path

import numpy as np

from pibox.devices.sound import RATE, Samples
from pibox.model.errors import DeviceError

# Left to the phrases' own voice, these scripts would be spelt out letter by letter.
_VOICES = {"HANGUL": "ko", "ARABIC": "fa", "CYRILLIC": "ru", "GREEK": "el"}
_ROMANISE = "romanise"
_PEAK = 26_000


def runs(text: str, voice: str) -> list[tuple[str, str]]:
    """Split a text into (voice, words) by script, romanising any script that has no voice."""
    found, current = [], voice
    for letter in _defused(text):
        if letter.isalpha():
            script = unicodedata.name(letter, "?").split()[0]
            current = voice if script == "LATIN" else _VOICES.get(script, _ROMANISE)
        elif letter.isascii() and letter.isdigit():
            current = voice
        found.append((current, letter))
    parts = [
        (name, "".join(letter for _, letter in group))
        for name, group in itertools.groupby(found, key=lambda pair: pair[0])
    ]
    return [
        (voice, _romanised(words)) if name == _ROMANISE else (name, words) for name, words in parts
    ]


def espeak(text: str, voice: str, words_per_minute: int) -> Samples:
    command = ["espeak-ng", "--stdout", "--stdin", "-b", "1", "-z", "-s", str(words_per_minute)]
    parts = [
        _samples(_run([*command, "-v", name], words, "Run `sudo apt install espeak-ng`."))
        for name, words in runs(text, voice)
    ]
    return _finished(parts)


def piper(text: str, model: str, words_per_minute: int) -> Samples:
    """A Piper voice knows one language, so any other script is romanised for it."""
    words = "".join(part if name == "" else _romanised(part) for name, part in runs(text, ""))
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder) / "speech.wav"
        command = [sys.executable, "-P", "-m", "piper", "-m", model, "-f", str(out)]
        command += ["--length-scale", f"{165 / words_per_minute:.2f}"]
        _run(command, words, "Install pibox's `piper` extra, and check `piper_model:`.")
        return _finished([_samples(out.read_bytes())])


def _defused(text: str) -> str:
    """Both engines take [[...]] as phonemes, and espeak-ng takes control codes as commands."""
    return re.sub(r"[\x00-\x1f\x7f\[\]]", " ", unicodedata.normalize("NFKC", text))


def _romanised(text: str) -> str:
    from anyascii import anyascii

    return _defused(anyascii(text))


def _run(command: list[str], text: str, cure: str) -> bytes:
    try:
        # Speech can wait a moment. A lamp and the sound card cannot.
        done = subprocess.run(
            ["nice", *command],
            input=text.encode(errors="ignore"),
            capture_output=True,
            timeout=60,
            check=True,
        )
    except (OSError, subprocess.SubprocessError):
        raise DeviceError(
            "The speech engine failed.", "Install pibox again.", shell_cure=cure
        ) from None
    return done.stdout


def _samples(wav: bytes) -> Samples:
    if not wav:
        return np.zeros(0, np.int16)
    with wave.open(io.BytesIO(wav)) as file:
        rate = file.getframerate()
        samples = np.frombuffer(file.readframes(len(wav) // 2), "<i2")
    # Padding to a length that both rates divide, and that the FFT is quick at.
    unit = rate // gcd(rate, RATE) * 32
    padded = (len(samples) // unit + 1) * unit
    spectrum = np.fft.rfft(samples, padded)
    resampled = np.fft.irfft(spectrum, padded * RATE // rate) * (RATE / rate)
    return np.asarray(resampled[: len(samples) * RATE // rate].clip(-32767, 32767), np.int16)


def _finished(parts: list[Samples]) -> Samples:
    """One loudness for every phrase, and a breath after it."""
    whole = np.concatenate([*parts, np.zeros(RATE // 6, np.int16)])
    peak = max(int(np.abs(whole).max()), _PEAK // 4)
    return np.asarray(whole * np.float32(_PEAK / peak), np.int16)
