"""Looking the box over: what its camera sees, and what the doctor finds."""

import asyncio
from collections import deque

from aiohttp import web

from pibox.daemon.service import Service
from pibox.model.commands import Output
from pibox.model.events import Fault
from pibox.web.guard import reply
from pibox.web.jobs import run_job
from pibox.web.jobs.reports import examine_box

_POLL_S = 0.03
_POLLS = 60


class CheckRoutes:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._passed: deque[str] = deque(maxlen=5)
        service.subscribe(self._hear)

    def routes(self) -> list[web.RouteDef]:
        return [web.get("camera", self._picture), web.get("doctor", self._doctor)]

    async def _picture(self, _: web.Request) -> web.Response:
        """One new frame. All who are waiting share it, and none is made while nobody asks."""
        if (camera := self._service.camera) is None:
            return reply({"state": "off"})
        stale = camera.snapshot
        camera.ask_for_snapshot()
        for _poll in range(_POLLS):
            await asyncio.sleep(_POLL_S)
            if (fresh := camera.snapshot) and fresh is not stale:
                return reply({"state": "seeing", "jpeg": fresh.jpeg, "outlines": fresh.outlines})
        return reply({"state": "waiting"})

    async def _doctor(self, _: web.Request) -> web.Response:
        report = await run_job(self._service, examine_box, self._service.files.settings_file)
        holding = [fault.text for fault in self._service.view().faults]
        return reply(report | {"faults": [*holding, *self._passed]})

    def _hear(self, output: Output) -> None:
        """The doctor finds the cause of a fault that holds, but not of one that has passed."""
        if not isinstance(output, Fault):
            return
        if all(each.reason != output.reason for each in self._service.view().faults):
            self._passed.append(output.text)
