"""What is on a stick. A link is never followed: it could lead to the box's own files."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from pibox.appliance.stick import OUR_FOLDER
from pibox.decks.importing.locate import is_playable, path_parts
from pibox.decks.importing.suffixes import PLAYLIST_SUFFIXES, TABLE_SUFFIXES
from pibox.files.paths import folded

YAML_SUFFIXES = (".yaml", ".yml")

# Hidden names, but not `...And Justice for All`; and what each system leaves on a stick.
_NOT_THE_USERS = re.compile(
    rf"\.(?!\.).*|{OUR_FOLDER}|\$recycle\.bin|recycler|system volume information|__macosx|@eadir"
    r"|lost\+found|lost\.dir",
    re.DOTALL,
)
# `songs:` at the start of a line, in any encoding that a deck may have.
_SONGS_KEY = re.compile(rb"""(?:^|[\r\n{]|\xef\xbb\xbf|\xff\xfe|\xfe\xff)["']?songs["']? *:""")
_HEAD_BYTES = 100_000


class StickListing:
    def __init__(self, folder: Path, on_error: Callable[[Path, OSError], None]) -> None:
        self.files = sorted(_walk(folder, on_error))
        self.lists = [file for file in self.files if _is_list(file.name.lower())]
        self._by_name = defaultdict[str, list[Path]](list)
        for file in self.files:
            self._by_name[folded(file.name)].append(file)

    def find(self, written: str, beside: Path) -> Path | None:
        """The file that a deck means, though it may give the path on another computer."""
        parts = path_parts(written)
        near = os.path.normpath(beside.parent.joinpath(*parts))
        found = self._by_name.get(folded(parts[-1]), [])
        if exact := [file for file in found if folded(str(file)) == folded(near)]:
            return Path(near) if Path(near) in exact else exact[0]
        # `01.mp3` may be in every album: it takes as much of the path as tells them apart.
        for count in range(2, len(parts) + 1):
            if len(found) > 1:
                end = folded("/".join(["", *parts[-count:]]))
                found = [file for file in found if folded(str(file)).endswith(end)]
        return found[0] if len(found) == 1 else None


def is_deck(file: Path) -> bool:
    """Other YAML files are none of our business, but a broken deck must be reported."""
    if file.suffix.lower() not in YAML_SUFFIXES:
        return False
    with file.open("rb") as opened:
        return bool(_SONGS_KEY.search(opened.read(_HEAD_BYTES).replace(b"\0", b"")))


def _walk(top: Path, on_error: Callable[[Path, OSError], None]) -> Iterator[Path]:
    folders = [top]
    while folders:
        folder = folders.pop()
        try:
            with os.scandir(folder) as entries:
                for entry in entries:
                    name = entry.name.lower()
                    if _NOT_THE_USERS.fullmatch(name):
                        continue
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(Path(entry))
                    elif _is_wanted(name, is_top=folder == top) and entry.is_file(
                        follow_symlinks=False
                    ):
                        yield Path(entry)
        except OSError as error:
            on_error(folder, error)


def _is_wanted(name: str, *, is_top: bool) -> bool:
    return is_playable(name) or name.endswith(YAML_SUFFIXES) or (is_top and _is_list(name))


def _is_list(name: str) -> bool:
    return name.endswith((*TABLE_SUFFIXES, *PLAYLIST_SUFFIXES))
