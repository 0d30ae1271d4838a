"""Files that can be made again. Each ends in a checksum, so a damaged one counts as missing."""

import zlib
from contextlib import suppress
from pathlib import Path

from pibox.files.atomic import write_atomically

_CHECKSUM_BYTES = 4


def read_cached(path: Path) -> bytes | None:
    try:
        kept = path.read_bytes()
    except OSError:
        return None
    content = kept[:-_CHECKSUM_BYTES]
    return content if kept[-_CHECKSUM_BYTES:] == _checksum(content) else None


def write_cached(path: Path, content: bytes) -> None:
    """A full or read-only disk is no error."""
    with suppress(OSError):
        write_atomically(path, content + _checksum(content))


def _checksum(content: bytes) -> bytes:
    # From zero, a file that has been zeroed down to four bytes would pass.
    return zlib.crc32(content, 1).to_bytes(_CHECKSUM_BYTES)
