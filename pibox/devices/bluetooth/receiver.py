"""Takes the sound of the phone that linked last, and sends any other phone away."""

import asyncio
import os
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol

from pibox.devices.bluetooth.bus import BusError, Peer, Properties, SystemBus
from pibox.devices.bluetooth.names import DEVICE, PCM
from pibox.devices.bluetooth.player import PlayerWatch
from pibox.devices.sound.capture import PcmStream
from pibox.devices.sound.phone_reports import Playback

# The format is signed, little-endian and 16 bits.
_MUSIC = {"Transport": "A2DP-sink", "Mode": "source", "Format": 0x8210}
_NEEDED = {"Device", "Sampling", "Channels", "Sequence"}


class OutsideSink(Protocol):
    def attach(self, stream: PcmStream, on_end: Callable[[], object]) -> None: ...
    def detach(self) -> None: ...
    def report(self, playback: Playback | None) -> None: ...


class _Source(NamedTuple):
    """A phone that changes its rate gets a new stream at the same path."""

    path: str
    phone: str
    rate: int
    channels: int


class Receiver:
    def __init__(
        self,
        bus: SystemBus,
        sink: OutsideSink,
        wake: Callable[[], None],
        on_change: Callable[[str | None], None],
    ) -> None:
        self._bluez, self._bluealsa = bus.bluez, bus.bluealsa
        self._sink, self._wake, self._on_change = sink, wake, on_change
        self._player = PlayerWatch(bus.bluez, sink.report)
        self.phone: str | None = None
        self._source: _Source | None = None
        # BlueALSA stops the stream when this is closed.
        self._control: int | None = None
        self._has_ended = False
        for peer in (bus.bluez, bus.bluealsa):
            peer.followers.append(self._let_go_of_what_has_gone)

    @property
    def is_offered_sound(self) -> bool:
        return bool(_sources(self._bluealsa))

    async def settle(self) -> None:
        await self._bluealsa.catch_up()
        if self._has_ended:
            self._has_ended = False
            # As a failure, so that a stream which ends at once is not opened without pause.
            raise BusError("Open", "the stream has ended")
        sources = _sources(self._bluealsa)
        if sources and sources[-1] != self._source and self._is_here(sources[-1].phone):
            await self._open(sources[-1])

    async def send_others_away(self) -> None:
        sources = _sources(self._bluealsa)
        if sources and sources[-1] == self._source:
            for phone in {each.phone for each in sources} - {self.phone}:
                if self._is_connected(phone):
                    await self._bluez.call(phone, f"{DEVICE}.Disconnect")

    def close(self) -> None:
        self._detach()
        self._player.follow(None)

    async def _open(self, source: _Source) -> None:
        reply = await self._bluealsa.call(source.path, f"{PCM}.Open")
        samples, control = (reply.unix_fds[index] for index in reply.body)
        self._detach()
        self._source, self._control = source, control
        ended = partial(asyncio.get_running_loop().call_soon_threadsafe, self._ended, source)
        self._sink.attach(PcmStream(samples, source.rate, source.channels), ended)
        self._link(source.phone)
        self._let_go_of_what_has_gone()
        self._wake()

    def _ended(self, source: _Source) -> None:
        if source is self._source:
            self._detach()
            self._has_ended = True
            self._wake()

    def _let_go_of_what_has_gone(self, *_: object) -> None:
        if self.phone and not self._is_here(self.phone):
            self._detach()
            self._link(None)
        elif self._source not in _sources(self._bluealsa):
            self._detach()

    def _link(self, phone: str | None) -> None:
        if phone != self.phone:
            self.phone = phone
            self._player.follow(phone)
            self._on_change(phone)

    def _detach(self) -> None:
        if self._control is not None:
            self._sink.detach()
            os.close(self._control)
        self._source = self._control = None

    def _is_here(self, phone: str) -> bool:
        """BlueZ can learn of a connection later than its channels open, or miss it altogether."""
        has_stream = any(each.phone == phone for each in _sources(self._bluealsa))
        return self._is_connected(phone) or (has_stream and bool(self._bluez.get(phone, DEVICE)))

    def _is_connected(self, phone: str) -> bool:
        return bool(self._bluez.get(phone, DEVICE).get("Connected"))


def _sources(bluealsa: Peer) -> list[_Source]:
    """In the order in which their phones linked."""
    music = [(path, pcm) for path, pcm in bluealsa.all(PCM).items() if _is_music(pcm)]
    return [
        _Source(path, pcm["Device"], pcm["Sampling"], pcm["Channels"])
        for path, pcm in sorted(music, key=lambda each: each[1]["Sequence"])
    ]


def _is_music(pcm: Properties) -> bool:
    return _MUSIC.items() <= pcm.items() and pcm.keys() >= _NEEDED
