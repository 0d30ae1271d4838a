import errno
import io
import os
import tracemalloc
import wave

import numpy as np
import pytest

from pibox.decks.tunes import synth
from pibox.decks.tunes.files import TuneFiles
from pibox.decks.tunes.synth import render_wav
from pibox.model.sources import Tune

RATE = 48_000
# Four seconds a pass.
SCALE = Tune("C5 D5 E5 F5 | G5 A5 B5 C6", chords="C | G7")


def samples_of(wav):
    with wave.open(io.BytesIO(wav)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


@pytest.mark.parametrize(("start_s", "same_s"), [(1.5, 1.5), (3601, 9), (86_400, 8)])
def test_a_late_start_makes_only_the_clip_and_from_the_right_place(tmp_path, start_s, same_s):
    tracemalloc.start()
    try:
        path = TuneFiles(tmp_path).path(SCALE, 2, start_s)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    clip = samples_of(path.read_bytes())
    from_the_top = samples_of(render_wav(SCALE, same_s + 2))[round(same_s * RATE) :]
    assert peak < 10e6
    assert len(clip) == len(from_the_top)
    assert np.abs(clip - from_the_top).max() < 0.02


def test_a_clip_that_lies_in_a_rest_is_silent():
    assert not samples_of(render_wav(Tune("A4 R:99"), 2, 20)).any()


def test_a_whole_file_is_not_made_twice(tmp_path, monkeypatch):
    path = TuneFiles(tmp_path).path(SCALE, 1)
    monkeypatch.delattr(synth, "_play")
    assert TuneFiles(tmp_path).path(SCALE, 1) == path


@pytest.mark.parametrize(
    "damage",
    [
        lambda wav: b"",
        lambda wav: bytes(len(wav)),
        lambda wav: wav[:44] + bytes(len(wav) - 44),
        lambda wav: wav[:-4096],
        lambda wav: wav[:5000] + bytes([wav[5000] ^ 1]) + wav[5001:],
    ],
    ids=["emptied", "zeroed", "silenced", "cut", "one bit"],
)
def test_a_damaged_file_is_made_again(tmp_path, damage):
    tunes = TuneFiles(tmp_path)
    path = tunes.path(SCALE, 1)
    path.write_bytes(damage(path.read_bytes()))
    assert tunes.path(SCALE, 1).read_bytes() == render_wav(SCALE, 1)
    assert len(list(tmp_path.iterdir())) == 1


@pytest.mark.skipif(not hasattr(os, "memfd_create"), reason="Only Linux has files in memory.")
def test_a_tune_plays_though_every_disk_is_full(tmp_path, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    tunes = TuneFiles(tmp_path)
    for seconds in (1, 2):
        assert tunes.path(SCALE, seconds).read_bytes() == render_wav(SCALE, seconds)
    tunes.close()
    assert not list(tmp_path.iterdir())
