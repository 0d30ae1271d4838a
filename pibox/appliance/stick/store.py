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
from pathlib import Path

from pibox.files import paths
from pibox.files.atomic import Draft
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
    try:
        with file.open("rb") as source, Draft(folder() / place.name) as draft:
            size = os.fstat(source.fileno()).st_size
            if shutil.disk_usage(folder()).free - size < RESERVE_BYTES:
                raise BoxFull
            shutil.copyfileobj(source, draft.file)
            if draft.file.tell() != size:
                raise OSError(errno.EIO, "it ends too soon")
            place.parent.mkdir(exist_ok=True)
            draft.keep(place)
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise BoxFull from None
        raise


def discard(copies: Iterable[Path]) -> None:
    for each in copies:
        if each.parent.parent == folder():
            shutil.rmtree(each.parent, ignore_errors=True)
