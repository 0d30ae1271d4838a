"""What the camera's process tells the daemon, as one line of JSON each."""

import msgspec


class Snapshot(msgspec.Struct, frozen=True):
    """A frame for a person to look at, with the corners of each code found in it."""

    jpeg: bytes
    outlines: tuple[tuple[tuple[int, int], ...], ...]


class CameraMessage(msgspec.Struct, frozen=True, omit_defaults=True):
    """A frame's codes. An empty message is a heartbeat."""

    t_ns: int
    codes: tuple[str, ...] = ()
    # The problem, the cure and the shell's cure of the error that ended the process.
    failure: tuple[str, str, str] | None = None
    snapshot: Snapshot | None = None
