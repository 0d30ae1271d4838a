"""What the screen shows that the game's state does not keep. It lasts until the box is off."""

from dataclasses import dataclass, field
from statistics import median_low

from pibox.buttons.signals import Press
from pibox.daemon.history import Reactions
from pibox.model import events
from pibox.model.clock import US
from pibox.play.state import REMEMBERED_SONGS, State

_MOST_LINES = 8


@dataclass
class RoundNotes:
    is_match_off: bool = False
    reactions_ns: dict[int, int] = field(default_factory=dict)
    too_late: Press | None = None
    ties: list[tuple[int, ...]] = field(default_factory=list)
    draws: dict[int, int] = field(default_factory=dict)


class Night:
    def __init__(self) -> None:
        self.lamps: dict[int, events.LampState] = {}
        self.said: list[str] = []
        self.warning: str | None = None
        self.paused = False
        self._said_ns = 0
        self._rounds: dict[tuple[int, int], RoundNotes] = {}

    def notes(self, state: State) -> RoundNotes:
        """Those of the state's own round."""
        key = state.number, state.round.number if state.round else 0
        if key not in self._rounds:
            self._rounds[key] = RoundNotes(bool(state.finalists and state.open_round))
            if len(self._rounds) > REMEMBERED_SONGS:
                del self._rounds[next(iter(self._rounds))]
        return self._rounds[key]

    def reactions(self) -> list[Reactions]:
        """Quickest seat first."""
        times: dict[int, list[int]] = {}
        for notes in self._rounds.values():
            for seat, reaction_ns in notes.reactions_ns.items():
                times.setdefault(seat, []).append(reaction_ns // US)
        seats = [Reactions(seat, len(us), min(us), median_low(us)) for seat, us in times.items()]
        return sorted(seats, key=lambda each: each.best_us)

    def hear(self, event: events.Event, state: State) -> None:
        self._note_round(event, state)
        match event:
            case events.Lamp():
                self.lamps[event.seat] = event.state
            case events.Paused():
                self.paused = event.paused
            case events.RoundStarted():
                self.said, self.warning = [], None
            case events.Refused() | events.Fault():
                self._speak_at(event.t_ns)
                self.warning = event.text
            case events.Say():
                self._speak_at(event.t_ns)
                self.said = [*self.said, event.text][-_MOST_LINES:]

    def _note_round(self, event: events.Event, state: State) -> None:
        match event:
            case events.RoundStarted():
                self._rounds.pop((state.number, event.round), None)
                self.notes(state)
            case events.Claim():
                self.notes(state).reactions_ns[event.seat] = event.reaction_ns
            case events.TooLate():
                self.notes(state).reactions_ns[event.seat] = event.reaction_ns
                self.notes(state).too_late = Press(event.seat, event.t_ns)
            case events.Tie():
                self.notes(state).ties.append(event.seats)
            case events.HandsSettled():
                self.notes(state).draws = dict(zip(event.seats, event.draws, strict=True))
            case events.Undone():
                now = state.number, state.rounds
                self._rounds = {key: notes for key, notes in self._rounds.items() if key <= now}

    def _speak_at(self, t_ns: int) -> None:
        if t_ns != self._said_ns:
            self._said_ns, self.said, self.warning = t_ns, [], None
