"""Every USB device at once, as one source of presses and one place for lamps."""

import asyncio
import logging
import time
from collections.abc import Mapping, Sequence

from pibox.daemon.service import Service
from pibox.daemon.usb.presses import DevicePresses
from pibox.daemon.usb.scans import DeviceScans
from pibox.daemon.usb.seats import UsbSeats
from pibox.devices.usb import keys, kinds
from pibox.devices.usb.kinds import Use
from pibox.devices.usb.known import KnownDevices
from pibox.devices.usb.plugs import Plug, Plugs
from pibox.devices.usb.reader import KeyMoves
from pibox.devices.usb.reports import KeyMove
from pibox.files import paths
from pibox.model.clock import MS, S, earliest
from pibox.model.inputs import Input

BETWEEN_LOOKS_S = 0.5
# From the kernel's stamp until the report can be read.
DELIVERY_NS = MS
# A scanner may end a code with Ctrl-C too, but is quicker about it than any hand.
_CTRL_BY_HAND_NS = 40 * MS
_log = logging.getLogger(__name__)


class UsbSource:
    def __init__(self, service: Service, asked: Mapping[Use, Sequence[str]]) -> None:
        self.plugs = Plugs(KnownDevices(paths.usb_file()), asked, self._opened, self._closed)
        self.seats = UsbSeats(service, lambda: [plug.known.id for plug in self._working()])
        self._service = service
        self._listeners: dict[Plug, DevicePresses | DeviceScans] = {}
        self._ctrl_ns: dict[Plug, int] = {}
        self._found: list[Input] = []
        self._lit: set[int] = set()
        # Each seat on an open device, and how long before its report a press may have happened.
        self._within_ns: list[tuple[int, int]] = []
        # For each Buzz! set, each handset's seat.
        self._lamp_seats: dict[Plug, list[int | None]] = {}
        self._timer: asyncio.TimerHandle | None = None
        service.seating.watch(self._follow_seats)
        # Now, so that a box with a scanner never begins by missing its camera.
        self._look()
        self.plugs.warn_of_names_not_found()

    @property
    def description(self) -> str:
        names = [plug.node.name for plug in self._listeners]
        return f"USB: {', '.join(names) or 'nothing in use'}"

    @property
    def resolution_ns(self) -> int:
        return max((within_ns for _, within_ns in self._within_ns), default=0)

    @property
    def lateness_ns(self) -> int:
        racing = (ns for seat, ns in self._within_ns if self._service.is_in_round(seat))
        return max((within_ns + DELIVERY_NS for within_ns in racing), default=0)

    @property
    def has_scanner(self) -> bool:
        return any(plug.use == "scanner" for plug in self._working())

    def fileno(self) -> int:
        return self.plugs.fileno()

    def drain(self) -> list[Input]:
        if self._listeners:
            # The clock is read first: else a tap whose release is still queued would be a hold.
            now_ns = time.monotonic_ns()
            for plug, moves in self.plugs.read():
                self._hear(plug, moves)
            for listener in self._listeners.values():
                listener.expire(now_ns)
            self._set_timer()
        found, self._found[:] = self._found[:], []
        return found

    def light(self, seat: int, lit: bool) -> None:
        (self._lit.add if lit else self._lit.discard)(seat)
        self._show_lamps()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        self.plugs.close()

    async def follow(self) -> None:
        while True:
            await asyncio.sleep(BETWEEN_LOOKS_S)
            self._look()
            self.seats.name_the_missing()

    def choose(self, plug: Plug, use: Use) -> None:
        """It is remembered. The device gives up the seats that it had."""
        plug.known.use = use
        self.plugs.known.keep(plug.known)
        if use != plug.use:
            self.plugs.use(plug, use)
            self.seats.start_afresh(plug)

    def _look(self) -> None:
        self.plugs.look()
        self._service.camera_fault.note_scanner(has_scanner=self.has_scanner)

    def _working(self) -> list[Plug]:
        """One that is still being opened counts."""
        return [p for p in self.plugs if p.use != "off" and (p.reader or not p.problem)]

    def _opened(self, plug: Plug) -> None:
        emit = self._found.append
        if plug.use == "scanner":
            self._listeners[plug] = DeviceScans(self._service, emit)
        else:
            self._listeners[plug] = DevicePresses(plug, self._service, self.seats, emit)
        self._follow_seats()
        _log.info("USB: %s is in use (%s).", plug.node.name, plug.use)

    def _closed(self, plug: Plug) -> None:
        self._listeners.pop(plug).close(time.monotonic_ns())
        self._ctrl_ns.pop(plug, None)
        self._follow_seats()
        # Nothing else may come to wake the box for the releases.
        while self._found:
            self._service.post(self._found.pop(0))

    def _hear(self, plug: Plug, heard: KeyMoves) -> None:
        if heard.lost_ns is not None:
            _log.warning(
                "USB: the box fell behind %s, and some of its times are lost.", plug.node.name
            )
            self._listeners[plug].lose_track(heard.lost_ns)
        for move in heard.moves:
            if self._is_ctrl_c(plug, move):
                self.plugs.use(plug, "off")
                _log.warning("USB: %s is yours again.", plug.node.name)
                return
            if self._shows_a_pad(plug, move):
                self.choose(plug, "pad")
            self._listeners[plug].take(move)

    def _is_ctrl_c(self, plug: Plug, move: KeyMove) -> bool:
        """Whoever has given the box their only keyboard needs a way back."""
        if move.code in keys.CTRL_KEYS:
            self._ctrl_ns.pop(plug, None)
            if move.down:
                self._ctrl_ns[plug] = move.t_ns
        held_ns = move.t_ns - self._ctrl_ns.get(plug, move.t_ns)
        return move.code == keys.KEY_C and move.down and held_ns >= _CTRL_BY_HAND_NS

    def _shows_a_pad(self, plug: Plug, move: KeyMove) -> bool:
        """A kit of buzzers has no stick to push."""
        is_guess = plug.use == "buttons" and plug.known.use is None
        is_push = move.code in kinds.SIDEWAYS and kinds.may_be_a_pad(plug.node)
        return is_guess and is_push and len(self.seats.on(plug)) < 2

    def _follow_seats(self) -> None:
        self._within_ns, self._lamp_seats = [], {}
        for plug in self._listeners:
            if holders := self.seats.on(plug):
                self.plugs.known.keep(plug.known)
            self._within_ns += [(each.seat, kinds.within_ns(plug.node)) for each in holders]
            if plug.use == "buzz":
                self._lamp_seats[plug] = [self.seats.seat_of(plug, each) for each in kinds.HANDSETS]
        self._show_lamps()

    def _show_lamps(self) -> None:
        for plug, seats in self._lamp_seats.items():
            if plug.worker:
                plug.worker.show(frozenset(n for n, seat in enumerate(seats) if seat in self._lit))

    def _set_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        deadline_ns = earliest(*(listener.deadline for listener in self._listeners.values()))
        if deadline_ns is not None:
            self._timer = asyncio.get_running_loop().call_at(deadline_ns / S, self._on_time)

    def _on_time(self) -> None:
        for item in self.drain():
            self._service.post(item)
