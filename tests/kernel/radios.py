"""Three radios that the guest's own kernel simulates: the box's, a router's and a phone's.

The last two are in network namespaces of their own, where NetworkManager cannot take them.
"""

import json
import shlex
from typing import NamedTuple

from tests.kernel.box import Box

SSID, PASSWORD = "Friends", "correct horse 7"
AT_HOME = "192.0.2.9"
_UNMANAGED = b"[keyfile]\nunmanaged-devices=interface-name:wlan1;interface-name:wlan2\n"
_LEASE = b"""#!/bin/sh
[ "$1" = bound ] || exit 0
ip address replace "$ip/$mask" dev "$interface"
ip route replace default via "$router"
echo "nameserver $dns" >/etc/netns/phone/resolv.conf
"""


def fit(box: Box) -> None:
    """Again after each boot."""
    box.machine.write("/etc/NetworkManager/conf.d/rig.conf", _UNMANAGED)
    box.run(
        """nmcli general reload conf
        modprobe mac80211_hwsim radios=3; udevadm settle
        rfkill unblock $(cat /sys/class/ieee80211/phy[12]/rfkill*/index)
        ip netns add router; iw phy phy1 set netns name router
        ip netns add phone; iw phy phy2 set netns name phone"""
    )


def start_router(box: Box, ssid: str = SSID) -> None:
    settings = (
        f"interface=wlan1\nssid={ssid}\nchannel=6\n"
        f"wpa=2\nwpa_key_mgmt=WPA-PSK\nrsn_pairwise=CCMP\nwpa_passphrase={PASSWORD}\n"
    )
    box.machine.write("/root/hostapd.conf", settings.encode())
    mac = box.run("cat /sys/class/ieee80211/phy0/macaddress")
    box.run(
        f"""ip -n router address replace 192.0.2.1/24 dev wlan1
        systemd-run --collect --unit=router-radio ip netns exec router hostapd /root/hostapd.conf
        systemd-run --collect --unit=router-leases ip netns exec router dnsmasq -k --port=0 \\
            --no-ping --dhcp-range=192.0.2.20,192.0.2.30 --dhcp-host={mac},{AT_HOME}"""
    )


def stop_router(box: Box) -> None:
    box.run("systemctl stop router-radio router-leases")


class Fetched(NamedTuple):
    status: int
    place: str | None
    cookie: str | None
    text: str


class WifiPhone:
    def __init__(self, box: Box) -> None:
        self._box = box
        self.cookie = ""

    def run(self, command: str) -> str:
        return self._box.run(f"ip netns exec phone {command}")

    def join(self, ssid: str, password: str) -> None:
        """With the address, the router and the name server that the network gives it."""
        self.leave()
        machine = self._box.machine
        network = f'network={{\nssid={ssid.encode().hex()}\npsk="{password}"\nproto=RSN\n}}\n'
        machine.write("/root/phone.conf", f"ctrl_interface=/run/phone\n{network}".encode())
        machine.write("/root/lease", _LEASE)
        self._box.run(
            """chmod +x /root/lease; mkdir -p /etc/netns/phone
            touch /etc/netns/phone/resolv.conf /etc/resolv.conf
            systemd-run --collect --unit=phone \\
                ip netns exec phone wpa_supplicant -i wlan2 -c /root/phone.conf"""
        )
        self._box.until(lambda: self.is_joined, f"the phone to join {ssid}")
        self.run("busybox udhcpc -i wlan2 -f -q -n -t 40 -s /root/lease")

    def leave(self) -> None:
        self._box.machine.attempt("systemctl stop phone; ip -n phone address flush dev wlan2")

    @property
    def is_joined(self) -> bool:
        return "COMPLETED" in self._box.machine.attempt("wpa_cli -p /run/phone status").output

    def ask(self, url: str, body: object = None, method: str = "", agent: str = "") -> Fetched:
        headers = {"User-Agent": agent, "Cookie": self.cookie}
        wanted = json.dumps([method or ("GET" if body is None else "POST"), url, headers, body])
        program = "python3 -S /opt/checkout/tests/kernel/guest/fetch.py"
        return Fetched(*json.loads(self.run(f"{program} {shlex.quote(wanted)}")))
