"""What every part of the core works on: the state, the time, and the way out to the world."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from msgspec import structs

from pibox.model import events
from pibox.model.clock import S
from pibox.model.commands import Cue, CueName, Hush, Output
from pibox.model.settings import Rules, Settings
from pibox.model.songs import Library
from pibox.play.announcer import Announcer
from pibox.play.setup import Setup
from pibox.play.state import State

QUESTION_NS = 15 * S


@dataclass(frozen=True)
class Question:
    """The box has asked a seat to tap. That tap means nothing else."""

    until_ns: int
    on_tap: Callable[[int], None]
    on_hold: Callable[[int], None] | None = None


class Table:
    def __init__(self, setup: Setup, state: State, now_ns: int) -> None:
        self.setup = setup
        self.state = state
        self.now_ns = now_ns
        self.lots = Random(f"table {setup.seed}")
        self.announcer = Announcer(setup.phrases, setup.settings.seats)
        self.outbox: deque[Output] = deque()
        self.unsaved: list[events.Event] = []
        self.flashes: dict[int, int] = {}
        self.question: Question | None = None
        self.last_said: list[events.Say] = []
        # Goes up whenever the round moves on, since a press belongs to the step it began in.
        self.moment = 0

    @property
    def rules(self) -> Rules:
        return self.setup.settings.rules

    def reload(self, new: Settings, library: Library) -> None:
        old = self.setup.settings
        # The buttons were claimed at start, so the number of seats cannot change now.
        seats = new.seats if len(new.seats) == len(old.seats) else old.seats
        settings = structs.replace(old, seats=seats, rules=new.rules, audio=new.audio)
        self.setup = replace(self.setup, settings=settings, library=library)
        self.announcer.seats = seats

    def move_on(self) -> None:
        self.moment += 1
        self.question = None

    def send(self, output: Output) -> None:
        self.outbox.append(output)

    def record(self, event: events.Event) -> None:
        """Send an event that belongs in the game's history."""
        self.send(event)
        self.unsaved.append(event)

    def cue(self, name: CueName) -> None:
        self.send(Cue(name))

    def hush(self, *, prompts_only: bool = False) -> None:
        self.send(Hush(prompts_only))

    def say(self, key: str, **values: object) -> None:
        """News: a seat's input never cuts it short."""
        self._speak(key, values, prompt=False)

    def prompt(self, key: str, *, in_full: bool = False, **values: object) -> None:
        """What to do next: any input cuts it short."""
        self._speak(key, values, prompt=True, in_full=in_full)

    def refuse(self, reason: str, *, aloud: bool = True, **values: object) -> None:
        self.send(events.Refused(self.now_ns, reason, self.announcer.wording(reason, values)[0]))
        self.cue("refusal")
        if aloud:
            self.hush(prompts_only=True)
            self.prompt(reason, in_full=True, **values)

    def fault(self, reason: str, detail: str = "", **values: object) -> None:
        """`detail` is for the log; the voice keeps to the phrase."""
        text = self.announcer.wording(reason, values)[0]
        self.send(events.Fault(self.now_ns, reason, f"{text} {detail}".strip()))
        self.say(reason, **values)

    def flash(self, seat: int) -> None:
        self.flashes[seat] = self.now_ns + S

    def ask(
        self, on_tap: Callable[[int], None], on_hold: Callable[[int], None] | None = None
    ) -> None:
        self.question = Question(self.now_ns + QUESTION_NS, on_tap, on_hold)

    def _speak(
        self, key: str, values: dict[str, object], *, prompt: bool, in_full: bool = False
    ) -> None:
        state = self.state
        occasion = (state.number, state.rounds, len(state.played)) if state.begun else None
        short = self.announcer.is_familiar(key, occasion) and not in_full
        text, spoken = self.announcer.wording(key, values, short=short)
        if not text:
            return
        said = events.Say(self.now_ns, text, spoken, prompt)
        self.send(said)
        if self.last_said and self.last_said[-1].t_ns != self.now_ns:
            self.last_said = []
        self.last_said.append(said)
