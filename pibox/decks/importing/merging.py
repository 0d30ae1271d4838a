"""The songs of a source, joined with the deck that an earlier import made of it.

The deck's word stands wherever it differs from what the source said last time. No song leaves the
deck unasked, and no card changes its code.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from pibox.decks.format.entries import SongEntry
from pibox.decks.format.stamps import KEYS, is_blank, open_doubts, read_stamp, restamp, stamp
from pibox.decks.identity.pairing import pair
from pibox.decks.importing.source import ImportSource, Row
from pibox.model.codes import song_code
from pibox.model.errors import Place
from pibox.model.links import canonical, is_track_link, known_link

_ANSWERS = ("title", "artist", "year")
_STAYS = "stays {0}, though the source has {1}"


@dataclass
class Merged:
    songs: list[SongEntry] = field(default_factory=list)
    added: int = 0
    updated: int = 0
    kept: int = 0
    removed: int = 0


def merge(old: Sequence[SongEntry], source: ImportSource, deck_name: str, *, prune: bool) -> Merged:
    old = [replace(song, card=song.printed_code) for song in old]
    new = [replace(row.song, imported=stamp(row.song)) for row in source.rows]
    pairs, merged = pair(old, new), Merged()
    cards = _CardIssuer(old, new)
    followers = _unpaired(old, set(pairs.values()))
    placed: list[tuple[Place, SongEntry, bool]] = []

    def keep_followers(at: int) -> None:
        for song in followers.get(at, ()):
            if prune and song.imported:
                merged.removed += 1
                source.note("changed", Place(deck_name), f"'{song.label}' was removed.")
            else:
                merged.kept += 1
                source.note("kept", Place(deck_name), f"'{song.label}' is not in the source.")
                placed.append((Place(deck_name), song, False))

    keep_followers(-1)
    for index, (row, song) in enumerate(zip(source.rows, new, strict=True)):
        if (at := pairs.get(index)) is None:
            merged.added += 1
            placed.append((row.place, replace(song, card=cards.new(song)), True))
            continue
        joined = _join(old[at], song, row, source)
        merged.updated += replace(joined, imported=None) != replace(old[at], imported=None)
        placed.append((row.place, joined, True))
        keep_followers(at)
    merged.songs = list(_without_clashes(placed, old, source))
    return merged


def _unpaired(old: Sequence[SongEntry], paired: set[int]) -> dict[int, list[SongEntry]]:
    """By the paired song that they follow, so that they keep their place."""
    followers, last = defaultdict(list), -1
    for at, song in enumerate(old):
        if at in paired:
            last = at
        else:
            followers[last].append(song)
    return followers


def _join(old: SongEntry, new: SongEntry, row: Row, source: ImportSource) -> SongEntry:
    said, new = read_stamp(old), _deferring(old, new, row, source)
    changes: dict[str, Any] = {}
    for key in KEYS:
        ours, theirs = getattr(old, key), getattr(new, key)
        if key == "doubts" or ours == theirs or is_blank(new, key) or said.says(key, new):
            continue
        is_taken = said.says(key, old)
        if key == "codes":
            changes[key] = tuple(dict.fromkeys((*ours, *theirs)))
        elif is_taken:
            changes[key] = theirs
        elif key == "facts":
            changes[key] = theirs | ours
        if key in _ANSWERS and not is_blank(old, key):
            verb = "changes from {0} to {1}" if is_taken else _STAYS
            text = verb.format(_shown(ours), _shown(theirs))
            source.note("changed", row.place, f"the {key} of '{old.label}' {text}.")
    if new.card and new.card != old.card:
        changes["codes"] = tuple(dict.fromkeys((*changes.get("codes", old.codes), new.card)))
    if "file" in changes and old.gain_db is not None and old.duration_s != new.duration_s:
        changes["gain_db"] = None
    joined = replace(old, **changes)
    return replace(joined, doubts=_doubts(old, new, joined), imported=restamp(old, new))


def _deferring(old: SongEntry, new: SongEntry, row: Row, source: ImportSource) -> SongEntry:
    """`new`, less the answers that it may not change.

    Only its own list speaks for a shop-bought card, and a doubtful year never beats a sure one.
    """
    is_other_source = old.number is not None and new.number is None
    bound = {code for code in old.codes if not is_track_link(code)}
    is_bound = old.number is None and bound and bound.isdisjoint(new.codes)
    taken = replace(new, title=old.title, artist=old.artist) if is_other_source else new
    is_sure = is_other_source or is_bound or (new.doubts and not old.doubts)
    if is_sure and old.year and new.year not in (None, old.year):
        if not read_stamp(old).says("year", new):
            text = _STAYS.format(_shown(old.year), _shown(new.year))
            source.note("changed", row.place, f"the year of '{old.label}' {text}.")
        taken = replace(taken, year=None, doubts=())
    elif is_other_source:
        taken = replace(taken, doubts=())
    return new if taken is new else replace(taken, imported=stamp(taken))


def _doubts(old: SongEntry, new: SongEntry, joined: SongEntry) -> tuple[str, ...]:
    said = read_stamp(old)
    is_settled = said.says("year", new) and not said.says("doubts", old)
    return open_doubts(old) if joined.year != new.year or is_settled else new.doubts


def _shown(value: object) -> str:
    return f"'{', '.join(value) if isinstance(value, tuple) else value}'"


class _CardIssuer:
    """Gives each new song a code that no other song of the deck has."""

    def __init__(self, old: Sequence[SongEntry], new: Sequence[SongEntry]) -> None:
        self._taken = {code for song in old for code in (song.card, *song.codes)}
        self._asked_for = {song.card for song in new}
        self._tries = Counter[str]()

    def new(self, song: SongEntry) -> str:
        card = song.card
        first = song_code(song.credit, song.title)
        while card is None or card in self._taken:
            self._tries[first] += 1
            count = self._tries[first]
            card = first if count == 1 else song_code(song.credit, f"{song.title}\0{count}")
            card = None if card in self._asked_for else card
        self._taken.add(card)
        return card


def _without_clashes(
    placed: list[tuple[Place, SongEntry, bool]], old: Sequence[SongEntry], source: ImportSource
) -> Iterator[SongEntry]:
    """A code stays with the song that had it. A number goes to the song that the list names."""
    songs = [song for _, song, _ in placed]
    cards = {song.card for song in songs}
    owners: dict[object, str | None] = {canonical(song.printed_code): song.card for song in songs}
    for song in (*(each for each in old if each.card in cards), *songs):
        for code in song.codes:
            owners.setdefault(canonical(code), song.card)
    for _, song, _ in sorted(placed, key=lambda each: not each[2]):
        owners.setdefault(song.number, song.card)
    for place, song, _ in placed:
        lost = [c for c in song.codes if owners[canonical(c)] != song.card and not known_link(c)]
        for code in lost:
            source.note("code", place, f"the code {code!r} stays with the song that had it first.")
        if lost:
            song = replace(song, codes=tuple(each for each in song.codes if each not in lost))
        if song.number is not None and owners[song.number] != song.card:
            text = f"card {song.number} is another song, so '{song.label}' has no number."
            source.note("code", place, text)
            song = replace(song, number=None)
        yield song
