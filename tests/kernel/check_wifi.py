"""A box's Wi-Fi, under the real NetworkManager. Each check goes on from the last."""

import json
import re
import time

import pytest

from pibox.appliance.install.system_files import FILES
from pibox.appliance.wifi.timing import UNUSED_S
from pibox.daemon.network import HOTSPOT_ADDRESS
from tests.kernel import radios
from tests.kernel.box import AS_PIBOX, HOME, INSTALL, Box
from tests.kernel.machine import Machine
from tests.kernel.radios import AT_HOME, PASSWORD, SSID, WifiPhone

PAGES = f"http://{HOTSPOT_ADDRESS}:8080"
# Every name leads to the box, and the guest has no other network.
PROBE = "http://probe.example/generate_204"
# Many, since a race shows in only some.
RESTARTS = 10
KEYFILES = "/etc/NetworkManager/system-connections"
SETTINGS = "camera: {source: none}\naudio: {buffer_ms: 500}\n"
# The box says its secrets and logs none, so the checks listen to its voice.
HEARD = f"{HOME}/cache/heard"
EAR = f"""#!/bin/sh
words=$(cat)
printf '%s\\n' "$words" >>{HEARD}
printf '%s' "$words" | /usr/bin/espeak-ng "$@"
"""
APPLE_SHEET = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile"
PRESET = """hotspot name: “Café Box”
hotspot password: it’s our party
country: Japan
hotspot: first
""".replace("\n", "\r\n")
IMAGERS = f"""network:
  version: 2
  wifis:
    wlan0:
      renderer: NetworkManager
      dhcp4: true
      access-points:
        {SSID}: {{password: {PASSWORD}}}
"""


@pytest.fixture(scope="module")
def box():
    with Machine() as machine:
        yield Box(machine)


@pytest.fixture(scope="module")
def phone(box):
    return WifiPhone(box)


def profile(box):
    """The one that the box's radio is connected by."""
    shown = box.run("nmcli -e no -g GENERAL.STATE,GENERAL.CONNECTION device show wlan0")
    return shown.partition("\n")[2] if shown.startswith("100") else None


def until_on(box, name):
    box.until(lambda: profile(box) == name, f"the box to be on {name}")


def until_said(box, pattern):
    def last():
        return re.findall(pattern, box.machine.attempt(f"cat {HEARD}").output)

    box.until(last, f"the box to say {pattern}")
    return last()[-1]


def join_the_box(box, phone, *name_and_password):
    """Each time that its Wi-Fi opens, it must answer names as well as give addresses."""
    phone.join(*(name_and_password or own_wifi(box)))
    assert phone.run("getent ahostsv4 probe.example").startswith("198.51.100.1")


def own_wifi(box):
    stored = json.loads(box.run(f"cat {HOME}/wifi.json"))
    return stored["name"], stored["password"]


def status(phone, pages=PAGES):
    return json.loads(phone.ask(f"{pages}/api/setup/wifi").text)


def country(box):
    return re.search(r"global\ncountry (..)", box.run("iw reg get"))[1]


def cut_the_power(box):
    box.machine.cut_power()
    box.machine.switch_on()
    box.until_started()


def test_with_no_radio_the_box_is_ready_and_complains_of_nothing(box):
    # As on Raspberry Pi OS Lite: the radio will come up blocked, with no country.
    box.run("nmcli radio wifi off")
    box.run(INSTALL)
    box.machine.write("/usr/local/bin/espeak-ng", EAR.encode())
    box.machine.write(f"{HOME}/pibox.yaml", SETTINGS.encode())
    box.run("chmod +x /usr/local/bin/espeak-ng")
    box.restart_without_the_guide()
    box.until_logged("The table screen is at")
    assert "Wi-Fi" not in box.log()
    assert box.run("nmcli radio wifi") == "disabled"


