"""Only for game.py, until it calls `correct_year`."""

from pibox.model.songs import Deck, Song
from pibox.web.setup.live import LiveBox
from pibox.web.setup.songs import correct_year


class Workshop:
    def __init__(self, box: LiveBox) -> None:
        self._service = box.service

    async def edit(self, _: Deck, song: Song, *, year: int) -> None:
        await correct_year(self._service, song.card, year)
