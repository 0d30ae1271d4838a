"""The song, among the decks in play, that a phone says it is playing.

Reading a name in full is slow, so only the few songs that look most like the track are read. No
index is kept, and no step holds Python's lock for long, so this may run on a thread beside a game.
"""

import re
from collections.abc import Iterator
from heapq import nlargest

from rapidfuzz.distance import Indel

from pibox.decks.format.entries import SongEntry
from pibox.decks.identity.credits import lead_name, split_name
from pibox.decks.identity.folding import name_fold
from pibox.decks.identity.matching import SongIdentity, best_match
from pibox.decks.identity.spelling import spelling_key
from pibox.decks.identity.titles import read_title
from pibox.model.inputs import PhoneTrack
from pibox.model.songs import Library, Song

_MOST_READ = 30
_likeness = Indel.normalized_similarity
# What apps add to an artist: "Alba • Video available", "Alba — The Album", "Alba - Topic".
_AFTER_ARTIST = re.compile(r" [•·—] .*| - Topic$|VEVO$")


def find_playing(library: Library, track: PhoneTrack) -> Song | None:
    """None for a cover, a live take or a namesake, whose year would be another."""
    for title, artist in dict.fromkeys(_readings(track)):
        wanted = SongIdentity.of(SongEntry(title, (artist,)))
        offers = ((_identity(song), song) for song in _shortlist(library, title, artist))
        if song := best_match(wanted, offers):
            # Where several decks hold it, this is the copy that its card plays.
            return library.find(song.card) or song
    return None


def plain_names(track: PhoneTrack) -> tuple[str, str]:
    """The title and artist, without what the app has added to them."""
    artist = _AFTER_ARTIST.sub("", track.artist)
    in_title = split_name(track.title)
    is_video = not artist or track.artist.endswith("VEVO") or _is_same(in_title[0], artist)
    return in_title[::-1] if in_title[0] and is_video else (track.title, artist)


def _is_same(one: str, other: str) -> bool:
    return name_fold(one) == name_fold(other)


def _readings(track: PhoneTrack) -> Iterator[tuple[str, str]]:
    """Titles and artists, the likeliest first."""
    # A video's title has both, beside any channel's name. So has one that is cast to a speaker.
    title, _, artist = track.title.partition(" • ")
    in_title = [split_name(track.title)[::-1], (title, artist)]
    readings = [(track.title, track.artist), plain_names(track), *in_title]
    return (each for each in readings if all(map(str.strip, each)))


def _shortlist(library: Library, title: str, artist: str) -> list[Song]:
    plain = read_title(title).plain
    titles = f"{name_fold(title)} {spelling_key(title)}"
    artists = f"{name_fold(artist)} {spelling_key(artist)}"
    short_title, lead = name_fold(plain), name_fold(lead_name([artist]))

    def scores() -> Iterator[tuple[float, Song]]:
        for song in library.songs:
            folded, credit = name_fold(song.title), name_fold(song.artist)
            signs = _is_near(folded, song.native_title, short_title, titles)
            signs += _is_near(credit, song.native_artist, lead, artists)
            if signs:
                yield signs + _likeness(folded, short_title) + _likeness(credit, lead), song

    return [song for _, song in nlargest(_MOST_READ, scores(), key=lambda each: each[0])]


def _is_near(folded: str, native: str | None, shortest: str, longest: str) -> int:
    names = (folded, name_fold(native)) if native else (folded,)
    return any(name in longest or shortest in name for name in names)


def _identity(song: Song) -> SongIdentity:
    return SongIdentity.of(
        SongEntry(
            song.title,
            (song.artist,) if song.artist else (),
            native_title=song.native_title,
            native_artist=song.native_artist,
        )
    )
