"""The last second of what the mixer played, for a browser to hear."""

from collections import deque

from pibox.devices.sound import Samples
from pibox.devices.sound.recorder import Recorder

_KEPT_BLOCKS = 50


class BrowserSound(Recorder):
    """A recorder with no file. It holds samples alone, so it cannot name a song."""

    def __init__(self) -> None:
        self.count = 0
        self._kept: deque[tuple[int, bytes]] = deque(maxlen=_KEPT_BLOCKS)

    def add(self, block: Samples, heard_ns: int) -> None:
        self.count += 1
        self._kept.append((self.count, block.astype("<i2").tobytes()))

    def since(self, count: int) -> tuple[int, bytes]:
        """The blocks after the first `count`, and the count to give next time."""
        new = [each for each in self._kept.copy() if each[0] > count]
        return (new[-1][0] if new else count), b"".join(block for _, block in new)

    def close(self) -> None:
        self._kept.clear()
