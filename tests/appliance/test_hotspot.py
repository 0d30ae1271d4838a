"""When the box opens its own Wi-Fi, and when it leaves things alone. The clock is the test's."""

import re
from pathlib import Path

import pytest

import pibox
from pibox.appliance.install.wifi import HOTSPOT_UNIT
from pibox.appliance.wifi import timing
from pibox.appliance.wifi.hotspot import quietest_channel
from pibox.appliance.wifi.keeper import WifiKeeper
from pibox.appliance.wifi.nmcli import Beacon
from pibox.appliance.wifi.preset import Preset
from pibox.appliance.wifi.record import load_record
from pibox.appliance.wifi.spoken import introduction
from pibox.daemon.network import HOTSPOT_ADDRESS, PORTAL_PORT, Hotspot
from pibox.model.inputs import AddressFound, Cured, Notice
from tests.appliance.air import HOME, world, world_in_this_process
from tests.table import phrases

__all__ = ["world", "world_in_this_process"]
pytestmark = pytest.mark.usefixtures("world_in_this_process")
HOUR_S = 3600


class Kept(WifiKeeper):
    def __init__(self, **preset):
        self.now_s, self.posted = 0, []
        super().__init__(self.posted.append, self.announce, lambda: self.now_s)
        self.begin(Preset(**preset))
        self.look()

    def announce(self):
        self.posted.append(Notice(0, "hotspot_open"))

    def after(self, seconds):
        self.now_s += seconds
        self.look()
        return self.status.state

    @property
    def told(self):
        return [each.key for each in self.posted if isinstance(each, Notice)]


@pytest.fixture
def at_a_party(world):
    world.change(in_reach={}, active=None)
    box = Kept()
    assert box.after(timing.KNOWN_S) == "hotspot"
    return box


def changes(world):
    return [call for call in world["calls"] if {"add", "up", "delete", "modify", "on"} & {*call}]


def test_a_new_box_switches_its_radio_on_and_opens_wpa2_on_a_channel_for_any_country(world, home):
    world.as_new()
    box = Kept()
    assert (box.after(timing.NOTHING_KNOWN_S - 1), box.after(1)) == ("searching", "hotspot")
    own = world.active
    assert re.fullmatch(r"pibox-\d{4} \d{12}", f"{own['802-11-wireless.ssid']} {own['psk']}")
    assert (own["802-11-wireless.band"], own["802-11-wireless.channel"]) == ("bg", "1")
    assert (own["802-11-wireless-security.proto"], own["on_disk"]) == ("rsn", False)
    assert world["serves_names"]
    assert (home / "wifi.json").stat().st_mode & 0o077 == 0
    world.change(calls=[])
    assert (box.after(HOUR_S), changes(world), box.told) == ("hotspot", [], ["hotspot_open"])


@pytest.mark.parametrize(
    ("where", "preset", "state"),
    [
        ({}, {}, "wifi"),
        ({"active": None, "radio": "disabled", "cable": 100}, {}, "cable"),
        # A cable that something other than NetworkManager runs.
        ({"active": None, "cable": 10}, {}, "cable"),
        ({"active": None, "radio": None}, {}, "offline"),
        ({"active": None, "idle_state": 10}, {}, "offline"),
        ({"active": None, "access_point": False}, {}, "offline"),
        ({"running": False}, {}, "offline"),
        ({"active": None, "radio": "disabled"}, {"may_open": False}, "offline"),
    ],
)
def test_a_box_that_needs_no_hotspot_or_can_have_none_is_left_alone(world, where, preset, state):
    world.change(**where)
    box = Kept(**preset)
    assert (box.after(HOUR_S), changes(world), box.posted) == (state, [], [])


def test_a_box_that_no_phone_can_reach_at_home_is_told_to_open_its_own_first(world):
    box = Kept(opens_first=True)
    assert box.after(timing.NOTHING_KNOWN_S) == "hotspot"
    assert (box.after(timing.UNUSED_S - 1), box.told) == ("hotspot", ["hotspot_open"])
    assert [each.name for each in box.status.networks if each.is_known] == ["Home"]
    world.change(calls=[])
    again = Kept(opens_first=True)
    assert (again.status.state, changes(world)) == ("hotspot", [])
    assert (again.after(timing.UNUSED_S), again.after(HOUR_S)) == ("wifi", "wifi")


