"""A box on a thread of the test's own process, so that its queues and routes can be looked at."""

import asyncio
import threading
import time
from contextlib import contextmanager, suppress
from random import Random

from pibox.buttons.bounce import slap
from pibox.daemon.assembly import Devices, serve
from pibox.daemon.setup_files import SetupFiles
from pibox.model.events import Say
from pibox.model.settings import Settings
from pibox.play.setup import Setup
from pibox.sim.browser.simulator import Simulator
from pibox.sim.devices import SimulatedButtons
from pibox.web import site
from pibox.web.feed import Feed
from pibox.web.serving import Pages, listen
from tests.table import phrases
from tests.web.boxes import PATIENCE_S, until
from tests.web.scenes import deck


@contextmanager
def on_a_thread(start):
    """`start(pages)` is a live box's context. The box that it gives gains the pages' `address`."""
    boxes, found, is_over = [], [], threading.Event()

    async def play():
        async with start(Pages(lambda: listen("127.0.0.1", 0), found.append, None)) as running:
            boxes.append(running)
            await asyncio.to_thread(is_over.wait)

    thread = threading.Thread(target=asyncio.run, args=(play(),))
    thread.start()
    try:
        until(lambda: boxes and found)
        boxes[0].address = found[0].rstrip("/")
        yield boxes[0]
    finally:
        is_over.set()
        thread.join(PATIENCE_S)


class ThreadedBox:
    def __init__(self, listener, language="en"):
        self.port = listener.getsockname()[1]
        self.loop = None
        self._listener = listener
        words = phrases(language)
        setup = Setup(Settings(), deck("classics"), words, seats=(1, 2, 3), no_cards=True)
        devices = Devices([SimulatedButtons()], camera_source="none", speaker_optional=True)
        playing = serve(setup, SetupFiles(), devices, [self._attach])
        self.thread = threading.Thread(target=asyncio.run, args=(playing,))
        self.thread.start()
        until(lambda: self.loop)

    def _attach(self, service):
        self.service = service
        self.feed = Feed(service)
        self.app = site.make_app(service, self.feed, None, Simulator(service))
        service.run_alongside(self._serve_pages)

    async def _serve_pages(self):
        async with site.serving(self.app, self._listener):
            self.loop = asyncio.get_running_loop()
            await asyncio.Event().wait()

    def stop(self):
        # The table may have shut it down already.
        with suppress(RuntimeError):
            self.loop.call_soon_threadsafe(self.service.stop)
        self.thread.join(PATIENCE_S)

    def ask(self, question):
        async def on_its_loop():
            return question()

        return asyncio.run_coroutine_threadsafe(on_its_loop(), self.loop).result(PATIENCE_S)

    def tap(self, button):
        for edge in slap(Random(0), button, time.monotonic_ns() + 200_000_000):
            self.service.post(edge)

    def chatter(self):
        """One message to every browser, as big as a few rounds. Returns their queues' lengths."""
        self.ask(lambda: self.feed.hear(Say(time.monotonic_ns(), "", "la " * 3000, False)))
        time.sleep(0.02)
        return self.ask(lambda: sorted(map(len, self.feed.watchers)))
