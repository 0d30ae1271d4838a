"""A round's beginning: from a song card to the music, then presses to the arbiter."""

from functools import partial
from random import Random

from pibox.buttons.arbiter import Arbiter
from pibox.buttons.signals import Press
from pibox.core.game import Game
from pibox.model import events
from pibox.model.clock import MS, US
from pibox.model.songs import Song
from pibox.play.prompts import Move
from pibox.play.state import REMEMBERED_SONGS


class Rounds:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._table = table = game.table
        self._timings = table.setup.settings.timings
        self.arbiter = Arbiter(self._timings.tie_us, Random(f"ties {table.setup.seed}"))
        self._race_moment = 0
        self._pressed_ns: dict[int, int] = {}
        self._locked_until_ns: dict[int, int] = {}
        self._heard_tonight = set(table.state.played)

    def start(self, t_ns: int, song: Song) -> None:
        game, table = self._game, self._table
        if not game.flow.has_players:
            table.refuse("too_few_players")
            return
        table.hush()
        if table.state.winners:
            game.new_game()
        if not game.flow.takes_card(song) and self._make_way():
            game.music.start(t_ns, song, is_repeat=song.card in table.state.played)
        self._heard_tonight.add(song.card)

    def on_host_tap(self) -> Move:
        game, table = self._game, self._table
        if table.state.open_round:
            return game.flow.on_host_tap()
        name = "deal" if game.flow.wants_a_card else "play_song"
        name = "play_again" if table.state.winners else name
        if song := table.setup.library.find(table.state.interrupted or ""):
            start = partial(self.start, table.now_ns, song)
            return Move(name if game.flow.has_players else None, start)
        if table.setup.no_cards and game.flow.has_players:
            return Move(name, partial(self._play_unheard, table.now_ns))
        return Move(None, partial(game.prompt, in_full=True))

    def open(self, t_ns: int, song: Song) -> None:
        """The music is heard."""
        table, state = self._table, self._table.state
        if state.winners:
            # A correction ended the game while this song was on its way.
            self._game.music.stop()
            return
        self._game.drop_round()
        state.begun, state.interrupted = True, None
        state.rounds += 1
        categories = song.edition.categories if song.edition else ()
        facts = {each.name: song.values(each.name) for each in categories if not each.exclusive}
        state.round = self._game.kind.round(
            number=state.rounds,
            card=song.card,
            title=song.title,
            artist=song.artist,
            year=song.year,
            facts={name: values for name, values in facts.items() if values},
            seats=list(state.seats),
            began_ns=t_ns,
        )
        table.record(events.RoundStarted(t_ns, state.rounds, song.card in state.played))
        state.played = [*state.played, song.card][-REMEMBERED_SONGS:]
        lock_ns = self._timings.early_lock_ms * MS
        self._locked_until_ns = {
            seat: t_ns + lock_ns
            for seat, pressed_ns in self._pressed_ns.items()
            if t_ns - pressed_ns <= lock_ns
        }
        table.move_on()
        table.captions.clear(table.now_ns)
        table.hush(prompts_only=True)
        self._game.flow.round_opened()

    def press(self, press: Press) -> bool:
        """True where the press is used up, and will be no tap or hold."""
        flow = self._game.flow
        self._pressed_ns[press.seat] = press.t_ns
        if self._game.music.is_cueing:
            return press.seat in self._table.state.seats
        if self._table.question:
            return False
        if not flow.races(press.seat):
            self._check_in_time(press)
            return flow.swallows(press)
        if press.t_ns < self._locked_until_ns.get(press.seat, press.t_ns):
            self._table.refuse("too_early", aloud=False, seat=press.seat)
        else:
            self._check_in_time(press)
            self._race_moment = self._table.moment
            self.arbiter.add(press)
        return True

    def decide(self) -> None:
        group = self.arbiter.decide()
        if not group or self._race_moment != self._table.moment:
            return
        if len(group) > 1:
            seats = tuple(sorted(press.seat for press in group))
            self._game.flow.round.ties.append(seats)
            self._table.record(events.Tie(self._table.now_ns, seats))
        self._game.flow.rank(group)

    def _make_way(self) -> bool:
        """A revealed round is settled first. Any other is dropped, once the new song is heard."""
        state = self._table.state
        if not state.open_round or not state.open_round.revealed:
            return True
        self._game.flow.settle()
        return not state.open_round and not state.winners

    def _check_in_time(self, press: Press) -> None:
        """A rank is never taken back, but the table must know if it was given wrongly."""
        race = self._table.state.open_round
        if race and race.claims and press.seat not in race.claimants:
            latest_ns = race.claims[-1].t_ns
            if press.t_ns + self._timings.tie_us * US < latest_ns <= self._table.now_ns:
                self._table.fault("late_edges", seat=press.seat)

    def _play_unheard(self, t_ns: int) -> None:
        game = self._game
        if self._table.state.winners:
            game.new_game()
        dealing = game.flow.wants_a_card
        for _ in self._table.state.seats:
            song = self._draw()
            if song is None:
                self._table.refuse("no_songs")
                return
            if not dealing:
                self.start(t_ns, song)
                return
            game.flow.takes_card(song)
            self._heard_tonight.add(song.card)
            if not game.flow.wants_a_card:
                return

    def _draw(self) -> Song | None:
        usable = [each for each in self._table.setup.library.songs if self._game.flow.can_use(each)]
        usable = [song for song in usable if song.has_audio] or usable
        if all(song.card in self._heard_tonight for song in usable):
            self._heard_tonight = set(self._table.state.played)
        if all(song.card in self._heard_tonight for song in usable):
            self._heard_tonight = set()
        unheard = [song for song in usable if song.card not in self._heard_tonight]
        return self._table.lots.choice(unheard) if unheard else None
