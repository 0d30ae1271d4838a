"""Asking NetworkManager.

A password goes to nmcli on standard input alone. None is read back, since on a busy machine
`--show-secrets` now and then prints an empty one and reports no error.

A network's name is only ever the value of a property: profiles are addressed by UUID or by one of
our fixed names.
"""

import re
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from pibox.appliance.wifi import OutOfReach, WifiError, WrongPassword
from pibox.appliance.wifi.tools import call
from pibox.model.words import t

WAIT_S = 50
_RADIO_S = 15
_TIMED_OUT, _NOT_RUNNING = 3, 8
# NetworkManager's numbers for a device's state.
_UNMANAGED, _UNAVAILABLE, _PREPARING, _ADDRESSING, _CONNECTED = 10, 20, 40, 70, 100
_PLAIN = ("--terse", "--escape", "no")


class _TimedOut(WifiError):
    pass


class Adapter(NamedTuple):
    name: str
    is_wifi: bool
    state: int
    profile: str
    address: str | None
    can_be_hotspot: bool

    @property
    def is_radio(self) -> bool:
        """One that is ours to use."""
        return self.is_wifi and self.state > _UNMANAGED

    @property
    def is_connecting(self) -> bool:
        return _PREPARING <= self.state < _CONNECTED

    @property
    def is_connected(self) -> bool:
        """Something other than NetworkManager may have given it its address."""
        return self.state == _CONNECTED or (self.state == _UNMANAGED and bool(self.address))


class Profile(NamedTuple):
    uuid: str
    active: str
    type: str
    name: str


class KnownNetwork(NamedTuple):
    uuid: str
    ssid: str
    is_active: bool
    is_automatic: bool


class Beacon(NamedTuple):
    ssid: str
    channel: int
    # From 0 to 100.
    signal: int
    # Such as "WPA2 WPA3", and empty for an open network.
    security: str


def adapters() -> list[Adapter]:
    """Those that can lead to a network, so no bridge, tunnel or loopback."""
    general = ",".join(f"GENERAL.{each}" for each in ("DEVICE", "TYPE", "STATE", "CONNECTION"))
    fields = f"{general},IP4.ADDRESS,WIFI-PROPERTIES.AP"
    found = []
    for block in nmcli(*_PLAIN, "--fields", fields, "device", "show").split("\n\n"):
        shown = dict(line.partition(":")[::2] for line in block.split("\n"))
        if shown.get("GENERAL.TYPE") in ("wifi", "ethernet", "gsm"):
            adapter = Adapter(
                shown["GENERAL.DEVICE"],
                shown["GENERAL.TYPE"] == "wifi",
                int(shown["GENERAL.STATE"].split()[0]),
                shown.get("GENERAL.CONNECTION", ""),
                shown.get("IP4.ADDRESS[1]", "").partition("/")[0] or None,
                shown.get("WIFI-PROPERTIES.AP") == "yes",
            )
            found.append(adapter)
    return found


def profiles() -> list[Profile]:
    listing = nmcli(*_PLAIN, "--fields", ",".join(Profile._fields), "connection", "show")
    rows = (line.split(":", 3) for line in listing.split("\n"))
    return [Profile(*row) for row in rows if len(row) == 4 and row[2] == "802-11-wireless"]


def values(uuid: str, *names: str) -> list[str]:
    words = ("--get-values", ",".join(names), "connection", "show", "uuid", uuid)
    lines = nmcli("--escape", "no", *words).split("\n")
    return [*lines, *[""] * len(names)][: len(names)]


def known_networks() -> list[KnownNetwork]:
    asked = ("connection.autoconnect", "802-11-wireless.mode", "802-11-wireless.ssid")
    found = []
    for profile in profiles():
        automatic, mode, ssid = values(profile.uuid, *asked)
        if mode in ("", "infrastructure"):
            found.append(
                KnownNetwork(profile.uuid, ssid, profile.active == "yes", automatic == "yes")
            )
    return found


