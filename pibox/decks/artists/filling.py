"""Fills a deck's facts from its artists.

A song's `filled:` holds a hash of each fact that came from here. A fact that has no hash there,
or no longer fits it, is the owner's or the source's, and is never touched.
"""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from pibox.decks.artists.acts import FACT_NAMES, SOLOISTS, Facts, is_within
from pibox.decks.artists.names import find_act, leading_names, name_key, without_guests
from pibox.decks.artists.own import OwnAct, own_key, own_keys, read_own_acts
from pibox.decks.format.editions import load_edition
from pibox.decks.format.entries import DeckFile, SongEntry
from pibox.model.editions import slug
from pibox.model.errors import Place


class MissingAct(Struct, frozen=True):
    name: str
    songs: int
    # The names of the facts that any of those songs lacks.
    facts: tuple[str, ...]
    # Set where the table has the act, but not for these songs' years.
    years: str | None = None


def with_facts(deck: DeckFile, path: Path) -> DeckFile:
    """`path` is where the deck is, or will be saved. Call it last before any save."""
    songs = without_filled(deck.songs)
    if takes_facts(deck, path):
        songs = tuple(map(_Filler(read_own_acts()).fill, songs))
    return deck if songs == deck.songs else replace(deck, songs=songs)


def without_filled(songs: Iterable[SongEntry]) -> tuple[SongEntry, ...]:
    """With only the facts that the owner or a source gave."""
    return tuple(_unfilled(song) if song.filled else song for song in songs)


def takes_facts(deck: DeckFile, path: Path) -> bool:
    """Another edition's `generation` or `artist type` alone may mean something else."""
    edition = load_edition(deck.edition, Place(str(path)))
    return {slug(each.fact_name) for each in edition.categories} >= set(map(slug, FACT_NAMES))


def is_mostly_kpop(songs: Sequence[SongEntry]) -> bool:
    """Whether the table knows the artists of more than half of the songs."""
    known = sum(find_act(_lead(song), song.year) is not None for song in songs)
    return 2 * known > len(songs)


def missing_acts(deck: DeckFile, path: Path) -> list[MissingAct]:
    """Those with the most songs come first."""
    if not takes_facts(deck, path):
        return []
    by_act: dict[tuple[str, bool], list[SongEntry]] = defaultdict(list)
    names: dict[str, str] = {}
    for song in with_facts(deck, path).songs:
        if (lead := without_guests(_lead(song))) and _lacking(song):
            act = find_act(lead, song.year)
            # The table has the rest once the song has a year, and an undated answer would beat it.
            if not (act and song.year is None):
                key = name_key(act.name if act else lead)
                names.setdefault(key, act.name if act else lead)
                by_act[key, act is not None].append(song)
    found = (
        _missing(names[key], part, is_known=is_known)
        for (key, is_known), songs in by_act.items()
        for part in (_by_year(songs) if is_known else [songs])
    )
    return sorted(found, key=lambda each: (-each.songs, each.name.casefold()))


class _Filler:
    def __init__(self, own: Iterable[OwnAct]) -> None:
        self._own: dict[str, list[OwnAct]] = defaultdict(list)
        # What is said of certain years comes last, and so wins.
        for act in sorted(own, key=lambda each: each.years is not None):
            for key in own_keys(act.name):
                self._own[key].append(act)
        self._known: dict[tuple[str, int | None], Facts] = {}

    def fill(self, song: SongEntry) -> SongEntry:
        key = _lead(song), song.year
        if key not in self._known:
            self._known[key] = self._facts(*key)
        given = set(map(slug, song.facts))
        new = {name: each for name, each in self._known[key].items() if slug(name) not in given}
        if not new:
            return song
        facts = dict(sorted((song.facts | new).items(), key=lambda each: _order(each[0])))
        return replace(song, facts=facts, filled="/".join(map(_mark, new.items())))

    def _facts(self, credit: str, year: int | None) -> Facts:
        act = find_act(credit, year)
        facts = act.facts(year) if act else {}
        for own in self._own_acts(credit, act.name if act else None):
            if own.years is None or is_within(year, own.years):
                facts |= own.facts
        if set(facts.get("artist type", ())) & set(SOLOISTS):
            facts.setdefault("members", ("1",))
        return {name: facts[name] for name in FACT_NAMES if facts.get(name)}

    def _own_acts(self, credit: str, in_table: str | None) -> list[OwnAct]:
        for name in leading_names(credit) if self._own else ():
            if keys := sorted(own_keys(name) & self._own.keys()):
                return self._own[keys[0]]
            if in_table and own_key(in_table) in own_keys(name):
                break
        return []


def _lead(song: SongEntry) -> str:
    return song.artist[0] if song.artist else song.native_artist or ""


def _unfilled(song: SongEntry) -> SongEntry:
    marks = (song.filled or "").split("/")
    facts = dict(fact for fact in song.facts.items() if _mark(fact) not in marks)
    return replace(song, facts=facts, filled=None)


def _mark(fact: tuple[str, tuple[str, ...]]) -> str:
    return hashlib.sha256(msgspec.json.encode(fact)).hexdigest()[:6]


def _order(name: str) -> int:
    return FACT_NAMES.index(name) if name in FACT_NAMES else len(FACT_NAMES)


def _lacking(song: SongEntry) -> list[str]:
    given = set(map(slug, song.facts))
    return [name for name in FACT_NAMES if slug(name) not in given]


def _by_year(songs: Iterable[SongEntry]) -> list[list[SongEntry]]:
    """One span for them all could cover years that the table has right."""
    years: dict[int | None, list[SongEntry]] = defaultdict(list)
    for song in songs:
        years[song.year].append(song)
    return list(years.values())


def _missing(name: str, songs: Sequence[SongEntry], *, is_known: bool) -> MissingAct:
    lacking = {fact for song in songs for fact in _lacking(song)}
    years = str(songs[0].year) if is_known else None
    return MissingAct(name, len(songs), tuple(sorted(lacking, key=_order)), years)
