"""Lines that wait for the disk. They are much alike, so packed, an evening's take little memory."""

import zlib
from collections import deque

_PACKED_AT_ONCE = 64_000


class Backlog:
    def __init__(self, most_bytes: int) -> None:
        """Beyond about `most_bytes`, the oldest lines go."""
        self._packed: deque[bytes] = deque(maxlen=max(most_bytes // _PACKED_AT_ONCE, 1))
        self._newest = bytearray()

    def add(self, line: bytes) -> None:
        self._newest += line
        if len(self._newest) >= _PACKED_AT_ONCE:
            self._packed.append(zlib.compress(self._newest))
            self._newest.clear()

    def oldest(self) -> bytes:
        """Some whole lines, or nothing when none waits."""
        return zlib.decompress(self._packed[0]) if self._packed else bytes(self._newest)

    def drop_oldest(self) -> None:
        """Drops the lines that `oldest` gives."""
        if self._packed:
            self._packed.popleft()
        else:
            self._newest.clear()

    def clear(self) -> None:
        self._packed.clear()
        self._newest.clear()
