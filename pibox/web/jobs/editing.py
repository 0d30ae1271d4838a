"""Jobs that change a deck. Those that take a deck's file are for `edit_and_reload`."""

import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from pibox.daemon.jobs.protocol import Reporter
from pibox.files.text import unwritable
from pibox.model.errors import PiboxError
from pibox.web.jobs.folders import pdf_of


def edit_and_reload(
    reporter: Reporter, edit: Callable[..., Any], deck: Path, *arguments: object
) -> tuple[Path, Any]:
    """Returns the file that was written, which for a built-in deck is a copy, and the result."""
    from pibox.decks.editing.edit import DeckEdit

    result = edit(reporter, deck, *arguments)
    file = DeckEdit(str(deck)).path.absolute()
    reporter.decks_changed()
    return file, result


def add(_: Reporter, deck: Path, values: dict[str, Any]) -> str:
    from pibox.decks.editing.correcting import add_song

    return add_song(str(deck), values).printed_code


def correct(_: Reporter, deck: Path, card: str, values: dict[str, Any]) -> None:
    from pibox.decks.editing.correcting import correct_song

    correct_song(str(deck), card, values)


def remove(_: Reporter, deck: Path, card: str) -> None:
    from pibox.decks.editing.correcting import remove_song

    remove_song(str(deck), card)


def attach(_: Reporter, deck: Path, card: str, upload: Path) -> None:
    from pibox.decks.editing.attaching import attach_audio

    try:
        attach_audio(str(deck), card, upload)
    except PiboxError:
        discard(upload)
        raise


def discard(upload: Path) -> None:
    """With the two folders above it, where they are left empty."""
    with suppress(OSError):
        upload.unlink(missing_ok=True)
        upload.parent.rmdir()
        upload.parent.parent.rmdir()


def detach(_: Reporter, deck: Path, card: str) -> None:
    from pibox.decks.editing.attaching import detach_audio

    detach_audio(str(deck), card)


def remove_deck(reporter: Reporter, deck_id: str, file: Path | None, uploads: Path | None) -> None:
    from pibox.decks.editing.removing import remove_deck_file

    try:
        if file:
            remove_deck_file(file)
        if uploads:
            shutil.rmtree(uploads)
        pdf_of(deck_id).unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(Path(error.filename or deck_id), error) from None
    finally:
        # Last, since a reload that leaves no deck to play fails, and that stops the job.
        reporter.decks_changed()
