"""One run of the guide, on the real clock and the real header."""

import logging
import time
from typing import TYPE_CHECKING

from pibox.core.welcome.guide import Welcome
from pibox.core.welcome.start import GuideStart, Senses
from pibox.core.welcome.view import CameraSight
from pibox.daemon import first_switch_on
from pibox.daemon.welcome.actions import WelcomeActions
from pibox.daemon.wiring import LiveWiring
from pibox.devices.gpio.header import MockHeader, OpenHeader, open_header
from pibox.files import paths
from pibox.model.clock import MS, S
from pibox.model.errors import DeviceError
from pibox.model.inputs import Binding
from pibox.model.settings import Settings

if TYPE_CHECKING:
    from pibox.daemon.service import Service

# An edge's stamp is older than its arrival.
_LATENESS_NS = 5 * MS
_log = logging.getLogger(__name__)


class WelcomeRun:
    # Each edge has its own stamp, so looking only this often loses nothing.
    pause_s = 0.04

    def __init__(
        self,
        service: "Service",
        actions: WelcomeActions,
        wiring: LiveWiring,
        settings: Settings,
        has_address: bool,
    ) -> None:
        self._service, self._actions, self._wiring = service, actions, wiring
        wiring.let_go()
        self.header = _opened_header(service.live_setup.settings)
        self._sorting_until_ns = 0
        actions.start_afresh()
        languages = (settings.voice.language, "en", *paths.built_in_names("phrases"))
        start = GuideStart(
            first_switch_on.with_safe_lamps(settings),
            self.header.survey,
            list(dict.fromkeys(languages)),
            has_address,
            is_new_box=actions.is_new_box,
            is_wiring_done=first_switch_on.is_wiring_done(),
        )
        self.guide = Welcome(start, self._senses(), time.monotonic_ns())

    async def step(self) -> bool:
        """False once the guide is over."""
        guide, t_ns = self.guide, time.monotonic_ns() - _LATENESS_NS
        try:
            for edge in self.header.drain():
                guide.feed(edge)
            guide.advance(t_ns, self._senses())
            self.header.set_modes(guide.modes())
        except (DeviceError, OSError) as error:
            _log.warning("The guide has lost the pins: %s", error)
            guide.give_way()
        if is_over := guide.step == "over":
            # Before any saving, since a round may have begun. It is in force even if that fails.
            self.close()
            seats = self._actions.named(guide.wiring.seats)
            self._wiring.follow(Settings(host=guide.wiring.host, seats=seats))
        while guide.orders:
            await self._actions.carry_out(guide.orders.popleft())
        if guide.step == "camera" and self._sorting_until_ns - t_ns < S:
            # The card that the camera is aimed with must not start its song.
            self._sorting_until_ns = t_ns + 2 * S
            self._service.post(Binding(t_ns, 2 * S))
        return not is_over

    def close(self) -> None:
        self.header.close()

    def _senses(self) -> Senses:
        camera = self._service.camera
        sight: CameraSight = "off" if not camera else "missing" if camera.problem else "working"
        network = self._service.network
        knows_address = network is None or network.status.state != "searching"
        return Senses(
            self._service.is_speaking,
            self._actions.speakers,
            sight,
            knows_address,
            self._service.camera_fault.has_scanner,
        )


def _opened_header(settings: Settings) -> OpenHeader:
    try:
        return open_header(settings.gpio)
    except DeviceError as error:
        _log.warning("The guide cannot learn any wiring: %s", error)
        return MockHeader(frozenset())
