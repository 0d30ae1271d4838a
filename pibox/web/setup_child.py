"""Changes a deck for the set-up page, and prints the path of the deck that it wrote.

Its arguments are the deck, then the job as JSON. It stands outside `setup/` so that it starts
without importing the web server.
"""

import os
import sys
from typing import Any

import msgspec
from msgspec import Struct

from pibox.model.errors import PiboxError


class Correct(Struct, tag=True):
    card: str
    values: dict[str, Any]


class Bind(Struct, tag=True):
    # A song's card for each code.
    cards: dict[str, str]


class Unbind(Struct, tag=True):
    card: str
    codes: list[str]


class Read(Struct, tag=True):
    """For a deck that a command has just written."""


Job = Correct | Bind | Unbind | Read


def _do(job: Job, deck: str) -> bytes:
    from pibox.decks.editing.binding import bind_codes
    from pibox.decks.editing.correcting import correct_song
    from pibox.decks.editing.edit import DeckEdit

    if isinstance(job, Bind):
        bind_codes(deck, job.cards)
    elif isinstance(job, Correct):
        correct_song(deck, job.card, job.values)
    elif isinstance(job, Unbind):
        had = [
            code for song in DeckEdit(deck).songs if song.card == job.card for code in song.codes
        ]
        # A code that the deck does not list comes from the song's number in a shop's list.
        number = {} if set(job.codes) <= set(had) else {"number": None}
        correct_song(deck, job.card, {"codes": [c for c in had if c not in job.codes], **number})
    # This also parses a large deck and keeps the result, so that the box need not parse it.
    return os.fsencode(DeckEdit(deck).path.absolute())


def main() -> None:
    try:
        sys.stdout.buffer.write(_do(msgspec.json.decode(sys.argv[2], type=Job), sys.argv[1]))
    except PiboxError as error:
        print(error, file=sys.stderr)
        raise SystemExit(2) from None


if __name__ == "__main__":
    main()