@pytest.mark.parametrize(("failures", "state"), [(1, "hotspot"), (timing.FIRST_TRIES, "wifi")])
def test_opening_first_is_tried_again_but_not_for_ever(world, failures, state):
    world.change(failing=[HOTSPOT_UNIT])
    box = Kept(opens_first=True)
    for _ in range(failures):
        assert (box.after(timing.RETRY_S), box.after(1)) == ("offline", "offline")
        assert world["profiles"] == [HOME]
    world.change(failing=[])
    assert box.after(timing.RETRY_S) == state


def test_a_hotspot_that_will_not_open_first_is_complained_of_once(world):
    world.change(failing=[HOTSPOT_UNIT])
    box = Kept(opens_first=True)
    for _ in range(timing.FIRST_TRIES):
        box.after(timing.RETRY_S)
        world.change(active=HOME["uuid"])
        assert box.after(1) == "wifi"
    assert (box.told, box.status.problem) == (["no_hotspot"], None)


def test_a_network_that_the_owner_has_chosen_is_not_left_to_open_first(world):
    world.change(failing=[HOTSPOT_UNIT])
    world.broadcast("Friend", "right password")
    box = Kept(opens_first=True)
    assert box.after(timing.RETRY_S) == "offline"
    world.change(failing=[])
    box.join_typed("Friend", "right password")
    assert (box.after(HOUR_S), box.status.name) == ("wifi", "Friend")


def test_a_slow_join_is_waited_for_but_not_for_ever(world):
    world.change(in_reach={}, active=None, idle_state=70)
    box = Kept()
    assert (box.after(timing.KNOWN_S), box.after(timing.CONNECTING_S)) == ("searching", "hotspot")


def test_the_router_goes_away_and_comes_back(world):
    box = Kept()
    world.change(in_reach={}, active=None)
    assert (box.after(HOUR_S), box.after(timing.KNOWN_S)) == ("searching", "hotspot")
    assert box.after(timing.UNUSED_S) == "hotspot"
    world.broadcast("Home", "old password")
    assert (box.after(timing.UNUSED_S - 1), box.after(1)) == ("hotspot", "wifi")
    assert (world["profiles"], world["serves_names"]) == ([HOME], False)
    assert (box.hotspot, box.told) == (None, ["hotspot_open"])


@pytest.mark.parametrize("phones", [1, None], ids=["a phone", "the radio does not say"])
def test_a_hotspot_in_use_is_never_dropped(world, at_a_party, phones):
    world.broadcast("Home", "old password")
    world.change(phones=phones, cable=100, calls=[])
    at_a_party.scan()
    assert (at_a_party.after(HOUR_S), at_a_party.after(HOUR_S)) == ("hotspot", "hotspot")
    world.change(phones=0)
    assert (at_a_party.after(timing.UNUSED_S - 1), changes(world)) == ("hotspot", [])
    at_a_party.after(1)
    assert (at_a_party.after(0), world["profiles"]) == ("cable", [HOME])


def test_a_home_whose_password_has_changed_is_tried_less_and_less_often(world, at_a_party):
    world.broadcast("Home", "new password")
    assert at_a_party.after(timing.UNUSED_S) == "hotspot"
    world.change(calls=[])
    assert (at_a_party.after(timing.UNUSED_S), changes(world)) == ("hotspot", [])
    assert HOME in world["profiles"]


def test_a_restart_takes_the_hotspot_over_unless_its_password_has_changed(world, at_a_party):
    world.broadcast("Neighbour", "password1")
    at_a_party.after(timing.UNUSED_S)
    world.change(calls=[], phones=1)
    restarted = Kept()
    assert (restarted.hotspot, changes(world)) == (at_a_party.hotspot, [])
    assert [each.name for each in restarted.status.networks] == ["Neighbour", "Home"]
    assert Kept(password="our own words").after(timing.KNOWN_S) == "searching"
    assert world.active is None


@pytest.mark.parametrize(
    "change", [{"name": "Cafe Box"}, {"password": "other words"}, {"may_open": False}]
)
def test_a_restart_keeps_a_preset_hotspot_open_until_its_file_changes(world, change):
    preset = {"name": "Café Box", "password": "our own words"}
    world.change(in_reach={}, active=None)
    Kept(**preset).after(timing.KNOWN_S)
    world.change(calls=[])
    assert (Kept(**preset).hotspot, changes(world)) == (Hotspot(**preset), [])
    assert (Kept(**preset | change).hotspot, world.active) == (None, None)


