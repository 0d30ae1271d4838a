"""What `pibox deck make` says when it is done, and what it asks."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import click

from pibox.cli.counting import counted
from pibox.cli.deck_output import say, track
from pibox.decks.editing.attaching import attach_audio
from pibox.decks.making.state import Lack, Making, Survey
from pibox.decks.making.survey import surveyed
from pibox.model.errors import InputError

_SHOWN = 10


def outcome(making: Making) -> Iterator[str]:
    survey = making.survey
    assert survey is not None
    yield from _some([note.shell_text or note.text for note in making.notes], len(making.notes))
    yield f"Wrote {making.deck}. {making.songs_line}"
    yield f"{survey.playable} of {counted(survey.songs, 'song')} can be played{_sources(survey)}."
    yield from _lacking("No music", survey.silent)
    if survey.silent.count and not making.recipe.previews:
        yield "For 30-second previews of those, add --deezer."
    yield from _strays(making)
    yield from _years(making, survey)
    if survey.without_facts:
        acts = ", ".join(survey.unknown_acts[:_SHOWN])
        yield f"No facts for {counted(survey.without_facts, 'song')}, by acts not known: {acts}."


def ask_about_strays(making: Making) -> Making:
    taken: set[str] = set()
    for stray in making.strays:
        if not (nearest := [song for song in stray.nearest if song.card not in taken]):
            continue
        say(stray.path, *(f"  {at}  {song.label}" for at, song in enumerate(nearest, 1)))
        choices = click.IntRange(0, len(nearest))
        if number := click.prompt("  Which song? 0 for none", 0, type=choices, err=True):
            try:
                attach_audio(making.deck, nearest[number - 1].card, Path(stray.path))
                taken.add(nearest[number - 1].card)
            except InputError as error:
                say(str(error))
    return surveyed(making, track)


def _sources(survey: Survey) -> str:
    counts = {
        "from your files": survey.with_file,
        "from Deezer's previews": survey.with_preview,
        "from links or tunes": survey.with_other,
    }
    parts = ", ".join(f"{count} {words}" for words, count in counts.items() if count)
    return parts and f": {parts}"


def _strays(making: Making) -> Iterator[str]:
    if making.stray_count:
        yield f"{counted(making.stray_count, 'file')} matched no song:"
        lines = [
            f"  {stray.path}. Nearest: {'; '.join(each.label for each in stray.nearest) or 'none'}"
            for stray in making.strays
        ]
        yield from _some(lines, making.stray_count)
    if any(stray.nearest for stray in making.strays):
        yield "To choose their songs, add --ask."


def _years(making: Making, survey: Survey) -> Iterator[str]:
    for each in making.years:
        verdict = f"Not taken. {each.why_left}" if each.why_left else "Taken."
        yield f"{each.year or '????'} -> {each.found_year}  {each.label}. {verdict}"
    if "years" in making.done:
        yield f"MusicBrainz confirms {counted(making.years_confirmed, 'year')}."
    yield from _lacking("No year", survey.undated)
    yield from _lacking("A doubtful year", survey.doubtful)
    if "years" not in (*making.done, *making.setbacks):
        yield "The years are not checked. To check them, add --contact and your e-mail address."


def _lacking(what: str, lack: Lack) -> Iterator[str]:
    if lack.count:
        yield f"{what} for {counted(lack.count, 'song')}:"
        yield from _some([f"  {song.label}. {song.why}" for song in lack.songs], lack.count)


def _some(lines: Sequence[str], count: int) -> Iterable[str]:
    return [*lines[:_SHOWN], f"  ... and {count - _SHOWN} more."] if count > _SHOWN else lines
