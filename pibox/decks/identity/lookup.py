"""A deck's songs by what is sure of them: for a row's song, and for songs that are there twice."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

from msgspec.structs import replace

from pibox.decks.format.entries import SongEntry
from pibox.decks.format.stamps import name_key, read_stamp
from pibox.decks.identity.folding import name_fold
from pibox.decks.identity.identifiers import folded_name, isrcs, real_isrc, without_shared_isrcs
from pibox.decks.identity.matching import SongIdentity, is_same_name
from pibox.model.links import canonical

# More would make a deck of one title in many duets cost its length squared.
_MOST_NAMESAKES = 8
# A song is filed under each of so many artists. Whole orchestras would fill a Pi's memory.
_MOST_ARTISTS = 5


def songs_of_rows(
    songs: Sequence[SongEntry], rows: Sequence[SongEntry]
) -> Iterator[list[SongEntry]]:
    """For each row, the songs that it may mean, by the sign that leaves the fewest.

    A title alone does only where the row gives no artist.
    """
    index: defaultdict[Hashable, list[SongEntry]] = defaultdict(list)
    for song in without_shared_isrcs(songs):
        for sign in filter(None, {read_stamp(song).name, *_signs(song), _title_sign(song)}):
            index[sign].append(song)
    for row in without_shared_isrcs(rows):
        signs = _signs(row) if row.artist else [*_signs(row), _title_sign(row)]
        yield min((index[sign] for sign in signs if sign in index), key=len, default=[])


def repeats(songs: Sequence[SongEntry]) -> dict[int, tuple[int, str]]:
    """By the index of each song that repeats an earlier one: that one's, and what they share."""
    firsts: dict[Hashable, int] = {}
    found = {index: (first, "song") for index, first in _repeated_names(songs)}
    for index, song in enumerate(songs):
        signs = {real_isrc(song.isrc): "ISRC", song.file: "file"}
        signs |= dict.fromkeys(map(canonical, song.codes), "link")
        for sign, what in signs.items():
            if sign and (first := firsts.setdefault(sign, index)) != index:
                found.setdefault(index, (first, what))
    return found


def _repeated_names(songs: Sequence[SongEntry]) -> Iterator[tuple[int, int]]:
    holders: defaultdict[Hashable, list[int]] = defaultdict(list)
    for index, song in enumerate(songs):
        identity = SongIdentity.of(song)
        filed_as = identity
        if len(song.artist) > _MOST_ARTISTS:
            filed_as = SongIdentity.of(replace(song, artist=song.artist[:_MOST_ARTISTS]))
        lists = [holders[sign] for sign in filed_as.name_signs]
        for earlier in sorted({at for each in lists for at in each[:_MOST_NAMESAKES]}):
            if is_same_name(SongIdentity.of(songs[earlier]), identity):
                yield index, earlier
                break
        else:
            for each in lists:
                each.append(index)


def _signs(song: SongEntry) -> list[Hashable]:
    name = folded_name(song)
    return [*filter(None, [song.card]), (*name, song.year), name_key(song), name, *isrcs(song)]


def _title_sign(song: SongEntry) -> Hashable:
    return (name_fold(song.title),)
