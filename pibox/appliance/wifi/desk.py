"""Takes the table's and the pages' requests to the keeper's thread, so that the game goes on."""

import logging
import queue
import threading
import time
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager, suppress
from functools import partial

from msgspec.structs import replace

from pibox.appliance.wifi import WifiError, hotspot, preset
from pibox.appliance.wifi.code import check_name, parse_code, typed_network
from pibox.appliance.wifi.country import country_code
from pibox.appliance.wifi.keeper import WifiKeeper
from pibox.appliance.wifi.spoken import introduction
from pibox.daemon import first_switch_on
from pibox.daemon.network import Hotspot, WifiStatus
from pibox.daemon.service import Service
from pibox.model.codes import Control
from pibox.model.commands import FindAddress, JoinWifi, Output
from pibox.model.inputs import Notice, Obey
from pibox.model.words import t

SEARCHING_S, SETTLED_S = 3.0, 10.0
# For the reply to reach the phone, before the network that it came by goes.
PARTING_S = 2.0
_log = logging.getLogger(__name__)


@asynccontextmanager
async def wifi(service: Service) -> AsyncIterator[None]:
    service.network = desk = WifiDesk(service)
    service.subscribe(desk.hear)
    service.run_alongside(desk.start)
    try:
        yield
    finally:
        desk.close()


class WifiDesk:
    """The box's `BoxNetwork`. One thing at a time; one that is asked for again is done once."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._keeper = WifiKeeper(service.post, self._announce_hotspot)
        self._waiting: queue.SimpleQueue[tuple[Hashable, Callable[[], None]]] = queue.SimpleQueue()
        self._unfinished: set[Hashable] = set()
        self._closed = threading.Event()
        self._owes_address = False
        # From the asking on, so that a page never takes the old state for the outcome.
        self._moving_to: str | None = None

    @property
    def status(self) -> WifiStatus:
        status, name = self._keeper.status, self._moving_to
        return status if name is None else replace(status, state="joining", name=name, failure=None)

    @property
    def hotspot(self) -> Hotspot | None:
        return self._keeper.hotspot

    @property
    def is_hotspot(self) -> bool:
        return self.hotspot is not None

    def scan(self) -> None:
        self._ask("scan", self._keeper.scan)

    def join(self, name: str, password: str) -> None:
        if password or not any(n.is_known and n.name == name for n in self.status.networks):
            typed_network(name, password, self._keeper.security_of(name))
        if self._moving_to is not None:
            raise WifiError(t("The box is joining a network already."), t("Wait a moment."))

        def move() -> None:
            try:
                self._after_parting(partial(self._keeper.join_typed, name, password))
            finally:
                self._moving_to = None

        self._moving_to = name
        self._say("wifi_joining")
        self._ask(object(), move)

    def forget(self, name: str) -> None:
        forget = partial(self._keeper.forget, check_name(name))
        self._ask(("forget", name), partial(self._after_parting, forget))

    def set_country(self, code: str) -> None:
        self._ask(object(), partial(self._keeper.set_country, country_code(code)))

    def hear(self, output: Output) -> None:
        if isinstance(output, JoinWifi):
            self._join_by_code(output.code)
        elif isinstance(output, FindAddress):
            self._introduce()

    async def start(self) -> None:
        threading.Thread(target=self._work, name="wifi", daemon=True).start()

    def close(self) -> None:
        """An open hotspot stays open, for the next daemon to take over."""
        self._closed.set()
        self._ask("close", lambda: None)

    def _join_by_code(self, code: str) -> None:
        try:
            readings = parse_code(code)
        except WifiError as error:
            self._keeper.refuse(error)
        else:
            self._say("wifi_joining")
            self._ask(readings, partial(self._keeper.join, readings))

    def _introduce(self) -> None:
        """The box goes on with its address and the pairing code."""
        if own := self.hotspot:
            self._keeper.expect_a_phone()
            for sentence in introduction(own, self._service.live_setup.phrases):
                self._service.speak(sentence)
        elif self.status.state == "searching" and self.status.has_radio:
            self._owes_address = True
            self._say("wifi_searching")

    def _announce_hotspot(self) -> None:
        will_greet = first_switch_on.is_due() and not first_switch_on.is_wiring_done()
        if self._owes_address or will_greet:
            # More is about to be said, by us or by the guide.
            _log.info("The box's own Wi-Fi is open.")
        elif self._service.host_button.has_ever_worked():
            self._say("hotspot_open")
        else:
            # There may be no way to ask.
            self._owes_address = True

    def _say(self, key: str) -> None:
        self._service.post(Notice(time.monotonic_ns(), key))

    def _ask(self, what: Hashable, work: Callable[[], None]) -> None:
        if what not in self._unfinished:
            self._unfinished.add(what)
            self._waiting.put((what, work))

    def _after_parting(self, work: Callable[[], None]) -> None:
        if not self._closed.wait(PARTING_S):
            work()

    def _work(self) -> None:
        if hotspot.is_installed():
            self._keeper.begin(preset.read_preset(preset.BOOT))
        while not self._closed.is_set():
            try:
                self._take_a_turn()
            except Exception:
                # A box whose keeper has died could never be reached again.
                _log.exception("The Wi-Fi met something unforeseen.")
                self._closed.wait(SETTLED_S)

    def _take_a_turn(self) -> None:
        self._keeper.look()
        is_searching = self.status.state == "searching"
        if self._owes_address and not is_searching:
            self._owes_address = False
            self._service.post(Obey(time.monotonic_ns(), Control.ADDRESS))
        with suppress(queue.Empty):
            what, work = self._waiting.get(timeout=SEARCHING_S if is_searching else SETTLED_S)
            try:
                work()
            finally:
                self._unfinished.discard(what)
