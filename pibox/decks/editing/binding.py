"""Ties the codes on shop-bought and home-made cards to a deck's songs."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from pibox.decks.editing import unknown
from pibox.decks.editing.edit import DeckEdit
from pibox.decks.format.bindable import why_not_bindable
from pibox.decks.format.deckfile import shop_codes
from pibox.decks.format.entries import SongEntry
from pibox.decks.identity.lookup import songs_of_rows
from pibox.decks.importing.reading import read_source
from pibox.decks.importing.shop import card_list
from pibox.decks.importing.source import ImportNote
from pibox.model.errors import InputError, Place
from pibox.model.links import canonical


class BindReport(Struct, frozen=True):
    # For a built-in deck this is the user's copy.
    deck_file: str
    bound: int
    # Rows of a table that were not bound, each with the reason.
    problems: tuple[ImportNote, ...] = ()


def bind_codes(deck: str, cards: Mapping[str, str]) -> BindReport:
    """`cards` has a song's `card` for each code. A code that another song had moves over.

    The codes leave the list of unknown cards.
    """
    edit, owners = DeckEdit(deck), {canonical(code): card for code, card in cards.items()}
    by_card = defaultdict(list)
    fixed = _fixed_codes(edit)
    for code, card in owners.items():
        if reason := _why_not(code, card, fixed):
            raise InputError(Place(deck), f"this code cannot be bound: {reason}.")
        if code not in fixed:
            by_card[card].append(code)
    if missing := set(owners.values()) - {song.card for song in edit.songs}:
        raise InputError(Place(deck), f"no song has the card {min(missing)!r}.", "Choose another.")

    def bound(song: SongEntry) -> SongEntry:
        kept = (code for code in song.codes if canonical(code) not in owners)
        return replace(song, codes=(*kept, *by_card[song.printed_code]))

    edit.replace_songs(map(bound, edit.songs))
    with suppress(OSError):
        unknown.forget(owners)
    return BindReport(str(edit.path), len(owners))


def bind_table(deck: str, table: Path) -> BindReport:
    """Binds each row's codes to the song of its artist and title. Nothing else is changed."""
    source, edit = read_source(table), DeckEdit(deck)
    hitster, fixed = card_list(table, source, None, None), _fixed_codes(edit)
    cards: dict[str, str] = {}
    problems = [note for note in source.notes if note.kind in ("left_out", "code")]
    rows = [(row, _codes(row.song, hitster)) for row in source.rows]
    if not any(codes for _, codes in rows):
        raise InputError(Place(str(table)), "it holds no codes.", "Name their column 'code'.")
    offers = songs_of_rows(edit.songs, [row.song for row in source.rows])
    for (row, codes), found in zip(rows, offers, strict=True):
        reasons = []
        if codes and len(found) != 1:
            how_many = "several songs that are" if found else "no song"
            reasons.append(f"the deck has {how_many} '{row.song.label}'")
        for code in () if reasons else codes:
            card = found[0].printed_code
            reason = _why_not(code, card, fixed)
            if not reason and cards.setdefault(code, card) != card:
                reason = "a row above gives this code to another song"
            reasons += filter(None, [reason])
        problems += (ImportNote("code", row.place, f"not bound: {reason}.") for reason in reasons)
    report = bind_codes(deck, cards) if cards else BindReport(str(edit.path), 0)
    return replace(report, problems=tuple(problems))


def _codes(song: SongEntry, hitster: str | None) -> list[str]:
    return [canonical(code) for code in (song.card, *shop_codes(song, hitster)) if code]


def _fixed_codes(edit: DeckEdit) -> dict[str, SongEntry]:
    """A song's printed code and its Hitster number cannot move to another."""
    return {
        canonical(code): song
        for song in edit.songs
        for code in (song.printed_code, *shop_codes(replace(song, codes=()), edit.hitster))
    }


def _why_not(code: str, card: str, fixed: Mapping[str, SongEntry]) -> str | None:
    owner = fixed.get(code)
    if owner and owner.printed_code != card:
        return f"it is the own card of '{owner.label}'"
    return why_not_bindable(code)
