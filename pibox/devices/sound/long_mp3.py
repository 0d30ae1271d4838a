"""Where a late start lies in a long MP3.

An MP3 has no index, so an exact seek reads every frame before the start. At a constant bit rate
the place can be worked out. At a variable one, the Xing header gives it for each per cent of the
length, to within 1/256 of the file.
"""

import os
import re
from pathlib import Path
from typing import NamedTuple

# Within either of these, an exact seek reads little enough.
LATE_S = 600
LARGE_BYTES = 16_000_000
HUGE_TAG_BYTES = 4_000_000

_HEAD_BYTES = 8192
# libVLC asks for 16 MB at once, and would decode nothing until it had them.
_PIECE_BYTES = 65_536
_LAYER_3 = re.compile(rb"\xff[\xe2\xe3\xf2\xf3\xfa\xfb][\x10-\xeb]")
_RATES = (44_100, 48_000, 32_000)
# The header's flags for the number of frames, the number of bytes, and the table.
_HAS_TABLE = 0b111


class LateStart(NamedTuple):
    # None where the bit rate is constant.
    offset: int | None


def late_start(file: Path, start_s: float) -> LateStart | None:
    """None for any file that is better sought exactly."""
    if start_s <= LATE_S or file.suffix.lower() != ".mp3":
        return None
    with file.open("rb") as opened:
        if os.fstat(opened.fileno()).st_size <= LARGE_BYTES:
            return None
        first = opened.seek(_tag_length(opened.read(10)))
        head = opened.read(_HEAD_BYTES)
    padding = len(head) - len(head := head.lstrip(b"\0"))
    if not _LAYER_3.match(head) or head[2] >> 2 & 3 == 3 or b"VBRI" in head[:40]:
        return None
    if (at := head.find(b"Xing", 0, 42)) < 0:
        return LateStart(None)
    offset = _offset_by_table(head, head[at + 4 : at + 116], start_s)
    return None if offset is None else LateStart(first + padding + offset)


def past_a_huge_tag(file: Path) -> "FileTail | None":
    """libVLC holds a tag in memory several times over."""
    with file.open("rb") as opened:
        length, size = _tag_length(opened.read(10)), os.fstat(opened.fileno()).st_size
    return FileTail(file, length, max(size - length, 1)) if length > HUGE_TAG_BYTES else None


def _tag_length(start: bytes) -> int:
    if not start.startswith(b"ID3") or len(start) < 10:
        return 0
    return 10 + sum((byte & 0x7F) << 7 * place for place, byte in enumerate(start[:5:-1]))


def _offset_by_table(frame: bytes, xing: bytes, start_s: float) -> int | None:
    flags, frames, size = (int.from_bytes(xing[at : at + 4]) for at in (0, 4, 8))
    if flags & _HAS_TABLE != _HAS_TABLE or not frames or len(xing) < 112:
        return None
    # MPEG 2 has half the rate and half the samples in a frame. MPEG 2.5 halves the rate again.
    is_slowest = not frame[1] & 0x10
    length_s = frames * 1152 * (1 + is_slowest) / _RATES[frame[2] >> 2 & 3]
    if start_s >= length_s:
        return size
    percent, rest = divmod(100 * start_s / length_s, 1)
    low, high = (*xing[12:], 256)[int(percent) : int(percent) + 2]
    return int((low + rest * (high - low)) * size / 256)


class FileTail:
    """A file from `offset` on, to be read as a download is."""

    def __init__(self, file: Path, offset: int, size: int | None = None) -> None:
        """libVLC needs a `size` to seek, and given one it reads the end too, in search of tags."""
        self.size = size
        self._file = file
        self._offset = offset

    def read(self, at: int, most: int) -> bytes:
        try:
            with self._file.open("rb", buffering=0) as opened:
                return os.pread(opened.fileno(), min(most, _PIECE_BYTES), self._offset + at)
        except OSError:
            return b""
