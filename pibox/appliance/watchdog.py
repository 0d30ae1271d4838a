"""Tells systemd that the box is ready, and goes on telling it only while the box works."""

import asyncio
import os
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from pibox.daemon.service import Service
from pibox.model.commands import Output
from pibox.model.events import Ready


def notify(message: str) -> None:
    """The whole of systemd's protocol that we need: one datagram to the socket that it names."""
    address = os.environ.get("NOTIFY_SOCKET")
    if not address:
        return
    with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
        channel.setblocking(False)
        channel.sendto(message.encode(), "\0" + address[1:] if address[0] == "@" else address)


@asynccontextmanager
async def watchdog(service: Service) -> AsyncIterator[None]:
    def announce(output: Output) -> None:
        if isinstance(output, Ready):
            notify("READY=1")

    service.subscribe(announce)
    limit_us = os.environ.get("WATCHDOG_USEC", "")
    if limit_us.isdecimal() and int(limit_us):
        service.run_alongside(lambda: _feed(service, int(limit_us) / 4e6))
    try:
        yield
    finally:
        notify("STOPPING=1")


async def _feed(service: Service, every_s: float) -> None:
    while True:
        if service.is_working:
            notify("WATCHDOG=1")
        await asyncio.sleep(every_s)
