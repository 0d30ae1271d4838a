"""Drives the core on the real clock. One asyncio loop owns all state."""

import asyncio
import signal
import threading
import time
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

from pibox.core.box import Box
from pibox.daemon import interpreter
from pibox.daemon.buttons import Buttons
from pibox.model.clock import S
from pibox.model.commands import Output
from pibox.model.events import Shutdown
from pibox.model.inputs import Input

_STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGQUIT)

Listener = Callable[[Output], None]
InputWatcher = Callable[[Input], None]


class Daemon:
    """Make it on a running loop. It takes inputs at once, and needs its `box` only to run."""

    box: Box

    def __init__(self, buttons: Buttons) -> None:
        self._listeners: list[Listener] = []
        self._input_watchers: list[InputWatcher] = []
        # Set where the table asked for it, by a long hold or the card.
        self.was_shut_down = False
        self._buttons = buttons
        self._loop = asyncio.get_running_loop()
        self._inbox: deque[Input] = deque()
        self._timer: asyncio.TimerHandle | None = None
        self._tasks: list[asyncio.Task[None]] = []
        self._started = asyncio.Event()
        self._stopped = asyncio.Event()
        self._failure: Exception | None = None
        is_main = threading.current_thread() is threading.main_thread()
        self._signals = _STOP_SIGNALS if is_main else ()
        for number in self._signals:
            self._loop.add_signal_handler(number, self.stop)

    def post(self, item: Input) -> None:
        """From any thread. An input may be posted ahead of its time."""
        self._inbox.append(item)
        with suppress(RuntimeError):  # A device's last word may come after the loop has closed.
            self._loop.call_soon_threadsafe(self._wake)

    def subscribe(self, listener: Listener) -> Callable[[], None]:
        """Returns the way to unsubscribe. A listener holds up the next lamp, so must be quick."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def watch_inputs(self, watcher: InputWatcher) -> Callable[[], None]:
        """Returns the way to stop watching."""
        self._input_watchers.append(watcher)
        return lambda: self._input_watchers.remove(watcher)

    def run_alongside(self, work: Callable[[], Awaitable[object]]) -> None:
        """It begins once the box is ready, and is cancelled when that stops. Its error stops it."""

        async def when_ready() -> None:
            await self._started.wait()
            try:
                await work()
            except Exception as error:
                self._fail(error)

        self._tasks.append(asyncio.create_task(when_ready()))

    def stop(self) -> None:
        self._stopped.set()
        # A closing loop shuts its signal pipe before it gives the signals back. A signal that
        # wrote to the pipe in between would print a traceback.
        for number in self._signals:
            signal.signal(number, signal.SIG_IGN)
        if self._signals:
            signal.set_wakeup_fd(-1)

    async def run(self) -> None:
        interpreter.begin_playing()
        try:
            with self._buttons.waking(self._wake):
                self._started.set()
                self._wake()
                await self._stopped.wait()
        finally:
            self.stop()
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
        if self._failure:
            raise self._failure

    def _fail(self, error: Exception) -> None:
        """asyncio would only log it, and leave a box that looks alive with its lamps lit."""
        self._failure = self._failure or error
        self.stop()

    def _wake(self) -> None:
        if not self._started.is_set() or self._stopped.is_set():
            return
        try:
            self._decide()
        except Exception as error:
            self._fail(error)

    def _feed(self, item: Input) -> None:
        self.box.feed(item)
        for watcher in tuple(self._input_watchers):
            watcher(item)

    def _decide(self) -> None:
        # The clock is read before the drain: else a timer could fire ahead of an older edge.
        safe_ns = time.monotonic_ns() - self._buttons.lateness_ns
        for item in self._buttons.drain():
            self._feed(item)
        while self._inbox:
            self._feed(self._inbox.popleft())
        for output in self.box.advance(safe_ns):
            # A copy, since a listener may unsubscribe.
            for listener in tuple(self._listeners):
                listener(output)
            if isinstance(output, Shutdown):
                self.was_shut_down = True
                self.stop()
        if self._timer:
            self._timer.cancel()
        if (deadline_ns := self.box.next_deadline) is not None:
            wake_ns = deadline_ns + self._buttons.lateness_ns
            self._timer = self._loop.call_at(wake_ns / S, self._wake)
