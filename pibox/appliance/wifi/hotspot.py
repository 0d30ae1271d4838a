"""The box's own Wi-Fi. Its profile lives in memory, so every boot looks for home first."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress

from pibox.appliance.install.wifi import HOTSPOT_PROFILE, HOTSPOT_UNIT
from pibox.appliance.wifi import WifiError, nmcli
from pibox.appliance.wifi.tools import call, has_unit, systemctl
from pibox.daemon.network import HOTSPOT_PREFIX, Hotspot

# They do not overlap, and the kernel's rules for an unknown country let a radio begin on them.
CHANNELS = (6, 1, 11)
_WPA2_ROUNDS = 4096
# Free text that NetworkManager keeps with a profile, and gives back to anyone.
_MARK = "connection.stable-id"


def is_installed() -> bool:
    """Not so on a developer's computer, whose networks the box must leave alone."""
    return has_unit(HOTSPOT_UNIT)


def is_on(adapter: nmcli.Adapter) -> bool:
    return adapter.profile == HOTSPOT_PROFILE


def start(hotspot: Hotspot, radio: str, beacons: Sequence[nmcli.Beacon]) -> None:
    properties = {
        "connection.interface-name": radio,
        _MARK: _fingerprint(hotspot),
        "802-11-wireless.ssid": hotspot.name,
        "802-11-wireless.mode": "ap",
        "802-11-wireless.band": "bg",
        "802-11-wireless.channel": str(quietest_channel(beacons)),
        "802-11-wireless-security.key-mgmt": "wpa-psk",
        "802-11-wireless-security.proto": "rsn",
        "802-11-wireless-security.pairwise": "ccmp",
        "802-11-wireless-security.group": "ccmp",
        # A Pi's radio cannot protect management frames as an access point, and Trixie asks it to.
        "802-11-wireless-security.pmf": "disable",
        "ipv4.method": "manual",
        "ipv4.addresses": f"{hotspot.address}/{HOTSPOT_PREFIX}",
        "ipv6.method": "disabled",
    }
    nmcli.delete(nmcli.profiles(), HOTSPOT_PROFILE)
    try:
        nmcli.bring_up(HOTSPOT_PROFILE, properties, hotspot.password)
        # Only now is there an address for it to listen on.
        systemctl("start", HOTSPOT_UNIT)
    except WifiError:
        stop()
        raise


def take_over(hotspot: Hotspot) -> bool:
    """The one that the last daemon left open, unless its name or password is out of date."""
    for profile in nmcli.profiles():
        if profile.name == HOTSPOT_PROFILE and profile.active == "yes":
            systemctl("start", HOTSPOT_UNIT)
            return nmcli.values(profile.uuid, _MARK) == [_fingerprint(hotspot)]
    return False


def _fingerprint(hotspot: Hotspot) -> str:
    """Guessing the password from it costs as many rounds as guessing it from the air."""
    return hashlib.pbkdf2_hmac(
        "sha256", hotspot.password.encode(), hotspot.name.encode(), _WPA2_ROUNDS
    ).hex()


def stop() -> None:
    nmcli.delete(nmcli.profiles(), HOTSPOT_PROFILE)
    with suppress(WifiError):
        systemctl("stop", HOTSPOT_UNIT)


def may_be_in_use(radio: str) -> bool:
    """True also where the radio does not say."""
    try:
        answer = call("iw", "dev", radio, "station", "dump")
    except WifiError:
        return True
    return answer.status != 0 or bool(answer.output.strip())


def quietest_channel(beacons: Sequence[nmcli.Beacon]) -> int:
    def noise(channel: int) -> int:
        return sum(each.signal * max(0, 5 - abs(each.channel - channel)) for each in beacons)

    return min(CHANNELS, key=noise)
