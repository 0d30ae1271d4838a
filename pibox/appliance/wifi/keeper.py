"""Keeps the box within reach of phones: on a known network, or else on its own.

Every method may wait for the radio, and all are called from one thread. Other threads read only
`status` and `hotspot`.
"""

import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from pibox.appliance.wifi import OutOfReach, WifiError, WrongPassword, country, hotspot, nmcli
from pibox.appliance.wifi.code import Network, typed_network
from pibox.appliance.wifi.joining import join, rejoin
from pibox.appliance.wifi.preset import Preset
from pibox.appliance.wifi.record import WifiRecord, load_record, load_scan, save_record, save_scan
from pibox.appliance.wifi.timing import Patience
from pibox.appliance.wifi.tools import systemctl
from pibox.daemon.network import Hotspot, NearbyNetwork, WifiStatus
from pibox.model.errors import PiboxError, quoted, said_of
from pibox.model.inputs import AddressFound, Cured, Input, Notice

_WHY = {WrongPassword: "wifi_wrong_password", OutOfReach: "wifi_out_of_reach"}
_log = logging.getLogger(__name__)


class WifiKeeper:
    def __init__(
        self,
        post: Callable[[Input], None],
        announce_hotspot: Callable[[], None],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.status = WifiStatus()
        self.hotspot: Hotspot | None = None
        self._post, self._announce_hotspot, self._clock = post, announce_hotspot, clock
        self._patience = Patience()
        self._preset = Preset()
        self._record: WifiRecord | None = None
        self._beacons: list[nmcli.Beacon] = []
        self._link: nmcli.Adapter | None = None
        self._cannot_open: WifiError | None = None

    def begin(self, preset: Preset) -> None:
        """Without this, it joins what it is asked to and never opens a hotspot."""
        self._preset, self._record = preset, load_record(preset)
        if preset.opens_first:
            self._patience.open_first(self._clock())
        if preset.error:
            self._notice("wifi_file", detail=str(preset.error))
        if code := self._record.country:
            self._attempt(partial(country.tell_the_kernel, code))
        self._show(country=code or country.kernels_country())

    def look(self) -> None:
        """Sees where the box is, and moves it if the time has come."""
        problem: PiboxError | None
        try:
            self._look()
        except WifiError as error:
            # The hotspot goes on without NetworkManager.
            self._show(state="hotspot" if self.hotspot else "offline")
            problem = error
        else:
            problem = self._cannot_open or self._preset.error
        self._show(problem=problem.for_anyone if problem else None)

    def expect_a_phone(self) -> None:
        self._patience.used(self._clock())

    def scan(self) -> None:
        if self.status.has_radio and not self.hotspot:
            self._attempt(self._scan)

    def set_country(self, code: str) -> None:
        if self._attempt(partial(country.tell_the_kernel, code)):
            self._show(country=code, failure=None)
            if self._record:
                self._record = replace(self._record, country=code)
                save_record(self._record)

    def join(self, readings: Sequence[Network]) -> None:
        self._move(readings[0].ssid, lambda: join(readings))

    def join_typed(self, name: str, password: str) -> None:
        def connect() -> None:
            known = [each for each in nmcli.known_networks() if each.ssid == name]
            if known and not password:
                rejoin(known[0])
            else:
                join([typed_network(name, password, self.security_of(name))])

        self._move(name, connect)

    def security_of(self, name: str) -> str | None:
        """None for a network that the last scan did not find."""
        return next((each.security for each in self._beacons if each.ssid == name), None)

    def forget(self, name: str) -> None:
        def delete() -> None:
            for known in nmcli.known_networks():
                if known.ssid == name:
                    nmcli.nmcli("connection", "delete", "uuid", known.uuid)
            self._list_networks()

        self._show(failure=None)
        self._attempt(delete)
        self._flush()

    def _look(self) -> None:
        adapters = nmcli.adapters()
        self._show(has_radio=any(each.is_radio for each in adapters))
        own = next((each for each in adapters if hotspot.is_on(each) and each.is_connected), None)
        links = [each for each in adapters if each.is_connected and each is not own]
        if own and self._record:
            self._tend(own, self._record, has_link=bool(links))
            return
        if self.hotspot:
            self._close()
        if self._patience.is_time_to_open_first(self._clock()) and _hotspot_radio(adapters):
            self._open_first()
        elif links:
            self._arrive(min(links, key=lambda each: each.is_wifi))
        else:
            self._search(adapters)

    def _arrive(self, link: nmcli.Adapter) -> None:
        self._patience.online()
        if not self._patience.will_open_first:
            self._opening_failed(None)
        if link != self._link:
            self._flush()
            known = self._list_networks()
            name = next((each.ssid for each in known if each.is_active), None)
            self._link = link
            self._show(name=name)
        self._show(state="wifi" if link.is_wifi else "cable", address=link.address)

    def _search(self, adapters: list[nmcli.Adapter]) -> None:
        self._link = None
        can_open = self._preset.may_open and _hotspot_radio(adapters)
        if not (can_open and self._record):
            self._show(state="offline", name=None, address=None)
            return
        self._show(state="offline" if self._cannot_open else "searching", name=None, address=None)
        is_connecting = any(each.is_connecting for each in adapters)
        knows_any = bool(nmcli.profiles())
        if self._patience.is_time_to_open(
            self._clock(), knows_any=knows_any, is_connecting=is_connecting
        ):
            self._flush()
            self._go_home_or_open()
            if self.hotspot:
                self._announce_hotspot()

    def _open_first(self) -> None:
        with suppress(WifiError):
            self._scan()
        self._open()
        if self.hotspot:
            self._announce_hotspot()

    def _tend(self, radio: nmcli.Adapter, record: WifiRecord, *, has_link: bool) -> None:
        if self.hotspot is None:
            own = self._own(record)
            if not (self._preset.may_open and hotspot.take_over(own)):
                self._close()
                return
            self._beacons = load_scan()
            self._list_networks()
            self._opened(own)
        self._show(state="hotspot")
        if hotspot.may_be_in_use(radio.name):
            self.expect_a_phone()
        elif self._patience.is_time_to_look(self._clock()):
            knows_any = any(each.is_automatic for each in nmcli.known_networks())
            # Asked again, since a phone may have come in the meantime.
            if (has_link or knows_any) and not hotspot.may_be_in_use(radio.name):
                self._close()
                if not has_link:
                    self._go_home_or_open()
            self.expect_a_phone()

    def _go_home_or_open(self) -> None:
        """NetworkManager stops trying a network that has failed, so each is asked for by name."""
        known: list[nmcli.KnownNetwork] = []
        with suppress(WifiError):
            known = self._scan()
        seen = [beacon.ssid for beacon in self._beacons]
        homes = [each for each in known if each.is_automatic and each.ssid in seen]
        for home in sorted(homes, key=lambda each: seen.index(each.ssid)):
            with suppress(WifiError):
                if not self._is_online():
                    nmcli.nmcli("connection", "up", "uuid", home.uuid)
        if self._is_online():
            self._look()
            return
        if homes:
            self._patience.home_refused()
        self._open()

    def _is_online(self) -> bool:
        return any(each.is_connected for each in nmcli.adapters())

    def _open(self) -> None:
        radio = _hotspot_radio(nmcli.adapters())
        if not (radio and self._record):
            return
        own = self._own(self._record)
        try:
            hotspot.start(own, radio.name, self._beacons)
        except WifiError as error:
            self._patience.could_not_open(self._clock())
            self._opening_failed(error)
            self._show(state="offline")
        else:
            save_scan(self._beacons)
            self._opened(own)

    def _own(self, record: WifiRecord) -> Hotspot:
        return Hotspot(self._preset.name or record.name, self._preset.password or record.password)

    def _opened(self, own: Hotspot) -> None:
        self.hotspot, self._link = own, None
        self.expect_a_phone()
        self._opening_failed(None)
        self._show(state="hotspot", name=own.name, address=own.address)

    def _opening_failed(self, error: WifiError | None) -> None:
        if error and not self._cannot_open:
            self._notice("no_hotspot", detail=str(error), lasts=True)
        elif self._cannot_open and not error:
            self._post(Cured(time.monotonic_ns(), "no_hotspot"))
        self._cannot_open = error

    def _close(self) -> None:
        hotspot.stop()
        self.hotspot = None
        self._show(state="searching", name=None, address=None)

    def _move(self, name: str, connect: Callable[[], None]) -> None:
        was_hotspot, self._link = self.hotspot is not None, None
        try:
            if was_hotspot:
                self._close()
            self._show(state="joining", name=name, address=None, failure=None)
            connect()
        except WifiError as error:
            self._show(failure=said_of(quoted(name), error.for_anyone))
            self.refuse(error)
            if was_hotspot:
                # At once, since a phone is waiting to hear what went wrong.
                with suppress(WifiError):
                    self._open()
            self.look()
        else:
            self._patience.chosen()
            self.look()
            self._post(AddressFound(time.monotonic_ns(), self.status.address))

    def refuse(self, error: WifiError) -> None:
        """From any thread."""
        self._notice("wifi_failed", detail=error.for_anyone)
        if why := _WHY.get(type(error)):
            self._notice(why)

    def _scan(self) -> list[nmcli.KnownNetwork]:
        nmcli.switch_the_radio_on()
        self._beacons = nmcli.scan()
        return self._list_networks()

    def _list_networks(self) -> list[nmcli.KnownNetwork]:
        known = nmcli.known_networks()
        saved = [each.ssid for each in known]
        names = dict.fromkeys(filter(None, [*(each.ssid for each in self._beacons), *saved]))
        nearby = (NearbyNetwork(n, self.security_of(n) != "", n in saved) for n in names)
        self._show(networks=tuple(nearby))
        return known

    def _flush(self) -> None:
        if self._record:
            try:
                systemctl("start", "pibox-keep-wifi.service")
            except WifiError as error:
                _log.warning("The known networks may not outlast a power cut. %s", error)

    def _attempt(self, work: Callable[[], object]) -> bool:
        try:
            work()
        except WifiError as error:
            _log.warning("%s", error)
            self._show(failure=error.for_anyone)
            return False
        return True

    def _show(self, **changes: Any) -> None:
        self.status = replace(self.status, **changes)

    def _notice(self, key: str, detail: str | None = None, *, lasts: bool = False) -> None:
        self._post(Notice(time.monotonic_ns(), key, detail=detail, lasts=lasts))


def _hotspot_radio(adapters: list[nmcli.Adapter]) -> nmcli.Adapter | None:
    return next((each for each in adapters if each.is_radio and each.can_be_hotspot), None)
