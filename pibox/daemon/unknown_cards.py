"""Notes each card that the box did not know, so that its owner can give it a song later."""

import asyncio
from contextlib import suppress

from pibox.daemon.service import Service
from pibox.model.commands import Output, UnknownCard


def remember_unknown_cards(service: Service) -> None:
    def hear(output: Output) -> None:
        if isinstance(output, UnknownCard):
            asyncio.get_running_loop().run_in_executor(None, _remember, output.code)

    service.subscribe(hear)


def _remember(code: str) -> None:
    from pibox.decks.editing.unknown import remember

    with suppress(OSError):
        remember(code)
