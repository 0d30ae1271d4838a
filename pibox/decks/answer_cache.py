"""What slow work has found so far, so that it goes on where it stopped."""

import hashlib
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar

import msgspec

from pibox.files import paths
from pibox.files.atomic import write_atomically

T = TypeVar("T")


class AnswerCache(Generic[T]):
    """A file of answers, one a line. It is only a cache, so no fault in it is an error."""

    def __init__(self, name: str, answer_type: Any, keep_days: float) -> None:
        self._path = paths.cache_folder() / "notebooks" / f"{name}.jsonl"
        self._answers: dict[str, T] = {}
        decoder = msgspec.json.Decoder(tuple[str, float, answer_type])
        oldest = time.time() - keep_days * 86_400
        whole, spoilt = [], 0
        with suppress(OSError):
            for line in filter(None, self._path.read_bytes().splitlines()):
                spoilt += 1
                with suppress(msgspec.MsgspecError, ValueError, RecursionError):
                    key, when, answer = decoder.decode(body := line.partition(b" ")[2])
                    if when >= oldest and line == _with_checksum(body):
                        self._answers[key] = answer
                        whole.append(line)
                        spoilt -= 1
        if not whole:
            self.discard()
        elif spoilt > len(whole):
            with suppress(OSError):
                write_atomically(self._path, b"\n".join(whole))

    def recall(self, question: object, work: Callable[[], T]) -> T:
        """The noted answer, or else `work`'s. If that raises, nothing is noted."""
        key = hashlib.sha256(ascii(question).encode()).hexdigest()[:32]
        if key not in self._answers:
            self._answers[key] = work()
            self._note(key)
        return self._answers[key]

    def discard(self) -> None:
        with suppress(OSError):
            self._path.unlink()

    def _note(self, key: str) -> None:
        with suppress(OSError, UnicodeError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("ab") as file:
                body = msgspec.json.encode((key, time.time(), self._answers[key]))
                # The line break goes first, to close a line that a pulled plug left open.
                file.write(b"\n" + _with_checksum(body))


def _with_checksum(body: bytes) -> bytes:
    return b"%08x %s" % (zlib.crc32(body), body)
