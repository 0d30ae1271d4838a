"""The system's D-Bus, with a copy of the objects of BlueZ and BlueALSA that follows their signals.

A message may hold a song's title, so none is ever logged.
"""

import asyncio
import os
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

from dbus_fast import BusType, Message, MessageFlag, MessageType, Variant, unpack_variants
from dbus_fast.aio import MessageBus

PATIENCE_S = 20.0

_DBUS, _DBUS_PATH = "org.freedesktop.DBus", "/org/freedesktop/DBus"
_PROPERTIES, _MANAGER = f"{_DBUS}.Properties", f"{_DBUS}.ObjectManager"
_ABSENT = (f"{_DBUS}.Error.ServiceUnknown", f"{_DBUS}.Error.NameHasNoOwner")

Properties = dict[str, Any]
# Gets the path of an object that has changed, and its properties that are new.
Follower = Callable[[str, Properties], None]
# Gets a method's name and arguments. Returns the name of an error, or None to agree.
Answerer = Callable[[str, list[Any]], str | None]


class BusError(Exception):
    def __init__(self, member: str, name: str) -> None:
        super().__init__(f"{member}: {name}")
        self.name = name


class Peer:
    """Another program on the bus. It has no objects while it is not running."""

    def __init__(self, bus: MessageBus, name: str, root: str) -> None:
        self._bus, self.name, self._root = bus, name, root
        # The bus gives each run of a program another one.
        self.owner: str | None = None
        self.followers: list[Follower] = []
        self._objects: dict[str, dict[str, Properties]] = {}
        self._answerers: dict[str, Answerer] = {}
        self._is_known = False
        self._awaited: set[int] = set()
        self._listing_serial: int | None = None
        bus.add_message_handler(self._hear)

    @property
    def is_absent(self) -> bool:
        return self._is_known and self.owner is None

    def all(self, interface: str) -> dict[str, Properties]:
        return {path: has[interface] for path, has in self._objects.items() if interface in has}

    def get(self, path: str | None, interface: str) -> Properties:
        return self._objects.get(path or "", {}).get(interface, {})

    def answer_at(self, path: str, answerer: Answerer) -> None:
        """Only this program's calls reach it."""
        self._answerers[path] = answerer

    async def call(self, path: str, method: str, signature: str = "", *body: object) -> Message:
        request = _request(self.name, path, method, signature, *body)
        request.serial = self._bus.next_serial()
        self._awaited.add(request.serial)
        try:
            return await _call(self._bus, request)
        finally:
            self._awaited.discard(request.serial)

    async def set(self, path: str, interface: str, name: str, value: bool | int) -> None:
        """Does nothing if it has that value already."""
        if self.get(path, interface).get(name) != value:
            variant = Variant("b" if isinstance(value, bool) else "u", value)
            await self.call(path, f"{_PROPERTIES}.Set", "ssv", interface, name, variant)

    async def catch_up(self) -> None:
        """Lists its objects, if it has started since they were last listed."""
        if self._is_known:
            return
        request = _request(self.name, self._root, f"{_MANAGER}.GetManagedObjects")
        request.serial = self._listing_serial = self._bus.next_serial()
        try:
            await _call(self._bus, request)
        except BusError as error:
            if error.name not in _ABSENT:
                raise

    def _hear(self, message: Message) -> Message | None:
        if message.message_type is MessageType.METHOD_CALL:
            return self._answer(message)
        if message.message_type is not MessageType.SIGNAL:
            # Taken here, since the signals behind it are heard before its caller wakes.
            if message.reply_serial == self._listing_serial:
                self._take_listing(message)
            elif message.sender == self.owner and message.reply_serial not in self._awaited:
                # A stream that was opened too late would stay open, and could have no other reader.
                for descriptor in message.unix_fds:
                    os.close(descriptor)
        elif message.sender == _DBUS:
            if message.member == "NameOwnerChanged" and message.body[0] == self.name:
                self._start_over(None, {}, is_known=not message.body[2])
        elif message.sender == self.owner:
            self._take_signal(message)
        return None

    def _answer(self, call: Message) -> Message | None:
        if call.sender != self.owner or not (answerer := self._answerers.get(call.path or "")):
            return None
        if error := answerer(call.member or "", call.body):
            return Message.new_error(call, error, "pibox does not allow that.")
        return Message.new_method_return(call)

    def _take_listing(self, reply: Message) -> None:
        if reply.message_type is MessageType.METHOD_RETURN:
            self._start_over(reply.sender, unpack_variants(reply.body[0]), is_known=True)
        else:
            self._is_known = reply.error_name in _ABSENT

    def _start_over(
        self, owner: str | None, objects: dict[str, dict[str, Properties]], *, is_known: bool
    ) -> None:
        self.owner, self._objects, self._is_known = owner, objects, is_known
        self._tell(self._root, {})

    def _take_signal(self, signal: Message) -> None:
        match signal.member, unpack_variants(signal.body):
            case "InterfacesAdded", [path, interfaces]:
                self._objects.setdefault(path, {}).update(interfaces)
                self._tell(path, {})
            case "InterfacesRemoved", [path, names]:
                had = self._objects.pop(path, {})
                if left := {name: had[name] for name in had.keys() - names}:
                    self._objects[path] = left
                self._tell(path, {})
            case "PropertiesChanged", [interface, new, gone]:
                properties = self.get(signal.path, interface)
                properties.update(new)
                for name in gone:
                    properties.pop(name, None)
                self._tell(signal.path or "", new)

    def _tell(self, path: str, new: Properties) -> None:
        for follower in self.followers:
            follower(path, new)


