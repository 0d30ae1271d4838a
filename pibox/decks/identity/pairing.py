"""Which song of the old deck each row of its source is, though either may have been corrected.

A wrong pair would make a printed card play another song than its back names. So the sure signs
are tried first, and a likeness counts only between songs that nothing else has claimed. Titles
that are nothing alike are two songs, unless the music file's own tags say otherwise. Whoever types
another song over a row leaves its code, its link and its file there, so those alone prove nothing.
"""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import islice, product
from typing import Protocol

from msgspec.structs import replace
from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from pibox.decks.format.entries import SongEntry
from pibox.decks.format.stamps import name_key, read_stamp
from pibox.decks.identity.folding import fold, name_fold
from pibox.decks.identity.identifiers import (
    Signs,
    addresses,
    folded_name,
    has_other_length,
    isrcs,
    shared_signs,
)
from pibox.decks.identity.spelling import is_latin, spelling_key
from pibox.decks.identity.titles import read_title, without_shared_asides

_Fits = Callable[[SongEntry, SongEntry], bool]

_ALIKE = 80
# The share of a title's letters that a correction leaves alone: one in three may be a slip.
_RESPELT = 0.66
_ROMANISED = 0.5
# Likeness is tried against this many songs at most, so that the cost grows with the deck.
_NEAR = 20


class Files(Protocol):
    def differ(self, old: SongEntry, new: SongEntry) -> bool: ...

    def title_in_file(self, song: SongEntry) -> str | None: ...


def pair(
    old: Sequence[SongEntry],
    new: Sequence[SongEntry],
    files: Files,
    former: Mapping[int, Sequence[SongEntry]],
) -> dict[int, int]:
    """Indexes into `old`, by index into `new`. `former` has earlier readings of the same rows."""
    readings = {id(new[index]): songs for index, songs in former.items()}

    def names(song: SongEntry) -> set[str]:
        return _names(song).union(map(name_key, readings.get(id(song), ())))

    def is_named(a: SongEntry, b: SongEntry) -> bool:
        if not b.artist:
            # Every album has a `Track 01`.
            return not files.differ(a, b)
        return name_key(a) in names(b) or not _brings_sound_for_an_old_name(a, b)

    def is_like(fits: _Fits) -> _Fits:
        def is_other_recording(a: SongEntry, b: SongEntry) -> bool:
            return (has_other_length(a, b) or not b.artist) and files.differ(a, b)

        return lambda a, b: fits(a, b) and not is_other_recording(a, b)

    def is_related(a: SongEntry, b: SongEntry) -> bool:
        return bool(names(a) & names(b)) or _is_related(a, b)

    def is_retagged(a: SongEntry, b: SongEntry) -> bool:
        titles = {each.title for each in (b, *readings.get(id(b), ()))}
        is_same_file = a.file == b.file and not has_other_length(a, b)
        return is_same_file and (not a.artist or files.title_in_file(b) in titles)

    pairs = _Pairs(old, new)
    pairs.by(lambda song: [song.card] if song.card else [], is_related)
    pairs.by(lambda song: [song.imported] if song.imported else [], is_named)
    pairs.by(lambda song: [(song.number, name) for name in names(song)] * (song.number is not None))
    pairs.by(lambda song: [(sign, name) for sign in _recording(song) for name in names(song)])
    pairs.by(lambda song: [(song.year, name) for name in names(song)], is_named)
    pairs.by(names, is_named)
    pairs.by(lambda song: [folded_name(song)], is_named)
    pairs.by_identifier(lambda song: [] if song.number is None else [song.number], _is_retitled)
    pairs.by_identifier(lambda song: filter(None, [song.file]), is_retagged)
    pairs.by_identifier(addresses, _is_related)
    pairs.by_identifier(isrcs, _is_retitled)
    pairs.by(lambda song: [(fold(song.credit), song.year)], is_like(_has_like_title))
    pairs.by(lambda song: [(fold(song.title), song.year)], is_like(_has_like_credit))
    pairs.by_position(is_like(_is_correction))
    return pairs.found


