"""What a song plays from. Everything that counts, lists or plays a song's audio asks here.

A new kind needs a class and a line in `sources_of`, and its case in `Sound._attempt`.
"""

import re
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

# A kind is named by its key in a deck file.
SourceKind = Literal["file", "tune", "url", "deezer"]

_WEB = re.compile(r"https?://(?:[^/?#\\]*@)?([^/?#\\:\s]+|\[[0-9a-f:.]+\])", re.I | re.A)
# Their links lead to pages or apps. Apple's also lead to previews, which its terms keep from games.
_NO_AUDIO = (
    *(".youtube.com", ".youtube-nocookie.com", ".youtu.be", ".spotify.com", ".spotify.link"),
    *(".deezer.com", ".deezer.page.link", ".apple.com", ".mzstatic.com"),
    *(".hitstergame.com", ".hitsternordics.com", ".musicmatchgame.com"),
)


class AudioFile(Struct, frozen=True):
    kind: ClassVar[SourceKind] = "file"
    needs_network: ClassVar[bool] = False

    path: str


class Tune(Struct, frozen=True):
    """A melody stored as notes; docs/decks.md has the notation."""

    kind: ClassVar[SourceKind] = "tune"
    needs_network: ClassVar[bool] = False

    notes: str
    tempo: Annotated[int, Meta(ge=20, le=400)] = 120
    chords: str = ""
    sound: str = "piano"


class StreamLink(Struct, frozen=True):
    kind: ClassVar[SourceKind] = "url"
    needs_network: ClassVar[bool] = True

    url: str


class DeezerPreview(Struct, frozen=True):
    kind: ClassVar[SourceKind] = "deezer"
    needs_network: ClassVar[bool] = True

    track: int


AudioSource = AudioFile | Tune | StreamLink | DeezerPreview


def sources_of(
    file: str | None, tune: Tune | None, url: str | None, deezer: int | None
) -> tuple[AudioSource, ...]:
    """Best first. A file replaces a tune, so that the tune cannot hide that the file has gone."""
    sources: list[AudioSource] = []
    if file:
        sources.append(AudioFile(file))
    elif tune:
        sources.append(tune)
    if url and (link := audio_link(url)):
        sources.append(StreamLink(link))
    if deezer:
        sources.append(DeezerPreview(deezer))
    return tuple(sources)


def audio_link(link: str | None) -> str | None:
    """The link, if it is an http(s) address that may lead to an audio file."""
    link = (link or "").strip()
    if not (found := _WEB.match(link)):
        return None
    return None if f".{found[1].lower().rstrip('.')}".endswith(_NO_AUDIO) else link
