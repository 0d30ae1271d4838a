"""The demo's table, drawn in the terminal from events."""

import time
from collections import deque

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from pibox.cli.narration import Narrator, printable, span
from pibox.model import events
from pibox.model.clock import S
from pibox.model.commands import Output
from pibox.play.announcer import Announcer
from pibox.play.setup import Setup
from pibox.sim.bots.crowd import Crowd

_LOG_LINES = 6


class Screen:
    def __init__(self, setup: Setup, crowd: Crowd, *, is_silent: bool) -> None:
        self._crowd = crowd
        self._is_silent = is_silent
        self._is_khamoosh = setup.game == "khamoosh"
        self._is_referee = setup.level == "referee"
        self._narrator = Narrator(setup)
        self._announcer = Announcer(setup.phrases, setup.settings.seats)
        self._seats: list[int] = []
        self._presses: dict[int, tuple[str, str, str]] = {}
        self._headline = Text("The players tap to join.")
        self._log: deque[str] = deque([""] * _LOG_LINES, maxlen=_LOG_LINES)

    def hear(self, output: Output) -> None:
        if not isinstance(output, events.Event):
            return
        words = self._narrator.words(output)
        match output:
            case events.Joined():
                self._seats = sorted([*self._seats, output.seat])
            case events.RoundStarted():
                self._presses = {}
                self._headline = Text(f"♪ {words}", "bold green")
            case events.Claim():
                self._note_press(
                    output, f"{'shout' if self._is_khamoosh else 'cube'} {output.rank}"
                )
            case events.Last():
                self._presses[output.seat] = ("LAST", "", "")
                self._headline = Text(f"{self._name(output.seat)} is last", "bold yellow")
            case events.TooLate():
                self._note_press(output, "LAST")
                self._headline = Text(words or "", "bold yellow")
            case events.Won():
                names = printable(self._announcer.names(output.seats))
                self._headline = Text(f"★ Won by {names}", "bold magenta")
            case events.Say() | events.Fault() | events.Refused() | events.Tie():
                self._log.append(words or "")

    def __rich__(self) -> RenderableType:
        title = "KHAMOOSH" if self._is_khamoosh else "Music Match"
        level = "referee" if self._is_referee else "buzzer"
        log = [Text(line, "dim") for line in self._log]
        log[-1].style = ""
        return Panel(
            Group(self._headline, self._table(), *self._question(), *log, Text(), self._help()),
            title=f"pibox · {title} · {level} level",
            subtitle="no sound card, so no sound" if self._is_silent else None,
            width=100,
        )

    def _name(self, seat: int) -> str:
        return printable(self._announcer.name(seat))

    def _note_press(self, press: events.Claim | events.TooLate, place: str) -> None:
        margin = "" if press.margin_ns is None else f"+{span(abs(press.margin_ns))}"
        self._presses[press.seat] = (place, f"{press.reaction_ns / S:.6f} s", margin)

    def _table(self) -> Table:
        table = Table("Lamp", "Player", "Place", "Time", "Margin", box=box.SIMPLE_HEAD)
        for column in table.columns:
            column.no_wrap = True
        if self._is_referee:
            table.add_column("Tokens and timeline" if self._is_khamoosh else "Hand")
        for seat in self._seats:
            who = "you" if seat in self._crowd.people else "bot"
            cells = [f"{self._name(seat)} ({who})", *self._presses.get(seat, ("", "", ""))]
            cells += [self._crowd.holding(seat)] if self._is_referee else []
            table.add_row(self._lamp(seat), *map(Text, cells))
        return table

    def _lamp(self, seat: int) -> Text:
        state = self._crowd.lamps.get(seat, "off")
        is_lit = state == "on" or (state == "blink" and time.monotonic() % 0.5 < 0.25)
        return Text("(██)", "bold yellow") if is_lit else Text("(  )", "dim")

    def _question(self) -> list[Text]:
        choice = self._crowd.choice
        if choice is None:
            return []
        line = Text(f"{printable(choice.question)}: ", "bold")
        for index, option in enumerate(choice.options):
            chosen = index == choice.at
            words = printable(option).replace(" ", "\N{NO-BREAK SPACE}")
            line.append(
                f"▶{words}◀" if chosen else f"[{words}]", "reverse" if chosen else "not bold"
            )
            line.append(" ")
        return [line, Text()]

    def _help(self) -> Text:
        seat = min(self._crowd.people, default=None)
        if not self._is_referee:
            keys = f"1–{len(self._crowd.seats)} buttons · space host button"
            keys = f"Press {seat} when you know the song! · {keys}" if seat else keys
        elif seat is None:
            keys = "The bots are playing"
        elif self._is_khamoosh:
            keys = f"{seat} tap out your gap, or shout · h hold · ←→ and Enter answer"
        else:
            keys = f"←→ pick · {seat} play it and take a cube · Enter answer"
        return Text(f"{keys} · q quit", "cyan")
