"""Outside sound from its raw samples to the mixer's output, on a clock that the test turns."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pibox.devices.sound import RATE
from pibox.devices.sound.clip import Clip
from pibox.devices.sound.inflow import MOST_FRAMES, Inflow
from pibox.devices.sound.intake import Intake
from pibox.devices.sound.mixer import DUCKED, Mixer, Utterance
from pibox.devices.sound.phone_reports import Playback
from pibox.devices.sound.resampler import Resampler
from pibox.model.clock import MS, S
from pibox.model.inputs import PhoneTrack
from tests.decks.services.fakes import tone
from tests.made_sounds import chime, hum, music, silence

ONE, TWO = PhoneTrack("Lantern", "Alba"), PhoneTrack("Kite", "Dune")
STEP_S = 0.02


class Stage:
    def __init__(self, rate=RATE, *, is_analogue=False):
        self.t_ns, self.rate = 0, rate
        self.told, self._blocks = [], []
        self.intake = Intake(
            lambda *heard: self.told.append(heard),
            self.told.append,
            is_analogue=is_analogue,
            clock=lambda: self.t_ns,
        )
        self.intake.opens_rounds = True
        self.mixer = Mixer(100)
        self.mixer.inflows = [self.intake.inflow]
        self._add = self.intake.open(rate)

    def play(self, samples):
        """Returns what the speaker played meanwhile."""
        size, before = round(STEP_S * self.rate), len(self._blocks)
        for at in range(0, len(samples), size):
            self._step(samples[at : at + size])
        return np.concatenate(self._blocks[before:])[:, 0]

    def idle(self, seconds):
        for _ in range(round(seconds / STEP_S)):
            self._step(silence(0))

    def report(self, track, position_s=0, *, is_playing=True):
        self.intake.report(Playback(track, is_playing, position_s, 180))

    def first_sound_ns(self, after_ns=0):
        start = after_ns * RATE // S
        loud = np.abs(np.concatenate(self._blocks)[start:, 0]) > 100
        assert loud.any()
        return (start + int(loud.argmax())) * S // RATE

    def _step(self, samples):
        self._add(samples)
        self._blocks.append(self.mixer.render(round(STEP_S * RATE), self.t_ns))
        self.t_ns += round(STEP_S * S)


def level(played):
    return np.abs(played[-RATE // 10 :]).max()


@pytest.fixture
def playing():
    stage = Stage()
    stage.report(ONE)
    stage.play(tone(1, level=8000))
    return stage


@pytest.mark.parametrize("rate", [8000, 44_100, 48_000, 96_000])
def test_a_round_opens_as_the_first_sample_leaves_the_speaker_at_any_rate(rate):
    stage = Stage(rate)
    stage.report(ONE)
    played = stage.play(np.concatenate([tone(0.333, level=0, rate=rate), tone(2, rate=rate)]))
    assert stage.told == [(pytest.approx(stage.first_sound_ns(), abs=0.1 * MS), ONE)]
    assert np.abs(np.fft.rfft(played[-RATE:])).argmax() == 1000


def test_a_sound_with_no_title_is_held_back_and_then_played_whole():
    stage, song = Stage(is_analogue=True), music(1, 3)
    played = stage.play(np.concatenate([silence(1.0042), song, silence(3)]))
    [(t_ns, track)] = stage.told
    assert (t_ns, track) == (stage.first_sound_ns(), None)
    assert 3.0 < t_ns / S < 3.1
    assert np.array_equal(played[round(t_ns * RATE / S) :][: len(song)], song[:, 0])


def test_the_time_that_a_sound_was_held_is_won_back_in_the_next_silence():
    stage = Stage(is_analogue=True)
    stage.play(np.concatenate([music(1, 3), silence(4)]))
    assert stage.intake.inflow.queued == 0


def test_a_notification_is_played_and_opens_no_round():
    stage = Stage()
    stage.play(chime(0.1))
    stage.idle(2)
    assert (stage.first_sound_ns() < S, stage.told) == (True, [])


def test_hum_is_muted():
    stage = Stage(is_analogue=True)
    assert not stage.play(hum(5))[-RATE:].any()
    assert stage.told == []


@pytest.mark.parametrize("late_s", [0.1, 1.2])
def test_a_late_title_still_gives_the_time_of_the_first_sample(playing, late_s):
    playing.play(silence(0.5))
    gap_ns = playing.t_ns
    playing.play(tone(late_s, 500))
    playing.report(TWO, late_s)
    playing.play(tone(1, 500))
    assert playing.told[1:] == [(pytest.approx(playing.first_sound_ns(gap_ns), abs=1), TWO)]


def test_a_phone_that_sends_nothing_between_songs_is_silent_for_that_long():
    stage = Stage()
    stage.play(music(1, 3))
    stage.idle(4)
    stage.play(music(2, 3))
    assert [track for _, track in stage.told] == [None, None]


def test_a_name_never_overtakes_its_sound():
    stage = Stage()
    stage.report(PhoneTrack(ONE.title, ""))
    stage.play(tone(0.1))
    stage.report(ONE, 0.1)
    stage.play(tone(1))
    assert stage.told == [(pytest.approx(stage.first_sound_ns(), abs=1), ONE)]


def test_as_a_mere_speaker_it_holds_nothing_back_and_opens_no_round_later():
    stage = Stage(is_analogue=True)
    stage.intake.opens_rounds = False
    stage.play(music(1, 3))
    stage.intake.opens_rounds = True
    stage.play(music(1, 3, 3))
    assert (stage.first_sound_ns() < 150 * MS, stage.told) == (True, [])


def test_the_voice_ducks_it_and_the_volume_turns_it_down(playing):
    playing.mixer.say(Utterance("Hush", False, np.zeros(RATE // 2, np.int16)))
    assert level(playing.play(tone(0.4, level=8000))) == 8000 * DUCKED
    assert level(playing.play(tone(0.8, level=8000))) == 8000
    playing.mixer.volume = 50
    assert level(playing.play(tone(0.2, level=8000))) == 2000


def test_a_pause_mutes_it_and_nothing_piles_up(playing):
    queued = playing.intake.inflow.queued
    playing.mixer.paused = True
    assert level(playing.play(tone(2, level=8000))) == 0
    assert playing.intake.inflow.queued == queued
    playing.mixer.paused = False
    assert level(playing.play(tone(0.6, level=8000))) == 8000
    assert len(playing.told) == 1


def test_it_gives_way_to_the_boxs_own_clip_and_outlasts_a_stop(playing):
    clip = Clip(5, 0, lambda _t_ns: None)
    clip.add(tone(5, 440, level=1000))
    playing.mixer.play(clip)
    assert level(playing.play(tone(0.5, level=8000))) == 1000
    playing.mixer.play(None)
    assert level(playing.play(tone(0.6, level=8000))) == 8000


def test_with_no_speaker_the_queue_stays_bounded_and_no_stale_round_opens():
    stage = Stage()
    stage.report(ONE)
    for _ in range(12):
        stage._add(tone(1))
        assert stage.intake.inflow.queued <= MOST_FRAMES
    stage.intake.inflow.clear()
    assert level(stage.play(tone(1))) == 3000
    assert stage.told == []


@pytest.mark.parametrize("parts_per_million", [-1000, 1000])
def test_clocks_that_drift_apart_neither_starve_the_queue_nor_fill_it(parts_per_million):
    """Left alone, they would be 0.6 s apart by the end."""
    inflow, step, owed, at = Inflow(0.3), RATE // 10, 0.0, 0
    ones, lengths = np.ones((2 * step, 2), np.int16), []
    for _ in range(6000):
        count, owed = divmod(owed + step * (1 + parts_per_million / 1e6) / inflow.haste, 1)
        inflow.add(at, ones[: int(count)])
        at += int(count)
        block = inflow.take(step, 0)
        if lengths or block is not None:
            assert block[-1, 0] == 1
            lengths.append(inflow.queued / RATE)
    assert np.ptp(lengths) < 0.05


@pytest.mark.parametrize(("rate", "haste"), [(44_100, 1), (48_000, 1.002), (96_000, 0.998)])
def test_resampling_adds_no_noise_to_speak_of(rate, haste):
    out = Resampler(rate).convert(tone(0.5, 5000, 20_000, rate), haste)[:, 0]
    exact = 20_000 * np.sin(2 * np.pi * 5000 * haste * np.arange(len(out)) / RATE)
    assert 20 * np.log10(np.std(exact) / np.std((out - exact)[100:])) > 60


@settings(max_examples=30)
@given(st.integers(8000, 192_000), st.lists(st.integers(0, 2000), max_size=8))
def test_how_a_stream_is_cut_into_pieces_changes_nothing(rate, cuts):
    samples, resampler = music(1, 2000 / RATE), Resampler(rate)
    pieces = np.concatenate([resampler.convert(each) for each in np.split(samples, sorted(cuts))])
    whole = Resampler(rate).convert(samples)
    assert pieces.shape == whole.shape
    assert np.abs(pieces - whole).max() <= 4
