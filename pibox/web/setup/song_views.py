"""A song as the page gets it. Nothing here depends on which song is playing."""

import hashlib
from collections import defaultdict
from pathlib import Path
from typing import Any

from pibox.model.editions import MOST_CATEGORIES, Edition, slug, value_range
from pibox.model.links import is_track_link
from pibox.model.songs import Library, Song
from pibox.model.sources import AudioFile
from pibox.web.jobs.naming import song_id
from pibox.web.setup.catalogue import has_music

# What browsers play. A deck can name any file at all, and no other kind is ever sent.
SOUND_TYPES = {
    ".mp3": "audio/mpeg",
    ".m4a": "audio/mp4",
    ".flac": "audio/flac",
    ".wav": "audio/wav",
    **dict.fromkeys((".ogg", ".oga", ".opus"), "audio/ogg"),
}


def in_brief(library: Library, song: Song) -> dict[str, Any]:
    return {
        "id": song_id(song.card),
        "title": song.title,
        "artist": song.artist,
        "year": song.year,
        "audio": song.live_sources[0].kind if song.has_audio else None,
        "borrowed": not song.has_audio and has_music(library, song),
        "start_s": song.start_s,
        "bound": len(bound_codes(song)),
        "on_phone": file_for_a_browser(song) is not None,
    }


def in_full(library: Library, song: Song) -> dict[str, Any]:
    categories = song.edition.categories[:MOST_CATEGORIES] if song.edition else ()
    asked, choices = [each for each in categories if each.needs_a_fact], _choices(song.edition)
    return in_brief(library, song) | {
        "native_title": song.native_title,
        "native_artist": song.native_artist,
        "facts": {each.fact_name: song.values(each.name) for each in asked},
        "fact_choices": {each.fact_name: [*choices[slug(each.name)]] for each in asked},
        "codes": [{"code": code, "is_link": is_track_link(code)} for code in song.codes],
        "first_source": song.sources[0].kind if song.sources else None,
        "music": music_id(song),
    }


def music_id(song: Song) -> str:
    """It differs once the song has other music, and tells no path."""
    return hashlib.sha256(ascii(song.sources).encode()).hexdigest()[:16]


def bound_codes(song: Song) -> list[str]:
    """A playlist gives each song its streaming link as a code, which is no card that was bound."""
    return [code for code in song.codes if not is_track_link(code)]


def file_for_a_browser(song: Song) -> Path | None:
    match song.sources:
        case (AudioFile(path), *_) if Path(path).suffix.lower() in SOUND_TYPES:
            return Path(path)
    return None


def _choices(edition: Edition | None) -> defaultdict[str, dict[str, None]]:
    """By a category's slug, the plain values on its cards."""
    choices: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for card in edition.cards if edition and not edition.is_oversized else ():
        plain = (value for value in card.values if not value_range(value))
        choices[slug(card.category)] |= dict.fromkeys(plain)
    return choices
