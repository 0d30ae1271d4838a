"""What a new deck's file is called where its owner gives no name. The running box reads this."""

import re

from pibox.decks.services.deezer_links import playlist_number, share_code
from pibox.files import paths

_LONGEST_BYTES = 150


def usual_name(list_file: str | None, link: str | None) -> str:
    """The same source gives the same name, so that making it again brings its deck up to date."""
    if link:
        return f"deezer-{playlist_number(link) or share_code(link) or 'playlist'}"
    stem = re.sub(r"(?<=.)\.[A-Za-z0-9]{1,4}$", "", list_file or "").lstrip(".~- ")
    name = stem.encode(errors="ignore")[:_LONGEST_BYTES].decode(errors="ignore").strip()
    # A deck of that name would stand in for the built-in one.
    return f"my-{name}" if name in paths.built_in_names("decks") else name or "my-music"
