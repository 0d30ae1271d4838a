"""Where presses come from, and where lamps are shown. A box may have any number of each.

One device may be both. One that fails raises `DeviceError` or `OSError`: the box then plays on with
the others, and still closes it at the end.
"""

from typing import Protocol

from pibox.model.inputs import Input


class ButtonSource(Protocol):
    @property
    def description(self) -> str:
        """What it is and how it times a press, for the log and the doctor."""

    @property
    def resolution_ns(self) -> int:
        """Two presses that are closer than this may be stamped in the wrong order."""

    @property
    def lateness_ns(self) -> int:
        """How long after its stamp a press may become drainable. Every decision waits that long.

        It is read before each drain, so a source that nobody is using can give 0.
        """

    def fileno(self) -> int | None:
        """Readable when there is something to drain. None for one that posts its presses."""

    def drain(self) -> list[Input]:
        """All that has come since the last call, in any order. It never waits."""

    def close(self) -> None: ...


class LampOutput(Protocol):
    def light(self, seat: int, lit: bool) -> None:
        """It is told of every seat, and ignores those that it has no lamp for. It never waits."""

    def close(self) -> None:
        """Puts every lamp out."""
