"""What a source says of a recording, turned into the right answers for its card."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pibox.decks.format.entries import MAX_TEXT, SongEntry
from pibox.decks.identity.folding import tidy
from pibox.decks.identity.identifiers import read_isrc
from pibox.decks.identity.titles import REISSUED, plain_title
from pibox.decks.importing.years import YearReading, read_year

REISSUE = "it is a remaster or reissue"
COMPILATION = "it is from a compilation"
LATER_VERSION = "it is a live or later version"
# The doubts that come of the album or version, and not of how the year is written.
RELEASE_DOUBTS = (REISSUE, COMPILATION, LATER_VERSION)

_VARIOUS = re.compile(
    r"various( artists?)?|v\.?/?a\.?|verschiedene( interpreten)?|varios( artistas)?"
    r"|artistes (divers|variés)|multi-interprètes|artisti vari|vários (artistas|intérpretes)"
    r"|diverse( artiesten| interpreten)?|blandade artister|여러 아티스트|ヴァリアス・アーティスト",
    re.IGNORECASE,
)
_COLLECTION = re.compile(
    r"\b(hits|best of|very best|anthology|collection|compilation|the essential|the singles"
    r"|number ones|now that's what|das beste|grandes éxitos)\b|(^|[:-] |\b(\d0'?s|\w+ties) )gold$",
    re.IGNORECASE,
)


@dataclass(frozen=True, kw_only=True)
class Release:
    title: str
    artists: Sequence[str] = ()
    date: str = ""
    original_date: str = ""
    album: str = ""
    album_artist: str = ""
    is_compilation: bool = False
    isrc: str = ""
    duration_s: float | None = None
    is_damaged: bool = False

    @property
    def year(self) -> YearReading:
        original, issued = read_year(self.original_date), read_year(self.date)
        return original if original.value or issued == YearReading(None) else issued

    def entry(self) -> SongEntry:
        title, reissued = plain_title(cut(self.title))
        year = self.year
        return SongEntry(
            title=title,
            artist=tuple(dict.fromkeys(filter(None, map(cut, self.artists)))),
            year=year.value,
            album=cut(self.album) or None,
            isrc=read_isrc(self.isrc),
            duration_s=round(self.duration_s, 1) if self.duration_s else None,
            doubts=self._doubts(year, reissued=reissued) if year.value else (),
        )

    def _doubts(self, year: YearReading, *, reissued: bool) -> tuple[str, ...]:
        doubts = [year.problem] if year.problem else []
        original = read_year(self.original_date).value
        # Taggers copy a compilation's own date into the original date, which then says nothing.
        if original is None or original == read_year(self.date).value:
            album = cut(self.album)
            is_various = _VARIOUS.fullmatch(cut(self.album_artist))
            if reissued or REISSUED.search(album):
                doubts.append(REISSUE)
            if self.is_compilation or is_various or _COLLECTION.search(album):
                doubts.append(COMPILATION)
        return tuple(doubts)


def cut(text: str) -> str:
    return tidy(text)[:MAX_TEXT].strip()
