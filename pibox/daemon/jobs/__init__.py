"""Long work on decks, and putting its result in play."""

import asyncio
import time

from pibox.daemon.loop import Daemon
from pibox.daemon.setup_files import SetupFiles
from pibox.model.inputs import Reloaded


class JobQueue:
    def __init__(self, files: SetupFiles, daemon: Daemon) -> None:
        self._files = files
        self._daemon = daemon

    async def reload(self) -> None:
        """Read the settings and the decks again, and put them in play."""
        settings = await asyncio.to_thread(self._files.settings)
        library = await asyncio.to_thread(self._files.library, settings)
        self._daemon.post(Reloaded(time.monotonic_ns(), settings, library))
        self.post_faults()

    def post_faults(self) -> None:
        for fault in self._files.take_faults():
            self._daemon.post(fault)

    async def close(self) -> None:
        """The box is stopping."""
