"""Linking a phone by Bluetooth. What it is playing is never told here."""

import time

from aiohttp import web
from msgspec.structs import asdict

from pibox.daemon.service import Service
from pibox.devices.bluetooth.link import LinkStatus, PhoneLink
from pibox.devices.bluetooth.troubles import explained
from pibox.model.commands import AllowPairing
from pibox.model.errors import DeviceError
from pibox.model.inputs import Obey
from pibox.web.guard import reply
from pibox.web.refusal import Refusal
from pibox.web.setup.telling import tell


class PhoneRoutes:
    def __init__(self, service: Service) -> None:
        self._service = service

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("bluetooth", self._show),
            web.post("bluetooth/pairing", self._pair),
            web.delete("bluetooth/phones", self._forget),
        ]

    async def _show(self, _: web.Request) -> web.Response:
        link = self._service.phones
        status = link.status if link else LinkStatus("not_installed")
        problem = explained(status.trouble).for_anyone if status.trouble else None
        return reply(asdict(status) | {"problem": problem})

    async def _pair(self, _: web.Request) -> web.Response:
        if trouble := self._link().status.trouble:
            raise _refusal(explained(trouble))
        await tell(self._service, Obey(time.monotonic_ns(), "pair-phone"), AllowPairing)
        return reply({})

    async def _forget(self, _: web.Request) -> web.Response:
        try:
            await self._link().forget_phones()
        except DeviceError as error:
            raise _refusal(error) from None
        return reply({})

    def _link(self) -> PhoneLink:
        if self._service.phones is None:
            raise _refusal(explained("not_installed"))
        return self._service.phones


def _refusal(error: DeviceError) -> Refusal:
    return Refusal(409, error.problem, error.cure)
