"""What in a deck would spoil a game, and whether tonight will work. It uses no network."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from pibox.decks.availability import try_songs
from pibox.decks.format.deckfile import open_deck
from pibox.decks.format.entries import SongEntry
from pibox.decks.format.stamps import open_doubts
from pibox.decks.identity.lookup import repeats
from pibox.decks.progress import Track, untracked
from pibox.model.editions import Edition, slug
from pibox.model.songs import Library, Song
from pibox.model.sources import AudioSource, SourceKind

Kind = Literal["missing_file", "silent", "no_year", "doubtful_year", "duplicate", "no_category"]
Audio = SourceKind | Literal["network", "silent"]

# With these a round cannot be played, or not judged.
_UNPLAYABLE = ("missing_file", "silent", "no_year")


class DeckFault(Struct, frozen=True):
    kind: Kind
    # From 1, in deck order.
    position: int
    card: str
    label: str
    line: int | None
    # The number on a shop-bought card.
    number: int | None
    detail: str


class DeckCheck(Struct, frozen=True):
    name: str
    deck_file: str
    edition: str
    songs: int
    audio: dict[Audio, int]
    findings: tuple[DeckFault, ...]
    # The cards of the songs that have no sound or no year.
    leave_out: tuple[str, ...]
    # How many songs each decade has, by its first year.
    decades: dict[int, int]
    # Of two songs drawn at random, the chance that they share their year.
    same_year_chance: float
    # The edition's Match Cards that fit no song.
    idle_match_cards: tuple[str, ...]


def check_deck(name: str, track: Track = untracked) -> DeckCheck:
    deck, written = open_deck(name)
    Library([deck])
    audio = list(map(_audio, try_songs(deck.songs, track)))
    duplicates = _duplicates(deck.songs, written.songs)
    findings = []
    for index, (song, entry) in enumerate(zip(deck.songs, written.songs, strict=True)):
        faults = list(_faults(song, entry, audio[index], deck.edition))
        if index in duplicates:
            faults.append(("duplicate", duplicates[index]))
        about = (index + 1, song.card, entry.label, song.place.line, entry.number)
        findings += [DeckFault(kind, *about, detail) for kind, detail in faults]
    years = Counter(song.year for song in deck.songs if song.year)
    pairs = years.total() * (years.total() - 1)
    return DeckCheck(
        name=deck.name,
        deck_file=deck.songs[0].place.file,
        edition=deck.edition.name,
        songs=len(deck.songs),
        audio={kind: audio.count(kind) for kind in ("file", "tune", "network", "silent")},
        findings=tuple(findings),
        leave_out=tuple(dict.fromkeys(each.card for each in findings if each.kind in _UNPLAYABLE)),
        decades=dict(sorted(Counter(year // 10 * 10 for year in years.elements()).items())),
        same_year_chance=sum(n * (n - 1) for n in years.values()) / pairs if pairs else 0,
        idle_match_cards=tuple(_idle_cards(deck.songs, deck.edition)),
    )


def _audio(source: AudioSource | None) -> Audio:
    if source is None:
        return "silent"
    return "network" if source.needs_network else source.kind


def _faults(
    song: Song, entry: SongEntry, audio: Audio, edition: Edition
) -> Iterator[tuple[Kind, str]]:
    if audio == "silent":
        yield (
            ("missing_file", entry.file)
            if entry.file
            else ("silent", "its url is no audio link" * bool(entry.url))
        )
    if song.year is None:
        yield "no_year", ""
    elif doubts := open_doubts(entry):
        yield "doubtful_year", f"{song.year}: {'; '.join(doubts)}"
    needed = (each for each in edition.categories if slug(each.fact or each.name) != "YEAR")
    needed = (each for each in needed if not each.is_read_off_names)
    if lacking := [each.name for each in needed if not any(song.values(each.name))]:
        yield "no_category", ", ".join(lacking)


def _duplicates(songs: Sequence[Song], entries: Sequence[SongEntry]) -> dict[int, str]:
    # A song has its file's full path, which is the same however the deck writes it.
    full = [replace(entry, file=song.file) for song, entry in zip(songs, entries, strict=True)]
    details = {}
    for index, (at, what) in repeats(full).items():
        first = songs[at]
        year = f", which has {first.year or 'no year'}" if first.year != songs[index].year else ""
        details[index] = f"the same {what} as on line {first.place.line}{year}"
    return details


def _idle_cards(songs: Sequence[Song], edition: Edition) -> Iterator[str]:
    answers = {
        slug(each.name): {value for song in songs for value in song.values(each.name)}
        for each in edition.categories
        if not each.exclusive
    }
    for card in edition.cards:
        if not edition.is_exclusive(card) and not card.matches(answers[slug(card.category)]):
            yield card.text
