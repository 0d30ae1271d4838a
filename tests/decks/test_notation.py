import subprocess
import sys
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pibox.decks.tunes.notation import TICKS_PER_BEAT, TuneError, parse_tune
from pibox.model.sources import Tune

quick = settings(derandomize=True, max_examples=100, deadline=None, database=None)
NAMES = ["C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"]


def in_beats(events):
    return [(start / TICKS_PER_BEAT, ticks / TICKS_PER_BEAT, what) for start, ticks, what in events]


def melody(notes):
    return in_beats(parse_tune(Tune(notes)).notes)


def refusal(tune):
    with pytest.raises(TuneError) as caught:
        parse_tune(tune)
    return caught.value


@pytest.mark.parametrize(
    ("name", "pitch"),
    [("C4", 60), ("A4", 69), ("F#5", 78), ("Bb3", 58), ("Cb4", 59), ("B#4", 72), ("C2", 36)],
)
def test_a_note_is_a_letter_an_accidental_and_an_octave(name, pitch):
    assert melody(name) == [(0, 1, pitch)]


@pytest.mark.parametrize(
    ("length", "beats"), [("2", 2), ("1.5", 1.5), (".75", 0.75), ("0.125", 0.125), ("2/3", 2 / 3)]
)
def test_a_length_is_in_beats(length, beats):
    assert melody(f"C4:{length}") == [(0, beats, 60)]


def test_a_length_carries_on_over_rests_and_bar_lines():
    assert melody("C4 D4:.5 R | E4 R:1.5") == [(0, 1, 60), (1, 0.5, 62), (2, 0.5, 64)]


def test_a_hold_ties_a_note_over_the_bar_line():
    assert melody("C4 D4 | ~ ~:.5 E4") == [(0, 1, 60), (1, 2.5, 62), (3.5, 0.5, 64)]


def test_spare_bar_lines_and_line_breaks_mean_nothing():
    assert melody("| C4 D4 |\n| E4 F4 ||") == melody("C4 D4|E4 F4")


@pytest.mark.parametrize(("last_bar", "beats"), [("C5:2", 6), ("C5", 6), ("C5:3", 9)])
def test_a_repeat_keeps_the_pickup_on_its_beat(last_bar, beats):
    score = parse_tune(Tune(f"G4 | C5 D5 E5 | {last_bar}"))
    assert score.ticks == beats * TICKS_PER_BEAT
    assert score.tick_in_bar(score.notes[1].start) == 0


def test_chords_share_their_bar_equally():
    score = parse_tune(Tune("G4 | C5:4 | C5 | C5", chords="R | C ~ ~ G7 | ~ Am | R ~ Bbdim ~"))
    assert in_beats(score.chords) == [
        (1, 3, (0, 4, 7)),
        (4, 1, (7, 11, 2, 5)),
        (5, 2, (7, 11, 2, 5)),
        (7, 2, (9, 0, 4)),
        (11, 2, (10, 1, 4)),
    ]


@pytest.mark.parametrize(
    ("tune", "key", "place", "cure"),
    [
        (Tune(" | "), "notes", "no notes", "Write some"),
        (Tune("C4 D4 | H4 C4"), "notes", "'H4' in bar 2", "A to G"),
        (Tune("C"), "notes", "'C' in bar 1", "octave"),
        (Tune("C9"), "notes", "'C9' in bar 1", "from 2 to 7"),
        (Tune("C4:"), "notes", "'C4:' in bar 1", "beats after the colon"),
        (Tune("C4:0"), "notes", "'C4:0' in bar 1", "beats after the colon"),
        (Tune("C4:1/0"), "notes", "'C4:1/0' in bar 1", "beats after the colon"),
        (Tune("C4:.33"), "notes", "'C4:.33' in bar 1", "1/3"),
        (Tune("R C4"), "notes", "'R' in bar 1", "Drop it"),
        (Tune("~ C4"), "notes", "'~' in bar 1", "straight after"),
        (Tune("C4 R ~"), "notes", "'~' in bar 1", "straight after"),
        (Tune("C4:3 | D4:2 | E4:3 | F4"), "notes", "bar 2, 'D4:2', has 2 beats", "Correct"),
        (Tune("C4:3 | D4:2 | E4"), "notes", "bar 1, 'C4:3', has 3 beats", "full bar has 2"),
        (Tune("C4:2 | D4 | E4:3"), "notes", "bar 3, 'E4:3', has 3 beats", "full bar has 2"),
        (Tune("C4:601"), "notes", "over 300 seconds", "Cut it"),
        (Tune("C4 " * 4000), "notes", "too long", "Cut it"),
        (Tune("C4", chords="C " * 6000), "chords", "too long", "Cut it"),
        (Tune("C4 | D4", chords="C"), "chords", "1 and 2", "every bar"),
        (Tune("C4 | D4", chords="C | Gsus"), "chords", "'Gsus' in bar 2", "maj7"),
        (Tune("C4", chords="C F G C F"), "chords", "bar 1", "each beat"),
        (Tune("C4", sound="paino"), "sound", "'paino'", "'piano'"),
    ],
)
def test_a_fault_is_named_with_its_cure(tune, key, place, cure):
    error = refusal(tune)
    assert error.key == key
    assert place in str(error)
    assert cure in str(error)


def test_a_huge_token_is_not_echoed_whole():
    assert len(str(refusal(Tune("x" * 5000)))) < 250


@st.composite
def bars_of_notes(draw):
    """Equal bars of (pitch, twelfths of a beat)."""
    size = 12 * draw(st.integers(2, 4))
    bars = []
    for cuts in draw(
        st.lists(st.sets(st.integers(1, size - 1), max_size=4), min_size=4, max_size=6)
    ):
        edges = [0, *sorted(cuts), size]
        bars.append([(draw(st.integers(36, 107)), b - a) for a, b in pairwise(edges)])
    return bars


def written(bars):
    return " | ".join(
        " ".join(f"{NAMES[pitch % 12]}{pitch // 12 - 1}:{length}/12" for pitch, length in bar)
        for bar in bars
    )


@quick
@given(bars_of_notes())
def test_what_is_written_is_read_back(bars):
    score = parse_tune(Tune(written(bars)))
    read = [(note.pitch, note.ticks * 12 / TICKS_PER_BEAT) for note in score.notes]
    assert read == [note for bar in bars for note in bar]
    assert score.ticks == len(bars) * score.bar_ticks


@quick
@given(bars_of_notes(), st.data())
def test_a_note_too_many_is_blamed_on_its_own_bar(bars, data):
    index = data.draw(st.integers(0, len(bars) - 1))
    bars[index].append((60, 6))
    assert str(refusal(Tune(written(bars)))).startswith(f"bar {index + 1},")


WORDS = ["C4", "F#5:2", "Bb3:1/3", "R", "~", "|", "|", "C", "G7", ":", "C4:.", "C4:٣", "C4:1e9"]
soup = st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join) | st.text(max_size=12)


@quick
@given(soup, soup)
def test_any_text_is_either_playable_or_refused_in_words(notes, chords):
    try:
        score = parse_tune(Tune(f"A4 {notes}", chords=chords))
    except TuneError as error:
        key, problem = error.key, str(error)
    else:
        assert all(0 <= e.start < e.start + e.ticks <= score.ticks for e in score.notes)
        assert all(0 <= e.start < e.start + e.ticks <= score.ticks for e in score.chords)
        return
    assert key in ("notes", "chords")
    assert "bar" in problem


def test_checking_a_tune_does_not_load_numpy():
    code = "import sys, pibox.decks.tunes.notation; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