def scan() -> list[Beacon]:
    """The strongest first. A name that is hidden, or is no text, is empty."""
    fields = ("--fields", "SSID-HEX,CHAN,SIGNAL,SECURITY")
    listing = nmcli(*_PLAIN, *fields, "device", "wifi", "list", "--rescan", "yes")
    rows = re.findall(r"^((?:[0-9A-Fa-f]{2})*):(\d+):(\d+):(.*)$", listing, re.MULTILINE)
    beacons = (
        Beacon(_as_text(bytes.fromhex(ssid)), int(channel), int(signal), security.strip())
        for ssid, channel, signal, security in rows
    )
    return sorted(beacons, key=lambda beacon: -beacon.signal)


def _as_text(ssid: bytes) -> str:
    text = ssid.decode(errors="replace")
    return "" if re.search("[\x00-\x1f\x7f\ufffd]", text) else text


def switch_the_radio_on() -> None:
    """Raspberry Pi OS leaves it off until a country is named. This lifts the rfkill block too."""
    if nmcli("radio", "wifi").strip() == "disabled":
        nmcli("radio", "wifi", "on")
        until = time.monotonic() + _RADIO_S
        while time.monotonic() < until and any(
            each.is_wifi and each.state == _UNAVAILABLE for each in adapters()
        ):
            time.sleep(0.5)


def bring_up(name: str, properties: Mapping[str, str], password: str) -> None:
    """Under a new profile that lives in memory only, and is gone again if it fails."""
    wanted = {"connection.id": name, "connection.autoconnect": "no", **properties}
    words = [word for pair in wanted.items() for word in pair]
    nmcli("connection", "add", "save", "no", "type", "wifi", *words)
    # nmcli strips spaces from a secret and reads backslashes in it, so every byte goes in octal.
    octal = "".join(f"\\{byte:03o}" for byte in password.encode())
    secrets = f"802-11-wireless-security.psk:{octal}\n" if password else ""
    try:
        nmcli("connection", "up", "id", name, "passwd-file", "/dev/stdin", given=secrets)
    except _TimedOut:
        # NetworkManager asks again for a password that was refused, and nmcli gives it again.
        is_refused = password and "802-11-wireless.mode" not in wanted and _is_still_outside(name)
        _discard(name)
        if is_refused:
            raise _wrong_password() from None
        raise
    except WifiError:
        _discard(name)
        raise


def _is_still_outside(name: str) -> bool:
    """Not so where the network has let the box in, and only gives it no address."""
    with suppress(WifiError):
        return not any(each.profile == name and each.state >= _ADDRESSING for each in adapters())
    return False


def _discard(name: str) -> None:
    with suppress(WifiError):
        nmcli("connection", "delete", "id", name)


def delete(among: list[Profile], name: str) -> None:
    for profile in among:
        if profile.name == name:
            with suppress(WifiError):
                nmcli("connection", "delete", "uuid", profile.uuid)


def nmcli(*words: str, given: str = "") -> str:
    wait = () if "--wait" in words else ("--wait", str(WAIT_S))
    answer = call("nmcli", *wait, *words, given=given)
    if answer.status:
        raise _failure(answer.status, answer.errors)
    return answer.output


def _failure(status: int, said: str) -> WifiError:
    if status == _NOT_RUNNING:
        return WifiError(
            t("NetworkManager is not running."),
            t("Restart the box."),
            shell_cure="Run `sudo systemctl start NetworkManager`.",
        )
    if re.search("not authorized|insufficient privileges", said, re.IGNORECASE):
        return WifiError(
            t("The box may not change networks."),
            t("Install pibox again."),
            shell_cure="Run `sudo pibox install` again.",
        )
    if "Secrets were required" in said:
        return _wrong_password()
    if "could not be found" in said:
        return OutOfReach(
            t("The box cannot find that network."),
            t("Check its name and the country, and move the box nearer. A Pi Zero needs 2.4 GHz."),
        )
    errors = re.findall("^Error: (.*)", said, re.MULTILINE)
    reason = errors[-1].rstrip(".") if errors else f"status {status}"
    kind = _TimedOut if status == _TIMED_OUT else WifiError
    return kind(t("NetworkManager says: {reason}.", reason=reason), t("Try again."))


def _wrong_password() -> WrongPassword:
    return WrongPassword(t("The network did not take the password."), t("Type it again."))
