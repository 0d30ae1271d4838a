"""The Bluetooth panel, on an installed box with stand-ins for BlueZ and BlueALSA."""

from playwright.sync_api import expect

from benchmarks.virtual_bluez import VirtualBluetooth, on_a_thread
from tests.private_bus import bus

__all__ = ["bus"]
NAME = "<b>Anna</b>’s" + "W" * 27


def test_a_host_links_a_phone_sees_it_and_forgets_it(bus, owner, phone):
    air = VirtualBluetooth(bus.address)
    with on_a_thread(air) as do:
        host = owner("--appliance", page=phone)
        host.open("game")
        host.press("Link a phone")
        host.sees("choose “pibox”")
        dj = air.phone(NAME)
        assert do(dj.pair)
        assert do(dj.connect)
        host.sees(f"{NAME} is linked.")
        assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")

        do(dj.play, "Waterloo", "ABBA")
        host.box.wait_for("round_started")
        assert "Waterloo" not in f"{host.ask('GET', 'bluetooth').json} {phone.content()}"

        host.press("Forget phones")
        host.sees("Link the DJ’s phone")
        assert not do(dj.connect)

        do(air.bluealsa.stop)
        host.sees("BlueALSA, which takes a phone's sound, is not running.")
        expect(phone.get_by_role("button", name="Link a phone")).to_have_count(0)
        assert host.ask("POST", "bluetooth/pairing", {}).status == 409


def test_a_demo_says_that_it_is_no_speaker(developer):
    host = developer()
    assert host.ask("GET", "bluetooth").json["trouble"] == "not_installed"
    for method, path in (("POST", "bluetooth/pairing"), ("DELETE", "bluetooth/phones")):
        answer = host.ask(method, path)
        assert (answer.status, "installed box" in answer.json["error"]) == (409, True)
