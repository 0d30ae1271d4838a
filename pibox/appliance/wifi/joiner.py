"""Answers `JoinWifi` on a thread of its own, so that the game goes on meanwhile."""

import queue
import threading
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from pibox.appliance.wifi import WifiError, nmcli
from pibox.appliance.wifi.code import Network, parse_code
from pibox.daemon.address import own_address
from pibox.daemon.service import Service
from pibox.model.commands import JoinWifi, Output
from pibox.model.inputs import AddressFound, Input, Notice


@asynccontextmanager
async def wifi(service: Service) -> AsyncIterator[None]:
    joiner = Joiner(service.post)
    service.subscribe(joiner.handle)
    try:
        yield
    finally:
        joiner.close()


class Joiner:
    """One network at a time; a code that is shown again meanwhile is not joined twice."""

    def __init__(self, post: Callable[[Input], None]) -> None:
        self._post = post
        self._waiting: queue.SimpleQueue[Network | None] = queue.SimpleQueue()
        self._unfinished: set[Network] = set()
        threading.Thread(target=self._work, name="wifi", daemon=True).start()

    def handle(self, output: Output) -> None:
        if not isinstance(output, JoinWifi):
            return
        try:
            network = parse_code(output.code)
        except WifiError as error:
            self._post(_failed(error))
            return
        self._post(Notice(time.monotonic_ns(), "wifi_joining"))
        if network not in self._unfinished:
            self._unfinished.add(network)
            self._waiting.put(network)

    def close(self) -> None:
        self._waiting.put(None)

    def _work(self) -> None:
        while network := self._waiting.get():
            outcome = _join(network)
            self._unfinished.discard(network)
            self._post(outcome)


def _join(network: Network) -> Input:
    try:
        address = nmcli.join(network) or own_address()
    except WifiError as error:
        return _failed(error)
    return AddressFound(time.monotonic_ns(), address)


def _failed(error: WifiError) -> Notice:
    return Notice(time.monotonic_ns(), "wifi_failed", detail=error.for_anyone)
