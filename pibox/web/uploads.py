"""Uploads go straight to disk, under a name that cannot leave its folder."""

import asyncio
import os
import re
import shutil
import unicodedata
from pathlib import Path

from aiohttp import web

from pibox.web.refusal import Refusal

MB = 1_000_000
# The journal must always have room.
KEEP_FREE = 100 * MB
STALLED_S = 30.0
_UNSAFE = re.compile(r"[/\\\x00-\x1f\x7f-\x9f\ud800-\udfff]|^[.~\s-]|\s$")


def plain_name(name: str) -> str:
    name = unicodedata.normalize("NFC", name)
    if not name or _UNSAFE.search(name) or len(name.encode()) > 200:
        cure = "Use a short one with no slash, that starts with a letter."
        raise Refusal(400, "That name will not do.", cure)
    return name


async def receive_file(request: web.Request, path: Path, limit: int) -> None:
    """All or nothing."""
    size = request.content_length
    if size is None:
        raise Refusal(411, "The upload does not say how long it is.", "Send a Content-Length.")
    if size > limit:
        raise Refusal(413, f"That file is over {limit // MB} MB.", "Choose a smaller one.")
    draft = path.with_name(f".{os.urandom(6).hex()}.draft")
    try:
        await asyncio.to_thread(_make_room, path.parent, size)
        await _copy(request, draft)
        await asyncio.to_thread(draft.replace, path)
    except (TimeoutError, ConnectionError):
        raise Refusal(408, "The upload broke off.", "Try it again.") from None
    except OSError as error:
        raise Refusal(507, f"The box cannot store that ({error.strerror}).") from None
    finally:
        if os.path.lexists(draft):
            draft.unlink()


def _make_room(folder: Path, size: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if shutil.disk_usage(folder).free < size + KEEP_FREE:
        raise Refusal(507, "The box is nearly full.", "Remove some music first.")


async def _copy(request: web.Request, draft: Path) -> None:
    # An SD card can take a second over a write, and the buttons share this loop.
    with await asyncio.to_thread(draft.open, "xb") as file:
        while chunk := await asyncio.wait_for(request.content.read(256_000), STALLED_S):
            await asyncio.to_thread(file.write, chunk)
        await asyncio.to_thread(file.flush)
        await asyncio.to_thread(os.fsync, file.fileno())
