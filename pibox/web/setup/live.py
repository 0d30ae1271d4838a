"""The running box as the routes meet it: an input goes in, and its answer is waited for."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from pibox.daemon.service import Service
from pibox.model.clock import MS
from pibox.model.commands import Output
from pibox.model.events import Refused
from pibox.model.inputs import Input, Reloaded
from pibox.play.setup import Setup
from pibox.play.state import State
from pibox.web.refusal import Refusal

# Longer than the core waits for a stream.
PATIENCE_S = 30.0
_POLL_S = 0.01
# On the core's clock. A later refusal answers somebody at the table.
_REFUSED_WITHIN_NS = 100 * MS

_News = Output | Input


class LiveBox:
    def __init__(self, service: Service) -> None:
        self.service = service
        # A reload that read the old settings must not land after one that read the new.
        self._reloading = asyncio.Lock()

    @property
    def setup(self) -> Setup:
        return self.service.live_setup

    @property
    def state(self) -> State:
        return self.service.state

    async def tell(self, item: Input, *answers: type[_News]) -> _News:
        """Returns the first of `answers` to follow. Raises the box's refusal, if it gives one."""
        answered: asyncio.Future[_News] = asyncio.get_running_loop().create_future()

        def hear(news: _News) -> None:
            after_ns = getattr(news, "t_ns", item.t_ns) - item.t_ns
            is_refusal = isinstance(news, Refused) and after_ns < _REFUSED_WITHIN_NS
            if after_ns >= 0 and (is_refusal or isinstance(news, answers)) and not answered.done():
                answered.set_result(news)

        unsubscribe, unwatch = self.service.subscribe(hear), self.service.watch_inputs(hear)
        try:
            self.service.post(item)
            async with _patience():
                news = await answered
        finally:
            unsubscribe()
            unwatch()
        if isinstance(news, Refused):
            raise Refusal(409, news.text)
        return news

    async def reload_settings(self) -> None:
        """The decks stay as they are, since reading them can take seconds."""
        async with self._reloading:
            settings = await asyncio.to_thread(self.service.files.settings)
            self.service.post(Reloaded(time.monotonic_ns(), settings, self.setup.library))
            self.service.jobs.post_faults()
            await self._replaced()

    async def reload_decks(self) -> None:
        async with self._reloading:
            await self.service.jobs.reload()
            await self._replaced()

    async def _replaced(self) -> None:
        before = self.setup
        async with _patience():
            while self.setup is before:
                await asyncio.sleep(_POLL_S)


@asynccontextmanager
async def _patience() -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(PATIENCE_S):
            yield
    except TimeoutError:
        raise Refusal(504, "The box did not answer. Try again.") from None
