"""Who may pair, and who may connect.

Three things each keep a stranger out once the two minutes are over: the agent refuses, the adapter
is closed, and BlueZ has timers of its own for a box that has died. No phone is ever marked as
trusted, since BlueZ would then let it use any profile without asking.
"""

import time
from typing import Any

from pibox.devices.bluetooth.bus import BusError, Peer, Properties
from pibox.devices.bluetooth.names import ADAPTER, AGENTS, AUDIO_PROFILES, AUDIO_SOURCE, DEVICE

WINDOW_S = 120
_AGENT = "/org/pibox/agent"
# If the box said that it has no buttons, the kernel would agree to a pairing without asking it.
_CAPABILITY = "DisplayYesNo"
_REJECTED = "org.bluez.Error.Rejected"


class Radio:
    def __init__(self, bluez: Peer) -> None:
        self._bluez = bluez
        self._open_until = 0.0
        self._registered_with: str | None = None
        # The phones that were let in since pairing last opened.
        self.newcomers: set[str] = set()
        bluez.answer_at(_AGENT, self._answer)

    @property
    def path(self) -> str | None:
        """Of two adapters, the one that is switched on."""
        adapters = self._bluez.all(ADAPTER)
        return min(
            adapters, key=lambda each: (not adapters[each].get("Powered"), each), default=None
        )

    @property
    def adapter(self) -> Properties:
        return self._bluez.get(self.path, ADAPTER)

    @property
    def has_agent(self) -> bool:
        return self._bluez.owner is not None and self._registered_with == self._bluez.owner

    @property
    def open_for_s(self) -> float:
        return max(0.0, self._open_until - time.monotonic())

    @property
    def can_be_found(self) -> bool:
        needs = ("Powered", "Pairable", "Discoverable")
        return self.has_agent and all(self.adapter.get(each) for each in needs)

    @property
    def phones(self) -> dict[str, Properties]:
        """Those that are paired. A keyboard that the maker has paired is none of our business."""
        return {
            path: device
            for path, device in self._bluez.all(DEVICE).items()
            if device.get("Paired") and _is_a_phone(device)
        }

    def open(self) -> None:
        self._open_until = time.monotonic() + WINDOW_S
        self.newcomers.clear()

    def close(self) -> None:
        self._open_until = 0.0

    async def settle(self) -> float | None:
        """Brings BlueZ into line. Returns how soon that must be done again, come what may."""
        await self._bluez.catch_up()
        if self._bluez.owner and not self.has_agent:
            await self._register()
        left_s = self.open_for_s
        for path in self._bluez.all(ADAPTER):
            await self._set_mode(path, is_open=left_s > 0 and path == self.path)
        return self.open_for_s if left_s else None

    async def forget_phones(self) -> None:
        for path, device in self.phones.items():
            await self._bluez.call(device["Adapter"], f"{ADAPTER}.RemoveDevice", "o", path)

    async def _register(self) -> None:
        owner = self._bluez.owner
        try:
            await self._bluez.call(
                "/org/bluez", f"{AGENTS}.RegisterAgent", "os", _AGENT, _CAPABILITY
            )
        except BusError as error:
            if error.name != "org.bluez.Error.AlreadyExists":
                raise
        await self._bluez.call("/org/bluez", f"{AGENTS}.RequestDefaultAgent", "o", _AGENT)
        self._registered_with = owner

    async def _set_mode(self, path: str, *, is_open: bool) -> None:
        wanted: dict[str, bool | int] = {"Pairable": is_open, "Discoverable": is_open}
        if is_open:
            timers = {"PairableTimeout": WINDOW_S, "DiscoverableTimeout": WINDOW_S}
            wanted = {"Powered": True} | timers | wanted
        for name, value in wanted.items():
            await self._bluez.set(path, ADAPTER, name, value)

    def _answer(self, method: str, arguments: list[Any]) -> str | None:
        match method, arguments:
            case "RequestConfirmation" | "RequestAuthorization", [device, *_] if self.open_for_s:
                self.newcomers.add(device)
            case "AuthorizeService", [device, profile] if self._may_use(device, profile):
                pass
            case "Cancel" | "Release", _:
                pass
            case _:
                return _REJECTED
        return None

    def _may_use(self, path: str, profile: str) -> bool:
        # `Paired` is also true of a key for one connection only, which needs no open adapter.
        is_known = self._bluez.get(path, DEVICE).get("Bonded")
        return bool(is_known) and profile.lower() in AUDIO_PROFILES


def _is_a_phone(device: Properties) -> bool:
    return AUDIO_SOURCE in device.get("UUIDs", ()) or device.get("Icon") == "phone"
