"""Work on decks: in child processes, and one at a time, since a Pi Zero has room for no more."""

import asyncio
import os
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import msgspec

from pibox.files import paths
from pibox.model.songs import Deck, Song
from pibox.web.children import Outcome, run_pibox
from pibox.web.refusal import Refusal
from pibox.web.setup.catalogue import file_of, upload_folder
from pibox.web.setup.live import LiveBox
from pibox.web.setup_child import Correct, Job

MOST_JOBS = 8
MOST_LINES = 100


class Workshop:
    def __init__(self, box: LiveBox) -> None:
        self._box = box
        self._busy = asyncio.Lock()
        self._jobs = 0

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        if self._jobs >= MOST_JOBS:
            raise Refusal(503, "The box has too much to do. Try again in a minute.")
        self._jobs += 1
        try:
            async with self._busy:
                yield
        finally:
            self._jobs -= 1

    async def run(self, *arguments: str | os.PathLike[str]) -> Outcome:
        async with self.turn():
            return await run_pibox(*arguments)

    async def with_settings(self, *arguments: str | os.PathLike[str]) -> Outcome:
        """For a command that takes --config."""
        file = self._box.service.files.settings_file
        return await self.run(*arguments, *(("--config", file) if os.path.isfile(file) else ()))  # noqa: PTH113

    async def edit(self, deck: Deck, song: Song, **values: object) -> None:
        async with self.turn():
            await self.change(file_of(deck), Correct(song.card, values))

    async def change(self, deck: Path, job: Job) -> None:
        """Call it in a `turn`. The deck is saved and in play on return."""
        order = msgspec.json.encode(job).decode()
        done = await run_pibox(deck, order, module="pibox.web.setup_child")
        await self._put_in_play(Path(os.fsdecode(done.output)))

    async def _put_in_play(self, file: Path) -> None:
        await self._box.reload_decks()
        if file.absolute() not in map(file_of, self._box.setup.library.decks):
            raise Refusal(
                409,
                f"{file.name} is saved, but not in play. See the doctor's report; "
                "or, if the box was started with --deck, start it without.",
            )


def short_lines(lines: list[str]) -> list[str]:
    """For a phone: not too many, and without the box's own folders."""
    folders = (
        re.escape(str(upload_folder())) + "/[^/:]+",
        *map(re.escape, map(str, _deck_folders())),
    )
    kept = [re.sub(f"(?:{'|'.join(folders)})/", "", line) for line in lines[:MOST_LINES] if line]
    return kept + [f"… and {len(lines) - MOST_LINES} more."] * (len(lines) > MOST_LINES)


def _deck_folders() -> tuple[Path, ...]:
    return paths.deck_folder().absolute(), paths.BUILT_IN / "decks"
