"""Joining through NetworkManager.

A network is first tried under a profile of its own that lives in memory only. Saved profiles
are touched once that has connected, so a wrong password or a power cut costs none of them.
The password goes to nmcli on standard input alone. A network's name is only ever the value of
a property: profiles are addressed by UUID or by the trial's fixed name.
"""

import os
import re
import subprocess
import time
from contextlib import suppress
from typing import NamedTuple

from pibox.appliance.wifi import WifiError
from pibox.appliance.wifi.code import Network

TRIAL = "pibox-trial"
WAIT_S = 45
_RADIO_S = 15
_NOT_RUNNING = 8


class _Profile(NamedTuple):
    uuid: str
    active: str
    type: str
    name: str


def join(network: Network) -> str | None:
    """Returns the box's IPv4 address there, if it has one."""
    before = _profiles()
    _delete(before, TRIAL)
    _switch_the_radio_on()
    try:
        _connect(network)
    except WifiError:
        _go_back(before)
        raise
    address = _address()
    name = f"pibox: {network.ssid}"
    # This is what writes the profile, with the password that it now holds, for the next boot.
    _nmcli(
        "connection", "modify", "id", TRIAL, "connection.id", name, "connection.autoconnect", "yes"
    )
    _delete(before, name)
    return address


def _switch_the_radio_on() -> None:
    """Raspberry Pi OS leaves it off on a card that was written with no Wi-Fi."""
    if _nmcli("radio", "wifi").strip() != "disabled":
        return
    _nmcli("radio", "wifi", "on")
    until = time.monotonic() + _RADIO_S
    while time.monotonic() < until:
        if "wifi:unavailable" not in _nmcli("--terse", "--fields", "type,state", "device"):
            return
        time.sleep(0.5)


def _connect(network: Network) -> None:
    *first, last = network.key_managements or (None,)
    for key_management in first:
        with suppress(WifiError):
            return _try(network, key_management)
    return _try(network, last)


def _try(network: Network, key_management: str | None) -> None:
    properties = {
        "connection.id": TRIAL,
        "connection.autoconnect": "no",
        "802-11-wireless.ssid": network.ssid,
        "802-11-wireless.hidden": "yes" if network.hidden else "no",
    }
    if key_management:
        properties["802-11-wireless-security.key-mgmt"] = key_management
    words = [word for pair in properties.items() for word in pair]
    _nmcli("connection", "add", "save", "no", "type", "wifi", *words)
    # nmcli strips spaces from a secret and reads backslashes in it, so every byte goes in octal.
    octal = "".join(f"\\{byte:03o}" for byte in network.password.encode())
    secrets = f"802-11-wireless-security.psk:{octal}\n" if key_management else ""
    try:
        _nmcli("connection", "up", "id", TRIAL, "passwd-file", "/dev/stdin", given=secrets)
    except WifiError:
        with suppress(WifiError):
            _nmcli("connection", "delete", "id", TRIAL)
        raise


def _go_back(before: list[_Profile]) -> None:
    """The trial took the radio from the network that the box was on."""
    for profile in before:
        if profile.active == "yes" and profile.name != TRIAL:
            with suppress(WifiError):
                _nmcli("--wait", "0", "connection", "up", "uuid", profile.uuid)


def _profiles() -> list[_Profile]:
    fields = ",".join(_Profile._fields)
    listing = _nmcli("--terse", "--escape", "no", "--fields", fields, "connection", "show")
    rows = (line.split(":", 3) for line in listing.split("\n"))
    return [_Profile(*row) for row in rows if len(row) == 4 and row[2] == "802-11-wireless"]


def _delete(profiles: list[_Profile], name: str) -> None:
    for profile in profiles:
        if profile.name == name:
            with suppress(WifiError):
                _nmcli("connection", "delete", "uuid", profile.uuid)


def _address() -> str | None:
    with suppress(WifiError):
        shown = _nmcli("--get-values", "IP4.ADDRESS", "connection", "show", "id", TRIAL)
        if found := re.search(r"\d+(\.\d+){3}", shown):
            return found[0]
    return None


def _nmcli(*words: str, given: str = "") -> str:
    wait = () if "--wait" in words else ("--wait", str(WAIT_S))
    try:
        done = subprocess.run(
            # As bytes, since a name must reach the radio as UTF-8 whatever our locale is.
            [word.encode() for word in ("nmcli", *wait, *words)],
            input=given.encode(),
            capture_output=True,
            timeout=WAIT_S + 15,
            env=os.environ | {"LC_ALL": "C.UTF-8"},
        )
    except OSError:
        raise WifiError(
            "There is no nmcli.",
            "Install NetworkManager on the box.",
            shell_cure="Run `sudo apt install network-manager`.",
        ) from None
    except subprocess.TimeoutExpired:
        raise WifiError("NetworkManager does not answer.", "Restart the box.") from None
    if done.returncode:
        raise _failure(done.returncode, done.stderr.decode(errors="replace"))
    return done.stdout.decode(errors="replace")


def _failure(status: int, said: str) -> WifiError:
    if status == _NOT_RUNNING:
        return WifiError(
            "NetworkManager is not running.",
            "Restart the box.",
            shell_cure="Run `sudo systemctl start NetworkManager`.",
        )
    if re.search("not authorized|insufficient privileges", said, re.IGNORECASE):
        return WifiError(
            "The box may not change networks.",
            "Install pibox again.",
            shell_cure="Run `sudo pibox install` again.",
        )
    errors = re.findall("^Error: (.*)", said, re.MULTILINE)
    reason = errors[-1].rstrip(".") if errors else f"status {status}"
    return WifiError(
        f"NetworkManager says: {reason}.",
        "Check the password, that the network is in reach "
        "(a Pi Zero needs 2.4 GHz), and that the Wi-Fi country is set.",
    )
