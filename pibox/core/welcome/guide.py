"""The guide's steps. Buttons and a phone give the same answers to the same questions.

A tap of the host button is `yes`, and a hold of it is `skip`. `orders` says what the box must do,
and `modes` what each pin must be.
"""

from collections import deque

from pibox.core.welcome.greeting import Greeting
from pibox.core.welcome.learning import Learning
from pibox.core.welcome.orders import (
    KeepLanguage,
    KeepSetting,
    KeepSpeaker,
    KeepWiring,
    NameSpeaker,
    Order,
    Speak,
    TellAddress,
    TrySpeaker,
    WiringDone,
)
from pibox.core.welcome.pace import Pace
from pibox.core.welcome.start import GuideStart, Senses
from pibox.core.welcome.touches import PinTouch, PinTouches
from pibox.core.welcome.view import GuideAnswer, GuideStep, GuideView
from pibox.model.clock import MS, S
from pibox.model.commands import Cue, CueName, Hush
from pibox.model.header import PinMode
from pibox.model.inputs import Edge
from pibox.model.settings import MAX_WIRED_SEATS, MIN_PLAYERS

BLINK_NS = 300 * MS
BETWEEN_LINES_NS = 2 * S
# The address is looked up first, and its parts are said with pauses between them.
AFTER_ADDRESS_NS = 4 * S
ASK_AGAIN_NS = 20 * S
CONFIRM_NS = 10 * S
REPEATS = 2
HEARING_NS = 2 * S
# How long somebody with the camera's picture may go on aiming, once a code has been read.
AIMING_NS = 45 * S

_BEFORE_BUTTONS = ("language", "confirm", "phone", "speaker")
_LAMP_STEPS = ("usual_lamps", "one_lamp", "some_lamps")
_AFTER_WIRING = ("camera", "music")


