"""The box's copies of files from sticks.

Each lies in a folder that is named for its content. So a file that only moved is not copied
again, and another song under an old name never replaces the one that a printed card plays.
"""

import errno
import hashlib
import os
import re
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from pibox.files import paths
from pibox.files.atomic import sync_folder
from pibox.model.songs import Song
from pibox.model.sources import AudioFile

# Left free for saved games, the log and upgrades.
RESERVE_BYTES = 200_000_000

_SAMPLE_BYTES = 16_384
_UNUSABLE = re.compile(r'[\x00-\x1f\x7f-\x9f\\/:*?"<>|\ud800-\udfff\u2028\u2029\ufffe\uffff]')


class BoxFull(Exception):
    pass


def folder() -> Path:
    return (paths.data_folder() / "sticks").resolve()


def file_played_by(song: Song) -> Path | None:
    """By its real path: a deck names a copy by way of `..`."""
    files = (each.path for each in song.sources if isinstance(each, AudioFile))
    return next((Path(os.path.realpath(file)) for file in files), None)


def usable_name(name: str) -> str:
    """One that a deck, a playlist and any stick can hold."""
    return _UNUSABLE.sub("_", name)


def place_for(file: Path) -> Path:
    with file.open("rb") as source:
        status = os.fstat(source.fileno())
        marks = f"{status.st_size} {int(status.st_mtime)} ".encode() + os.fsencode(file.name)
        key = hashlib.sha256(marks + source.read(_SAMPLE_BYTES)).hexdigest()[:16]
    stem = usable_name(file.stem).encode()[:240].decode(errors="ignore")
    return folder() / key / (stem + file.suffix)


def copy(file: Path, place: Path) -> None:
    """Whole or not at all. An OSError is the stick's, unless the box's card has failed."""
    # One name for every draft, so that power cuts cannot pile them up.
    draft = folder() / ".draft"
    try:
        folder().mkdir(parents=True, exist_ok=True)
        draft.unlink(missing_ok=True)
        with file.open("rb") as source:
            _write(source, draft)
        place.parent.mkdir(exist_ok=True)
        draft.replace(place)
        sync_folder(place.parent)
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise BoxFull from None
        raise
    finally:
        with suppress(OSError):
            draft.unlink()


def discard(copies: Iterable[Path]) -> None:
    for each in copies:
        if each.parent.parent == folder():
            shutil.rmtree(each.parent, ignore_errors=True)


def _write(source: BinaryIO, draft: Path) -> None:
    size = os.fstat(source.fileno()).st_size
    if shutil.disk_usage(draft.parent).free - size < RESERVE_BYTES:
        raise BoxFull
    with draft.open("wb") as target:
        shutil.copyfileobj(source, target)
        if target.tell() != size:
            raise OSError(errno.EIO, "it ends too soon")
        target.flush()
        os.fsync(target.fileno())
