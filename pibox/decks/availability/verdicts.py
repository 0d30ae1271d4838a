"""Which files have given sound, kept until the file changes.

The store has a hash of each question together with its answer, so a damaged line answers nothing.
"""

import hashlib
import os
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from pibox.files import paths
from pibox.files.atomic import write_atomically

# Several of the largest decks. Beyond it the older half goes.
MOST_VERDICTS = 100_000


def gives_sound(file: str, start_s: float) -> bool:
    """On a computer with no libVLC every file is taken at its word: it may only print cards."""
    if (known := known_verdict(file, start_s)) is not None:
        return known
    from pibox.decks.availability.prober import PROBER

    question, verdict = _question(file, start_s), PROBER.ask(file, start_s)
    if verdict in ("sound", "silence"):
        _note(_line(question, verdict == "sound"))
    elif verdict == "no_answer":
        # For this process only: the computer may just have been too busy.
        _known(_store()).add(_line(question, False))
    return verdict in ("sound", "no_decoder")


def known_verdict(file: str, start_s: float) -> bool | None:
    question, known = _question(file, start_s), _known(_store())
    return next((each for each in (True, False) if _line(question, each) in known), None)


def file_stamp(file: str) -> tuple[int, int, int] | None:
    """Not its inode, which a FAT disk makes up anew each time that it is plugged in."""
    try:
        status = os.stat(file)  # noqa: PTH116 (pathlib would double the time for a large deck)
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _question(file: str, start_s: float) -> str:
    return ascii((os.path.abspath(file), file_stamp(file), float(start_s)))  # noqa: PTH100


def _line(question: str, verdict: bool) -> bytes:
    return hashlib.sha256(f"{question} {verdict}".encode()).hexdigest()[:16].encode()


def _store() -> Path:
    return paths.cache_folder() / "tried-files"


@lru_cache(maxsize=1)
def _known(store: Path) -> set[bytes]:
    lines: list[bytes] = []
    with suppress(OSError):
        lines = store.read_bytes().split()
        if len(lines) > MOST_VERDICTS:
            del lines[: -MOST_VERDICTS // 2]
            write_atomically(store, b"\n".join(lines))
    return set(lines)


def _note(line: bytes) -> None:
    store = _store()
    _known(store).add(line)
    with suppress(OSError):
        store.parent.mkdir(parents=True, exist_ok=True)
        with store.open("ab") as file:
            # The line break goes first, to close a line that a pulled plug left open.
            file.write(b"\n" + line)