class _Pairs:
    def __init__(self, old: Sequence[SongEntry], new: Sequence[SongEntry]) -> None:
        self.found: dict[int, int] = {}
        self._old, self._new = old, new
        self._free = dict(enumerate(old))

    def by(self, signs: Signs, fits: _Fits = lambda a, b: True) -> None:
        if not self._free or len(self.found) == len(self._new):
            return
        waiting: defaultdict[Hashable, deque[int]] = defaultdict(deque)
        for at, song in self._free.items():
            for sign in signs(song):
                waiting[sign].append(at)
        for index, song in enumerate(self._new):
            for sign in () if index in self.found else signs(song):
                if any(self._take(index, at, fits) for at in self._near(waiting[sign])):
                    break

    def by_identifier(self, signs: Signs, fits: _Fits) -> None:
        if self._free:
            shared = shared_signs(self._old, signs) | shared_signs(self._new, signs)
            self.by(lambda song: [sign for sign in signs(song) if sign not in shared], fits)

    def by_position(self, fits: _Fits) -> None:
        """A row that stands where a song stood, and differs in one thing, was corrected."""
        for index in range(len(self._new)):
            before = self.found.get(index - 1) if index else -1
            if index not in self.found and before is not None:
                self._take(index, before + 1, fits)

    def _near(self, queue: deque[int]) -> list[int]:
        while queue and queue[0] not in self._free:
            queue.popleft()
        return list(islice(queue, _NEAR))

    def _take(self, index: int, at: int, fits: _Fits) -> bool:
        if at not in self._free or not fits(self._old[at], self._new[index]):
            return False
        self.found[index] = at
        del self._free[at]
        return True


def _names(song: SongEntry) -> set[str]:
    """What the source called it, and what the deck does."""
    return {read_stamp(song).name, name_key(song)} - {""}


def _recording(song: SongEntry) -> list[str]:
    return [*isrcs(song), *addresses(song)]


def _is_related(old: SongEntry, new: SongEntry) -> bool:
    """Enough for two that share a code or an address. A version's label may come or go."""
    is_same_core = read_title(old.title).short_key == read_title(new.title).short_key
    return _is_retitled(old, new) or (is_same_core and _has_like_credit(old, new))


def _brings_sound_for_an_old_name(old: SongEntry, new: SongEntry) -> bool:
    """Its owner has given the song quite another title, so this recording may be another's."""
    said = read_stamp(old)
    is_new = any(getattr(new, key) and not said.says(key, new) for key in ("file", "url"))
    is_same_recording = old.file and _same_length(old, new)
    return is_new and not (is_same_recording or _is_retitled(replace(old, imported=None), new))


def _is_retitled(old: SongEntry, new: SongEntry) -> bool:
    # Titles in two scripts cannot be compared, but an artist sounds much the same in both.
    is_translated = is_latin(old.credit) != is_latin(new.credit) and (
        OSA.normalized_similarity(spelling_key(old.credit), spelling_key(new.credit)) >= _ROMANISED
    )
    is_like = _same_year(old, new) or _same_length(old, new)
    return _is_respelt(old, new) or (is_translated and is_like)


def _is_respelt(old: SongEntry, new: SongEntry) -> bool:
    """The same title but for slips, a subtitle or its script."""
    if _has_like_title(old, new) or read_stamp(old).says("title", new):
        return True
    a, b = read_title(old.title), read_title(new.title)
    # An aside that spells out one of the titles is a translation, and no note.
    if not {a.short_key, b.short_key} & a.keys & b.keys:
        a, b = map(read_title, without_shared_asides(old.title, new.title))
    spellings = [*a.key_pairs(b), *product([a.short_key], [b.short_key, *b.keys])]
    spellings += product(a.keys, [b.short_key])
    return a.numerals == b.numerals and any(
        OSA.normalized_similarity(*each) >= _RESPELT for each in spellings
    )


def _same_year(old: SongEntry, new: SongEntry) -> bool:
    return old.year is not None and old.year == new.year


def _same_length(old: SongEntry, new: SongEntry) -> bool:
    return old.duration_s is not None and old.duration_s == new.duration_s


def _is_correction(old: SongEntry, new: SongEntry) -> bool:
    said = read_stamp(old)
    same_artist = old.artist == new.artist or said.says("artist", new)
    same_title = old.title == new.title or said.says("title", new)
    if not old.imported or _digits(old.label) != _digits(new.label):
        return False
    if _recording(new) and not all(said.says(key, new) for key in ("file", "isrc", "codes", "url")):
        return False
    if _same_year(old, new) or (new.year and said.says("year", new)):
        return same_title or (same_artist and bool(new.artist) and _is_respelt(old, new))
    return _has_like_title(old, new) and _has_like_credit(old, new)


def _has_like_title(old: SongEntry, new: SongEntry) -> bool:
    return _alike(*without_shared_asides(old.title, new.title))


def _has_like_credit(old: SongEntry, new: SongEntry) -> bool:
    return _alike(old.credit, new.credit)


def _alike(a: str, b: str) -> bool:
    """`Part 1` and `Part 2` are two songs, however alike."""
    return _digits(a) == _digits(b) and fuzz.ratio(name_fold(a), name_fold(b)) >= _ALIKE


def _digits(text: str) -> list[str]:
    return re.findall(r"\d+|(?<=\w )[IVX]+\b", text)