class SystemBus:
    def __init__(self, bus: MessageBus) -> None:
        self._bus = bus
        self.bluez = Peer(bus, "org.bluez", "/")
        self.bluealsa = Peer(bus, "org.bluealsa", "/org/bluealsa")

    async def until_lost(self) -> None:
        with suppress(Exception):  # It is whatever broke the connection.
            await asyncio.shield(self._bus.wait_for_disconnect())  # type: ignore[no-untyped-call]


@asynccontextmanager
async def system_bus() -> AsyncIterator[SystemBus]:
    try:
        bus = MessageBus(bus_type=BusType.SYSTEM, negotiate_unix_fd=True)
        async with asyncio.timeout(PATIENCE_S):
            await bus.connect()
    except Exception as error:
        raise BusError("Hello", type(error).__name__) from None
    try:
        system = SystemBus(bus)
        for name in (system.bluez.name, system.bluealsa.name):
            for rule in (f"sender='{name}'", f"member='NameOwnerChanged',arg0='{name}'"):
                match = f"type='signal',{rule}"
                await _call(bus, _request(_DBUS, _DBUS_PATH, f"{_DBUS}.AddMatch", "s", match))
        yield system
    finally:
        bus.disconnect()


def _request(name: str, path: str, method: str, signature: str = "", *body: object) -> Message:
    interface, _, member = method.rpartition(".")
    # Else the bus would try to start BlueZ on a box with no radio, and wait long for it.
    flags = MessageFlag.NO_AUTOSTART
    return Message(name, path, interface, member, flags=flags, signature=signature, body=[*body])


async def _call(bus: MessageBus, request: Message) -> Message:
    # The library would go on to use its closed descriptor, which may be another's by now.
    if not bus.connected:
        raise BusError(str(request.member), "the bus is lost")
    try:
        async with asyncio.timeout(PATIENCE_S):
            reply = await bus.call(request)
    except Exception as error:  # The library passes on whatever broke the connection.
        raise BusError(str(request.member), type(error).__name__) from None
    if reply.message_type is MessageType.ERROR:
        raise BusError(str(request.member), str(reply.error_name))
    return reply
