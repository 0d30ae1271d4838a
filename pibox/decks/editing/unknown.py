"""The cards that the box did not know, in the order first shown, kept for `pibox deck bind`."""

import fcntl
import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from pibox.files import paths
from pibox.files.atomic import write_atomically
from pibox.model.codes import is_newer_format
from pibox.model.links import canonical

MAX_CARDS = 1000
MAX_LENGTH = 1000

# A camera on a table sees more than cards. These hold passwords or people's details.
_PRIVATE = ("wifi:", "otpauth", "begin:vcard", "mecard:")
_BOX_CARDS = ("PB1C/", "PB1M/", "PB1A/")


def why_not_bindable(code: str) -> str | None:
    """The reason never repeats the code, which may be a secret."""
    if code.strip().lstrip("\ufeff").lower().startswith(_PRIVATE):
        return "it holds a password or personal details"
    if code.strip().startswith(_BOX_CARDS) or is_newer_format(code.strip()):
        return "it is one of the box's own control, Match or Action Cards"
    if not code.strip() or len(code) > MAX_LENGTH:
        return f"a code has 1 to {MAX_LENGTH} characters"
    if any("\ud800" <= letter <= "\udfff" for letter in code):
        return "it is not readable text"
    return None


def remember(code: str) -> None:
    """When the list is full the oldest card goes. Raises only OSError."""
    if why_not_bindable(code):
        return
    with _locked():
        codes, new = remembered(), canonical(code)
        if new not in codes:
            _store([*codes, new][-MAX_CARDS:])


def remembered() -> list[str]:
    try:
        stored = json.loads(_file().read_bytes())
    except (FileNotFoundError, ValueError, RecursionError):
        return []
    return [code for code in stored if isinstance(code, str)] if isinstance(stored, list) else []


def forget(codes: Iterable[str]) -> None:
    gone = set(map(canonical, codes))
    if gone.intersection(remembered()):
        with _locked():
            _store([code for code in remembered() if code not in gone])


def _file() -> Path:
    return paths.data_folder() / "unknown-cards.json"


def _store(codes: list[str]) -> None:
    write_atomically(_file(), json.dumps(codes, indent=0).encode())


@contextmanager
def _locked() -> Iterator[None]:
    """The box adds cards while `deck bind` takes them off."""
    _file().parent.mkdir(parents=True, exist_ok=True)
    folder = os.open(_file().parent, os.O_RDONLY)
    try:
        fcntl.flock(folder, fcntl.LOCK_EX)
        yield
    finally:
        os.close(folder)
