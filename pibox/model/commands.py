"""What the box asks of its devices. Unlike events, these are private and may name a song."""

from typing import Literal

from msgspec import Struct

from pibox.model.events import Event
from pibox.model.songs import Song

CueName = Literal["cube", "last", "refusal", "win", "click", "hold", "join", "repeat"]
# A step adds a state to the undo stack, an amendment replaces the top one, an undo drops it.
RecordKind = Literal["step", "amend", "undo"]


class Command(Struct, frozen=True):
    pass


class Play(Command, frozen=True):
    """To be answered by `MusicHeard` or `MusicFailed`. Until then the old clip plays on."""

    t_ns: int
    ticket: int
    song: Song
    warn: bool = False


class StopMusic(Command, frozen=True):
    pass


class Prefetch(Command, frozen=True):
    """This song is drawn, and will be played next. One that proves dead is a `PrefetchFailed`."""

    song: Song


class UseOutside(Command, frozen=True):
    """Whether another device plays the songs. A box starts with that off."""

    is_on: bool


class AllowPairing(Command, frozen=True):
    """Someone at the box or on a paired page has asked to link a phone by Bluetooth."""


class Cue(Command, frozen=True):
    name: CueName


class Hush(Command, frozen=True):
    prompts_only: bool


class PrepareSpeech(Command, frozen=True):
    spoken: str


class FindAddress(Command, frozen=True):
    t_ns: int


class TellPairingCode(Command, frozen=True):
    """The code is for the ears in the room only, so it never passes through an event."""


class JoinWifi(Command, frozen=True):
    """`code` holds a password: keep it out of every log, file and command line."""

    code: str

    def __repr__(self) -> str:
        return "JoinWifi(...)"


class UnknownCard(Command, frozen=True):
    code: str


class Redraw(Command, frozen=True):
    """The view has changed, though nothing else is sent. Any other output may change it too."""


class Save(Command, frozen=True):
    kind: RecordKind
    state: bytes
    events: tuple[Event, ...]


Output = Event | Command
