"""Proposes first-release years. Proposing changes nothing; applying is a step of its own."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from msgspec import Struct

from pibox.decks.answer_cache import AnswerCache
from pibox.decks.editing.edit import DeckEdit
from pibox.decks.format.entries import SongEntry
from pibox.decks.format.stamps import open_doubts
from pibox.decks.identity.identifiers import without_shared_isrcs
from pibox.decks.progress import Track, untracked
from pibox.decks.services.asking import Asking
from pibox.decks.services.musicbrainz import FirstRelease, MusicBrainz
from pibox.model.links import is_track_link

# "missing", "earlier" and "later" are proposals: the deck has no year, or the found one is earlier
# or later than the deck's.
Verdict = Literal["missing", "earlier", "later", "agrees", "not_found", "unanswered"]

KEEP_DAYS = 7


class YearFinding(Struct, frozen=True):
    song: SongEntry
    verdict: Verdict
    release: FirstRelease | None = None

    @classmethod
    def of(cls, song: SongEntry, release: FirstRelease | None) -> "YearFinding":
        return cls(song, _verdict(song, release), release)

    @property
    def is_proposal(self) -> bool:
        return self.verdict in ("missing", "earlier", "later")

    @property
    def is_shop_bought(self) -> bool:
        # Music Match and KHAMOOSH cards have no number: they are bound by their code.
        return self.song.number is not None or not all(map(is_track_link, self.song.codes))

    def is_advised(self, *, shop_bought: bool = False) -> bool:
        """The table plays by the year on a shop-bought card, right or wrong. And a later year is
        more likely a gap in MusicBrainz than a song that was on sale before it came out."""
        is_better = self.verdict in ("missing", "earlier", "agrees")
        return is_better and (shop_bought or not self.is_shop_bought or self.verdict == "agrees")


@dataclass(frozen=True)
class YearReport:
    findings: tuple[YearFinding, ...]
    # Why some songs are unanswered.
    problem: str | None


def propose_years(
    deck: str,
    service: MusicBrainz,
    *,
    output: Path | None = None,
    only_doubtful: bool = False,
    track: Track = untracked,
) -> YearReport:
    """Answers are kept for a week, so a second run, to resume or to apply, asks only the rest."""
    songs = songs_to_date(DeckEdit(deck, output).songs, only_doubtful=only_doubtful)
    asking = year_asking(service)
    found = {
        song.printed_code: YearFinding.of(song, release)
        for song, release in asking.answers(track(songs, "Asking MusicBrainz"))
    }
    findings = tuple(
        found.get(song.printed_code) or YearFinding(song, "unanswered") for song in songs
    )
    return YearReport(findings, asking.problem)


def songs_to_date(songs: Sequence[SongEntry], *, only_doubtful: bool) -> list[SongEntry]:
    return [
        song
        for song in without_shared_isrcs(songs)
        # A stored tune's year is when it was written, which no record's date can correct.
        if not song.tune and (not only_doubtful or song.year is None or open_doubts(song))
    ]


def year_asking(service: MusicBrainz) -> Asking[FirstRelease | None]:
    cache = AnswerCache[FirstRelease | None]("musicbrainz", FirstRelease | None, KEEP_DAYS)
    return Asking(service.first_release, cache)


def apply_years(
    deck: str, findings: Iterable[YearFinding], *, output: Path | None = None
) -> Path | None:
    """Gives exactly these songs their found years, which ends the doubts about them.

    Returns the file written, if any. A year that was corrected since the proposal stays.
    """
    edit = DeckEdit(deck, output)
    now = {song.printed_code: song for song in edit.songs}
    changes = {
        each.song.printed_code: {"year": each.release.year, "doubts": ()}
        for each in findings
        if each.release
        and (song := now.get(each.song.printed_code))
        and song.year == each.song.year
        and (song.year != each.release.year or song.doubts)
    }
    return edit.path if edit.save(changes) else None


def _verdict(song: SongEntry, release: FirstRelease | None) -> Verdict:
    if release is None:
        return "not_found"
    if song.year is None:
        return "missing"
    if release.year == song.year:
        return "agrees"
    return "earlier" if release.year < song.year else "later"
