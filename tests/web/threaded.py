"""A box on a thread of the test's own process, so that its queues and routes can be looked at."""

import asyncio
import threading
import time
from random import Random

from pibox.daemon.assembly import assembled
from pibox.daemon.service import Service
from pibox.daemon.setup_files import SetupFiles
from pibox.model.events import Say
from pibox.model.settings import Settings
from pibox.play.setup import Setup
from pibox.sim.console import Console
from pibox.sim.devices import SimulatedPins, WatchedPins, slap
from pibox.sim.realtime import with_camera
from pibox.web import site
from pibox.web.feed import Feed
from tests.table import phrases
from tests.web.boxes import PATIENCE_S, until
from tests.web.scenes import deck


class ThreadedBox:
    def __init__(self, listener):
        self.port = listener.getsockname()[1]
        self.pins = SimulatedPins()
        self.loop = None
        self.thread = threading.Thread(target=asyncio.run, args=(self._run(listener),))
        self.thread.start()
        until(lambda: self.loop)

    async def _run(self, listener):
        setup = Setup(Settings(), deck("classics"), phrases(), seats=(1, 2, 3), no_cards=True)
        setup = with_camera(setup, "none")
        async with assembled(setup, self.pins, speaker_optional=True) as rig:
            self.daemon, self.feed = rig.daemon, Feed(rig.daemon, 0)
            service = Service(setup, rig, SetupFiles(), self.pins)
            console = Console(service, WatchedPins(self.pins), 0)
            playing = asyncio.create_task(rig.daemon.run(setup))
            await asyncio.sleep(0)
            self.app = app = site.make_app(service, self.feed, None, console)
            async with site.serving(app, listener):
                self.loop = asyncio.get_running_loop()
                await playing

    def ask(self, question):
        async def on_its_loop():
            return question()

        return asyncio.run_coroutine_threadsafe(on_its_loop(), self.loop).result(PATIENCE_S)

    def tap(self, button):
        for edge in slap(Random(0), button, time.monotonic_ns() + 200_000_000):
            self.daemon.post(edge)

    def chatter(self):
        """One message to every browser, as big as a few rounds. Returns their queues' lengths."""
        self.ask(lambda: self.feed.hear(Say(time.monotonic_ns(), "", "la " * 3000, False)))
        time.sleep(0.02)
        return self.ask(lambda: sorted(map(len, self.feed.watchers)))