def test_a_hotspot_that_a_killed_daemon_left_half_open_gets_its_name_server(world, at_a_party):
    world.change(serves_names=False)
    assert (Kept().status.state, world["serves_names"]) == ("hotspot", True)


def test_a_wrong_password_brings_the_hotspot_back_and_the_right_one_moves_the_box(world):
    world.as_new()
    world.broadcast("Friend", "right password")
    box = Kept()
    box.after(timing.NOTHING_KNOWN_S)
    assert [each.name for each in box.status.networks] == ["Home", "Friend"]
    own = box.hotspot

    box.join_typed("Friend", "wrong password")
    assert (box.hotspot, world.active["psk"], len(world["profiles"])) == (own, own.password, 1)
    assert box.status.failure.startswith("'Friend': The network did not take the password.")
    assert box.told[-2:] == ["wifi_failed", "wifi_wrong_password"]

    box.join_typed("Friend", "right password")
    assert (box.status.state, box.status.name, box.status.failure) == ("wifi", "Friend", None)
    assert box.posted[-1] == AddressFound(box.posted[-1].t_ns, "192.0.2.7")
    assert (world["flushed"], world["serves_names"]) == (["pibox: Friend"], False)

    box.forget("Friend")
    assert (world["flushed"], box.after(0)) == ([], "searching")


def test_a_known_network_is_rejoined_with_no_password(world, at_a_party):
    world.broadcast("Home", "old password")
    at_a_party.join_typed("Home", "")
    assert (world.active, world["profiles"]) == (HOME, [HOME])


@pytest.mark.parametrize(
    "broken",
    [{"access_point": "fails"}, {"failing": ["pibox-hotspot.service"]}, {"authorized": False}],
)
def test_a_hotspot_that_will_not_open_is_one_fault_until_it_does(world, broken):
    world.as_new()
    world.change(**broken)
    box = Kept()
    assert (box.after(timing.NOTHING_KNOWN_S), box.after(timing.RETRY_S)) == ("offline", "offline")
    assert (box.told, world["profiles"], world["serves_names"]) == (["no_hotspot"], [], False)
    assert box.status.problem
    world.change(access_point=True, failing=[], authorized=True)
    assert (box.after(timing.RETRY_S), box.status.problem) == ("hotspot", None)
    assert [each.key for each in box.posted if isinstance(each, Cured)] == ["no_hotspot"]


def test_the_country_that_was_named_last_is_named_again_at_each_start(world):
    world.change(country="FR")
    assert Kept().status.country == "FR"
    Kept(country="DE").set_country("AT")
    world.change(country="00")
    assert (Kept(country="DE").status.country, world["country"]) == ("AT", "AT")
    assert load_record(Preset(country="CH")).country == "CH"


@pytest.mark.parametrize("damage", [b"", b"\xff", b'{"name":"x","password":"short"}'])
def test_a_password_lasts_and_a_damaged_one_is_made_anew(home, damage):
    first = load_record(Preset())
    assert load_record(Preset()) == first
    (home / "wifi.json").write_bytes(damage)
    second = load_record(Preset())
    assert second.password != first.password
    assert load_record(Preset()) == second


def test_the_channel_is_the_quietest_of_three():
    def among(*channels):
        return quietest_channel([Beacon("", channel, 50, "") for channel in channels])

    assert (among(), among(6, 36), among(1, 6), among(4, 13, 11)) == (6, 1, 11, 1)


def test_a_password_is_spelt_so_that_it_can_be_typed():
    assert introduction(Hotspot("pibox-0412", "aB 7-x#!9"), phrases("en")) == [
        "Join my Wi-Fi, pibox 0 4 1 2.",
        "Its password is A, capital B, space, 7. dash, X, number sign, exclamation mark. 9.",
    ]


def test_the_systems_files_have_the_same_address_and_port():
    folder = Path(pibox.__file__).parent.with_name("systemd")
    assert f"dnat to {HOTSPOT_ADDRESS}:{PORTAL_PORT}\n" in (folder / "hotspot.nft").read_text()
    assert f"--listen-address={HOTSPOT_ADDRESS} " in (folder / "pibox-hotspot.service").read_text()
