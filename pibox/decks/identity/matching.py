"""Is this recording that song? No match is better than a cover, a karaoke track or a namesake."""

import re
from collections.abc import Hashable, Iterable, Sequence
from itertools import product
from typing import TypeVar

from rapidfuzz.distance import Levenshtein

from pibox.decks.format.entries import SongEntry
from pibox.decks.identity.credits import Credit, lead_name, read_credit
from pibox.decks.identity.identifiers import real_isrc
from pibox.decks.identity.spelling import is_latin
from pibox.decks.identity.titles import IMITATION, Title, read_title

T = TypeVar("T")

BY_ISRC, BY_NAME, BY_NEAR_NAME = 3, 2, 1
# In a shorter title, one letter can make another song.
_SHORTEST_WITH_A_SLIP = 14
_SAYS_IMITATION = re.compile(
    r"(?i)karaok|tribute (to|band)|in the style of|made famous|backing tracks|노래방|カラオケ"
)
_SAYS_LIVE = re.compile(r"(?i)\blive (at|in|from|on)\b|[(\[]live\b|\blive$|\bunplugged\b")


class SongIdentity:
    """A song that is wanted, or one that is on offer, under every name that it goes by."""

    def __init__(
        self,
        *,
        titles: Sequence[str],
        credits: Sequence[Sequence[str]],
        album: str | None = None,
        isrcs: Iterable[str | None] = (),
        duration_s: float | None = None,
    ) -> None:
        credits = [each for each in credits if each]
        self.titles = [read_title(title) for title in titles]
        self.credits = [read_credit(credit) for credit in credits]
        self.isrcs = frozenset(filter(None, map(real_isrc, isrcs)))
        self.duration_s = duration_s
        self.versions = frozenset[str]().union(*(title.versions for title in self.titles))
        self.is_from_live_album = bool(_SAYS_LIVE.search(album or ""))
        # Kept by field, since "Tribute" is a real song and must still match itself.
        self.imitation_signs = {
            field
            for field, is_sign in (
                ("version", "imitation" in self.versions),
                ("title", any(IMITATION.search(title.plain) for title in self.titles)),
                ("artist", any(_SAYS_IMITATION.search(" ".join(each)) for each in credits)),
                ("album", _SAYS_IMITATION.search(album or "")),
            )
            if is_sign
        }
        self.title_scripts = set(map(is_latin, titles))
        self.artist_scripts = {is_latin(credit[0]) for credit in credits}

    @classmethod
    def of(cls, song: SongEntry) -> "SongIdentity":
        native_artist = [song.native_artist] if song.native_artist else []
        return cls(
            titles=_in_both_scripts(song.title, song.native_title),
            credits=[
                song.artist,
                *([each] for each in _joined(song.credit, song.native_artist)),
                native_artist,
            ],
            album=song.album,
            isrcs=[song.isrc],
            duration_s=song.duration_s,
        )

    @property
    def artist_keys(self) -> set[str]:
        """Two recordings can match by name only if they share one of these."""
        return {each for credit in self.credits for each in (*credit.keys, *credit.names)}

    @property
    def name_signs(self) -> set[Hashable]:
        """Two recordings that pass `is_same_name` share one of these."""
        titles = {key for title in self.titles for key in title.keys}
        return set(product(self.artist_keys or {""}, titles, [self.versions]))


def search_terms(song: SongEntry) -> list[tuple[str, str]]:
    """Artists and titles to ask a service for, fit to stand between quotes."""
    artist = lead_name(song.artist)
    native_title = song.native_title or song.title
    pairs = [(artist, song.title), (artist, native_title)]
    pairs.append((song.native_artist or artist, native_title))
    # A list may write a duet as one name, where the service credits only the first singer.
    pairs.append((re.split(r"(?i), | & | and | x ", artist)[0], song.title))
    terms = ((_quotable(name), _quotable(read_title(title).plain)) for name, title in pairs)
    return [term for term in dict.fromkeys(terms) if all(term)]


def likeness(wanted: SongIdentity, offer: SongIdentity, *, trust_isrc: bool = False) -> int:
    """0 for another song. With `trust_isrc`, an equal ISRC outweighs names that differ."""
    title, is_artist = _compare_names(wanted, offer)
    if offer.imitation_signs - wanted.imitation_signs:
        return 0
    if wanted.isrcs & offer.isrcs:
        # Lists carry wrong ISRCs. Names in two scripts cannot be compared, so prove nothing.
        is_other_artist = not is_artist and wanted.artist_scripts & offer.artist_scripts
        is_other_title = not title and wanted.title_scripts & offer.title_scripts
        is_voiceless = "instrumental" in offer.versions - wanted.versions
        if not is_voiceless and (trust_isrc or not (is_other_artist or is_other_title)):
            return BY_ISRC
    return title if is_artist and wanted.versions == offer.versions else 0


def is_same_name(a: SongIdentity, b: SongIdentity) -> bool:
    """Whether a table would give the same answers for both. Neither need have an artist."""
    title, is_artist = _compare_names(a, b)
    is_same_credit = is_artist or not (a.credits or b.credits)
    return title == BY_NAME and is_same_credit and a.versions == b.versions


def best_match(
    wanted: SongIdentity, offers: Iterable[tuple[SongIdentity, T]], *, trust_isrc: bool = False
) -> T | None:
    """The surest match; of equals, the studio take, then the nearest in length, then the first."""

    def rank(offer: SongIdentity) -> tuple[int, bool, float]:
        lengths = wanted.duration_s, offer.duration_s
        apart_s = abs(lengths[0] - lengths[1]) if lengths[0] and lengths[1] else 0
        is_same_kind = offer.is_from_live_album == wanted.is_from_live_album
        return likeness(wanted, offer, trust_isrc=trust_isrc), is_same_kind, -(apart_s // 3)

    ranked = ((rank(offer), found) for offer, found in offers)
    best = max(ranked, key=lambda each: each[0], default=None)
    return best[1] if best and best[0][0] else None


def _compare_names(one: SongIdentity, other: SongIdentity) -> tuple[int, bool]:
    title = max((_title_likeness(a, b) for a in one.titles for b in other.titles), default=0)
    return title, any(_is_same_artist(a, b) for a in one.credits for b in other.credits)


def _title_likeness(a: Title, b: Title) -> int:
    pairs = a.key_pairs(b)
    if any(one == other for one, other in pairs):
        return BY_NAME
    if a.numerals != b.numerals:
        return 0
    has_one_slip = any(
        min(len(one), len(other)) >= _SHORTEST_WITH_A_SLIP and Levenshtein.distance(one, other) < 2
        for one, other in pairs
    )
    return BY_NEAR_NAME if a.short_key in b.keys or b.short_key in a.keys or has_one_slip else 0


def _is_same_artist(wanted: Credit, offer: Credit) -> bool:
    """One may name fewer artists, but not another lead: Cher is no Sonny & Cher."""
    if wanted.keys & offer.keys:
        return True
    ours, theirs = set(wanted.names), set(offer.names)
    if not (ours and theirs):
        return False
    is_same_lead = wanted.names[0] == offer.names[0]
    return ours == theirs or (is_same_lead and (ours < theirs or theirs < ours))


def _in_both_scripts(name: str, native: str | None) -> list[str]:
    return [name, native, *_joined(name, native)] if native else [name]


def _joined(name: str, native: str | None) -> list[str]:
    """Tags often hold both names, with nothing but a space between them."""
    return [f"{name} {native}", f"{native} {name}"] if name and native else []


def _quotable(text: str) -> str:
    return " ".join(re.sub(r'["\\]', " ", text).split())
