import logging
import re

import pytest

from pibox.appliance.wifi import OutOfReach, WifiError, WrongPassword, desk, joining, timing, tools
from pibox.appliance.wifi.code import Network, parse_code
from pibox.appliance.wifi.desk import wifi
from pibox.appliance.wifi.joining import TRIAL
from pibox.daemon import first_switch_on
from pibox.daemon.service import Service
from pibox.files import paths
from pibox.model import events
from pibox.model.codes import Control
from pibox.model.commands import JoinWifi
from pibox.model.inputs import HOST, Edge, Obey, Seen
from tests.appliance.air import HOME, world, world_in_this_process
from tests.appliance.live import SETTINGS, live_box, on_a_loop, until, write_settings

__all__ = ["world", "world_in_this_process"]
PSK = ("wpa-psk",)


def join(network):
    joining.join([network])


def test_a_joined_network_is_saved_for_the_next_boot_beside_the_old_one(world):
    world.broadcast("Friend", " back\\n slash é ")
    join(Network("Friend", PSK, " back\\n slash é "))
    assert world["profiles"] == [HOME, world.active]
    assert world.active["on_disk"]
    assert world.active["connection.autoconnect"] == "yes"
    assert world.active["psk"] == " back\\n slash é "


def test_a_wrong_password_leaves_the_working_profile_saved_and_active(world):
    with pytest.raises(WrongPassword):
        join(Network("Home", PSK, "wrong password"))
    assert world["profiles"] == [HOME]
    assert world.active == HOME


def test_a_new_password_replaces_the_old_profile_and_a_trial_that_was_cut_short(world):
    world.change(profiles=[HOME, HOME | {"uuid": "left", "connection.id": TRIAL}])
    world.broadcast("Home", "new password")
    join(Network("Home", PSK, "new password"))
    assert [each["psk"] for each in world["profiles"]] == ["new password"]


def test_an_open_hidden_network_is_joined_with_the_radio_off_at_first(world):
    world.change(radio="disabled", active=None)
    world.broadcast("Attic", None, None, hidden=True)
    join(Network("Attic", hidden=True))
    assert world.active["802-11-wireless.ssid"] == "Attic"


@pytest.mark.parametrize("offered", ["sae", "wpa-psk"])
def test_wpa3_is_tried_before_wpa2(world, offered):
    world.broadcast("Both", "password1", offered)
    join(Network("Both", ("sae", "wpa-psk"), "password1"))
    tried = [call[-1] for call in world["calls"] if "add" in call]
    assert tried == (["sae"] if offered == "sae" else ["sae", "wpa-psk"])
    assert len(world["profiles"]) == 2


@pytest.mark.parametrize("ssid", ["--help", "home-uuid", "$(x) `y` a:b\\", TRIAL])
def test_a_network_name_is_only_text(world, ssid):
    world.broadcast(ssid, "password1")
    join(Network(ssid, PSK, "password1"))
    assert world["profiles"] == [HOME, world.active]
    assert world.active["802-11-wireless.ssid"] == ssid


@pytest.mark.parametrize(
    ("broken", "cure"),
    [({"running": False}, "start NetworkManager"), ({"authorized": False}, "pibox install")],
)
def test_a_refusal_comes_with_its_cure(world, broken, cure):
    world.change(**broken)
    with pytest.raises(WifiError, match=cure):
        join(Network("Home", PSK, "old password"))


