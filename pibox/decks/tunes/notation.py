"""The notation of a stored tune; docs/decks.md describes it.

Decks outlive releases, so a text that parses today must always mean the same music. Every deck
is checked at start-up: keep numpy out of here. Time is counted in whole ticks.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from pibox.model.errors import PiboxError, suggest
from pibox.model.sources import Tune

TICKS_PER_BEAT = 48
SOUNDS = ("piano", "strings", "flute", "brass", "organ", "bells")
MAX_CHARACTERS = 10_000
MAX_SECONDS = 300

_REST, _HOLD = "R", "~"
_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_CHORD_KINDS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "dim": (0, 3, 6),
}
_PITCH = re.compile(r"([A-G])([#b]?)([2-7])")
_CHORD = re.compile(r"([A-G])([#b]?)(.*)")
_FRACTION = re.compile(r"([0-9]{1,3})/([0-9]{1,2})")
_DECIMAL = re.compile(r"([0-9]{0,3})(?:\.([0-9]{1,4}))?")


class TuneError(PiboxError):
    """`key` is the field of the tune that is at fault."""

    def __init__(self, key: str, problem: str, cure: str) -> None:
        super().__init__(problem, cure)
        self.key = key


class Note(NamedTuple):
    start: int
    ticks: int
    pitch: int  # as MIDI counts: middle C is 60


class Chord(NamedTuple):
    """It never crosses a bar line."""

    start: int
    ticks: int
    tones: tuple[int, ...]  # semitones above C, the root first


class Score(NamedTuple):
    notes: tuple[Note, ...]
    chords: tuple[Chord, ...]
    bar_ticks: int
    pickup_ticks: int
    # Rounded up to whole bars, so that a repeat keeps the beat.
    ticks: int

    def tick_in_bar(self, tick: int) -> int:
        return (tick - self.pickup_ticks) % self.bar_ticks


def parse_tune(tune: Tune) -> Score:
    if tune.sound not in SOUNDS:
        cure = suggest(tune.sound, SOUNDS)
        raise TuneError("sound", f"there is no sound {_quoted(tune.sound)}.", cure)
    bars = _bars("notes", tune.notes)
    notes, lengths = _melody(bars)
    bar_ticks = _full_bar(bars, lengths)
    if sum(lengths) * 60 > MAX_SECONDS * tune.tempo * TICKS_PER_BEAT:
        raise TuneError(
            "notes", f"this tune lasts over {MAX_SECONDS} seconds.", "Cut it, or raise its tempo."
        )
    return Score(
        notes=tuple(notes),
        chords=tuple(_chords(_bars("chords", tune.chords), lengths)),
        bar_ticks=bar_ticks,
        pickup_ticks=lengths[0] % bar_ticks,
        ticks=-(-sum(lengths) // bar_ticks) * bar_ticks,
    )


def _bars(key: str, text: str) -> list[list[str]]:
    if len(text) > MAX_CHARACTERS:
        raise TuneError(key, f"'{key}' is too long.", f"Cut it to {MAX_CHARACTERS} characters.")
    # A line may end with a bar line and the next begin with one.
    return [tokens for bar in text.split("|") if (tokens := bar.split())]


def _melody(bars: list[list[str]]) -> tuple[list[Note], list[int]]:
    """The notes, and the length of each bar."""
    if not bars:
        raise TuneError("notes", "this tune has no notes.", "Write some, such as `E4 E4 F4 G4`.")
    notes: list[Note] = []
    lengths = []
    now, ticks = 0, TICKS_PER_BEAT
    for number, bar in enumerate(bars, 1):
        bar_start = now
        for token in bar:
            name, colon, length = token.partition(":")
            try:
                ticks = _ticks(length) if colon else ticks
                _add(notes, name, now, ticks)
            except PiboxError as error:
                problem = f"{_quoted(token)} in bar {number} {error.problem}"
                raise TuneError("notes", problem, error.cure) from None
            now += ticks
        lengths.append(now - bar_start)
    return notes, lengths


def _add(notes: list[Note], name: str, now: int, ticks: int) -> None:
    if name == _REST:
        if not notes:
            raise PiboxError("would start the tune in silence.", "Drop it: bar 1 may be short.")
    elif name == _HOLD:
        if not notes or notes[-1].start + notes[-1].ticks != now:
            raise PiboxError("has no note to hold.", "Put it straight after one.")
        notes[-1] = notes[-1]._replace(ticks=notes[-1].ticks + ticks)
    elif match := _PITCH.fullmatch(name):
        pitch = 12 * (int(match[3]) + 1) + _LETTERS[match[1]] + _ACCIDENTALS[match[2]]
        notes.append(Note(now, ticks, pitch))
    else:
        raise PiboxError(
            "is not a note.",
            "Write a capital A to G, any # or b, and an octave from 2 to 7, "
            "as in F#4 or Bb3:2; or R for a rest.",
        )


def _ticks(length: str) -> int:
    top = bottom = 0
    if match := _FRACTION.fullmatch(length):
        top, bottom = int(match[1]), int(match[2])
    elif match := _DECIMAL.fullmatch(length):
        places = match[2] or ""
        top, bottom = int(f"0{match[1]}{places}"), 10 ** len(places)
    if not top or not bottom:
        raise PiboxError("has no usable length.", "Write its beats after the colon: 2, 1.5 or 1/3.")
    ticks, left_over = divmod(top * TICKS_PER_BEAT, bottom)
    if left_over:
        raise PiboxError(
            f"is not a whole number of {TICKS_PER_BEAT}ths of a beat.",
            "Use halves, quarters or thirds: .75 or 1/3.",
        )
    return ticks


def _full_bar(bars: list[list[str]], lengths: list[int]) -> int:
    # The commonest length is the intended one, so that the error names the odd bar out.
    inner = lengths[1:-1]
    votes = Counter(lengths)
    full = max(inner, key=votes.__getitem__) if inner else max(lengths)
    for number, (bar, ticks) in enumerate(zip(bars, lengths, strict=True), 1):
        if ticks > full or (ticks < full and 1 < number < len(bars)):
            raise TuneError(
                "notes",
                f"bar {number}, {_quoted(' '.join(bar))}, has {ticks / TICKS_PER_BEAT:g} beats "
                f"where a full bar has {full / TICKS_PER_BEAT:g}.",
                "Correct a length or move a `|`; a note without a length takes the one before.",
            )
    return full


def _chords(bars: list[list[str]], lengths: list[int]) -> Iterator[Chord]:
    if bars and len(bars) != len(lengths):
        raise TuneError(
            "chords",
            f"the chords and the notes differ in their number of bars: {len(bars)} and "
            f"{len(lengths)}.",
            "Give every bar a chord, or R for none; a pickup counts as a bar.",
        )
    tones: tuple[int, ...] = ()
    starts = accumulate(lengths, initial=0)
    for number, (bar, start, ticks) in enumerate(zip(bars, starts, lengths, strict=False), 1):
        share, left_over = divmod(ticks, len(bar))
        if left_over:
            raise TuneError(
                "chords",
                f"bar {number} cannot be shared equally among {len(bar)} chords.",
                "Write one for the bar, or one for each beat.",
            )
        changes = [index for index, token in enumerate(bar) if token != _HOLD or not index]
        for index, until in pairwise([*changes, len(bar)]):
            if tones := _tones(bar[index], number, tones):
                yield Chord(start + index * share, (until - index) * share, tones)


def _tones(token: str, bar_number: int, before: tuple[int, ...]) -> tuple[int, ...]:
    if token == _REST:
        return ()
    if token == _HOLD:
        return before
    match = _CHORD.fullmatch(token)
    if not match or match[3] not in _CHORD_KINDS:
        raise TuneError(
            "chords",
            f"{_quoted(token)} in bar {bar_number} is not a chord.",
            "Write a root such as C, F# or Bb, alone or followed by one of: "
            f"{', '.join(filter(None, _CHORD_KINDS))}.",
        )
    root = _LETTERS[match[1]] + _ACCIDENTALS[match[2]]
    return tuple((root + step) % 12 for step in _CHORD_KINDS[match[3]])


def _quoted(text: str) -> str:
    return f"'{text}'" if len(text) <= 60 else f"'{text[:57]}...'"
