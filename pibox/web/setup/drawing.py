"""Playing one deck with no printed cards: the box then draws its songs."""

import asyncio
import time

from pibox.daemon.service import Service
from pibox.files.settings_edit import Changes, save_settings
from pibox.model.codes import Control
from pibox.model.inputs import Obey
from pibox.web.setup.telling import patience


def is_drawn_from(service: Service, deck_id: str) -> bool:
    settings = service.live_setup.settings
    is_box = service.view().music == "box"
    return is_box and settings.no_cards and deck_id in settings.draw_from


async def draw_only_from(service: Service, deck_id: str) -> None:
    await _save(service, [deck_id])
    if service.view().music != "box":
        service.post(Obey(time.monotonic_ns(), Control.BOX_MUSIC))


async def stop_drawing_from(service: Service, deck_id: str) -> None:
    if deck_id in (decks := service.live_setup.settings.draw_from):
        await _save(service, [each for each in decks if each != deck_id])


async def _save(service: Service, decks: list[str]) -> None:
    changes: Changes = {("no_cards",): bool(decks), ("draw_from",): decks}
    await asyncio.to_thread(save_settings, service.files.settings_file, changes)
    async with patience():
        await service.jobs.reload_settings()
