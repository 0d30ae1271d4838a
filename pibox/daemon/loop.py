"""Drives the core on the real clock. One asyncio loop owns all state."""

import asyncio
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress

from pibox.core.box import Box
from pibox.daemon import interpreter
from pibox.devices.gpio import Pins
from pibox.model.clock import S
from pibox.model.commands import Output
from pibox.model.events import Shutdown
from pibox.model.inputs import Input
from pibox.play.setup import Setup

_STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGQUIT)

Listener = Callable[[Output], None]


class Daemon:
    """Make it on a running loop."""

    box: Box

    def __init__(self, pins: Pins) -> None:
        self.listeners: list[Listener] = []
        self.input_watchers: list[Callable[[Input], None]] = []
        # Set where the table asked for it, by a long hold or the card.
        self.was_shut_down = False
        self._pins = pins
        self._loop = asyncio.get_running_loop()
        self._inbox: deque[Input] = deque()
        self._timer: asyncio.TimerHandle | None = None
        self._running = False
        self._done: asyncio.Future[None] = self._loop.create_future()
        if threading.current_thread() is threading.main_thread():
            for number in _STOP_SIGNALS:
                self._loop.add_signal_handler(number, self.stop)

    def post(self, item: Input) -> None:
        """From any thread. An input may be posted ahead of its time."""
        self._inbox.append(item)
        with suppress(RuntimeError):  # A device's last word may come after the loop has closed.
            self._loop.call_soon_threadsafe(self._wake)

    def subscribe(self, listener: Listener) -> Callable[[], None]:
        """Returns the way to unsubscribe."""
        self.listeners.append(listener)
        return lambda: self.listeners.remove(listener)

    def watch_inputs(self, watcher: Callable[[Input], None]) -> Callable[[], None]:
        """Returns the way to stop watching."""
        self.input_watchers.append(watcher)
        return lambda: self.input_watchers.remove(watcher)

    def stop(self) -> None:
        if not self._done.done():
            self._done.set_result(None)

    async def run(self, setup: Setup, saved: Sequence[bytes] = (), t_ns: int | None = None) -> None:
        self.box = Box(setup, saved, time.monotonic_ns() if t_ns is None else t_ns)
        interpreter.begin_playing()
        with ExitStack() as leaving:
            if (fileno := self._pins.fileno()) is not None:
                self._loop.add_reader(fileno, self._wake)
                leaving.callback(self._loop.remove_reader, fileno)
            self._running = True
            self._wake()
            await self._done

    def _wake(self) -> None:
        if not self._running or self._done.done():
            return
        try:
            self._decide()
        except Exception as error:
            # asyncio would only log it, and leave a box that looks alive with its lamps lit.
            if not self._done.done():
                self._done.set_exception(error)

    def _feed(self, item: Input) -> None:
        self.box.feed(item)
        for watcher in self.input_watchers:
            watcher(item)

    def _decide(self) -> None:
        # The clock is read before the drain: else a timer could fire ahead of an older edge.
        safe_ns = time.monotonic_ns() - self._pins.guard_ns
        for item in self._pins.drain():
            self._feed(item)
        while self._inbox:
            self._feed(self._inbox.popleft())
        for output in self.box.advance(safe_ns):
            for listener in self.listeners:
                listener(output)
            if isinstance(output, Shutdown):
                self.was_shut_down = True
                self.stop()
        if self._timer:
            self._timer.cancel()
        if (deadline_ns := self.box.next_deadline) is not None:
            self._timer = self._loop.call_at((deadline_ns + self._pins.guard_ns) / S, self._wake)
