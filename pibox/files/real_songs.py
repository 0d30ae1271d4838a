"""What the switch `real_songs` has done to the decks, so that switching it off can undo that.

The file is there only while there is something to undo. It is a stored format.
"""

from pathlib import Path

import msgspec
from msgspec import Struct

from pibox.files import paths
from pibox.files.atomic import write_atomically
from pibox.files.schema import FORMAT
from pibox.files.text import unwritable


class SwitchRecord(Struct, frozen=True):
    format: int = FORMAT
    # Whether the owner had a copy of the K-pop deck before, and its cards that had a preview then.
    had_copy: bool = True
    own_previews: tuple[str, ...] = ()
    # Whether Deezer has answered for every song.
    is_done: bool = False


def read_record() -> SwitchRecord | None:
    """A damaged one counts as a search that is still to do."""
    if paths.is_absent(_file()):
        return None
    try:
        return msgspec.json.decode(_file().read_bytes(), type=SwitchRecord)
    except (OSError, ValueError, msgspec.DecodeError):
        return SwitchRecord()


def write_record(record: SwitchRecord | None) -> None:
    try:
        if record:
            write_atomically(_file(), msgspec.json.encode(record))
        else:
            _file().unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(_file(), error) from None


def _file() -> Path:
    return paths.data_folder() / "real-songs.json"
