"""Somebody with a box, a paired phone, some files and some cards."""

import io
import time
import wave
from contextlib import contextmanager
from random import Random
from urllib.parse import quote

import numpy as np
from playwright.sync_api import expect

from pibox.decks.format.deckfile import load_deck
from pibox.sim.devices import CardStand
from tests.web.boxes import until

TUNE = "tune: {notes: C4 E4 G4 C5}"
DECK = f"""\
# Mine.
songs:
  - {{title: Amber, artist: Alba, year: 1971, {TUNE}}}
  - {{title: Birch, artist: Bo, year: 1982, {TUNE}}}
  - {{title: Café, artist: Cy, year: 1993, {TUNE}}}
  - {{title: Dune, artist: Di, year: 2004, {TUNE}}}
  - {{title: Ember, artist: Ed, year: 2015, {TUNE}}}
"""


def wav(seconds=3, hertz=440):
    times = np.arange(8000 * seconds) / 8000
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes((8000 * np.sin(2 * np.pi * hertz * times)).astype("<i2").tobytes())
    return file.getvalue()


def chosen_file(name, content):
    raw = content.encode() if isinstance(content, str) else content
    return {"name": name, "mimeType": "application/octet-stream", "buffer": raw}


class Owner:
    def __init__(self, home, folder, page, deck):
        self.home, self.page = home, page
        self.deck_file = home / "decks" / "party.yaml"
        self.stand = CardStand(folder, Random(1))
        self._tapped_s = 0
        self.box = None
        self.questions, self.agrees = [], True
        if deck:
            self.deck_file.parent.mkdir()
            self.deck_file.write_text(deck)
        if page:
            page.on("dialog", self._answer)

    def _answer(self, question):
        self.questions.append(question.message)
        return question.accept() if self.agrees else question.dismiss()

    @property
    def songs(self):
        """As the deck's file has them now."""
        return {song.title: song for song in load_deck(str(self.deck_file)).songs}

    def ask(self, method, path, body=None, headers=None):
        return self.box.ask(method, f"/api/setup/{path}", body, headers)

    def upload(self, name, content, deck="party"):
        return self.ask("PUT", f"decks/{quote(deck, safe='')}/files?name={quote(name)}", content)

    def song_path(self, title, deck="party"):
        [song] = self.ask("GET", f"decks/{deck}/songs?find={quote(title)}").json["songs"]
        return f"decks/{deck}/songs/{song['id']}"

    def open(self, view):
        self.page.goto(f"{self.box.url}/setup#{view}")
        self.page.wait_for_selector(f"#tab[data-view={view.partition('/')[0]}]")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def follow(self, name):
        self.page.get_by_role("link", name=name).click()

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def wait_until(self, condition):
        """As `until`, while the page's held requests and questions go on being answered."""
        return until(lambda: self.page.wait_for_timeout(10) or condition())

    @contextmanager
    def slow_link(self, address):
        """No request to it arrives before the block ends."""
        held, is_slow = [], True
        self.page.route(address, lambda route: held.append(route) if is_slow else route.continue_())
        yield
        is_slow = False
        for route in held:
            route.continue_()

    def play(self, code):
        """Holds a card up to the camera until its music is heard."""
        before = len(self.box.all("round_started"))
        self.stand.show(code)
        self.box.wait_for("round_started", before + 1)
        self.stand.show(None)

    def hold_up(self, picture):
        draft = self.stand.path.with_stem("draft")
        picture.save(draft)
        draft.replace(self.stand.path)

    def tap_host(self):
        # Any sooner after the last, and the box would take it for a slip of the finger.
        time.sleep(max(0, self._tapped_s + 0.9 - time.monotonic()))
        self.box.tap(0)
        self._tapped_s = time.monotonic()

    def reveal(self, taps=1):
        before = len(self.box.all("revealed"))
        for _ in range(taps):
            self.tap_host()
        return self.box.wait_for("revealed", before + 1)
