"""A box that somebody has wired, with the guide running in it on a virtual clock.

Every moment, it checks that no pin with a bare button on it is driven high.
"""

from dataclasses import dataclass, field

from msgspec.structs import replace

from pibox.core.welcome import orders
from pibox.core.welcome.guide import Welcome
from pibox.core.welcome.start import GuideStart, Senses
from pibox.model.clock import MS, S
from pibox.model.header import FREE_PINS, PULLED_UP_PINS, PinSurvey
from pibox.model.inputs import Edge
from pibox.model.settings import Settings

LANGUAGES = ("en", "de", "es", "fa", "fr", "ko")
SPEAKERS = ("i2s", "hdmi", "jack")
LAMPLESS = Settings(seats=tuple(replace(seat, lamp=None) for seat in Settings().seats))
_TICK_NS = 100 * MS


@dataclass
class Leads:
    host: int | None = 16
    buttons: tuple[int, ...] = (5, 6, 7)
    # By seat.
    lamps: dict[int, int] = field(default_factory=lambda: {1: 13, 2: 17, 3: 22})
    # Buttons that nobody presses, and those that are closed for good.
    forgotten: frozenset[int] = frozenset()
    stuck: frozenset[int] = frozenset()
    # Bare lamps that pull their pin low, as a red one may.
    red: frozenset[int] = frozenset()
    # The lamps are behind a driver, which a pull-up cannot switch on.
    has_driver: bool = False
    # The buttons come through the filtered board.
    has_board: bool = False

    @property
    def all_buttons(self):
        return {self.host, *self.buttons, *self.forgotten, *self.stuck} - {None}

    @property
    def survey(self):
        low = {*self.stuck, *self.red, *(self.lamps.values() if self.has_driver else ())}
        high = PULLED_UP_PINS | (self.all_buttons if self.has_board else set())
        return PinSurvey(FREE_PINS, frozenset(low), frozenset(high - low))


class Shoebox:
    def __init__(self, leads=None, *, settings=LAMPLESS, camera="working", **start):
        self.leads = leads or Leads()
        self.senses = Senses(speakers=len(SPEAKERS), camera=camera)
        start = {"has_address": True, "is_new_box": True, "survey": self.leads.survey} | start
        self.guide = Welcome(GuideStart(settings, languages=LANGUAGES, **start), self.senses, 0)
        self.now_ns = self.touches = self._speaker = self._speaks_until_ns = 0
        # Each line's key, language and speaker.
        self.said = []
        self.cues = []
        self.saved = {}
        self.host, self.seats = settings.host.button, settings.seats
        self.driven = set()
        # How long each line takes.
        self.line_ns = 2 * S
        self.is_wiring_done = False

    @property
    def step(self):
        return self.guide.step

    @property
    def keys(self):
        return [key for key, *_ in self.said]

    @property
    def wiring(self):
        return self.host, [(seat.button, seat.lamp) for seat in self.seats]

    def wait(self, seconds):
        """Returns the seats whose lamps lit meanwhile."""
        lit = set()
        for _ in range(round(seconds * S / _TICK_NS)):
            self.now_ns += _TICK_NS
            is_speaking = self.now_ns < self._speaks_until_ns
            self.guide.advance(self.now_ns, self.senses._replace(is_speaking=is_speaking))
            while self.guide.orders:
                self._carry_out(self.guide.orders.popleft())
            lit |= self._look_at_the_pins()
        return lit

    def wait_for(self, *line):
        for _ in range(6000):
            if self.said and self.said[-1][: len(line)] == line:
                return self.wait(1.5)
            self.wait(0.1)
        raise AssertionError(f"The box never said {line}.")

    def move(self, pin, *, down):
        if self.guide.modes()[pin] == "watch":
            for index, level in enumerate((down, not down, down)):
                self.guide.feed(Edge(self.now_ns + index * MS, pin, level))

    def tap(self, *pins, for_s=0.1, then_s=0.8):
        for pin in pins:
            self.touches += 1
            self.move(pin, down=True)
            self.wait(for_s)
            self.move(pin, down=False)
            self.wait(then_s)

    def hold(self, pin):
        self.tap(pin, for_s=1.3)

    def on_phone(self, *answers):
        for answer in answers:
            self.guide.phone_looks()
            self.guide.answer(*(("seat", answer) if isinstance(answer, int) else (answer,)))
            self.wait(0.1)

    def greet(self, language="en", speaker="i2s"):
        self.wait_for("welcome_hello", language, speaker)
        self.tap(self.leads.host)
        self.hold(self.leads.host)

    def press_the_buttons(self):
        self.tap(*self.leads.buttons, self.leads.host)
        self.wait(2)

    def show_the_lamps(self, seen=lambda lit: lit):
        """Answers each round with buttons, and returns how many there were."""
        rounds = 0
        while self.step in ("one_lamp", "some_lamps"):
            rounds += 1
            is_one, lit = self.step == "one_lamp", sorted(seen(self.wait(0.7)))
            self.tap(*(self.leads.buttons[seat - 1] for seat in (lit[:1] if is_one else lit)))
            if not (is_one and lit):
                self.tap(self.leads.host)
        return rounds

    def _look_at_the_pins(self):
        modes, leads = self.guide.modes(), self.leads
        self.driven |= {pin for pin, mode in modes.items() if mode == "high"}
        assert not self.driven & leads.all_buttons, "A pin with a button on it was driven high."
        lighting = ("high",) if leads.has_driver else ("high", "glow", "watch")
        return {seat for seat, pin in leads.lamps.items() if modes[pin] in lighting}

    def _carry_out(self, order):
        speaker = SPEAKERS[self._speaker]
        match order:
            case orders.Speak() | orders.TellAddress():
                key, language = getattr(order, "key", "address"), getattr(order, "language", None)
                self.said.append((key, language, speaker))
                self._speaks_until_ns = max(self.now_ns, self._speaks_until_ns) + self.line_ns
            case orders.Cue():
                self.cues.append(order.name)
            case orders.Hush():
                self._speaks_until_ns = 0
            case orders.TrySpeaker():
                self._speaker = (self._speaker + 1) % len(SPEAKERS) if order.which == "next" else 0
            case orders.KeepSpeaker():
                self.saved["speaker"] = speaker
            case orders.KeepLanguage() if order.language != "en":
                self.saved["language"] = order.language
            case orders.KeepSetting():
                self.saved[order.keys[-1]] = order.value
            case orders.KeepWiring():
                self.host, self.seats = order.host.button, order.seats
            case orders.WiringDone():
                self.is_wiring_done = True
