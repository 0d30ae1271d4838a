"""Brings the stored decks' facts up to date, once the owner has said something of an act."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from pibox.decks.artists.filling import with_facts
from pibox.decks.editing.edit import DeckEdit
from pibox.model.errors import InputError


class Refilled(NamedTuple):
    songs: int
    # Why some decks were left as they are.
    problems: list[InputError]


def refill_decks(files: Iterable[Path]) -> Refilled:
    """One deck that cannot be read or saved does not keep the facts from the others."""
    songs, problems = 0, []
    for file in dict.fromkeys(files):
        try:
            songs += _refill(DeckEdit(str(file)))
        except InputError as error:
            problems.append(error)
    return Refilled(songs, problems)


def _refill(edit: DeckEdit) -> int:
    deck = with_facts(edit.deck, edit.path)
    changed = sum(old.facts != new.facts for old, new in zip(edit.songs, deck.songs, strict=True))
    if changed:
        edit.replace_deck(deck)
    return changed
