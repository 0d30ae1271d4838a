"""The speaker's panel. The box is in this process, where the cards' stand-in is."""

import pytest
from playwright.sync_api import expect

from pibox.files import paths
from tests.appliance.live import SETTINGS, live_box, write_settings
from tests.devices.sound import pi_cards as pi
from tests.devices.sound.pi_cards import USB_ID, pi4, until
from tests.web.conftest import PHONE
from tests.web.threaded import on_a_thread

__all__ = ["pi4"]
NAME = "<b>Loud</b> " + "W" * 19


@pytest.fixture
def box(pi4):
    write_settings(SETTINGS.replace("no such card", "default"))
    with on_a_thread(live_box) as box:
        yield box


def test_the_guides_last_page_asks_about_a_speaker_that_is_only_a_guess(box, new_page):
    phone = new_page(PHONE)
    phone.goto(f"{box.address}/setup#welcome")
    expect(phone.get_by_text("only guessed its speaker")).to_be_visible()
    phone.get_by_role("radio", name="Headphone jack").click()
    expect(phone.get_by_role("status")).to_contain_text("In use: Headphone jack")
    phone.reload()
    expect(phone.get_by_text("The box is ready")).to_be_visible()
    expect(phone.get_by_text("only guessed its speaker")).to_have_count(0)


def test_an_owner_hears_which_speaker_plays_and_chooses_another(box, pi4, new_page):
    phone = new_page(PHONE, allow="status of 409")
    phone.goto(f"{box.address}/setup#box")
    panel = phone.get_by_role("region", name="Speaker")
    expect(panel).to_contain_text("In use: I2S amplifier (MAX98357A)")
    pi4.add((*pi.SPEAKER[:2], NAME))
    pi4.add(pi.DONGLE, usb_id="0d8c:0014", opens=False)
    expect(panel).to_contain_text(f"In use: USB sound ({NAME})")
    until(lambda: "This is the USB speaker." in box.said)

    panel.get_by_role("radio", name="Headphone jack").click()
    expect(panel).to_contain_text("In use: Headphone jack")
    panel.get_by_role("button", name="Play a test sound").click()
    until(lambda: box.said.count("This is the headphone jack.") == 2)
    assert pi4.playing == ["Headphones"]
    saved = paths.settings_file().read_text()
    assert "jack:Headphones" in saved

    panel.get_by_role("radio", name="USB Audio Device").click()
    expect(phone.get_by_text("That speaker does not open.")).to_be_visible()
    expect(panel.get_by_role("radio", name="Headphone jack")).to_be_checked()
    until(lambda: pi4.playing == ["Headphones"])
    address = f"{box.address}/api/setup/speaker"
    for wish, status in (({"card": "usb:none"}, 404), ({"card": 3}, 400), ({}, 400)):
        assert phone.request.put(address, data=wish).status == status
    assert paths.settings_file().read_text() == saved

    now = phone.request.put(address, data={"card": None}).json()
    assert (now["in_use"], now["chosen"]) == (USB_ID, None)
    assert box.service.live_setup.settings.audio.device == "default"
