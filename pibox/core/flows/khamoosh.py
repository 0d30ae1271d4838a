"""A round of KHAMOOSH with the box as referee: gaps by taps, shouts, the reveal, the settling."""

from collections.abc import Sequence

from pibox.buttons.signals import Press
from pibox.core.flows.timelines import TimelineKeeper
from pibox.games import khamoosh
from pibox.games.seats import left_of
from pibox.model import events
from pibox.model.clock import MS, S
from pibox.model.events import LampState
from pibox.play.table import Table

QUIET_NS = 1500 * MS
# A shouter often hits the button more than once, and those hits must not count as a gap.
COOL_OFF_NS = S


class KhamooshReferee(TimelineKeeper):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._taps = 0
        self._quiet_ns = 0
        self._called: int | None = None
        self._pressed_ns: dict[int, int] = {}

    def round_opened(self) -> None:
        super().round_opened()
        self._taps, self._called = 0, None
        self.table.prompt("tap_your_gap", seat=self.active, count=self._gap_count)

    def races(self, seat: int) -> bool:
        return self._may_shout(seat) and self.state.tokens[seat] > 0

    def rank(self, group: Sequence[Press]) -> None:
        self._pressed_ns |= {press.seat: press.t_ns for press in group}
        self.table.hush(prompts_only=True)
        self.shout(group)

    def swallows(self, press: Press) -> bool:
        if self.step != "race" or press.seat not in self.round.seats:
            return False
        self._pressed_ns[press.seat] = press.t_ns
        if press.seat == self._placer:
            # The count must not close under a finger that is already on its way.
            self._quiet_ns = max(self._quiet_ns, press.t_ns + QUIET_NS)
            return False
        if press.seat == self.active:
            return False
        if self._may_shout(press.seat):
            self.table.refuse("no_token", seat=press.seat)
        elif not self.round.shouts_open:
            self.table.refuse("too_soon_to_shout", seat=self.active)
        return True

    def tap(self, seat: int) -> None:
        if self.step == "race" and seat == self._placer:
            self.round.shouts_open = True
            self._taps += 1
            self._quiet_ns = self.table.now_ns + QUIET_NS
            self.table.cue("click")
        elif self.step == "race" and seat == self.active:
            self.table.refuse("already_shouted")
        elif self.step == "marks" and seat == self.active and self.table.rules.tokens:
            self.round.named = not self.round.named
            mark = "named" if self.round.named else "not_named"
            self.table.record(events.Marked(self.table.now_ns, seat, mark))
            self.table.cue("click")
            self.table.prompt(mark, seat=seat)

    def hold(self, seat: int) -> None:
        if self.step == "race" and seat == self.active:
            self._skip()
        elif self.step == "race" and seat == self._called:
            self._withdraw(seat)
            self._next_go()
        elif self.step == "over" and self.table.rules.tokens_buy_card and self.has_players:
            self.buy_card(seat)

    def host_tap(self) -> None:
        if self.step == "race":
            self._judge()
        elif self._settle():
            self.prompt()

    def make_way(self) -> bool:
        return self._settle() if self.step == "marks" else True

    @property
    def deadline(self) -> int | None:
        if self.step != "race":
            return None
        if self._taps:
            return self._quiet_ns
        if self._called is None and self.active in self.round.gaps and self._waiting:
            return self._pressed_ns.get(self._waiting[0], 0) + COOL_OFF_NS
        return None

    def expire(self) -> None:
        if not self._taps:
            self._called = self._waiting[0]
            has_room = len(self.round.gaps) < self._gap_count
            self.table.prompt("challenge" if has_room else "no_gap_left", seat=self._called)
        elif self._place():
            self._next_go()

    def lamps(self) -> dict[int, LampState]:
        if self.step == "marks":
            keeper: dict[int, LampState] = {self.round.kept_by: "on"} if self.round.kept_by else {}
            return keeper | ({self.active: "blink"} if self.round.named else {})
        if self.step == "over":
            seat = (self.owed_a_card or self.state.turn) if self.has_players else None
        else:
            seat = self._placer
        return {seat: "on"} if seat else {}

    @property
    def _gap_count(self) -> int:
        return khamoosh.gap_count(self.state.timelines[self.active])

    @property
    def _waiting(self) -> list[int]:
        done = (*self.round.gaps, *self.round.withdrawn)
        return [seat for seat in self.round.claimants if seat not in done]

    @property
    def _placer(self) -> int | None:
        """The seat whose taps now count as a gap."""
        if self._called is not None:
            return self._called
        may_choose = self._taps or self.active not in self.round.gaps or not self.round.claims
        return self.active if may_choose else None

    def _may_shout(self, seat: int) -> bool:
        return (
            self.step == "race"
            and self.round.shouts_open
            and seat in self.round.seats
            and seat not in (self.active, *self.round.claimants)
        )

    def _place(self) -> bool:
        seat, gap, self._taps = self._placer, self._taps, 0
        assert seat is not None
        if gap > self._gap_count:
            self.table.refuse("no_such_gap", count=self._gap_count)
            return False
        if any(other != seat and taken == gap for other, taken in self.round.gaps.items()):
            self.table.refuse("gap_taken")
            return False
        self.round.gaps[seat] = gap
        self.table.record(events.Placed(self.table.now_ns, seat, gap))
        older, newer = khamoosh.neighbours(self.state.timelines[self.active], gap)
        key = "before" if older is None else "after" if newer is None else "between"
        self.table.say(key, seat=seat, older=older, newer=newer)
        return True

    def _next_go(self) -> None:
        self._taps, self._called = 0, None
        if not self._waiting:
            self.table.prompt("name_it" if self.table.rules.tokens else "tap_to_reveal")

    def _withdraw(self, seat: int) -> None:
        self.round.withdrawn.append(seat)
        self.table.record(events.Withdrawn(self.table.now_ns, seat))
        self.table.prompt("withdraws", seat=seat)

    def _skip(self) -> None:
        if self.round.claims:
            self.table.refuse("already_shouted")
        elif not self.state.tokens[self.active]:
            self.table.refuse("no_token", seat=self.active)
        else:
            self.add_tokens(self.active, -1)
            self.go_to("over")
            self.table.record(events.Skipped(self.table.now_ns, self.active))
            self.table.say("skips", seat=self.active, count=self.state.tokens[self.active])
            self.table.prompt(self.next_song_key)

    def _judge(self) -> None:
        if self._taps:
            self._place()
        self._called = None
        for seat in self._waiting:
            self._withdraw(seat)
        song = self.round
        assert song.year is not None
        song.kept_by = khamoosh.keeper(self.state.timelines[self.active], song.year, song.gaps)
        self.go_to("marks")
        self.reveal()
        self.say_keeper()
        self.table.prompt("tap_if_named" if self.table.rules.tokens else "tap_to_settle")

    def _settle(self) -> bool:
        """True where the game goes on to another song."""
        state, song, active = self.state, self.round, self.active
        for seat in song.gaps.keys() - {active}:
            self.add_tokens(seat, -1)
        if song.named:
            self.add_tokens(active, 1)
            self.table.say("has_tokens", seat=active, count=state.tokens[active])
        self.keep_card(song.kept_by, song.year)
        state.turn = left_of(active, state.seats)
        self.go_to("over")
        self.table.record(
            events.TimelinesSettled(
                self.table.now_ns,
                seats=tuple(state.seats),
                timelines=tuple(tuple(state.timelines[seat]) for seat in state.seats),
                tokens=tuple(state.tokens[seat] for seat in state.seats),
                turn=state.turn,
                kept_by=song.kept_by,
            )
        )
        if song.kept_by is not None:
            count = len(state.timelines[song.kept_by])
            self.table.say("has_cards", seat=song.kept_by, count=count)
        return not self.check_win(song.kept_by)