def test_no_nmcli_comes_with_its_cure(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(WifiError, match="apt install network-manager"):
        join(Network("Home"))


def test_a_networkmanager_that_hangs_is_given_up(world, monkeypatch):
    monkeypatch.setattr(tools, "PATIENCE_S", 0.3)
    world.slow.touch()
    with pytest.raises(WifiError, match="nmcli does not answer"):
        tools.call("nmcli", "connection", "up", "uuid", "home-uuid")


@pytest.mark.parametrize(
    ("code", "name", "password"),
    [
        ("WIFI:T:WPA;S:My%20Home;P:semi%3Bcolon;;", "My Home", "semi;colon"),
        ("WIFI:T:WPA;S:Cafe;P:100%25sure;;", "Cafe", "100%25sure"),
        ('WIFI:T:WPA;S:"Cafe";P:password1;;', '"Cafe"', "password1"),
        ('WIFI:T:WPA;S:"Cafe";P:"password1";;', "Cafe", '"password1"'),
    ],
)
@pytest.mark.usefixtures("world_in_this_process")
def test_the_reading_of_a_code_that_works_is_kept(world, code, name, password):
    world.broadcast(name, password)
    joining.join(parse_code(code))
    assert (world.active["802-11-wireless.ssid"], world.active["psk"]) == (name, password)
    assert world["profiles"] == [HOME, world.active]
    assert {call[call.index("802-11-wireless.ssid") + 1] for call in added(world)} == {name}


@pytest.mark.usefixtures("world_in_this_process")
def test_the_reading_that_was_in_reach_gives_the_reason(world):
    with pytest.raises(WrongPassword):
        joining.join(parse_code('WIFI:S:"Home";P:password1;;'))
    with pytest.raises(OutOfReach):
        join(Network("Away"))


@pytest.mark.usefixtures("world_in_this_process")
def test_a_router_that_gives_no_address_is_not_blamed_on_the_password(world):
    world.change(no_addresses=True)
    with pytest.raises(WifiError, match="Timeout expired"):
        join(Network("Home", PSK, "old password"))
    assert world["profiles"] == [HOME]


def added(world):
    return [call for call in world["calls"] if "add" in call]


async def show_with_the_host_down(box, code):
    before = len(box.all(JoinWifi))
    box.pins.factory.pin(16).drive_low()

    def is_taken():
        box.post(Seen, (code,))
        return len(box.all(JoinWifi)) > before

    await until(is_taken)


@on_a_loop
async def test_the_box_plays_on_while_it_joins_and_then_says_its_address(world, home, caplog):
    caplog.set_level(logging.DEBUG)
    world.broadcast("Friend", "hunter2hunter2")
    world.slow.touch()
    async with live_box(wifi) as box:
        await show_with_the_host_down(box, "WIFI:T:WPA;S:Friend;P:hunter2hunter2;;")
        await show_with_the_host_down(box, "WIFI:S:Friend;T:WPA;P:hunter2hunter2;;")
        box.post(Obey, Control.LOUDER)
        await until(lambda: "Joining the Wi-Fi." in box.said and "Volume 80." in box.said)
        world.slow.unlink()
        await until(lambda: "My address is 192.0.2.7." in box.said)
    assert sum("add" in call for call in world["calls"]) == 1
    stored = [path.read_bytes() for path in home.rglob("*") if path.is_file()]
    traces = (world["calls"], world["environment"], box.outputs, caplog.text, stored)
    assert "hunter2" not in repr(traces)


@on_a_loop
async def test_a_wrong_password_and_a_bad_code_are_spoken_faults(world):
    async with live_box(wifi) as box:
        await show_with_the_host_down(box, "WIFI:T:WPA;S:Home;P:hunter2hunter2;;")
        await until(lambda: box.faults("wifi_failed"))
        await show_with_the_host_down(box, "WIFI:T:WEP;S:Home;P:hunter2hunter;;")
        await until(lambda: box.said.count("I could not join that Wi-Fi.") == 2)
    assert "did not take the password" in box.faults("wifi_failed")[0]
    assert "not WEP" in box.faults("wifi_failed")[1]
    assert "hunter2" not in repr(box.all(events.Event))


@on_a_loop
async def test_a_box_that_is_asked_too_early_says_its_password_later_and_only_aloud(
    world, caplog, monkeypatch
):
    caplog.set_level(logging.DEBUG)
    spoken = []
    monkeypatch.setattr(Service, "speak", lambda _, words: spoken.append(words))
    monkeypatch.setattr(desk, "SEARCHING_S", 0.01)
    world.as_new()
    async with live_box(wifi) as box:
        await until(lambda: box.service.network.status.has_radio)
        box.post(Obey, Control.ADDRESS)
        await until(lambda: any("still looking" in each for each in box.said))
        monkeypatch.setattr(timing, "NOTHING_KNOWN_S", 0)
        await until(lambda: len(spoken) == 2)
    own = world.active
    heard = [re.sub(r"\D", "", each) for each in spoken]
    assert (f"pibox-{heard[0]}", heard[1]) == (own["802-11-wireless.ssid"], own["psk"])
    traces = repr((world["calls"], world["environment"], box.outputs, caplog.text))
    assert own["psk"] not in traces
    assert "Its password is" not in traces


@pytest.mark.parametrize(
    ("was_pressed", "wiring", "words"),
    [
        (True, "", "Ask for my address"),
        (False, "", "My address is"),
        (True, "host: {button: 2}", "My address is"),
        (True, "host: {button: null}", "My address is"),
    ],
)
@on_a_loop
async def test_a_box_with_no_button_to_ask_with_says_the_way_in_unasked(
    world, monkeypatch, was_pressed, wiring, words
):
    if was_pressed:
        async with live_box() as box:
            box.post(Edge, HOST, True)
            await until(lambda: (paths.cache_folder() / "host-button").exists())
    monkeypatch.setattr(timing, "NOTHING_KNOWN_S", 0)
    monkeypatch.setattr("pibox.daemon.address.own_address", lambda: "10.10.10.10")
    world.as_new()
    write_settings(SETTINGS + wiring)
    async with live_box(wifi) as box:
        await until(lambda: any("address" in each for each in box.said))
    assert [words in each for each in box.said if "address" in each] == [True]


@on_a_loop
async def test_a_guide_that_goes_on_at_the_camera_does_not_keep_the_way_in_back(world, monkeypatch):
    monkeypatch.setattr(timing, "NOTHING_KNOWN_S", 0)
    monkeypatch.setattr("pibox.daemon.address.own_address", lambda: "10.10.10.10")
    world.as_new()
    first_switch_on.note_wiring_done()
    async with live_box(wifi) as box:
        await until(lambda: any("My address is" in each for each in box.said))


@on_a_loop
async def test_a_computer_on_which_pibox_is_not_installed_opens_no_hotspot(
    world, home, monkeypatch
):
    monkeypatch.setattr(timing, "NOTHING_KNOWN_S", 0)
    world.as_new()
    world.change(installed=False)
    async with live_box(wifi) as box:
        await until(lambda: box.service.network.status.state != "searching")
    assert (world["radio"], world["profiles"]) == ("disabled", [])
    assert not (home / "wifi.json").exists()
