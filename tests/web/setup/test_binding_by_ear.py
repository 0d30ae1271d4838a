"""Binding a boxed game's cards to whatever the linked phone is playing."""

import time

import pytest
from playwright.sync_api import expect

from pibox.decks.format.deckfile import load_deck
from pibox.devices.sound.phone_reports import Playback
from pibox.model.clock import S
from pibox.model.inputs import Binding, Obey, PhoneTrack, Seen
from tests.web.boxes import until
from tests.web.setup.owner import Owner

CARD = "https://api.musicmatchgame.com/kpop/"


class Binder(Owner):
    """The box is in this process, so that it can be told what a phone plays."""

    def __init__(self, home, folder, page, box):
        super().__init__(home, folder, page, None)
        self.box, self.service = box, box.service
        box.url = f"http://127.0.0.1:{box.port}"

    def hear(self, title, artist):
        self.service.outside.report(Playback(PhoneTrack(title, artist), is_playing=True))

    def show(self, code):
        self.box.ask(lambda: self.service.post(Seen(time.monotonic_ns(), (code,))))

    def scan(self, **query):
        return self.page.request.post(f"{self.box.url}/api/setup/scan", data=query).json()

    def bind(self, number, title, artist):
        self.hear(title, artist)
        self.show(f"{CARD}{number}")
        self.sees(f"musicmatchgame.com/kpop/{number}")
        expect(self.page.locator(".offer")).to_contain_text(title)
        self.press("Bind to this song")


@pytest.fixture
def me(home, tmp_path, threaded_box, phone):
    yield Binder(home, tmp_path, phone, threaded_box)
    phone.goto("about:blank")


def test_a_deck_is_started_and_bound_with_no_typing(me, phone, home):
    me.hear("Dynamite", "BTS")
    me.open("bind")
    me.press("K-pop")
    me.press("Start binding")
    me.sees("The phone is playing")
    me.bind(1, "Dynamite - 2021 Remaster", "BTS")
    me.sees("1 card bound.")
    me.sees("still playing a song that has its card")
    me.bind(2, "DYNAMITE", "BTS")
    me.sees("2 cards bound.")
    me.bind(3, "Für Elise", "Ludwig van Beethoven")
    me.sees("3 cards bound.")
    me.bind(4, "Advertisement - Remastered", "Shop - Topic")
    me.sees("4 cards bound.")
    assert me.service.live_setup.library.find(f"{CARD}4").label == "Shop - Advertisement"
    phone.get_by_role("button", name="Undo").first.click()
    me.sees("3 cards bound.")

    dynamite, elise = load_deck(str(home / "decks" / "My cards.yaml")).songs
    assert (dynamite.label, dynamite.codes) == ("BTS - Dynamite", (f"{CARD}1", f"{CARD}2"))
    assert (dynamite.year, dynamite.values("members")) == (2020, ("7",))
    assert (elise.title, elise.year) == ("Für Elise", 1810)

    phone.reload()
    me.sees("The phone is playing")
    me.show(f"{CARD}2")
    me.sees("That card is bound already. It plays")
    me.press("Unbind")
    phone.get_by_text("Add a song").click()
    phone.get_by_label("Its title").fill("Butter")
    me.press("Add it, and bind the card")
    me.sees("1 card bound.")
    assert me.service.live_setup.library.find(f"{CARD}2").title == "Butter"


def test_neither_the_track_nor_a_cards_song_is_named_before_the_reveal(me):
    order = {"cards": [{"code": "mine", "new": {"title": "Amber"}}], "start": {}}
    codes = f"{me.box.url}/api/setup/decks/party/codes"
    assert me.page.request.post(codes, data=order).ok
    me.box.tap(0)
    until(lambda: me.service.state.open_round)
    me.hear("Secret", "Alba")
    after = me.scan()["last"]
    until(lambda: me.scan(after=after, away=True)["in_round"])
    me.show("mine")
    news = until(lambda: (news := me.scan(after=after))["codes"] and news)
    assert [news[key] for key in ("codes", "bound", "track")] == [[None], [None], None]
    assert "Amber" not in me.page.request.post(codes, data=order).text()
    me.open("bind/party")
    me.sees("once the round in play has been revealed")
    assert "Secret" not in me.page.content()

    me.box.ask(lambda: me.service.post(Obey(time.monotonic_ns(), "new-game")))
    me.sees("Secret")
    assert me.scan(after=after)["bound"][0]["song"]["title"] == "Amber"
    assert "It plays “Amber”" in me.page.request.post(codes, data=order).text()


def test_no_round_opens_while_the_page_is_behind_the_games_own_app(me, phone):
    leases = []
    me.box.ask(lambda: me.service.watch_inputs(leases.append))
    me.hear("Dynamite", "BTS")
    me.open("bind/classics")
    me.sees("The phone is playing")
    phone.evaluate(
        """() => {
            Object.defineProperty(document, "hidden", { value: true });
            document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
        }"""
    )
    until(lambda: any(isinstance(each, Binding) and each.for_ns > 30 * S for each in leases))
