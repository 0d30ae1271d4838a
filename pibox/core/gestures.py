"""Taps, holds and chords. A press that races acts at once; any other acts on release."""

from dataclasses import dataclass

from pibox.buttons.signals import Leaning, Press, Pressed, Released
from pibox.core.game import Game
from pibox.core.rounds import Rounds
from pibox.model.clock import MS, S
from pibox.model.commands import FindAddress
from pibox.model.events import Shutdown
from pibox.model.inputs import HOST

HOLD_NS = S
LONG_HOLD_NS = 5 * S


@dataclass
class _Touch:
    t_ns: int
    moment: int
    between_rounds: bool
    under_host: bool = False
    spent: bool = False


class Gestures:
    def __init__(self, game: Game, rounds: Rounds) -> None:
        self._game = game
        self._rounds = rounds
        self._table = game.table
        self._touches: dict[int, _Touch] = {}
        self._host_tapped_ns: int | None = None

    def pressed(self, press: Pressed) -> None:
        table = self._table
        touch = _Touch(press.t_ns, table.moment, not table.state.open_round, HOST in self._touches)
        if press.button == HOST or not self._rounds.press(Press(press.button, press.t_ns)):
            self._touches[press.button] = touch

    def leaning(self, leaning: Leaning) -> None:
        touch = self._touches.get(leaning.button)
        if touch is None or touch.spent:
            return
        if leaning.held_ns == HOLD_NS:
            self._table.cue("hold")
        elif leaning.button == HOST:
            self._table.prompt("let_go_to_shut_down")
        elif self._can_leave(leaning.button, touch):
            self._table.prompt("let_go_to_leave", seat=leaning.button)

    def released(self, release: Released) -> None:
        touch = self._touches.pop(release.button, None)
        if touch is None or touch.spent:
            return
        if release.button == HOST:
            self._host(touch, release.held_ns)
        elif touch.under_host and self.use_host_button():
            self._table.hush()
            if release.held_ns < HOLD_NS:
                self._game.restart()
            else:
                self._table.send(FindAddress(self._table.now_ns))
        else:
            self._seat(release.button, touch, release.held_ns)

    def use_host_button(self) -> bool:
        """True if it is down. Its release will then be no tap, undo or shutdown."""
        if host := self._touches.get(HOST):
            host.spent = True
        return host is not None

    def forget(self, button: int) -> None:
        self._touches.pop(button, None)

    def _host(self, touch: _Touch, held_ns: int) -> None:
        if held_ns >= LONG_HOLD_NS:
            shut_down(self._game)
        elif held_ns >= HOLD_NS:
            self._table.hush()
            if self._table.state.begun or self._game.music.is_cueing:
                self._game.undo()
            else:
                self._game.choose_next()
        else:
            last_ns, self._host_tapped_ns = self._host_tapped_ns, touch.t_ns
            # Nobody can un-hear a reveal, so a nervous double tap must count once.
            guard_ns = self._table.setup.settings.timings.host_guard_ms * MS
            is_double = last_ns is not None and touch.t_ns - last_ns < guard_ns
            if not is_double and touch.moment == self._table.moment:
                self._host_tap()

    def _host_tap(self) -> None:
        if self._game.music.is_cueing:
            return
        self._table.question = None
        self._table.hush()
        self._rounds.decide()
        if self._table.state.open_round:
            self._game.flow.host_tap()
        else:
            self._rounds.start_without_card(self._table.now_ns)

    def _seat(self, seat: int, touch: _Touch, held_ns: int) -> None:
        table = self._table
        if seat not in table.state.seats:
            self._newcomer(seat, touch)
        elif touch.moment != table.moment or self._game.music.is_cueing:
            return
        elif question := table.question:
            table.question = None
            table.hush(prompts_only=True)
            ((held_ns >= HOLD_NS and question.on_hold) or question.on_tap)(seat)
        elif held_ns >= LONG_HOLD_NS and self._can_leave(seat, touch):
            self._game.leave(seat)
        elif not table.state.winners:
            self._play(seat, held_ns)

    def _play(self, seat: int, held_ns: int) -> None:
        table = self._table
        if table.state.open_round:
            table.hush(prompts_only=True)
        elif not table.state.begun:
            # Somebody is checking that they are in.
            table.flash(seat)
        if held_ns >= HOLD_NS:
            self._game.flow.hold(seat)
        else:
            self._game.flow.tap(seat)

    def _newcomer(self, seat: int, touch: _Touch) -> None:
        race = self._table.state.open_round
        # At buzzer level a table may never close a round: it just shows the next card.
        is_decided = self._table.state.level == "buzzer" and self._game.flow.lamps()
        if race and not touch.between_rounds and not is_decided:
            self._table.refuse("not_in_round", seat=seat)
        else:
            self._table.hush(prompts_only=True)
            self._game.join(seat)

    def _can_leave(self, seat: int, touch: _Touch) -> bool:
        table = self._table
        return seat in table.state.seats and touch.between_rounds and touch.moment == table.moment


def shut_down(game: Game) -> None:
    game.table.hush()
    game.music.stop()
    game.table.say("goodbye")
    game.table.send(Shutdown(game.table.now_ns))