class Welcome:
    def __init__(self, start: GuideStart, senses: Senses, t_ns: int) -> None:
        self.orders: deque[Order] = deque()
        self.step: GuideStep = "language"
        # Whether it is over for good, and not only until the next switch-on.
        self.is_finished = False
        self._start, self._senses = start, senses
        self._touches = PinTouches(start.settings.timings, start.survey.low, t_ns)
        self._greeting = Greeting(start.languages, has_address=start.has_address)
        self._language = start.languages[0]
        self._learnt = Learning(start.settings, start.survey, self._touches.moved)
        self._pace = Pace(t_ns)
        self._question = 0
        self._code_seen_ns: int | None = None
        self._owes_address = self._has_warned = self._had_orders = False
        self.orders.append(Hush(prompts_only=True))
        if start.is_wiring_done:
            self._learnt.host = start.settings.host.button
            self._enter("camera")

    @property
    def wiring(self) -> KeepWiring:
        return self._learnt.wiring

    def view(self) -> GuideView:
        learnt, is_done = self._learnt, self.step in _AFTER_WIRING
        return GuideView(
            self.step,
            self._question,
            learnt.wiring.host.button if is_done else learnt.host,
            learnt.kept_seats if is_done else learnt.pressed_seats,
            sorted(learnt.stuck),
            learnt.lamps.rounds,
            learnt.lamps.is_faint,
            self._senses.camera,
        )

    def modes(self) -> dict[int, PinMode]:
        pins = self._start.survey.pins
        if self.step in (*_BEFORE_BUTTONS, "host", "seats", "usual_lamps"):
            return dict.fromkeys(pins, "watch")
        # From here on a pull-up would make a lamp glow that is not being asked about.
        watched = {self._learnt.host, *self._touches.moved, *self._players_buttons}
        modes: dict[int, PinMode] = {pin: "watch" if pin in watched else "idle" for pin in pins}
        if self.step in _LAMP_STEPS and not self._pace.is_resting:
            is_lit = self._pace.since_asked_ns // BLINK_NS % 2 == 0
            modes |= self._learnt.lamps.modes(is_lit=is_lit)
        return modes

    def feed(self, edge: Edge) -> None:
        self._touches.feed(edge)

    def advance(self, t_ns: int, senses: Senses) -> None:
        """Every edge up to `t_ns` must have been fed, and every order carried out."""
        has_camera_changed = senses.camera != self._senses.camera
        self._pace.now_ns, self._senses = t_ns, senses
        for touch in self._touches.advance(t_ns):
            if self.step != "over":
                self._touched(touch)
        # Orders take time, and may make no sound at once, or none at all.
        if senses.is_speaking or self.orders or self._had_orders:
            self._pace.note_words()
        if self.step == "camera":
            self._watch_camera(has_camera_changed)
        if self.step != "over" and not self._pace.is_resting:
            self._wait(self._pace.quiet_ns)
        self._had_orders = bool(self.orders)

    def phone_looks(self) -> None:
        """A phone shows the guide, so the voice need not search or repeat itself."""
        if self._pace.phone_ns is None and self.step == "language":
            self.orders += [Hush(prompts_only=False), TrySpeaker("usual")]
        self._pace.phone_ns = self._pace.now_ns
        self._pace.is_resting = self._owes_address = False

    def code_seen(self) -> None:
        if self.step == "camera" and self._code_seen_ns is None:
            self._code_seen_ns = self._pace.now_ns
            self._say_now("welcome_camera_reads")

    def usb_pressed(self) -> None:
        """It shows what was heard as a wired button does, and that none is wired if one is due."""
        is_an_answer = self._pace.since_asked_ns >= HEARING_NS
        if self.step == "language" and not self._wakes():
            self._choose_language(self._pace.now_ns)
        elif self.step == "speaker":
            self.answer("yes")
        elif self.step == "host" and is_an_answer:
            self.answer("no")
        elif self.step == "seats" and is_an_answer and self._learnt.host is None:
            self.answer("yes")
        elif self.step in _AFTER_WIRING and self._learnt.host is not None:
            self._player_answers("no")
        elif self.step in _AFTER_WIRING and not self._pace.has_phone:
            # Nobody has said how to answer, so cards are given up only where none could be read.
            reads_cards = self._senses.camera == "working" or self._senses.has_scanner
            self._player_answers("skip" if reads_cards else "yes")

    def usb_held(self, held_ns: int) -> None:
        """As with a wired button, only a hold shows that the welcome was heard."""
        if self.step == "confirm" and self._pace.since_asked_ns - held_ns >= HEARING_NS:
            self._confirm()
            self._enter("host")

    def give_way(self) -> None:
        """A round has begun. A new box that lacks its wiring asks again at its next start."""
        self._keep_what_is_pressed()
        self._end(is_finished=self.step in _AFTER_WIRING)

    def answer(self, answer: GuideAnswer, seat: int = 0) -> None:
        """One that does not fit the question changes nothing."""
        match self.step, answer:
            case "over", _:
                pass
            case _, "leave":
                self._keep_what_is_pressed()
                self._finish()
            case step, "again" if step not in _BEFORE_BUTTONS:
                self._enter("host")
            case "language" | "confirm", "yes" | "skip":
                self._enter("speaker")
            case "phone", "yes" | "skip":
                self._enter("seats")
            case "speaker", _:
                self._answer_on_speaker(answer)
            case "host", "no":
                self._enter("seats")
            case "host" | "seats", "skip":
                self.orders.append(self._learnt.keep_host())
                self._leave_wiring()
            case "seats", "yes":
                self.orders.append(self._learnt.keep_buttons())
                self._begin_lamps()
            case step, _ if step in _LAMP_STEPS:
                self._answer_on_lamps(answer, seat)
            case "camera", _:
                self._answer_on_camera(answer)
            case "music", "yes" | "no":
                if (no_cards := answer == "yes") != self._start.settings.no_cards:
                    self.orders.append(KeepSetting(("no_cards",), no_cards))
                self._finish()
            case "music", "skip":
                self._finish()

    @property
    def _players_buttons(self) -> list[int]:
        """The last steps may come with none pressed, after a skip or a power cut."""
        if self.step in _AFTER_WIRING:
            return [seat.button for seat in self.wiring.seats]
        return self._learnt.buttons

    def _touched(self, touch: PinTouch) -> None:
        if touch.kind == "held":
            self._cue("hold")
        elif touch.kind == "stuck":
            self._learnt.stuck.add(touch.pin)
            self._say_now("welcome_stuck")
        elif self._wakes():
            pass
        elif self.step == "language":
            self._choose_language(touch.began_ns)
        elif self.step == "speaker":
            self.answer("yes")
        elif self.step in ("confirm", "phone", "host", "seats") and not touch.is_alone:
            self._say_now("welcome_one_at_a_time")
        elif self.step in ("confirm", "host"):
            self._touched_for_host(touch)
        elif touch.pin == self._learnt.host:
            self._host_touched(touch)
        elif self.step in ("phone", "seats"):
            self._touched_for_seat(touch)
        elif touch.pin in self._players_buttons:
            seat = self._players_buttons.index(touch.pin) + 1
            if self.step == "usual_lamps":
                self.answer("no")
            elif self.step in _AFTER_WIRING:
                self._player_answers("no")
            elif seat in {*self._learnt.lamps.marked, *self._learnt.lamps.found}:
                self._cue("click")
            else:
                self.answer("seat", seat)

    def _player_answers(self, answer: GuideAnswer) -> None:
        """Until the question has been said once, somebody may only be trying the buttons."""
        is_said = self._pace.repeats > 0 or not self._senses.is_speaking
        if is_said and self._pace.since_asked_ns >= HEARING_NS:
            self.answer(answer)
        else:
            self._cue("refusal")

    def _host_touched(self, touch: PinTouch) -> None:
        is_empty = self.step == "seats" and not self._learnt.buttons
        if touch.kind == "tap" and is_empty and not self._has_warned:
            self._has_warned = True
            self._say_now("welcome_no_seats")
        elif self.step == "usual_lamps" and self._pace.since_asked_ns < HEARING_NS:
            # A yes here drives pins, so it must not be a second tap for the step before.
            self._cue("refusal")
        else:
            self.answer("yes" if touch.kind == "tap" else "skip")

    def _choose_language(self, t_ns: int) -> None:
        if self._pace.phone_ns is not None:
            # No line is being said, so the press chooses none. The phone has shown the languages.
            self._enter("speaker")
            return
        self._language = self._greeting.language_at(t_ns)
        self._enter("confirm")

    def _confirm(self) -> None:
        self.orders += [KeepLanguage(self._language), KeepSpeaker()]

    def _touched_for_host(self, touch: PinTouch) -> None:
        is_greeted = self.step == "confirm"
        if is_greeted and touch.kind != "hold":
            # Somebody who hears nothing may tap and tap, but has no reason to hold.
            self._cue("refusal")
            return
        if is_greeted:
            self._confirm()
        self._learnt.host = touch.pin
        self._learnt.stuck.discard(touch.pin)
        news: list[Order] = [NameSpeaker()] if is_greeted else []
        news.append(Speak("welcome_host_found"))
        offers_phone = is_greeted and self._start.has_address and not self._pace.has_phone
        self._enter("phone" if offers_phone else "seats", *news)

    def _touched_for_seat(self, touch: PinTouch) -> None:
        if touch.pin in self._learnt.buttons and touch.kind == "hold":
            self._enter("seats")
        elif touch.pin in self._learnt.buttons:
            self._say_now("welcome_seat_known", number=self._learnt.buttons.index(touch.pin) + 1)
        elif len(self._learnt.buttons) == MAX_WIRED_SEATS:
            self._say_now("welcome_seats_full")
        else:
            if self.step == "phone":
                self._enter("seats")
            self._learnt.buttons.append(touch.pin)
            self._learnt.stuck.discard(touch.pin)
            self._say_now("seat", number=len(self._learnt.buttons))
            self._cue("join")

    def _answer_on_speaker(self, answer: GuideAnswer) -> None:
        if answer == "no":
            self.orders += [Hush(prompts_only=False), TrySpeaker("next")]
            self._enter("speaker")
        elif answer in ("yes", "skip"):
            self.orders.append(KeepSpeaker() if answer == "yes" else TrySpeaker("usual"))
            self._enter("host")

    def _begin_lamps(self) -> None:
        self._learnt.forget_lamps()
        if not self._learnt.buttons:
            self._leave_wiring()
        elif self._learnt.lamps.may_be_usual:
            self._enter("usual_lamps")
        else:
            self._learnt.lamps.begin(is_usual=False)
            self._show_lamps()

    def _answer_on_lamps(self, answer: GuideAnswer, seat: int) -> None:
        lamps = self._learnt.lamps
        if answer == "skip":
            self.orders.append(self._learnt.keep_buttons())
            self._leave_lamps()
        elif self.step == "usual_lamps":
            if answer != "seat":
                lamps.begin(is_usual=answer == "yes")
                self._show_lamps()
        elif answer == "yes":
            lamps.next_round()
            self._show_lamps()
        elif answer == "seat" and 1 <= seat <= len(self._learnt.buttons):
            lamps.marked ^= {seat}
            self._cue("join")
            self._pace.note_answer()
            if self.step == "one_lamp":
                self._answer_on_lamps("yes", 0)

    def _show_lamps(self) -> None:
        if (shown := self._learnt.lamps.round) is None:
            self.orders.append(self._learnt.keep_buttons(keeps_lamps=False))
            self._leave_lamps()
        elif shown.kind == "one":
            self._enter("one_lamp")
        elif self.step != "some_lamps" and self._learnt.lamps.is_faint:
            self._enter("some_lamps", Speak("welcome_lamps_faint"))
        else:
            self._enter("some_lamps")

    def _leave_lamps(self) -> None:
        dark = [n for n, seat in enumerate(self.wiring.seats, 1) if seat.lamp is None]
        news = [Speak("welcome_no_lamp", {"seats": dark}) if dark else Speak("welcome_all_lamps")]
        if stuck := {*self._learnt.lamps.unexplained()} - self._learnt.stuck:
            self._learnt.stuck |= stuck
            news.append(Speak("welcome_stuck"))
        self._leave_wiring(*news)

    def _leave_wiring(self, *news: Speak) -> None:
        self.orders.append(WiringDone())
        self._enter("camera", *news)

    def _answer_on_camera(self, answer: GuideAnswer) -> None:
        camera = self._senses.camera
        if (camera, answer) == ("off", "no"):
            self.orders.append(KeepSetting(("camera", "source"), "auto"))
            self._enter("music", Speak("welcome_camera_later"))
        elif answer in ("yes", "skip"):
            if (camera, answer) == ("missing", "yes"):
                self.orders.append(KeepSetting(("camera", "source"), "none"))
            self._enter("music")

    def _watch_camera(self, has_changed: bool) -> None:
        if has_changed:
            self._enter("camera")
        elif self._code_seen_ns is not None and not self._pace.has_phone:
            self._enter("music", Speak("welcome_camera_reads"))
        elif self._code_seen_ns is not None and self._pace.now_ns - self._code_seen_ns >= AIMING_NS:
            self._enter("music")

    def _keep_what_is_pressed(self) -> None:
        """Half a table is better than a guess, but not than what an earlier guide has learnt."""
        if self.step in _LAMP_STEPS:
            self.orders.append(self._learnt.keep_buttons())
        elif self._start.is_new_box and self.step in ("phone", "seats"):
            if len(self._learnt.buttons) >= MIN_PLAYERS:
                self.orders.append(self._learnt.keep_buttons())
            else:
                self.orders.append(self._learnt.keep_host())

    def _wait(self, quiet_ns: int) -> None:
        if self.step == "language" and self._pace.phone_ns is None:
            is_address = self._greeting.is_telling_address
            is_ready = self._senses.knows_address or not self._greeting.is_address_next
            if is_ready and quiet_ns >= (AFTER_ADDRESS_NS if is_address else BETWEEN_LINES_NS):
                self._greet()
        elif self.step == "confirm":
            if quiet_ns >= CONFIRM_NS:
                self._enter("language")
        elif self._owes_address and self._senses.knows_address and quiet_ns >= BETWEEN_LINES_NS:
            self._owes_address = False
            self.orders.append(TellAddress())
        elif quiet_ns >= ASK_AGAIN_NS and not self._pace.has_phone:
            self._ask_again()

    def _greet(self) -> None:
        self.orders += self._greeting.next_line(self._pace.now_ns, self._senses.speakers)
        if not self.orders:
            self._give_up()

    def _ask_again(self) -> None:
        self._pace.repeats += 1
        if self._pace.repeats > REPEATS or self.step == "language":
            self._give_up()
        else:
            self._ask()

    def _give_up(self) -> None:
        if self.step in _AFTER_WIRING or not self._start.is_new_box:
            self._keep_what_is_pressed()
            self._finish()
            return
        self._pace.is_resting = True
        if self.step in ("language", "speaker"):
            self.orders.append(TrySpeaker("usual"))
        self.orders.append(Speak("welcome_resting"))

    def _wakes(self) -> bool:
        """Whoever presses after a rest has not heard the question, so the press answers nothing."""
        if not self._pace.is_resting:
            return False
        self._pace.note_answer()
        self._pace.phone_ns = None
        if self.step == "language":
            self._greeting = Greeting(self._start.languages, has_address=self._start.has_address)
            self._greet()
        else:
            self._ask()
        return True

    def _enter(self, step: GuideStep, *news: Order) -> None:
        if step == "host" and not self._start.survey.pins:
            self._leave_wiring(Speak("welcome_no_pins"))
            return
        if step == "host":
            self._learnt.host = None
        if step in ("host", "seats"):
            self._has_warned = False
            self._learnt.forget_seats()
        self.step, self._question = step, self._question + 1
        self._pace.note_question()
        self._code_seen_ns = None
        self.orders += [Hush(prompts_only=False), *news]
        self._ask()

    def _ask(self) -> None:
        """How to answer is said only where there is a host button to answer with."""
        self._owes_address = self.step == "phone"
        key = f"welcome_{self.step}"
        if self.step == "camera" and self._senses.camera != "working":
            key = f"welcome_camera_{self._senses.camera}"
        if self.step == "speaker":
            self.orders.append(NameSpeaker())
        if self.step == "confirm":
            self.orders.append(Speak(key, language=self._language))
        elif self.step != "language":
            self.orders.append(Speak(key))
        if self._learnt.host is not None:
            self.orders.append(Speak(f"{key}_how"))

    def _say_now(self, key: str, **values: object) -> None:
        self._pace.repeats = 0
        self.orders += [Hush(prompts_only=False), Speak(key, values)]

    def _cue(self, name: CueName) -> None:
        self.orders.append(Cue(name))

    def _finish(self) -> None:
        self._end(is_finished=True)
        self.orders.append(Speak("welcome_done"))
        if self.wiring.host.button is not None:
            self.orders.append(Speak("welcome_done_how"))

    def _end(self, *, is_finished: bool) -> None:
        if self.step != "over":
            if self._learnt.has_a_lamp_on_a_button:
                self.orders.append(self._learnt.keep(self.wiring.host, self.wiring.seats))
            self.step, self.is_finished = "over", is_finished
            self._question += 1
            self.orders.append(Hush(prompts_only=True))
