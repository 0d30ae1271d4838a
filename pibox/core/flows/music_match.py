"""Music Match with the box as referee: race, answers, reveal, marks, and the settling."""

from pibox.core.flows.buzzer import CubeRace
from pibox.games import music_match
from pibox.games.music_match import Mark, Play, Settlement
from pibox.games.seats import left_of
from pibox.model import events
from pibox.model.editions import ActionCard
from pibox.model.events import LampState
from pibox.play.table import Table


class MatchReferee(CubeRace):
    after_race_key = "tap_to_close"

    def seats_changed(self) -> None:
        state = self.state
        for seat in state.seats:
            state.hands.setdefault(seat, self.table.rules.hand_size)
        if not state.begun or state.dj is None:
            state.dj = self.pick_first_dj() if self.has_players else None
        elif state.seats and state.dj not in state.seats:
            state.dj = left_of(state.dj, state.seats)

    def prompt(self, *, in_full: bool = False) -> None:
        if not self.state.begun:
            self.table.prompt("deal_hands", in_full=True, count=self.table.rules.hand_size)
        self.table.prompt("is_dj", seat=self.state.dj)
        super().prompt(in_full=in_full)

    def host_tap(self) -> None:
        if self.step == "race":
            self.close_race()
            self.go_to("answers")
            self.table.prompt("give_answers")
        elif self.step == "answers":
            self.go_to("marks")
            self.reveal()
            self.table.prompt("mark_yourselves")
        elif self._settle():
            self._say_what_is_next()

    def make_way(self) -> bool:
        if self.step == "confirm":
            self._ask_to_confirm(self._settlement())
            return False
        return self._settle() if self.step == "marks" else True

    def tap(self, seat: int) -> None:
        self._toggle(seat, "wrong")

    def hold(self, seat: int) -> None:
        self._toggle(seat, "no_card")

    def action_card(self, card: ActionCard) -> None:
        if self.step not in ("marks", "confirm"):
            self.table.refuse("after_reveal")
            return
        self.table.prompt("who_played", action=card.name)
        self.table.ask(lambda seat: self._action_by(seat, card))

    def adjust(self, change: int) -> None:
        self.table.prompt("whose_hand")
        self.table.ask(lambda seat: self.set_count(seat, self.state.hands[seat] + change))

    def set_count(self, seat: int, count: int) -> None:
        play = self.round.plays.get(seat) if self.state.open_round else None
        if count < 1:
            self.table.refuse("empty_hand")
        elif play and play.action and not music_match.may_play_action(count):
            self.table.refuse("final_action")
        else:
            self.state.hands[seat] = count
            if self.step == "confirm":
                self.round.step = "marks"
            self.table.record(events.Corrected(self.table.now_ns, seat, "hand", count))
            self.table.say("has_cards", seat=seat, count=count)

    def leaders(self) -> list[int]:
        hands = {seat: self.state.hands[seat] for seat in self.state.seats}
        return [seat for seat, hand in hands.items() if hand == min(hands.values())]

    def lamps(self) -> dict[int, LampState]:
        if self.step == "over":
            return {} if self.state.dj is None else {self.state.dj: "on"}
        drawing = [seat for seat, play in self.round.plays.items() if not play.action]
        return super().lamps() | dict.fromkeys(drawing, "blink")

    def _toggle(self, seat: int, mark: Mark) -> None:
        if self.step in ("marks", "confirm") and seat in self.round.seats:
            taken_back = self.round.plays.get(seat) == Play(mark)
            self._mark(seat, Play() if taken_back else Play(mark))
            self.table.prompt("marked_right" if taken_back else f"marked_{mark}", seat=seat)

    def _mark(self, seat: int, play: Play) -> None:
        self.round.plays[seat] = play
        if play.mark == "right":
            del self.round.plays[seat]
        # A changed mark may change the winner, so the box must ask again.
        self.round.step = "marks"
        self.table.record(events.Marked(self.table.now_ns, seat, play.mark))
        self.table.cue("click")

    def _action_by(self, seat: int, card: ActionCard) -> None:
        if seat not in self.round.seats:
            self.table.refuse("not_in_round", seat=seat)
            self.table.ask(lambda seat: self._action_by(seat, card))
        elif not music_match.may_play_action(self.state.hands[seat]):
            self.table.refuse("final_action")
        elif card.needs_target:
            self.table.prompt("who_is_target")
            self.table.ask(lambda target: self._action_on(seat, card, target))
        else:
            self._mark(seat, Play("action", card))
            self.table.prompt("plays_action", seat=seat, action=card.name)

    def _action_on(self, seat: int, card: ActionCard, target: int) -> None:
        if target == seat or target not in self.round.seats:
            self.table.refuse("bad_target")
            self.table.ask(lambda target: self._action_on(seat, card, target))
            return
        self._mark(seat, Play("action", card, target))
        self.table.prompt("plays_action_on", seat=seat, action=card.name, target=target)

    def _settlement(self) -> Settlement:
        assert self.state.dj is not None
        plays = {seat: self.round.plays.get(seat, Play()) for seat in self.round.seats}
        return music_match.settle(
            self.state.hands, plays, self.round.claimants, self.state.dj, self.table.rules
        )

    def _ask_to_confirm(self, result: Settlement) -> None:
        self.table.say("confirm_win", seats=result.finishers)

    def _settle(self) -> bool:
        """True where the game goes on to another song."""
        state, result = self.state, self._settlement()
        if result.finishers and self.step == "marks":
            self.go_to("confirm")
            self._ask_to_confirm(result)
            return False
        assert state.dj is not None
        state.hands |= result.hands
        state.dj = music_match.next_dj(state.hands, state.seats, state.dj)
        self.go_to("over")
        self.table.record(hands_settled(self.table, result.draws))
        self._tell(result)
        if len(result.finishers) > 1 and self.table.rules.match_off:
            state.finalists = result.finishers
            self.table.record(events.MatchOff(self.table.now_ns, tuple(state.finalists)))
        elif result.finishers:
            self.win(result.finishers)
        return not state.winners

    def _say_what_is_next(self) -> None:
        if self.state.finalists:
            self.table.say("match_off", seats=self.state.finalists)
            self.table.prompt(self.next_song_key)
        else:
            self.prompt()

    def _tell(self, result: Settlement) -> None:
        for count in sorted(set(result.draws.values()) - {0}, reverse=True):
            seats = [seat for seat, drawn in result.draws.items() if drawn == count]
            self.table.say("draws" if len(seats) == 1 else "each_draw", seats=seats, count=count)
        for seat, play in result.actions:
            assert play.action is not None
            key = play.action.effect.replace("-", "_")
            self.table.say(key, seat=seat, target=play.target, count=play.action.cards)
        if not result.finishers:
            announcer = self.table.announcer
            hands = [
                announcer.wording("hand", {"seat": seat, "count": hand})[0]
                for seat, hand in result.hands.items()
            ]
            self.table.say("hands", hands=", ".join(hands))


def hands_settled(table: Table, draws: dict[int, int]) -> events.HandsSettled:
    state = table.state
    assert state.dj is not None
    return events.HandsSettled(
        table.now_ns,
        seats=tuple(state.seats),
        hands=tuple(state.hands[seat] for seat in state.seats),
        draws=tuple(draws.get(seat, 0) for seat in state.seats),
        dj=state.dj,
    )
