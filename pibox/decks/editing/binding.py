"""Ties the codes on shop-bought and home-made cards to a deck's songs."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from pibox.decks.editing import unknown
from pibox.decks.editing.correcting import rewrite
from pibox.decks.editing.edit import DeckEdit
from pibox.decks.format.deckfile import open_deck, shop_codes
from pibox.decks.format.entries import SongEntry
from pibox.decks.format.stamps import name_key, read_stamp
from pibox.decks.identity.names import fold
from pibox.decks.importing.reading import read_source
from pibox.decks.importing.shop import card_list
from pibox.decks.importing.source import Note
from pibox.model.errors import InputError, Place
from pibox.model.links import canonical


class BindReport(Struct, frozen=True):
    # For a built-in deck this is the user's copy.
    deck_file: str
    bound: int
    # Rows of a table that were not bound, each with the reason.
    problems: tuple[Note, ...] = ()


def bind_codes(deck: str, cards: Mapping[str, str]) -> BindReport:
    """`cards` has a song's `card` for each code. A code that another song had moves over.

    The codes leave the list of unknown cards.
    """
    owners = {canonical(code): card for code, card in cards.items()}
    by_card = defaultdict(list)
    fixed = _fixed_codes(deck)
    for code, card in owners.items():
        if reason := _why_not(code, card, fixed):
            raise InputError(Place(deck), f"this code cannot be bound: {reason}.")
        if code not in fixed:
            by_card[card].append(code)

    def bind(songs: list[SongEntry]) -> Iterable[SongEntry]:
        if missing := set(owners.values()) - {song.card for song in songs}:
            raise InputError(Place(deck), f"no song has the card {min(missing)!r}. Choose another.")
        for song in songs:
            kept = (code for code in song.codes if canonical(code) not in owners)
            yield replace(song, codes=(*kept, *by_card[song.printed_code]))

    path = rewrite(deck, bind)
    with suppress(OSError):
        unknown.forget(owners)
    return BindReport(str(path), len(owners))


def bind_table(deck: str, table: Path) -> BindReport:
    """Binds each row's codes to the song of its artist and title. Nothing else is changed."""
    source, edit, fixed = read_source(table), DeckEdit(deck), _fixed_codes(deck)
    hitster, index = card_list(table, source, None, None), _SongIndex(edit.songs)
    cards: dict[str, str] = {}
    problems = [note for note in source.notes if note.kind in ("left_out", "code")]
    rows = [(row, _codes(row.song, hitster)) for row in source.rows]
    if not any(codes for _, codes in rows):
        raise InputError(Place(str(table)), "it holds no codes. Name their column 'code'.")
    for row, codes in rows:
        found = index.find(row.song)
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
        problems += (Note("code", row.place, f"not bound: {reason}.") for reason in reasons)
    report = bind_codes(deck, cards) if cards else BindReport(str(edit.path), 0)
    return replace(report, problems=tuple(problems))


def search(songs: Sequence[SongEntry], words: str) -> list[SongEntry]:
    """The songs that a person means: `#3`, a card's text, a whole name, or any words of one."""
    words = words.strip()
    if words[:1] == "#" and words[1:10].isdecimal() and len(words) < 10:
        return list(songs[int(words[1:]) - 1 : int(words[1:])])
    wanted = fold(words) or words
    if exact := [song for song in songs if wanted in _whole_names(song) or song.card == words]:
        return exact
    parts = list(filter(None, map(fold, words.split())))
    return [song for song in songs if parts and all(part in _all_text(song) for part in parts)]


def _all_text(song: SongEntry) -> str:
    names = (song.label, song.native_artist, song.native_title, song.year)
    return " ".join(fold(str(name)) for name in names if name)


def _whole_names(song: SongEntry) -> set[str]:
    names = (song.title, song.label, song.title + song.credit, song.native_title or song.title)
    return {fold(name) or name for name in names}


def _codes(song: SongEntry, hitster: str | None) -> list[str]:
    return [canonical(code) for code in (song.card, *shop_codes(song, hitster)) if code]


def _fixed_codes(deck: str) -> dict[str, SongEntry]:
    """A song's printed code and its Hitster number cannot move to another."""
    written = open_deck(deck)[1]
    return {
        canonical(code): song
        for song in written.songs
        for code in (song.printed_code, *shop_codes(replace(song, codes=()), written.hitster))
    }


def _why_not(code: str, card: str, fixed: Mapping[str, SongEntry]) -> str | None:
    owner = fixed.get(code)
    if owner and owner.printed_code != card:
        return f"it is the own card of '{owner.label}'"
    return unknown.why_not_bindable(code)


class _SongIndex:
    def __init__(self, songs: Sequence[SongEntry]) -> None:
        self._songs: defaultdict[object, list[SongEntry]] = defaultdict(list)
        for song in songs:
            names = {read_stamp(song).name, *self._signs(song), ("title", fold(song.title))}
            for sign in filter(None, names):
                self._songs[sign].append(song)

    def find(self, row: SongEntry) -> list[SongEntry]:
        """By the surest sign that fits one song. A title alone does only with no artist given."""
        signs = self._signs(row) + [("title", fold(row.title) or "-")] * (not row.artist)
        offers = [self._songs[sign] for sign in signs if sign in self._songs]
        return min(offers, key=len, default=[])

    def _signs(self, song: SongEntry) -> list[object]:
        name = fold(song.credit), fold(song.title) or song.title
        signs = (song.card, (*name, song.year), name_key(song), name, song.isrc)
        return list(filter(None, signs))
