"""Files through the real libVLC, into a mixer that the test turns by hand."""

import gc
import time
import weakref

import numpy as np
import pytest

from pibox.devices.sound import RATE
from pibox.devices.sound.clip import Clip
from pibox.devices.sound.mixer import Mixer
from pibox.devices.sound.player import AudioUnavailable, FileAttempt, Player, PlayRequest
from tests.decks.services.fakes import tone, write_audio

KINDS = ["mp3", "flac", "ogg", "opus", "m4a", "wav"]
LEVEL = 3000


class Turntable:
    def __init__(self):
        self.mixer = Mixer(100)
        self.player = Player(self.mixer)

    def play(self, file, start_s=0, length_s=30, fade_s=0):
        """All that is heard of the clip, or the reason why nothing is."""
        failures, blocks = [], []
        clip = Clip(length_s, fade_s, lambda _: None)
        locate = file if callable(file) else lambda: file
        self.player.play(PlayRequest([FileAttempt(locate, start_s)], clip, None, failures.append))
        limit = time.monotonic() + 60
        while not (failures or (clip.played and clip.is_over)):
            assert time.monotonic() < limit, "the player never answered"
            before = clip.played
            block = self.mixer.render(RATE // 2, 0)
            blocks.append(block[: clip.played - before])
            time.sleep(0.002)
        return failures[0] if failures else np.concatenate(blocks)


@pytest.fixture(scope="module")
def turntable():
    turntable = Turntable()
    yield turntable
    turntable.player.close()


def pitch(sound):
    return round(np.abs(np.fft.rfft(sound)).argmax() * RATE / len(sound))


def level(sound):
    return np.sqrt(2 * np.mean(np.square(sound, dtype=float)))


@pytest.mark.parametrize("kind", KINDS)
def test_a_file_is_decoded_with_left_and_right_in_place(turntable, tmp_path, kind):
    stereo = np.stack([tone(3, 500)[:, 0], tone(3, 1200)[:, 0]], axis=1)
    sound = turntable.play(write_audio(tmp_path / f"a.{kind}", stereo))
    # libVLC keeps back a file's last frame or two, and FLAC's are 96 ms long.
    assert 3 - 2 * 0.096 < len(sound) / RATE < 3.05
    middle = sound[RATE : 2 * RATE].T
    assert [pitch(side) for side in middle] == [500, 1200]
    assert [level(side) for side in middle] == pytest.approx([LEVEL] * 2, rel=0.1)


@pytest.mark.parametrize("kind", KINDS)
def test_a_clip_starts_at_its_offset(turntable, tmp_path, kind):
    file = write_audio(tmp_path / f"a.{kind}", np.concatenate([tone(12, 500), tone(8, 2000)]))
    sound = turntable.play(file, start_s=9.5, length_s=5)[:, 0]
    tenths = [pitch(each) for each in sound.reshape(50, -1)]
    assert tenths.index(2000) / 10 == pytest.approx(2.5, abs=0.5)


@pytest.mark.parametrize("rate", ["22050", "44100", "96000"])
def test_another_rate_keeps_its_pitch_and_stays_clean(turntable, tmp_path, rate):
    file = write_audio(tmp_path / "a.flac", tone(3, level=20_000), "-ar", rate, "-ac", "1")
    power = np.abs(np.fft.rfft(turntable.play(file)[RATE : 2 * RATE, 1])) ** 2
    assert 10 * np.log10(power[1000] / np.delete(power, 1000).sum()) > 60


def test_a_clip_has_its_length_and_fades_out(turntable, tmp_path):
    sound = turntable.play(write_audio(tmp_path / "a.flac", tone(9)), length_s=4, fade_s=2)
    assert len(sound) == 4 * RATE
    levels = [level(sound[round(at_s * RATE) :][:480]) / LEVEL for at_s in (0.1, 1.9, 3, 3.98)]
    assert levels == pytest.approx([1, 1, 0.25, 0], abs=0.01)


@pytest.mark.parametrize("name", ["봄날 #1 100% a?b.wav", "-x :y.wav", "really a wav.mp3"])
def test_a_files_name_does_not_matter(turntable, tmp_path, name):
    file = write_audio(tmp_path / "a.wav", tone(1)).rename(tmp_path / name)
    assert pitch(turntable.play(file)[: RATE // 2, 0]) == 1000


@pytest.mark.parametrize("start_s", [0, 5])
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("content", [b"", b"<html>Not found</html>" * 500], ids=["empty", "page"])
def test_junk_is_reported(turntable, tmp_path, kind, content, start_s):
    (tmp_path / f"a.{kind}").write_bytes(content)
    assert turntable.play(tmp_path / f"a.{kind}", start_s) == "broken_audio"


def test_silence_and_a_file_that_vanished_are_reported(turntable, tmp_path):
    silent = write_audio(tmp_path / "silent.wav", tone(2, level=0))
    assert [turntable.play(each) for each in (silent, tmp_path / "gone")] == ["broken_audio"] * 2


@pytest.mark.parametrize("kind", KINDS)
def test_a_start_past_the_end_is_reported(turntable, tmp_path, kind):
    sound = turntable.play(write_audio(tmp_path / f"a.{kind}", tone(3)), start_s=60)
    assert isinstance(sound, str), f"{len(sound) / RATE} s were played"
    assert sound == "broken_audio"


@pytest.mark.parametrize(
    ("error", "reason"),
    [(AudioUnavailable("missing_audio"), "missing_audio"), (OSError(), "broken_audio")],
)
def test_the_next_song_plays_after_one_that_cannot_be_found(turntable, tmp_path, error, reason):
    def locate():
        raise error

    assert turntable.play(locate) == reason
    assert level(turntable.play(write_audio(tmp_path / "a.wav", tone(1)))) > LEVEL * 0.9


def test_a_dropped_clips_samples_are_freed_without_waiting_for_the_collector(tmp_path):
    turntable, clip = Turntable(), Clip(30, 0, lambda _: None)
    file, kept = write_audio(tmp_path / "a.wav", tone(3, 500)), weakref.ref(clip)
    gc.disable()
    try:
        turntable.player.play(PlayRequest([FileAttempt(lambda: file)], clip, None, print))
        while not clip.is_full:
            time.sleep(0.01)
        turntable.player.close()
        turntable.mixer.play(None)
        del clip
        assert kept() is None
    finally:
        gc.enable()