def test_the_service_may_start_its_three_units_and_do_no_more(box):
    def may(words):
        done = box.machine.attempt(f"{AS_PIBOX} systemctl --no-ask-password {words}")
        assert done.status == 0 or re.search("denied|authentication required", done.output)
        return done.status == 0

    units = "pibox-hotspot.service pibox-keep-wifi.service pibox-country@GB.service"
    assert box.run(f"systemd-analyze verify {units}") == ""
    assert may("start pibox-keep-wifi")
    for words in ("start pibox-country@gb1", "stop NetworkManager", "mask pibox-hotspot"):
        assert not may(words)
    assert re.search(r"CapBnd:\s+0+\n", box.run(f"cat /proc/{box.pid}/status"))


def test_a_blocked_radio_with_no_country_opens_on_a_channel_that_is_lawful_everywhere(box):
    box.run("systemctl stop pibox")
    radios.fit(box)
    radios.start_router(box)
    assert box.run("cat /sys/class/ieee80211/phy0/rfkill*/soft") == "1"
    box.run("systemctl start pibox")
    # Its host button has never been pressed, so it does not wait to be asked.
    until_said(box, "Its password is")
    # The router has channel 6.
    assert re.search(r"type AP.*channel 1 ", box.run("iw dev wlan0 info"), re.DOTALL)
    assert country(box) == "00"
    assert box.run(f"ls {KEYFILES}") == ""


def test_a_phone_joins_with_the_name_and_password_that_the_box_says(box, phone):
    box.ask_for_the_address()
    name = until_said(box, r"Join my Wi-Fi, pibox (.*)\.").replace(" ", "")
    password = re.sub(r"\D", "", until_said(box, "Its password is (.*)"))
    join_the_box(box, phone, f"pibox-{name}", password)
    shown = json.loads(phone.ask(f"{PAGES}/api/play/address").text)
    assert (shown["url"], shown["wifi"]["password"]) == (f"{PAGES}/play", password)
    assert password not in box.run("busybox wget -qO- http://127.0.0.1:8080/api/play/address")


def test_restarts_drop_no_phone(box, phone):
    def is_taken_over():
        return phone.ask(PROBE).status == 302

    name_server = box.run("pgrep -f listen-addres[s]")
    for _ in range(RESTARTS):
        box.run("systemctl restart pibox")
        box.until_logged("The table screen is at")
        box.until(lambda: not phone.is_joined or is_taken_over(), "the new daemon to look")
        assert box.run("journalctl --unit=phone | grep -c EVENT-DISCONNECTED || true") == "0"
        assert box.run("pgrep -f listen-addres[s]") == name_server


def test_the_phone_is_led_to_its_page_and_a_strangers_name_gets_none(box, phone):
    assert phone.ask(PROBE).place == f"{PAGES}/hello"
    assert "hello.js" in phone.ask(f"{PAGES}/hello", agent=APPLE_SHEET).text
    assert phone.ask(PROBE).status == 204
    assert phone.ask(f"http://{HOTSPOT_ADDRESS}/").place == f"{PAGES}/play"
    assert "play/page.js" in phone.ask(f"{PAGES}/play").text
    assert phone.ask("http://stranger.example:8080/api/play/address").status == 403
    assert phone.ask(f"{PAGES}/api/setup/wifi").status == 401


def test_the_paired_phone_sees_the_networks_and_names_the_country(box, phone):
    # The restart has emptied the voice's memory, so the new code is made aloud too.
    box.run(f": >{HEARD}")
    box.ask_for_the_address()
    code = re.sub(r"\D", "", until_said(box, "The pairing code is (.*)"))
    phone.cookie = phone.ask(f"{PAGES}/api/pair", {"code": code}).cookie.partition(";")[0]
    assert status(phone)["networks"] == [{"name": SSID, "needs_password": True, "is_known": False}]
    assert phone.ask(f"{PAGES}/api/setup/wifi/country", {"country": "DE"}, "PUT").status == 200
    box.until(lambda: country(box) == "DE", "the country")
    assert status(phone)["state"] == "hotspot"


def test_a_wrong_password_brings_the_hotspot_back_and_says_why(box, phone):
    phone.ask(f"{PAGES}/api/setup/wifi/join", {"name": SSID, "password": "wrong horse 7"})
    box.until_logged("I could not join that Wi-Fi")
    until_on(box, "pibox-hotspot")
    join_the_box(box, phone)
    assert "did not take the password" in status(phone)["failure"]
    assert "It did not take the password" in box.log()
    assert box.run(f"ls {KEYFILES}") == ""


