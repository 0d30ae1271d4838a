"""An evening with the real `pibox run`: mock pins, a camera on a picture, a virtual speaker."""

import time
from random import Random

from benchmarks.wired_box import WiredBox
from pibox.decks.format.deckfile import load_deck
from pibox.model.settings import Settings
from pibox.sim.devices import CardStand

WIRING = Settings()
HOST = "host"


def classic(number):
    return load_deck("classics").songs[number]


class Evening(WiredBox):
    def __init__(self, folder, speaker, *options, environment=()):
        self.stand = CardStand(folder, Random(0))
        options = ["--camera", self.stand.path, "--seed", 1, *options]
        super().__init__(
            "tests.daemon.mock_wires", options, speaker.environment | dict(environment)
        )

    def press(self, *buttons):
        for button in buttons:
            pin = WIRING.host.button if button == HOST else WIRING.seats[button - 1].button
            for level, pause_s in ((0, 0.06), (1, 0.75 if button == HOST else 0.05)):
                since = len(self.lines)
                self.send(pin, level)
                self.wait_for("driven", since, pin=pin)
                time.sleep(pause_s)

    def show(self, code, until="round_started", **fields):
        since = len(self.lines)
        self.stand.show(code)
        try:
            return self.wait_for(until, since, **fields)
        finally:
            self.stand.show(None)

    def play_round(self, number):
        """At referee level, with three players: seat 3 is last and wrong."""
        since = len(self.lines)
        self.show(classic(number).card)
        self.press(1, 2, HOST, HOST, 3, HOST)
        return self.wait_for("settled", since)

    @property
    def lit_seats(self):
        levels = {line["pin"]: line["level"] for line in self.all("pin")}
        return [n for n, seat in enumerate(WIRING.seats, 1) if levels.get(seat.lamp)]

    @property
    def said(self):
        return " ".join(line["text"] for line in self.all("say"))
