"""What a source says of a recording, turned into the right answers for its card."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pibox.decks.format.entries import SongEntry
from pibox.decks.identity.names import MAX_TEXT, REISSUE, album_doubts, plain_title, tidy
from pibox.decks.importing.years import Year, read_year

_ISRC = re.compile(r"[A-Z]{2}[A-Z0-9]{3}[0-9]{7}")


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
    def year(self) -> Year:
        original, issued = read_year(self.original_date), read_year(self.date)
        return original if original.value or issued == Year(None) else issued

    def entry(self) -> SongEntry:
        title, reissued = plain_title(cut(self.title))
        isrc = re.sub("[- ]", "", self.isrc.upper())
        year = self.year
        return SongEntry(
            title=title,
            artist=tuple(dict.fromkeys(filter(None, map(cut, self.artists)))),
            year=year.value,
            album=cut(self.album) or None,
            isrc=isrc if _ISRC.fullmatch(isrc) else None,
            duration_s=round(self.duration_s, 1) if self.duration_s else None,
            doubts=self._doubts(year, reissued=reissued) if year.value else (),
        )

    def _doubts(self, year: Year, *, reissued: bool) -> tuple[str, ...]:
        doubts = [year.problem] if year.problem else []
        original = read_year(self.original_date).value
        # Taggers copy a compilation's own date into the original date, which then says nothing.
        if original is None or original == read_year(self.date).value:
            doubts += [REISSUE] * reissued
            doubts += album_doubts(
                cut(self.album), cut(self.album_artist), is_compilation=self.is_compilation
            )
        return tuple(dict.fromkeys(doubts))


def cut(text: str) -> str:
    return tidy(text)[:MAX_TEXT].strip()
