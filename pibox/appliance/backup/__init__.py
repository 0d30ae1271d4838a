"""One file with all that an owner has made on a box, and restoring it; see docs/backup.md.

The daemon imports this file, so it stays light. The rest runs in a job or a command.
"""

from msgspec import Struct

from pibox.model.errors import PiboxError


class NotRestorable(PiboxError):
    """Nothing has been changed."""


class Preview(Struct, frozen=True):
    """What restoring the backup that waits would do, in sentences."""

    id: str
    made_s: int
    brings: list[str]
    replaces: list[str]
    notes: list[str]
    has_other_wiring: bool
    has_own_pins: bool


class Holdings(Struct, frozen=True):
    decks: int
    music_files: int
    music_bytes: int
    notes: list[str]
    # When the restore that can be taken back was made.
    restored_s: int | None
    waiting: Preview | None
