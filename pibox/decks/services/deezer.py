"""Deezer's 30-second previews. Only a track's id is ever kept: links expire, and its terms forbid
storing audio."""

from collections.abc import Iterator, Mapping

import msgspec
from msgspec import Struct

from pibox.decks.format.entries import SongEntry
from pibox.decks.identity.identifiers import real_isrc
from pibox.decks.identity.matching import SongIdentity, best_match, search_terms
from pibox.decks.services.client import (
    Client,
    Clock,
    Pacing,
    ServiceError,
    TryAgain,
    base_address,
)

# The quota is 50 calls in 5 s, so the waits add up to more than that.
PATIENT = Pacing(gap_s=0.125, timeout_s=10, waits_s=(1, 2, 5))
HURRIED = Pacing(gap_s=0, timeout_s=3, waits_s=(0.3, 1, 2))

_QUOTA, _BUSY, _NO_DATA = 4, 700, 800
# A radio edit is the same song as the album's; something half as long is not.
_LEAST_SHARE_OF_LENGTH = 0.6


class _Named(Struct):
    name: str | None = None
    title: str | None = None


class _ApiError(Struct):
    code: int | None = None


class _FoundTrack(Struct):
    id: int | None = None
    title: str | None = None
    title_version: str | None = None
    duration: float | None = None
    isrc: str | None = None
    preview: str | None = None
    artist: _Named | None = None
    album: _Named | None = None
    contributors: list[_Named] | None = None


class _Reply(_FoundTrack):
    """A track, a page of tracks or an error: all three come as HTTP 200."""

    error: _ApiError | None = None
    data: list[_FoundTrack] | None = None
    total: int | None = None


class Deezer:
    def __init__(self, *, in_a_hurry: bool = False, clock: Clock | None = None) -> None:
        """`in_a_hurry` is for a table that is waiting for its song."""
        base = base_address("PIBOX_DEEZER_URL", "https://api.deezer.com")
        self._client = Client("Deezer", base, HURRIED if in_a_hurry else PATIENT, clock)

    def find(self, song: SongEntry) -> int | None:
        """The id of this very song, with a preview; None where Deezer has no such thing."""
        wanted = SongIdentity.of(song)
        for tracks in self._offers(song):
            offers = [(_recording(each), each.id) for each in tracks if _is_usable(each, song)]
            if track := best_match(wanted, offers):
                return track
        return None

    def preview_link(self, track: int) -> str:
        """Good for about a quarter of an hour."""
        for found in self._tracks(f"track/{track}", {}):
            if found.preview:
                return found.preview
        raise ServiceError("Deezer has no preview of this song any more.")

    def _offers(self, song: SongEntry) -> Iterator[list[_FoundTrack]]:
        if isrc := real_isrc(song.isrc):
            yield self._tracks(f"track/isrc:{isrc}", {})
        for artist, title in search_terms(song):
            # The search by fields is the sharper, but is reported to miss what plain words find.
            for words in (f'artist:"{artist}" track:"{title}"', f"{artist} {title}"):
                yield self._tracks("search", {"q": words, "limit": 50})

    def _tracks(self, path: str, query: Mapping[str, object]) -> list[_FoundTrack]:
        return self._client.get(path, query, read_tracks)


def read_tracks(body: bytes) -> list[_FoundTrack]:
    reply = msgspec.json.decode(body, type=_Reply, strict=False)
    if reply.error:
        if reply.error.code == _NO_DATA:
            return []
        if reply.error.code in (_QUOTA, _BUSY):
            raise TryAgain("is too busy")
        raise ServiceError(f"Deezer answered with its error {reply.error.code}.")
    if reply.id is not None:
        return [reply]
    if reply.data is None or (reply.total and not reply.data):
        raise TryAgain("sent an empty reply")
    return reply.data


def _is_usable(track: _FoundTrack, song: SongEntry) -> bool:
    shorter, longer = sorted((track.duration or 0, song.duration_s or 0))
    is_about_as_long = not shorter or shorter >= longer * _LEAST_SHARE_OF_LENGTH
    return bool(track.preview and 0 < (track.id or 0) < 10**18 and is_about_as_long)


def _recording(track: _FoundTrack) -> SongIdentity:
    title, version = track.title or "", track.title_version or ""
    artists = [track.artist, *(track.contributors or ())]
    return SongIdentity(
        titles=[title if version in title else f"{title} ({version.strip('() ')})"],
        credits=[[each.name for each in artists if each and each.name]],
        album=track.album.title if track.album else None,
        isrcs=[track.isrc],
        duration_s=track.duration,
    )
