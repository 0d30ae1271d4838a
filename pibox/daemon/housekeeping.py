"""What keeps a box that runs for weeks, and is switched off at the wall, from filling up."""

import asyncio
import os
import re
import threading
from contextlib import suppress
from pathlib import Path

from pibox.daemon import interpreter
from pibox.daemon.service import Service
from pibox.files import paths, swap
from pibox.files.atomic import DRAFT_NAME, remove_if_left_behind
from pibox.model.commands import Output
from pibox.model.events import Revealed, RoundDropped, RoundStarted, Settled

# A tune's file with no checksum in its name is never played.
_UNCHECKED_TUNE = re.compile(r"[0-9a-f]{24}\.wav")


def keep_house(service: Service) -> None:
    round_is_over = asyncio.Event()
    is_round_on = False

    def hear(output: Output) -> None:
        nonlocal is_round_on
        if isinstance(output, Revealed | Settled | RoundDropped):
            is_round_on = False
            round_is_over.set()
        elif isinstance(output, RoundStarted):
            # A round with no title and no score ends only as the next begins.
            if is_round_on:
                round_is_over.set()
            is_round_on = True

    async def work() -> None:
        decks = map(Path, service.files.deck_names(service.live_setup.settings))
        beside = [service.files.settings_file, *filter(Path.is_absolute, decks)]
        # Neither the start nor the stop waits for it.
        threading.Thread(target=sweep, args=(beside,), name="sweep", daemon=True).start()
        while await round_is_over.wait():
            round_is_over.clear()
            await asyncio.to_thread(interpreter.give_back_memory)

    service.subscribe(hear)
    service.run_alongside(work)


def sweep(beside: list[Path]) -> None:
    """Removes what killed writers left in the box's folders, and next to the files in `beside`."""
    swap.sweep_staged()
    for top in {paths.data_folder(), paths.cache_folder()}:
        for folder, _, names in os.walk(top):
            _remove_drafts(folder, names)
    for file in beside:
        with suppress(OSError):
            folder = os.path.dirname(os.path.realpath(file))  # noqa: PTH120
            _remove_drafts(folder, os.listdir(folder))  # noqa: PTH208
    # An earlier pibox gave every copy from a stick this one draft.
    remove_if_left_behind(paths.data_folder() / "sticks" / ".draft")
    with suppress(OSError):
        for tune in paths.tune_folder().iterdir():
            if _UNCHECKED_TUNE.fullmatch(tune.name):
                tune.unlink()


def _remove_drafts(folder: str, names: list[str]) -> None:
    for name in filter(DRAFT_NAME.fullmatch, names):
        remove_if_left_behind(Path(folder, name))
