"""A USB stick of music or decks: copied into the box, imported, and given its cards to print.

`watcher` runs in the daemon, and the rest in the process of `job.ImportStick`. A deck only ever
names the box's own copy of a file, which is whole or absent. So a stick may be pulled at any time.
"""

from msgspec import Struct

# The one folder on a stick that the box writes in.
OUR_FOLDER = "pibox-cards"


class StickOutcome(Struct, frozen=True):
    # The first thing that could not be imported, with its cure.
    problem: str | None = None
    # Why the stick took no cards.
    unwritable: str | None = None
    has_cards: bool = False
    was_pulled: bool = False
    is_box_full: bool = False