def test_the_right_password_moves_the_box_home(box, phone):
    phone.ask(f"{PAGES}/api/setup/wifi/join", {"name": SSID, "password": PASSWORD})
    box.until_logged(f"My address is {AT_HOME}")
    phone.join(SSID, PASSWORD)
    at_home = status(phone, f"http://{AT_HOME}:8080")
    assert (at_home["state"], at_home["name"], at_home["password"]) == ("wifi", SSID, None)
    assert box.run("nft list ruleset; pgrep -f listen-addres[s] || true") == ""
    phone.leave()


def test_when_the_router_goes_the_hotspot_opens_and_a_phone_on_it_keeps_it_open(box, phone):
    radios.stop_router(box)
    until_on(box, "pibox-hotspot")
    join_the_box(box, phone)
    radios.start_router(box)
    time.sleep(UNUSED_S + 40)
    this_time = f"_SYSTEMD_INVOCATION_ID={box.run('systemctl show -P InvocationID phone')}"
    assert box.run(f"journalctl {this_time} | grep -o 'EVENT-.*CONNECTED'") == "EVENT-CONNECTED"
    assert status(phone)["state"] == "hotspot"


def test_once_the_phone_has_left_the_box_goes_home(box, phone):
    phone.leave()
    until_on(box, f"pibox: {SSID}")


def test_a_network_that_is_forgotten_brings_the_hotspot_back(box, phone):
    phone.join(SSID, PASSWORD)
    phone.ask(f"http://{AT_HOME}:8080/api/setup/wifi/forget", {"name": SSID})
    until_on(box, "pibox-hotspot")
    assert box.run(f"ls {KEYFILES}") == ""


def test_a_network_and_the_country_outlast_a_power_cut_straight_after_joining(box, phone):
    join_the_box(box, phone)
    assert not re.search(f"horse 7|{own_wifi(box)[1]}", box.run("journalctl --all"))
    box.run("sync")
    before = box.log().count("My address is")
    phone.ask(f"{PAGES}/api/setup/wifi/join", {"name": SSID, "password": PASSWORD})
    box.until(lambda: box.log().count("My address is") > before, "the box to be at home")
    cut_the_power(box)
    radios.fit(box)
    radios.start_router(box)
    until_on(box, f"pibox: {SSID}")
    assert country(box) == "DE"


def test_imagers_network_outlasts_the_emptying_of_netplans_file(box):
    name = f"netplan-wlan0-{SSID}"
    box.run("apt-get update; apt-get install --yes --no-install-recommends netplan.io")
    box.machine.write("/etc/netplan/90-imager.yaml", IMAGERS.encode())
    box.run(f"nmcli connection delete 'pibox: {SSID}'; netplan generate; nmcli connection reload")
    until_on(box, name)
    box.until(lambda: box.run(f"ls {KEYFILES}").startswith("pibox-kept-"), "the copy")
    assert box.run(f"nmcli -g NAME connection show | grep {SSID}") == name
    box.run(": >/etc/netplan/90-imager.yaml; sync")
    cut_the_power(box)
    assert box.machine.attempt("ls /run/NetworkManager/system-connections/netplan-*").status
    radios.fit(box)
    radios.start_router(box)
    until_on(box, name)


def test_a_file_from_notepad_presets_the_hotspot_and_opens_it_though_home_is_in_reach(box, phone):
    box.machine.write("/boot/firmware/pibox-wifi.txt", PRESET.encode("utf-16"))
    box.run("systemctl restart pibox")
    until_on(box, "pibox-hotspot")
    join_the_box(box, phone, "Café Box", "it's our party")
    assert country(box) == "JP"


def test_uninstalling_closes_the_hotspot_and_keeps_the_known_network(box, phone):
    box.run("pibox install --uninstall")
    box.until(lambda: not phone.is_joined, "the phone to be dropped")
    assert box.run("nmcli -g NAME connection show | grep -vx lo") == f"netplan-wlan0-{SSID}"
    assert box.run("nft list ruleset; pgrep -f listen-addres[s] || true") == ""
    for path in FILES.values():
        box.run(f"test ! -e /{path}")
