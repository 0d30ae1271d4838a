"""Stand-ins for nmcli, iw and systemctl, written from their manuals. Their world is one JSON file.

Like the real nmcli, this keeps a `save no` profile in memory until it is modified, takes the radio
from the active profile when another comes up, reads `passwd-file` with C-style escapes, and cannot
scan as an access point. It never joins a network by itself. Asked for a password, it prints an
empty line, as the real one does now and then.
"""

import codecs
import json
import os
import sys
import time

world = {}
KEY_MGMT, SSID = "802-11-wireless-security.key-mgmt", "802-11-wireless.ssid"
SECURITY = {None: "", "wpa-psk": "WPA2", "sae": "WPA3", "wpa-eap": "WPA2 802.1X"}


def world_file(ending=""):
    return os.environ["NMCLI_WORLD"] + ending


def finish(status=0, error=None):
    # pathlib would double the time that this takes to start.
    with open(world_file(".new"), "w") as file:  # noqa: PTH123
        json.dump(world, file)
    os.replace(world_file(".new"), world_file())  # noqa: PTH105
    if error:
        print(f"Error: {error}", file=sys.stderr)
    sys.exit(status)


def find(how, name):
    key = {"id": "connection.id", "uuid": "uuid"}[how]
    for profile in world["profiles"]:
        if profile[key] == name:
            return profile
    return finish(10, f"unknown connection '{name}'.")


def active():
    return find("uuid", world["active"]) if world["active"] else {}


def is_access_point(profile):
    return profile.get("802-11-wireless.mode") == "ap"


def pairs(words):
    return dict(zip(words[::2], words[1::2], strict=True))


def add(properties):
    if not world["authorized"]:
        finish(4, "Failed to add 'pibox-trial' connection: Insufficient privileges")
    assert properties.pop("type") == "wifi"
    on_disk = properties.pop("save", "yes") == "yes"
    world["profiles"].append(properties | {"uuid": os.urandom(8).hex(), "on_disk": on_disk})


def up(profile, options):
    while os.access(world_file(".slow"), os.F_OK):
        time.sleep(0.01)
    if world["radio"] != "enabled":
        finish(4, "Connection activation failed: No suitable device found.")
    world["active"] = None
    if options.get("passwd-file") == "/dev/stdin":
        for line in sys.stdin:
            key, _, secret = line.encode().partition(b":")
            assert key == b"802-11-wireless-security.psk"
            profile["psk"] = codecs.escape_decode(secret.strip())[0].decode()
    if not is_access_point(profile):
        associate(profile, world["in_reach"].get(profile[SSID]), "passwd-file" in options)
    elif world["access_point"] == "fails":
        finish(4, "Connection activation failed: 802.1X supplicant took too long to authenticate")
    world["active"] = profile["uuid"]


def associate(profile, network, has_password):
    if not network or (network["hidden"] and profile["802-11-wireless.hidden"] != "yes"):
        finish(4, "Connection activation failed: The Wi-Fi network could not be found")
    if (profile.get(KEY_MGMT), profile.get("psk")) != (network["key_mgmt"], network["psk"]):
        if has_password and profile.get("psk"):
            finish(3, "Timeout expired (50 seconds)")
        finish(4, "Connection activation failed: Secrets were required, but not provided")
    if world["no_addresses"]:
        world["active"] = profile["uuid"]
        finish(3, "Timeout expired (50 seconds)")


def show_device(name, kind, state, connection="", address=None):
    print(f"GENERAL.DEVICE:{name}\nGENERAL.TYPE:{kind}\nGENERAL.STATE:{state} (some words)")
    print(f"GENERAL.CONNECTION:{connection}")
    if address:
        print(f"IP4.ADDRESS[1]:{address}")
    if kind == "wifi":
        print(f"WIFI-PROPERTIES.AP:{'yes' if world['access_point'] else 'no'}")
    print()


def show_devices():
    if profile := active():
        address = profile.get("ipv4.addresses", "192.0.2.7/24")
        show_device(
            "wlan0", "wifi", 70 if world["no_addresses"] else 100, profile["connection.id"], address
        )
    elif world["radio"]:
        show_device("wlan0", "wifi", world["idle_state"] if world["radio"] == "enabled" else 20)
    cable = world["cable"]
    show_device("eth0", "ethernet", cable or 20, "", "203.0.113.5/24" if cable else None)
    show_device("lo", "loopback", 100, "lo", "127.0.0.1/8")
    show_device("docker0", "bridge", 100, "docker0", "172.17.0.1/16")


def scan():
    for ssid, network in ({} if is_access_point(active()) else world["in_reach"]).items():
        name = "" if network["hidden"] else ssid.encode().hex().upper()
        print(f"{name}:{network['channel']}:70:{SECURITY[network['key_mgmt']]}")


def nmcli(words):
    if not world["running"]:
        finish(8, "NetworkManager is not running.")
    options = {}
    while words[0].startswith("--"):
        option, *words = words
        if option not in ("--terse", "--show-secrets"):
            options[option], *words = words
    match words:
        case ["connection", "show"]:
            for each in world["profiles"]:
                is_active = "yes" if each["uuid"] == world["active"] else "no"
                print(f"{each['uuid']}:{is_active}:802-11-wireless:{each['connection.id']}")
        case ["connection", "show", how, name]:
            for key in options["--get-values"].split(","):
                print(find(how, name).get(key, ""))
        case ["connection", "add", *rest]:
            add(pairs(rest))
        case ["connection", "up", how, name, *rest]:
            up(find(how, name), pairs(rest))
        case ["connection", "modify", how, name, *rest]:
            find(how, name).update(pairs(rest), on_disk=True)
        case ["connection", "delete", how, name]:
            if (profile := find(how, name)) == active():
                world["active"] = None
            world["profiles"].remove(profile)
        case ["radio", "wifi"]:
            print(world["radio"] or "enabled")
        case ["radio", "wifi", "on"]:
            world["radio"] = "enabled"
        case ["device", "show"]:
            show_devices()
        case ["device", "wifi", "list", "--rescan", "yes"]:
            scan()
        case _:
            finish(2, f"argument '{words}' not understood.")


def iw(words):
    match words:
        case ["dev", "wlan0", "station", "dump"] if world["phones"] is not None:
            print("Station 02:00:00:00:02:00 (on wlan0)\n" * world["phones"], end="")
        case ["reg", "get"]:
            print(f"global\ncountry {world['country']}: DFS-UNSET")
        case _:
            finish(161, "Operation not supported")


def systemctl(words):
    *_, verb, unit = words
    if words[0] == "show":
        print("loaded" if world["installed"] else "not-found")
    elif unit in world["failing"]:
        finish(1, f"Job for {unit} failed.")
    elif unit.startswith("pibox-country@"):
        world["country"] = unit[14:16]
    elif unit == "pibox-keep-wifi.service":
        world["flushed"] = [each["connection.id"] for each in world["profiles"] if each["on_disk"]]
    else:
        # dnsmasq listens only on an address that is up as it starts.
        world["serves_names"] = verb == "start" and "ipv4.addresses" in (active() or {})


def main(program, *words, **seen):
    with open(world_file()) as file:  # noqa: PTH123
        world.clear()
        world.update(json.load(file), **seen)
    world["calls"].append([program, *words])
    {"nmcli": nmcli, "iw": iw, "systemctl": systemctl}[program](words)
    finish()


if __name__ == "__main__":
    main(*sys.argv[1:], environment=dict(os.environ))
