"""The box's link to a phone, as the table and the pages see it. Use it on the event loop only."""

import asyncio
import importlib
import logging
import math
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from pibox.devices.bluetooth.troubles import Trouble, explained, without_bluez
from pibox.files.atomic import write_atomically
from pibox.model.inputs import Notice

if TYPE_CHECKING:
    from pibox.devices.bluetooth.receiver import OutsideSink
    from pibox.devices.bluetooth.session import Session

RECONNECT_S = 5.0
# How long a request to pair waits for a part that is missing, and for one that is slow.
GRACE_S, PATIENCE_S = 3.0, 30.0
_POLL_S = 0.05
_log = logging.getLogger(__name__)


class LinkStatus(Struct, frozen=True):
    """It never says what the phone is playing."""

    trouble: Trouble | None = None
    # What a phone lists the box as.
    name: str | None = None
    # For how much longer a new phone may pair.
    pairing_s: int = 0
    linked: str | None = None
    paired: tuple[str, ...] = ()


class PhoneLink:
    def __init__(self, sink: "OutsideSink", post: Callable[[Notice], None], memory: Path) -> None:
        """`memory` keeps the address of the phone that linked last."""
        self._sink, self._post, self._memory = sink, post, memory
        self._session: Session | None = None
        self._has_tried = False
        self._asked = asyncio.Event()
        self._is_outside = False
        self._last: str | None = None
        self._saved: asyncio.Queue[str] = asyncio.Queue()

    @property
    def status(self) -> LinkStatus:
        if (session := self._session) is None:
            return LinkStatus(without_bluez() if self._has_tried else "starting")
        radio = session.radio
        return LinkStatus(
            session.trouble,
            radio.adapter.get("Alias"),
            math.ceil(radio.open_for_s) if radio.can_be_found else 0,
            session.linked,
            tuple(session.paired),
        )

    def allow_pairing(self) -> None:
        self._asked.set()

    def use(self, is_outside: bool) -> None:
        """A box that plays its own music calls no phone, since that would take its sound."""
        if is_outside != self._is_outside:
            self._is_outside = is_outside
            self._call_the_last_phone()

    async def forget_phones(self) -> None:
        if self._session is None:
            raise explained(self.status.trouble or "starting")
        from pibox.devices.bluetooth.bus import BusError

        try:
            await self._session.radio.forget_phones()
        except BusError:
            raise explained("no_answer") from None
        self._remember("")

    async def run(self) -> None:
        async with asyncio.TaskGroup() as group:
            for work in (self._stay_connected, self._answer_requests, self._save):
                group.create_task(work())

    async def _stay_connected(self) -> None:
        self._last = await asyncio.to_thread(self._recall)
        level = logging.WARNING
        while True:
            try:
                await self._connect()
            except Exception:  # The game must go on, whatever another program sends.
                _log.log(level, "Bluetooth has failed, and is started again.", exc_info=True)
                level = logging.DEBUG
            self._has_tried = True
            if self._session and self._session.linked:
                self._say("phone_left")
            self._session = None
            await asyncio.sleep(RECONNECT_S)

    async def _connect(self) -> None:
        # On a Pi Zero this takes long enough to delay a lamp.
        await asyncio.to_thread(importlib.import_module, "pibox.devices.bluetooth.session")
        from pibox.devices.bluetooth.bus import BusError, system_bus
        from pibox.devices.bluetooth.session import Session

        with suppress(BusError):  # There is no bus, which the status tells.
            async with system_bus() as bus:
                self._session = Session(bus, self._sink, self._changed)
                self._call_the_last_phone()
                await self._session.run()

    async def _answer_requests(self) -> None:
        while True:
            await self._asked.wait()
            trouble = await self._open_pairing()
            self._asked.clear()
            if trouble is None:
                self._say("pairing_open", name=self.status.name)
                continue
            if self._session:
                self._session.close_pairing()
            detail = explained(trouble).for_anyone
            self._post(Notice(time.monotonic_ns(), "no_bluetooth", detail=detail))

    async def _open_pairing(self) -> Trouble | None:
        asked_at, opened = time.monotonic(), None
        while True:
            trouble, waited_s = self.status.trouble, time.monotonic() - asked_at
            if self._session and trouble is None and opened is not self._session:
                opened = self._session
                opened.open_pairing()
            if trouble is None and self.status.pairing_s:
                return None
            if trouble not in (None, "starting") and waited_s > GRACE_S:
                return trouble
            if waited_s > PATIENCE_S:
                return "no_answer"
            await asyncio.sleep(_POLL_S)

    def _changed(self, address: str | None) -> None:
        if address is None:
            self._say("phone_left")
            return
        self._say("phone_linked", name=self.status.linked)
        self._remember(address)

    def _remember(self, address: str) -> None:
        if address != self._last:
            self._last = address
            self._saved.put_nowait(address)
            self._call_the_last_phone()

    def _call_the_last_phone(self) -> None:
        if self._session:
            self._session.call(self._last if self._is_outside else None)

    def _recall(self) -> str | None:
        with suppress(OSError, ValueError):
            return self._memory.read_text("ascii")
        return None

    async def _save(self) -> None:
        while True:
            address = await self._saved.get()
            # Without it the DJ has to pick the box on the phone again, and that is all.
            with suppress(OSError):
                await asyncio.to_thread(write_atomically, self._memory, address.encode())

    def _say(self, key: str, **values: object) -> None:
        self._post(Notice(time.monotonic_ns(), key, values))
