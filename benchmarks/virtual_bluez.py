"""Stand-ins for BlueZ, BlueALSA and phones, on a real dbus-daemon of their own.

They follow BlueZ 5.66 and BlueALSA 4.0, against which tests/kernel runs the box for real.
"""

import asyncio
import os
import socket
import subprocess
import threading
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from dbus_fast import Message, MessageType, Variant, unpack_variants
from dbus_fast.aio import MessageBus

ADAPTER, DEVICE, PLAYER = (f"org.bluez.{name}1" for name in ("Adapter", "Device", "MediaPlayer"))
PCM = "org.bluealsa.PCM1"
HCI0 = "/org/bluez/hci0"
SOURCE, SINK, A2DP, AVRCP, KEYBOARD = (
    f"0000{number}-0000-1000-8000-00805f9b34fb"
    for number in ("110a", "110b", "110d", "110e", "1124")
)
_MANAGER, _PROPERTIES = "org.freedesktop.DBus.ObjectManager", "org.freedesktop.DBus.Properties"
_SIGNATURES = {bool: "b", int: "u", str: "s", list: "as"}
_CONFIG = """<busconfig><listen>unix:path={socket}</listen><policy context="default">
<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""


class PrivateBus:
    def __init__(self, folder: Path) -> None:
        self._config = folder / "bus.conf"
        self._config.write_text(_CONFIG.format(socket=folder / "bus"))
        self.address = f"unix:path={folder / 'bus'}"
        self.start()

    def start(self) -> None:
        words = ["dbus-daemon", "--nofork", "--print-address", f"--config-file={self._config}"]
        self._daemon = subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        if not (self._daemon.stdout and self._daemon.stdout.readline()):
            raise RuntimeError("dbus-daemon did not start.")

    def stop(self) -> None:
        with self._daemon:
            self._daemon.terminate()


def _packed(properties: dict[str, Any]) -> dict[str, Variant]:
    def pack(value: Any) -> Variant:
        if isinstance(value, dict):
            return Variant("a{sv}", _packed(value))
        return Variant("o" if str(value).startswith("/org/") else _SIGNATURES[type(value)], value)

    return {name: pack(value) for name, value in properties.items()}


class Program:
    """A method in `failing` gets an error, and one in `hanging` no answer until `catch_up`."""

    name: str
    root: str

    def __init__(self, address: str) -> None:
        self._address = address
        self.objects: dict[str, dict[str, dict[str, Any]]] = {}
        self.calls: list[tuple[str, str]] = []
        self.failing: set[str] = set()
        self.hanging: set[str] = set()
        self._unanswered: list[Message] = []
        self.bus: MessageBus | None = None

    async def start(self) -> None:
        self.bus = await MessageBus(self._address, negotiate_unix_fd=True).connect()
        self.bus.add_message_handler(self._hear)
        await self.bus.request_name(self.name)

    async def stop(self) -> None:
        if bus := self.bus:
            self.bus = None
            bus.disconnect()
            with suppress(Exception):
                await bus.wait_for_disconnect()  # type: ignore[no-untyped-call]

    def called(self, method: str) -> list[str]:
        """The path of each call."""
        return [path for member, path in self.calls if member == method]

    def catch_up(self) -> None:
        self.hanging.clear()
        while self._unanswered:
            self._answer(self._unanswered.pop(0))

    def add(self, path: str, interface: str, **properties: Any) -> None:
        self.objects[path] = {interface: properties}
        body = [path, {interface: _packed(properties)}]
        self._send(Message.new_signal(self.root, _MANAGER, "InterfacesAdded", "oa{sa{sv}}", body))

    def remove(self, path: str) -> None:
        if interfaces := self.objects.pop(path, None):
            body = [path, list(interfaces)]
            self._send(Message.new_signal(self.root, _MANAGER, "InterfacesRemoved", "oas", body))

    def change(self, path: str, **new: Any) -> None:
        [(interface, properties)] = self.objects[path].items()
        properties.update(new)
        body = [interface, _packed(new), []]
        self._send(Message.new_signal(path, _PROPERTIES, "PropertiesChanged", "sa{sv}as", body))

    def _send(self, message: Message) -> "asyncio.Future[None] | None":
        return self.bus.send(message) if self.bus and self.bus.connected else None

    def _hear(self, message: Message) -> bool:
        if message.message_type is not MessageType.METHOD_CALL:
            return False
        self.calls.append((str(message.member), str(message.path)))
        if message.member in self.hanging:
            self._unanswered.append(message)
        else:
            self._answer(message)
        return True

    def _answer(self, call: Message) -> None:
        if call.member in self.failing or not self._obey(call, *unpack_variants(call.body)):
            self._send(Message.new_error(call, "org.bluez.Error.Failed", "Failed"))

    def _obey(self, call: Message, *arguments: Any) -> bool:
        if (call.member, call.path) != ("GetManagedObjects", self.root):
            return False
        listing = {
            path: {interface: _packed(each) for interface, each in interfaces.items()}
            for path, interfaces in self.objects.items()
        }
        self._send(Message.new_method_return(call, "a{oa{sa{sv}}}", [listing]))
        return True


class BlueZ(Program):
    name, root = "org.bluez", "/"

    def __init__(self, address: str) -> None:
        super().__init__(address)
        self.phones: dict[str, VirtualPhone] = {}
        # The agent's owner and path, and what it says that it can show.
        self.agent: tuple[str, str, str] | None = None
        self.plug_in()

    @property
    def adapter(self) -> dict[str, Any]:
        return self.objects[HCI0][ADAPTER]

    def plug_in(self) -> None:
        modes = {"Powered": True, "Pairable": False, "Discoverable": False}
        timers = {"PairableTimeout": 0, "DiscoverableTimeout": 180}
        self.add(HCI0, ADAPTER, Alias="pibox", UUIDs=[SINK], **modes, **timers)

    async def stop(self) -> None:
        await super().stop()
        self.agent = None
        for phone in self.phones.values():
            phone.leave()

    async def agrees(self, method: str, signature: str, *body: object) -> bool:
        if not (self.agent and self.bus):
            return False
        owner, path, _ = self.agent
        call = Message(owner, path, "org.bluez.Agent1", method, signature=signature, body=[*body])
        return (await self.bus.call(call)).message_type is MessageType.METHOD_RETURN

    def _obey(self, call: Message, *arguments: Any) -> bool:
        path = str(call.path)
        match call.member, arguments:
            case "RegisterAgent", (agent, capability):
                self.agent = (str(call.sender), agent, capability)
                # BlueZ takes an agent as a sign that pairing is wanted.
                if HCI0 in self.objects:
                    self.change(HCI0, Pairable=True)
            case "RequestDefaultAgent", _ if self.agent:
                pass
            case "Set", (_, name, value) if name != "Discoverable" or self.adapter["Powered"]:
                self.change(path, **{name: value})
            case "RemoveDevice", (device,):
                self.phones[device].leave()
                self.remove(device)
            case "Disconnect", _:
                self.phones[path].leave()
            case "ConnectProfile", (profile,) if profile == SOURCE and self.phones[path].is_near:
                self.phones[path].offer_sound()
            case _:
                return super()._obey(call, *arguments)
        self._send(Message.new_method_return(call))
        return True


class BlueALSA(Program):
    name, root = "org.bluealsa", "/org/bluealsa"

    def __init__(self, address: str) -> None:
        super().__init__(address)
        self.sequence = count()
        self._open: dict[str, tuple[int, socket.socket]] = {}

    def is_read(self, path: str) -> bool:
        """A stream has one reader, until that closes its control socket."""
        if path in self._open:
            with suppress(BlockingIOError):
                self._open[path][1].recv(1)
                self.end(path)
        return path in self._open

    def write(self, path: str, samples: bytes) -> None:
        if self.is_read(path):
            with suppress(BlockingIOError, BrokenPipeError):
                os.write(self._open[path][0], samples)

    def end(self, path: str) -> None:
        if ends := self._open.pop(path, None):
            os.close(ends[0])
            ends[1].close()

    def remove(self, path: str) -> None:
        self.end(path)
        super().remove(path)

    async def stop(self) -> None:
        await super().stop()
        for path in list(self.objects):
            self.remove(path)

    def _obey(self, call: Message, *arguments: Any) -> bool:
        path = str(call.path)
        if call.member != "Open" or path not in self.objects or self.is_read(path):
            return super()._obey(call, *arguments)
        (reading, writing), (ours, control) = os.pipe(), socket.socketpair()
        os.set_blocking(writing, False)
        ours.setblocking(False)
        self._open[path] = (writing, ours)
        theirs = [reading, control.detach()]
        if sent := self._send(Message.new_method_return(call, "hh", [0, 1], theirs)):
            sent.add_done_callback(lambda _: os.close(reading))
            sent.add_done_callback(lambda _: os.close(theirs[1]))
        return True


class VirtualPhone:
    def __init__(self, bluez: BlueZ, bluealsa: BlueALSA, name: str) -> None:
        self._bluez, self._bluealsa = bluez, bluealsa
        address = f"00:00:5E:00:53:{len(bluez.phones):02X}"
        self.path = f"{HCI0}/dev_{address.replace(':', '_')}"
        self.player = f"{self.path}/player0"
        self.stream = f"{self.path.replace('bluez', 'bluealsa')}/a2dpsnk/source"
        self.is_near, self.rate = True, 44100
        self._about = {"Address": address, "Alias": name, "Adapter": HCI0, "UUIDs": [SOURCE]}
        self._sounding: asyncio.Task[None] | None = None
        bluez.phones[self.path] = self

    @property
    def is_connected(self) -> bool:
        return bool(self._bluez.objects.get(self.path, {}).get(DEVICE, {}).get("Connected"))

    @property
    def is_heard(self) -> bool:
        return self._bluealsa.is_read(self.stream)

    def appear(self, **properties: Any) -> None:
        unknown = {"Paired": False, "Bonded": False, "Connected": False}
        self._bluez.add(self.path, DEVICE, **self._about | unknown | properties)

    async def pair(self) -> bool:
        """It asks the agent even where the adapter is closed, which tests the agent alone."""
        self.appear()
        if is_let_in := await self._bluez.agrees("RequestConfirmation", "ou", self.path, 123456):
            self._bluez.change(self.path, Paired=True, Bonded=True)
        return is_let_in

    async def may_use(self, profile: str) -> bool:
        return await self._bluez.agrees("AuthorizeService", "os", self.path, profile)

    async def connect(self) -> bool:
        if is_let_in := await self.may_use(A2DP) and await self.may_use(AVRCP):
            self.offer_sound()
        return is_let_in

    def offer_sound(self) -> None:
        self._bluez.change(self.path, Connected=True)
        self._bluez.add(self.player, PLAYER, Device=self.path, Status="stopped", Position=0)
        self._bluealsa.remove(self.stream)
        kind = {"Transport": "A2DP-sink", "Mode": "source", "Format": 0x8210, "Channels": 2}
        own = {"Device": self.path, "Sampling": self.rate}
        self._bluealsa.add(self.stream, PCM, **kind, **own, Sequence=next(self._bluealsa.sequence))

    def play(self, title: str, artist: str) -> None:
        track = {"Title": title, "Artist": artist, "Duration": 180_000}
        for news in ({"Track": track}, {"Status": "playing"}, {"Position": 0}):
            self._bluez.change(self.player, **news)
        self._fall_silent()
        self._sounding = asyncio.create_task(self._sound())

    def pause(self) -> None:
        self._fall_silent()
        self._bluez.change(self.player, Status="paused")

    def leave(self) -> None:
        self._fall_silent()
        self._bluealsa.remove(self.stream)
        self._bluez.remove(self.player)
        if self.is_connected:
            self._bluez.change(self.path, Connected=False)

    async def _sound(self) -> None:
        square_wave = (b"\x00\x20" * 100 + b"\x00\xe0" * 100) * 10
        loop = asyncio.get_running_loop()
        due = loop.time()
        while True:
            self._bluealsa.write(self.stream, square_wave)
            due += len(square_wave) / 4 / self.rate
            await asyncio.sleep(due - loop.time())

    def _fall_silent(self) -> None:
        if self._sounding:
            self._sounding.cancel()


class VirtualBluetooth:
    def __init__(self, address: str) -> None:
        self.bluez, self.bluealsa = BlueZ(address), BlueALSA(address)

    def phone(self, name: str) -> VirtualPhone:
        return VirtualPhone(self.bluez, self.bluealsa, name)

    async def start(self) -> None:
        await self.bluez.start()
        await self.bluealsa.start()

    async def stop(self) -> None:
        await self.bluez.stop()
        await self.bluealsa.stop()


@contextmanager
def on_a_thread(air: VirtualBluetooth) -> Iterator[Callable[..., Any]]:
    """For a caller with no event loop. Gives the way to call a method of the stand-ins."""
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()

    async def there(method: Callable[..., Any], *arguments: object) -> Any:
        result = method(*arguments)
        return await result if isinstance(result, Coroutine) else result

    def do(method: Callable[..., Any], *arguments: object) -> Any:
        return asyncio.run_coroutine_threadsafe(there(method, *arguments), loop).result()

    do(air.start)
    try:
        yield do
    finally:
        do(air.stop)
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
