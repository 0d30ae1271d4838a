"""These tests listen to the WAV file, and share no signal code with the synthesiser."""

import io
import tracemalloc
import wave

import numpy as np
import pytest
from msgspec.structs import replace

from pibox.decks.format.deckfile import load_deck
from pibox.decks.tunes.notation import SOUNDS, TICKS_PER_BEAT, TuneError, parse_tune
from pibox.decks.tunes.synth import render_wav
from pibox.model.sources import Tune

RATE = 48_000
SCALE = Tune("C5 D5 E5 F5 | G5 A5 B5 C6", chords="C | G7")
every_sound = pytest.mark.parametrize("sound", SOUNDS)
every_song = pytest.mark.parametrize("song", load_deck("classics").songs, ids=lambda s: s.title)


def listen(tune, seconds):
    with wave.open(io.BytesIO(render_wav(tune, seconds))) as file:
        assert (file.getframerate(), file.getnchannels(), file.getsampwidth()) == (RATE, 1, 2)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


def part(samples, from_s, to_s):
    return samples[round(from_s * RATE) : round(to_s * RATE)]


def level_db(samples):
    return 10 * np.log10(np.mean(samples**2) + 1e-20)


def strongest_hz(samples):
    spectrum = np.abs(np.fft.rfft(samples * np.hanning(len(samples)), RATE))
    return int(spectrum.argmax())


def pitch_of(samples):
    return round(69 + 12 * np.log2(strongest_hz(samples) / 440))


@every_sound
def test_a4_is_440_hz(sound):
    assert strongest_hz(listen(Tune("A4:2", sound=sound), 1)) == pytest.approx(440, abs=1)


@every_sound
def test_a_tune_repeats_in_time_until_the_clip_is_full(sound):
    samples = listen(replace(SCALE, sound=sound), 12)
    heard = [pitch_of(part(samples, beat / 2 + 0.05, beat / 2 + 0.3)) for beat in range(24)]
    assert heard == [72, 74, 76, 77, 79, 81, 83, 84] * 3


@every_song
def test_the_strongest_pitch_is_always_the_written_melody(song):
    score = parse_tune(song.tune)
    tick_s = 60 / song.tune.tempo / TICKS_PER_BEAT
    samples = listen(song.tune, score.ticks * tick_s)
    heard = []
    for note in score.notes:
        start_s, length_s = note.start * tick_s, min(note.ticks * tick_s, 0.4)
        heard.append(pitch_of(part(samples, start_s + 0.1 * length_s, start_s + 0.9 * length_s)))
    assert heard == [note.pitch for note in score.notes]


@every_song
def test_every_song_starts_at_once_and_is_as_loud_as_the_others(song):
    samples = listen(song.tune, 30)
    assert level_db(part(samples, 0, 0.005)) > -40
    assert level_db(samples) == pytest.approx(-18, abs=0.5)
    assert np.abs(samples).max() < 0.9


@every_sound
def test_the_chords_are_heard_under_the_melody(sound):
    samples = part(listen(Tune("C6:4", chords="Am", sound=sound), 2), 0, 1)
    power = np.abs(np.fft.rfft(samples * np.hanning(RATE))) ** 2
    a2, c4, c_sharp4, e4, c6 = (power[hz - 4 : hz + 5].sum() for hz in (110, 262, 277, 330, 1047))
    assert min(a2, c4, e4) > 30 * c_sharp4
    assert max(a2, c4, e4) < c6


@every_sound
def test_nothing_clicks_at_a_note_a_repeat_or_either_end(sound):
    tune = Tune("C5:1/48 R:47/48 G6:1 | C3:.5 C3 ~ E5", tempo=173, chords="C | F G7", sound=sound)
    samples = np.pad(listen(tune, 4), 100)
    # No note has a partial this high, and a step in the waveform has them all.
    spectrum = np.fft.rfft(samples)
    spectrum[: len(spectrum) * 2 // 3] = 0
    assert np.abs(np.fft.irfft(spectrum)).max() < 0.001


@every_sound
def test_two_notes_of_one_pitch_do_not_sound_like_a_long_one(sound):
    def rise_db(notes):
        samples = listen(Tune(notes, sound=sound), 1)
        return level_db(part(samples, 0.52, 0.56)) - level_db(part(samples, 0.485, 0.5))

    assert rise_db("E5 E5") > rise_db("E5:2") + 2


def test_the_room_rings_on_softly_in_a_rest():
    samples = listen(Tune("A4 R:3", sound="organ"), 2)
    assert -35 < level_db(part(samples, 0.6, 0.8)) - level_db(part(samples, 0.1, 0.4)) < -10


@pytest.mark.parametrize("seconds", [0, 0.01, 1, 4.00001, 61.5])
def test_the_file_is_just_longer_than_was_asked(seconds):
    assert seconds < len(listen(SCALE, seconds)) / RATE < seconds + 0.1


@pytest.mark.parametrize(
    "tune",
    [
        Tune("C4:1/48", tempo=400),
        Tune("C2:100", tempo=20, chords="C"),
        Tune("B7:1/16 R:99", sound="bells"),
    ],
)
def test_an_extreme_tune_sounds_without_clipping(tune):
    assert 0.1 < np.abs(listen(tune, 10)).max() < 0.9


def test_the_same_tune_gives_the_same_bytes():
    assert render_wav(SCALE, 5) == render_wav(SCALE, 5)


def test_a_faulty_tune_is_refused():
    with pytest.raises(TuneError, match="H4"):
        render_wav(Tune("H4"), 1)


def test_a_clip_fits_in_a_small_pis_memory():
    tune = load_deck("classics").songs[0].tune
    tracemalloc.start()
    try:
        render_wav(tune, 30)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 40e6
