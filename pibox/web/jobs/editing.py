"""Jobs that change a deck. All but the last are for `save_deck`, and may return notes."""

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pibox.daemon.jobs.protocol import Reporter
from pibox.files.text import unwritable
from pibox.web.jobs.folders import pdf_of, without_folders

MOST_NOTES = 100


def save_deck(
    reporter: Reporter, change: Callable[..., list[str] | None], deck: Path, *arguments: object
) -> tuple[Path, list[str]]:
    """Returns the file that was written, which for a built-in deck is a copy, and the notes."""
    from pibox.decks.editing.edit import DeckEdit

    notes = change(reporter, deck, *arguments) or []
    more = [f"… and {len(notes) - MOST_NOTES} more."] if len(notes) > MOST_NOTES else []
    file = DeckEdit(str(deck)).path.absolute()
    reporter.decks_changed()
    return file, [*map(without_folders, notes[:MOST_NOTES]), *more]


def correct(_: Reporter, deck: Path, card: str, values: dict[str, Any]) -> None:
    from pibox.decks.editing.correcting import correct_song

    correct_song(str(deck), card, values)


def bind(_: Reporter, deck: Path, cards_by_code: dict[str, str]) -> None:
    from pibox.decks.editing.binding import bind_codes

    bind_codes(str(deck), cards_by_code)


def unbind(reporter: Reporter, deck: Path, card: str, codes: list[str]) -> None:
    from pibox.decks.editing.edit import DeckEdit

    had = [code for song in DeckEdit(str(deck)).songs if song.card == card for code in song.codes]
    # A code that the deck does not list comes from the song's number in a shop's list.
    number = {} if set(codes) <= set(had) else {"number": None}
    correct(reporter, deck, card, {"codes": [code for code in had if code not in codes], **number})


def import_uploads(reporter: Reporter, deck: Path, uploads: Path, table: Path | None) -> list[str]:
    from pibox.decks.importing.importer import import_deck

    report = import_deck(table or uploads, deck, track=reporter.track)
    counts = {
        "new": report.added,
        "updated": report.updated,
        "repeated and merged": report.repeats,
        "left out": report.left_out,
        "with a doubtful year": report.doubtful,
    }
    summary = ", ".join(f"{count} {what}" for what, count in counts.items() if count)
    notes = [f"Songs: {summary or 'nothing changed'}."]
    if table and any(each != table for each in uploads.iterdir()):
        notes += match_music(reporter, deck, uploads)
    losses_first = sorted(report.notes, key=lambda note: note.kind != "left_out")
    return notes + [f"{note.place}: {note.text}" for note in losses_first]


def match_music(reporter: Reporter, deck: Path, uploads: Path) -> list[str]:
    from pibox.decks.editing.find_audio import find_audio

    songs = find_audio(str(deck), [uploads], track=reporter.track).songs
    found = sum(song.is_new for song in songs)
    silent = sum(song.source == "none" for song in songs)
    cure = " Music is matched by its tags, or by a name such as “Artist - Title.mp3”."
    return [f"Music: {found} newly matched, {silent} still without.{cure if silent else ''}"]


def remove_deck(reporter: Reporter, deck_id: str, file: Path | None, uploads: Path | None) -> None:
    try:
        if file:
            file.unlink()
        if uploads:
            shutil.rmtree(uploads)
        pdf_of(deck_id).unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(Path(error.filename or deck_id), error) from None
    finally:
        # Last, since a reload that leaves no deck to play fails, and that stops the job.
        reporter.decks_changed()
