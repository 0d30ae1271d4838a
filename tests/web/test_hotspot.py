"""A phone on the box's own Wi-Fi. Here that is 127.0.0.x, and 127.0.1.1 is some other network."""

import asyncio
import http.client
import io
import json
from contextlib import AsyncExitStack, closing
from urllib.parse import urlsplit

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image
from playwright.sync_api import expect

from pibox.appliance.wifi import WifiError
from pibox.daemon.network import Hotspot, NearbyNetwork, WifiStatus
from pibox.devices.camera.reader import read_codes
from pibox.files import paths
from pibox.web import site
from pibox.web.serving import LOOPBACK, listen
from tests.web.conftest import PHONE

APPLE_PROBE = "CaptiveNetworkSupport-481.0.1 wispr"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15"
APPLE_SHEET, SAFARI = f"{IPHONE} Mobile/15E148", f"{IPHONE} Version/17.5 Mobile/15E148 Safari/604.1"
ANDROID_SHEET = "Mozilla/5.0 (Linux; Android 14; Pixel 8; wv) AppleWebKit/537.36 Safari/537.36"
CHROME = ANDROID_SHEET.replace("; wv", "")
ODD_NAME = "<b>Anna</b>’s" + "W" * 17


class OwnWifi:
    def __init__(self):
        self.hotspot = Hotspot("pibox-0412", "804417290365", LOOPBACK)
        nearby = (NearbyNetwork(ODD_NAME, True, False), NearbyNetwork("Home", True, True))
        self.status = WifiStatus("hotspot", "pibox-0412", LOOPBACK, None, True, nearby)
        self.asked = []

    def scan(self):
        pass

    def join(self, name, password):
        if len(password) < 8:
            raise WifiError("Too short.")
        self.asked.append((name, password))
        self.status = replace(self.status, state="joining", name=name)

    def forget(self, name):
        self.asked.append(name)

    def set_country(self, code):
        self.asked.append(code)


@pytest.fixture
def box(threaded_box):
    threaded_box.service.network = threaded_box.wifi = OwnWifi()
    threaded_box.url = f"http://{LOOPBACK}:{threaded_box.port}"
    return threaded_box


@pytest.fixture
def portal(box):
    def on_its_loop(work):
        asyncio.run_coroutine_threadsafe(work, box.loop).result()

    with listen(LOOPBACK, 0) as listener:
        served = AsyncExitStack()
        on_its_loop(served.enter_async_context(site.serving_the_portal(box.app, listener)))
        yield listener.getsockname()[1]
        on_its_loop(served.aclose())


def get(port, path, agent=CHROME, host=LOOPBACK, phone="127.0.0.20"):
    """The status, and the page that it leads to or else the body."""
    with closing(http.client.HTTPConnection(LOOPBACK, port, source_address=(phone, 0))) as link:
        link.request("GET", path, headers={"Host": host, "User-Agent": agent})
        answer = link.getresponse()
        place = answer.getheader("Location")
        return answer.status, urlsplit(place).path if place else answer.read().decode()


def read_code(png):
    [text] = read_codes(np.asarray(Image.open(io.BytesIO(png)).convert("L")))
    return text


def test_an_iphones_sheet_gets_only_the_signpost_and_safari_gets_the_page(box, portal):
    probe = (portal, "/hotspot-detect.html", APPLE_PROBE, "captive.example")
    assert get(*probe) == get(portal, "/hotspot-detect.html", APPLE_SHEET) == (302, "/hello")
    assert get(box.port, "/hello", APPLE_SHEET)[0] == 200
    assert "<BODY>Success</BODY>" in get(*probe)[1]
    assert get(*probe, phone="127.0.0.21") == get(portal, "/", APPLE_SHEET) == (302, "/hello")
    assert get(portal, "/", SAFARI) == (302, "/play")
    paths.first_switch_on_file().touch()
    assert get(portal, "/", SAFARI) == (302, "/setup")


