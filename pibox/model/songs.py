"""Songs, decks, and finding a song by the text of a card."""

from collections.abc import Callable, Iterable

from msgspec import Struct
from msgspec.structs import replace

from pibox.model.codes import action_code, song_code
from pibox.model.editions import ActionCard, Edition, slug
from pibox.model.errors import InputError, Place
from pibox.model.links import canonical, known_link, read_hitster
from pibox.model.name_facts import name_fact
from pibox.model.sources import AudioSource, Tune, sources_of

# By path, figures that differ once the file has been written again. None where it is gone.
FileStamps = dict[str, tuple[int, int, int] | None]


class Song(Struct, frozen=True, gc=False):
    title: str
    artist: str
    year: int | None
    card: str
    # Messages name this line and never the audio file, whose name would give the song away.
    place: Place
    codes: tuple[str, ...] = ()
    file: str | None = None
    tune: Tune | None = None
    start_s: float = 0
    clip_s: float | None = None
    facts: dict[str, tuple[str, ...]] = {}
    edition: Edition | None = None
    # The names in their own script, where the title and artist are romanised.
    native_title: str | None = None
    native_artist: str | None = None
    url: str | None = None
    deezer: int | None = None
    gain_db: float | None = None
    # A job has found that its file is missing, or gives no sound at `start_s`.
    is_file_dead: bool = False
    # Other decks' copies of it, whose sound is tried when its own fails.
    stand_ins: tuple["Song", ...] = ()

    @property
    def label(self) -> str:
        return f"{self.artist} - {self.title}" if self.artist else self.title

    @property
    def sources(self) -> tuple[AudioSource, ...]:
        """Ask this, not the keys above. It is worked out each time, so a song stays small."""
        return sources_of(self.file, self.tune, self.url, self.deezer)

    @property
    def live_sources(self) -> tuple[AudioSource, ...]:
        """Those to count on. The player tries a dead file too, since its disk may be back."""
        return self.sources[self.is_file_dead :]

    @property
    def has_audio(self) -> bool:
        return bool(self.live_sources)

    @property
    def takes(self) -> tuple["Song", ...]:
        """What the player tries in turn, each with its own sources, start and gain."""
        return (self, *self.stand_ins)

    def values(self, category: str) -> tuple[str, ...]:
        """The song's right answers in a category; none where the deck does not say."""
        known = self.edition.category(category) if self.edition else None
        name = slug(known.fact if known and known.fact else category)
        year = () if self.year is None else (str(self.year),)
        own = {"ARTIST": (self.artist,), "TITLE": (self.title,), "YEAR": year}
        stated = {slug(key): value for key, value in self.facts.items()} | own
        return stated[name] if name in stated else name_fact(name, self.artist, self.title)


class Deck(Struct, frozen=True):
    name: str
    songs: tuple[Song, ...]
    edition: Edition
    labels: str | None = None
    # Of its edition's file, from just before that was read.
    edition_stamps: FileStamps = {}
    # A hash of its music files' stamps, from when a job last knew of each whether it plays.
    tried_as: str = ""


class Library:
    """The decks in play. A code is only ever looked up here: never opened, never fetched.

    Where two songs share a card or a link, it plays the first.
    """

    def __init__(
        self, decks: Iterable[Deck], on_clash: Callable[[Deck, InputError], None] | None = None
    ) -> None:
        """A deck that claims another song's code is an error, or with `on_clash` is left out."""
        self._by_code: dict[str, Song] = {}
        self.decks: tuple[Deck, ...] = ()
        self.songs: tuple[Song, ...] = ()
        for deck in decks:
            known = len(self._by_code)
            try:
                self.songs += tuple([self._add(song) for song in deck.songs])
                self.decks += (deck,)
            except InputError as error:
                if on_clash is None:
                    raise
                # Codes are only ever added, so the newest are this deck's.
                while len(self._by_code) > known:
                    self._by_code.popitem()
                on_clash(deck, error)
        self.editions = tuple(dict.fromkeys(each.edition for each in self.decks))
        self._actions = {
            action_code(action.name): action
            for edition in reversed(self.editions)
            for action in edition.actions
        }
        self._add_hitster_codes_without_region()

    def find(self, code: str) -> Song | None:
        return self._by_code.get(canonical(code))

    def find_action(self, code: str) -> ActionCard | None:
        return self._actions.get(code)

    def _add(self, song: Song) -> Song:
        # Nearly every song has one code, which is all its own.
        if not song.codes and self._by_code.setdefault(canonical(song.card), song) is song:
            return song
        codes = [canonical(code) for code in (song.card, *song.codes)]
        for code in codes:
            self._check_owner(code, song)
        free = [code for code in codes if code not in self._by_code]
        first = self._by_code.get(codes[0])
        # A game remembers a song by its `card`, so a second version needs a card of its own.
        if first and (free or first.year != song.year):
            free = free or [f"{song.card}/{len(self.decks) + 1}"]
            song = replace(song, card=free[0])
        self._by_code.update(dict.fromkeys(free, song))
        return song

    def _check_owner(self, code: str, song: Song) -> None:
        first = self._by_code.get(code)
        if first and not known_link(code) and not _may_share_a_code(first, song):
            raise InputError(
                song.place,
                f"the code {code!r} already belongs to the song at {first.place}.",
                "Take it off one of the two.",
            )

    def _add_hitster_codes_without_region(self) -> None:
        """Such a code counts only while it can mean no more than one card."""
        meanings: dict[str, list[Song]] = {}
        for code, song in self._by_code.items():
            card = read_hitster(code) if "hitster" in code else None
            if card and (short := card.without_region):
                meanings.setdefault(short.code, []).append(song)
        for code, songs in meanings.items():
            if len(songs) == 1:
                self._by_code.setdefault(code, songs[0])


def _may_share_a_code(a: Song, b: Song) -> bool:
    """Not by likeness of names: that is free to improve, and must not change what a card plays."""
    return a.card == b.card or song_code(a.artist, a.title) == song_code(b.artist, b.title)
