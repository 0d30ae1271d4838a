"""A game's life: switching on, joining and leaving, starting afresh, undoing and ending."""

from collections.abc import Sequence

from pibox.core.flows import flow_for
from pibox.core.flows.base import Flow
from pibox.core.music import Music
from pibox.core.steps import Steps
from pibox.model import events, settings
from pibox.model.songs import Library
from pibox.play.setup import Setup
from pibox.play.state import State, decode_state
from pibox.play.table import Table

_MODES: tuple[tuple[settings.Game, settings.Level], ...] = (
    ("music-match", "buzzer"),
    ("music-match", "referee"),
    ("khamoosh", "buzzer"),
    ("khamoosh", "referee"),
)


class Game:
    def __init__(self, setup: Setup, saved: Sequence[bytes], t_ns: int) -> None:
        last = decode_state(saved[-1]) if saved else State(*_MODES[0], number=0)
        mode = setup.game or last.game, setup.level or last.level
        fits = _fits_the_wiring(last, setup)
        goes_on = last.begun and not last.winners and mode == (last.game, last.level) and fits
        state = last if goes_on else State(*mode, number=last.number + 1, seats=list(setup.seats))
        self.table = Table(setup, state, t_ns)
        self.music = Music(self.table)
        self._flow = flow_for(state)(self.table)
        if not goes_on:
            self.flow.seats_changed()
        self.steps = Steps(self.table, saved, goes_on=goes_on)
        self._switch_on(goes_on)

    @property
    def flow(self) -> Flow:
        wanted = flow_for(self.table.state)
        if type(self._flow) is not wanted:
            self._flow = wanted(self.table)
        return self._flow

    def prompt(self, *, in_full: bool = False) -> None:
        if self.table.state.winners:
            self.table.prompt("play_again")
        elif not self.flow.has_players:
            self.table.prompt("tap_to_join")
        elif self.table.state.open_round:
            self.table.prompt("tap_to_go_on")
        elif self.table.state.interrupted:
            self.table.prompt("interrupted")
        else:
            self.flow.prompt(in_full=in_full)

    def join(self, seat: int) -> None:
        table, state = self.table, self.table.state
        state.seats = sorted([*state.seats, seat])
        state.restarted = False
        table.record(events.Joined(table.now_ns, seat))
        table.cue("join")
        table.flash(seat)
        table.prompt("joins", seat=seat)
        self.flow.seats_changed()
        if self.flow.has_players and not state.open_round and not self.music.is_cueing:
            self.prompt()

    def leave(self, seat: int) -> None:
        table, state = self.table, self.table.state
        state.seats.remove(seat)
        table.record(events.Left(table.now_ns, seat))
        table.say("leaves", seat=seat)
        self.flow.seats_changed()

    def restart(self) -> None:
        """The new-game gesture or card."""
        state = self.table.state
        clears_table = state.restarted and not state.begun
        if clears_table:
            state.seats = []
        self.new_game()
        self.table.state.restarted = not clears_table
        self.table.say("table_cleared" if clears_table else "same_players")
        self.prompt()

    def choose(self, game: settings.Game | None, level: settings.Level | None) -> None:
        state = self.table.state
        mode = game or state.game, level or state.level
        if mode != (state.game, state.level):
            self.new_game(mode)
        self._say_mode()
        self.prompt()

    def choose_next(self) -> None:
        state = self.table.state
        self.choose(*_MODES[(_MODES.index((state.game, state.level)) + 1) % len(_MODES)])

    def new_game(self, mode: tuple[settings.Game, settings.Level] | None = None) -> None:
        old = self.table.state
        game, level = mode or (old.game, old.level)
        self.table.state = State(game, level, number=old.number + 1, seats=list(old.seats))
        self._start_afresh()
        self.music.stop()
        self.flow.seats_changed()
        self.table.record(events.NewGame(self.table.now_ns, game, level, tuple(old.seats)))

    def end(self) -> None:
        state = self.table.state
        if not state.begun or state.winners:
            self.table.refuse("no_game")
            return
        self.music.stop()
        self.drop_round()
        self.table.move_on()
        if leaders := self.flow.leaders():
            self.flow.win(leaders)
        else:
            self.table.say("game_over")
            self.new_game()

    def reload(self, new: settings.Settings, library: Library) -> None:
        audio = self.table.setup.settings.audio
        self.table.reload(new, library)
        if (audio.volume, audio.max_volume) != (new.audio.volume, new.audio.max_volume):
            self.music.set_volume(new.audio.volume)

    def drop_round(self) -> None:
        state = self.table.state
        if state.open_round:
            self.table.record(events.RoundDropped(self.table.now_ns, state.open_round.number))
            state.round = None

    def undo(self) -> None:
        table = self.table
        if self.music.is_cueing:
            self.music.stop()
            table.send(events.Undone(table.now_ns))
            table.say("undone")
            return
        playing = table.state.round and table.state.round.number
        if not self.steps.undo(lambda state: _fits_the_wiring(state, table.setup)):
            table.refuse("nothing_to_undo")
            return
        self._start_afresh()
        if playing != (table.state.round and table.state.round.number):
            self.music.stop()
        table.say("undone")
        self.prompt()

    def _start_afresh(self) -> None:
        self.table.move_on()
        self._flow = flow_for(self.table.state)(self.table)

    def _say_mode(self) -> None:
        state = self.table.state
        self.table.say(f"{state.game}_{state.level}".replace("-", "_"))

    def _switch_on(self, goes_on: bool) -> None:
        table, state = self.table, self.table.state
        table.send(events.Ready(table.now_ns, state.game, state.level, tuple(state.seats)))
        table.say("ready")
        self._say_mode()
        if goes_on:
            table.send(events.Resumed(table.now_ns))
            table.say("resumed", seats=state.seats)
            # A song that the table has heard revealed cannot fairly be played again.
            if (cut := state.open_round) and not cut.revealed:
                with self.steps.step():
                    self.drop_round()
                    state.interrupted, state.rounds = cut.card, cut.number - 1
                    state.played.pop()
        self.prompt()


def _fits_the_wiring(state: State, setup: Setup) -> bool:
    """False where seats have been taken out of the settings since this state was saved."""
    seats = (
        *state.seats,
        *state.hands,
        *state.timelines,
        *(state.round.seats if state.round else ()),
    )
    return max(seats, default=0) <= len(setup.settings.seats)