def test_android_is_asked_to_sign_in_until_its_browser_has_found_the_box(box, portal):
    get(box.port, "/hello", ANDROID_SHEET)
    assert get(portal, "/generate_204") == get(portal, "/", ANDROID_SHEET) == (302, "/hello")
    get(box.port, "/api/play/address")
    assert get(portal, "/generate_204") == (204, "")


def test_a_strangers_name_gets_no_page_and_another_network_gets_nothing(box, portal):
    assert get(portal, "/api/play/address", host="stranger.example") == (302, "/play")
    assert get(box.port, "/api/play/address", host="stranger.example")[0] == 403
    assert get(portal, "/", phone="127.0.1.1")[0] == 404


def test_only_a_screen_that_has_joined_is_given_the_password(box):
    def seen_from(phone):
        address = json.loads(get(box.port, "/api/play/address", phone=phone)[1])
        return address.get("wifi"), get(box.port, "/api/play/wifi.svg", phone=phone)[0]

    assert seen_from("127.0.0.20") == ({"name": "pibox-0412", "password": "804417290365"}, 200)
    assert seen_from("127.0.1.1") == (None, 404)
    box.wifi.hotspot = None
    assert seen_from("127.0.0.20") == (None, 404)


@pytest.mark.parametrize(
    ("place", "pictures"), [("/", ".join img"), ("/setup#seats", "img.join-code")]
)
def test_a_screen_shows_the_wifi_and_then_the_page(box, page, monkeypatch, place, pictures):
    monkeypatch.setattr("pibox.web.play.address._is_on_a_network", bool)
    page.goto(f"{box.url}{place}")
    codes = page.locator(pictures)
    expect(codes).to_have_count(2)
    page.wait_for_function("() => [...document.images].every((each) => each.complete)")
    assert [read_code(each.screenshot()) for each in codes.all()] == [
        "WIFI:T:WPA;S:pibox-0412;P:804417290365;;",
        f"{box.url}/play",
    ]


def test_the_signpost_tells_each_kind_of_phone_its_own_way_out(box, new_page):
    apple, android = (new_page(PHONE, user_agent=each) for each in (APPLE_SHEET, ANDROID_SHEET))
    apple.goto(f"{box.url}/hello")
    expect(apple.get_by_role("link")).to_have_attribute("href", f"http://{LOOPBACK}/")
    android.goto(f"{box.url}/hello")
    expect(android.get_by_text("Use this network as is")).to_be_visible()


def test_an_owner_chooses_home_and_hears_why_it_failed(box, new_page):
    phone = new_page(PHONE, timezone_id="Europe/Vienna", allow="status of 400")
    phone.on("dialog", lambda question: question.accept())
    phone.goto(f"{box.url}/setup#box")
    expect(phone.get_by_text("need a home network")).to_be_visible()
    phone.get_by_role("button", name=ODD_NAME).click()
    for password, words in (("short", "Too short."), ("long enough", "The box is joining")):
        phone.get_by_label("Its password").fill(password)
        phone.get_by_role("button", name="Move the box").click()
        expect(phone.get_by_text(words)).to_be_visible()
    assert box.wifi.asked == ["AT", (ODD_NAME, "long enough")]
    expect(phone.get_by_role("link", name=f".local:{box.port}/setup")).to_be_visible()
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")

    box.wifi.status = replace(box.wifi.status, state="hotspot", failure="Not that password.")
    expect(phone.get_by_role("alert").filter(has_text="Not that password.")).to_be_visible()
    phone.get_by_role("button", name="Cancel").click()
    phone.get_by_role("button", name="Home").click()
    phone.get_by_role("button", name="Forget this network").click()
    expect(phone.get_by_role("button", name="Another network")).to_be_visible()
    assert box.wifi.asked[-1] == "Home"


def test_a_demo_says_that_it_has_no_wifi_to_look_after(threaded_box):
    assert json.loads(get(threaded_box.port, "/api/setup/wifi")[1]) == {"state": "not_installed"}
