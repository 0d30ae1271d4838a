"""The USB panel. The box is in this process, where the devices' stand-in is."""

import errno

import pytest
from playwright.sync_api import expect

from tests.appliance.live import PluggableSpeaker
from tests.devices.usb.standin import BUZZ, ENCODER, KEYBOARD, PAD, TRIGGER, ports
from tests.devices.usb.usb_box import usb_box
from tests.web.boxes import until
from tests.web.threaded import on_a_thread

__all__ = ["ports"]
NAME = "<b>Kit</b> " + "W" * 60


@pytest.fixture
def box(ports, monkeypatch):
    monkeypatch.setattr("pibox.daemon.sound.Speaker", PluggableSpeaker)
    with on_a_thread(lambda pages: usb_box(ports, pages)) as box:
        yield box


def test_a_host_corrects_a_guess_takes_a_keyboard_and_picks_their_button(box, ports, phone):
    phone.on("dialog", lambda dialog: dialog.accept())
    phone.goto(f"{box.address}/setup#seats")
    panel = phone.get_by_role("region", name="USB buttons")
    expect(panel).to_contain_text("Plug in Buzz!")
    kit, keyboard, _ = map(ports.plug, (ENCODER._replace(name=NAME), KEYBOARD, BUZZ))
    ports.plug(PAD, prepare=lambda device: setattr(device, "refusal", errno.EACCES))
    expect(panel).to_contain_text(f"The box may not read {PAD.name}.")
    seats = panel.locator(".usb-device", has_text=NAME).locator(".badge")

    until(lambda: box.plug_of(kit).reader)
    kit.tap(TRIGGER, TRIGGER + 1)
    expect(seats).to_have_text(["1", "2"])
    panel.get_by_role("group", name=NAME).get_by_role("button", name="One seat").click()
    expect(seats).to_have_text(["1"])

    panel.get_by_label("Give a spare button to").select_option(label="The host")
    expect(panel).to_contain_text("Press a spare button for the host.")
    kit.tap(TRIGGER + 9)
    expect(seats).to_have_text(["H", "1"])

    assert keyboard.openings == 0
    uses = panel.get_by_role("group", name=KEYBOARD.name)
    uses.get_by_role("button", name="Code scanner").click()
    until(lambda: keyboard.is_open)
    expect(panel).to_contain_text("Ctrl-C on it gives it back")
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")
    uses.get_by_role("button", name="Not used").click()
    until(lambda: not keyboard.is_open)

    api = f"{box.address}/api/setup/usb"
    first = phone.request.get(api).json()["devices"][0]["id"]
    for path, wish, status in (
        (f"devices/{first}", {"use": "scanner"}, 400),
        (f"devices/{first}", {"use": "toaster"}, 400),
        ("devices/gone", {"use": "off"}, 404),
        ("next-button", {"seat": 13}, 400),
    ):
        assert phone.request.put(f"{api}/{path}", data=wish).status == status


def test_a_demo_says_that_it_has_no_usb(developer):
    host = developer()
    assert host.ask("GET", "usb").json["available"] is False
    assert host.ask("PUT", "usb/next-button", {"seat": 1}).status == 409
