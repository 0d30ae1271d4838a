"""Looking the box over: what its camera sees, and what the doctor finds."""

import asyncio

import msgspec
from aiohttp import web

from pibox.web.feed import Feed
from pibox.web.guard import reply
from pibox.web.setup.live import LiveBox
from pibox.web.setup.workshop import Workshop

_POLL_S = 0.03
_POLLS = 60


class CheckRoutes:
    def __init__(self, box: LiveBox, workshop: Workshop, feed: Feed) -> None:
        self._camera = box.service.camera
        self._workshop = workshop
        self._feed = feed

    def routes(self) -> list[web.RouteDef]:
        return [web.get("camera", self._picture), web.get("doctor", self._doctor)]

    async def _picture(self, _: web.Request) -> web.Response:
        """One new frame. All who are waiting share it, and none is made while nobody asks."""
        if (camera := self._camera) is None:
            return reply({"state": "off"})
        stale = camera.snapshot
        camera.ask_for_snapshot()
        for _poll in range(_POLLS):
            await asyncio.sleep(_POLL_S)
            if (fresh := camera.snapshot) and fresh is not stale:
                return reply({"state": "seeing", "jpeg": fresh.jpeg, "outlines": fresh.outlines})
        return reply({"state": "waiting"})

    async def _doctor(self, _: web.Request) -> web.Response:
        done = await self._workshop.with_settings("doctor", "--json")
        return reply(msgspec.json.decode(done.output) | {"faults": list(self._feed.faults)})
