"""A playlist's link as a source of songs."""

from pathlib import Path

from pibox.decks.identity.folding import tidy
from pibox.decks.importing.reading import link_refusal
from pibox.decks.importing.release import Release, cut
from pibox.decks.importing.source import ImportSource
from pibox.decks.services.deezer_links import LINK, SHARE_IT, looks_like_a_link, track_link
from pibox.decks.services.deezer_playlists import fetch_playlist
from pibox.model.errors import InputError, Place

# What messages call it, in place of a file.
PLAYLIST = Path("The playlist")


def read_link(link: str) -> ImportSource:
    if (playlist := fetch_playlist(link)) is None:
        if looks_like_a_link(link):
            raise link_refusal(link)
        raise InputError(LINK, "it is no playlist's address.", SHARE_IT)
    if not playlist.tracks:
        raise InputError(LINK, "Deezer lists no track in this playlist.", "Add some to it.")
    source = ImportSource(name=cut(playlist.title) or None)
    for number, track in enumerate(playlist.tracks, 1):
        place = Place(str(PLAYLIST), number)
        if not tidy(track.full_title):
            source.note("left_out", place, "left out: this track has no title.")
            continue
        release = Release(
            title=track.full_title,
            artists=track.artists,
            album=(track.album.title if track.album else None) or "",
            isrc=track.isrc or "",
            duration_s=max(track.duration or 0, 0),
        )
        codes = (track_link(track.id),) if track.id and track.is_in_catalogue else ()
        source.add(place, release, codes=codes, deezer=track.playing.id if track.playing else None)
    if (hidden := playlist.total - len(playlist.tracks)) > 0:
        source.hint_once(str(PLAYLIST), f"Deezer does not show {hidden} of its tracks here.")
    return source
