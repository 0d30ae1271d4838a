"""How every state looks. The states come from the virtual box, and the page from a real one."""

import json

import pytest
from playwright.sync_api import expect

from tests.web.scenes import open_table, scenes

SIZES = {"tv": (1920, 1080), "tablet": (1024, 768), "upright": (768, 1024), "phone": (390, 844)}
SPILLING = """() => [
  ...document.querySelectorAll(".stage, .seat, .place, .finish, .table-foot, .table-head, body"),
].filter((node) => node.scrollWidth > node.clientWidth + 1
  || (node.matches(".stage, .table-foot") && node.scrollHeight > node.clientHeight + 1)
).map((node) => node.className || node.tagName)"""
SMALLEST_PX = """(parts) => Math.min(
  ...[...document.querySelectorAll(parts)].map((n) => parseFloat(getComputedStyle(n).fontSize)))"""


@pytest.fixture
def url(real_box):
    return real_box().url


def test_every_state_fits_every_screen(url, page):
    show = open_table(page, url)
    # The widest font that a browser is likely to fall back on.
    page.evaluate("document.body.style.fontFamily = 'DejaVu Sans'")
    faults = []
    for size, (width, height) in SIZES.items():
        page.set_viewport_size({"width": width, "height": height})
        for name, view in scenes().items():
            show(view)
            faults += [(size, name, part) for part in page.evaluate(SPILLING)]
            if width > height and page.evaluate("document.body.scrollHeight") > height:
                faults.append((size, name, "scrolls"))
            if size == "tv" and not name.startswith("crowded"):
                parts = ".headline, .next, .name, .place, .holding b, .margin, .facts li"
                if (smallest_px := page.evaluate(SMALLEST_PX, parts)) < 28:
                    faults.append((size, name, smallest_px))
    assert faults == []


def test_what_colour_and_glow_say_is_also_in_words(url, page):
    show = open_table(page, url)
    wanted = {
        "last": {
            ".headline": "Window is last",
            ".close-call": "412 µs",
            '.seat[data-seat="2"]': "1st",
            '.seat[data-seat="3"] .place': "LAST",
            '.seat[data-seat="3"] .tags': "DJ",
        },
        "tie": {".close-call": "drew lots", ".margin.close": "tie, 37 µs"},
        "marks": {'.seat[data-seat="3"]': "Wrong", '.seat[data-seat="4"]': "No card"},
        "settled": {'.seat[data-seat="3"]': "Draws 2", '.seat[data-seat="1"]': "1 card"},
        "challenge": {'.seat[data-seat="1"]': "Turn", '.seat[data-seat="3"]': "1st shout"},
        "stolen": {'.seat[data-seat="3"]': "Keeps it", '.seat[data-seat="2"]': "Withdrew"},
        "won": {'.seat[data-seat="2"]': "Winner", ".reactions li:first-child": "Sofa1.700 s"},
        "passed_on": {".headline": "Name the song, Sofa!", '.seat[data-seat="3"]': "Wrong"},
        "scored": {'.seat[data-seat="1"]': "1 of 5", '.seat[data-seat="1"] .tags': "+1 point"},
        "faults": {".faults": "Check the camera.⚠ There is no speaker", ".warning": "that card"},
        "fault": {".warning": "I cannot see."},
    }
    for name, parts in wanted.items():
        show(scenes()[name])
        for part, words in parts.items():
            assert words in page.locator(part).text_content(), name


def test_a_page_gives_up_on_a_box_that_has_gone_silent_and_tries_again(url, page):
    sockets = []

    def answer(socket):
        sockets.append(socket)
        socket.send(json.dumps(scenes()["ready" if len(sockets) == 1 else "won"]))

    page.clock.install()
    page.route_web_socket("**/api/table", answer)
    page.goto(url)
    expect(page.locator(".headline")).to_have_text("Ready for a song")
    page.clock.fast_forward(17_000)
    # Sooner than the real clock would have got there.
    assert page.locator("#offline").is_visible() or len(sockets) > 1
    expect(page.locator(".headline")).to_contain_text("Kitchen wins!")
    expect(page.locator("#offline")).to_be_hidden()
