"""A round of KHAMOOSH with the box as referee: gaps by taps, shouts, the reveal, the settling."""

from collections.abc import Sequence
from functools import partial

from pibox.buttons.signals import Press
from pibox.games.khamoosh import rules
from pibox.games.khamoosh.state import Placed, Skipped, TimelinesSettled, Withdrawn
from pibox.games.khamoosh.timelines import TimelineKeeper
from pibox.model.clock import MS
from pibox.model.events import LampState
from pibox.play.first_press import COOL_OFF_NS
from pibox.play.flow import Timer, for_the_host
from pibox.play.prompts import Move, Prompt
from pibox.play.table import Table

QUIET_NS = 1500 * MS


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
        self.prompt()

    def in_round(self) -> Prompt:
        has_tokens = self.table.rules.tokens
        if self.step != "race":
            return for_the_host("tap_if_named" if has_tokens else "tap_to_settle")
        if self._called is not None:
            key = "challenge" if self._has_free_gap else "no_gap_left"
            return Prompt(key, {"seat": self._called}, [self._called])
        if self._taps or self.active not in self.round.gaps:
            values: dict[str, object] = {"seat": self.active, "count": self._gap_count}
            return Prompt("tap_your_gap", values, [self.active])
        if waiting := self.round.still_to_place:
            return Prompt("wait_for_lamp", {"seat": waiting[0]}, told="quietly")
        return for_the_host("name_it" if has_tokens else "tap_to_reveal")

    def races(self, seat: int) -> bool:
        return self._would_shout(seat) and rules.may_shout(
            seat, self.active, self.state.tokens[seat], self.round.claimants
        )

    def rank(self, group: Sequence[Press]) -> None:
        self._pressed_ns |= {press.seat: press.t_ns for press in group}
        self.table.hush(prompts_only=True)
        self.queue(group)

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
        if self._would_shout(press.seat):
            self.table.refuse("no_token", seat=press.seat)
        elif not self.round.shouts_open:
            self.table.refuse("too_soon_to_shout", seat=self.active)
        return True

    def on_tap(self, seat: int) -> Move | None:
        if self.step == "race" and seat == self._placer:
            has_room = seat == self.active or self._has_free_gap
            return Move("choose_gap" if has_room else None, self._count_tap)
        if self.step == "race" and seat == self.active:
            return self.table.forbidden("already_shouted")
        if self.step == "marks" and seat == self.active and self.table.rules.tokens:
            mark = "not_named" if self.round.named else "named"
            return Move(f"mark_{mark}", partial(self._mark_named, mark))
        return None

    def on_hold(self, seat: int) -> Move | None:
        if self.step == "race" and seat == self.active:
            if rules.may_skip(self.state.tokens[seat], self.round.claimants):
                return Move("skip", self._skip)
            reason = "already_shouted" if self.round.claims else "no_token"
            return self.table.forbidden(reason, seat=seat)
        if self.step == "race" and seat == self._called:
            return Move("withdraw", partial(self._step_back, seat))
        return super().on_hold(seat)

    @property
    def timer(self) -> Timer | None:
        if self.step != "race":
            return None
        if self._taps:
            return self._quiet_ns, self._close_count
        waiting = self.round.still_to_place
        if self._called is None and self.active in self.round.gaps and waiting:
            return self._pressed_ns.get(waiting[0], 0) + COOL_OFF_NS, self._call_next
        return None

    @property
    def is_decided(self) -> bool:
        return bool(self.round.gaps)

    def lamps(self) -> dict[int, LampState]:
        if self.step == "marks":
            keeper: dict[int, LampState] = {self.round.kept_by: "on"} if self.round.kept_by else {}
            return keeper | ({self.active: "blink"} if self.round.named else {})
        if self.step == "over":
            seat = (self.state.owed_a_card or self.state.turn) if self.has_players else None
        else:
            seat = self._placer
        return {seat: "on"} if seat else {}

    def close_race(self) -> None:
        if self._taps:
            self._place()
        self._called = None
        for seat in self.round.still_to_place:
            self._withdraw(seat)
        song = self.round
        assert song.year is not None
        song.kept_by = rules.keeper(self.state.timelines[self.active], song.year, song.gaps)
        self.reveal(then="marks")
        self.say_keeper()
        self.prompt()

    def settle(self, *, ends_game: bool = False) -> None:
        state, song, active = self.state, self.round, self.active
        for seat, change in rules.token_changes(active, song.gaps, named_both=song.named).items():
            self.add_tokens(seat, change)
        if song.named:
            self.table.say("has_tokens", seat=active, count=state.tokens[active])
        self.keep_card(song.kept_by, song.year)
        state.turn = rules.next_turn(active, state.seats)
        self.go_to("over")
        self.table.record(
            TimelinesSettled(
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
        self.check_win(song.kept_by)

    @property
    def _gap_count(self) -> int:
        return rules.gap_count(self.state.timelines[self.active])

    @property
    def _has_free_gap(self) -> bool:
        return len(self.round.gaps) < self._gap_count

    @property
    def _placer(self) -> int | None:
        """The seat whose taps now count as a gap."""
        if self._called is not None:
            return self._called
        may_choose = self._taps or self.active not in self.round.gaps or not self.round.claims
        return self.active if may_choose else None

    def _would_shout(self, seat: int) -> bool:
        """Whether a press by this seat is meant as a shout."""
        return super().races(seat) and self.round.shouts_open and seat != self.active

    def _count_tap(self) -> None:
        self.round.shouts_open = True
        self._taps += 1
        self._quiet_ns = self.table.now_ns + QUIET_NS
        self.table.cue("click")

    def _close_count(self) -> None:
        if self._place():
            self._next_go()

    def _place(self) -> bool:
        seat, gap, self._taps = self._placer, self._taps, 0
        assert seat is not None
        if gap > self._gap_count:
            self.table.refuse("no_such_gap", count=self._gap_count)
            return False
        if not rules.is_gap_free(gap, seat, self.round.gaps):
            self.table.refuse("gap_taken")
            return False
        self.round.gaps[seat] = gap
        self.table.record(Placed(self.table.now_ns, seat, gap))
        older, newer = rules.neighbours(self.state.timelines[self.active], gap)
        key = "before" if older is None else "after" if newer is None else "between"
        self.table.say(key, seat=seat, older=older, newer=newer)
        return True

    def _call_next(self) -> None:
        self._called = self.round.still_to_place[0]
        self.prompt()

    def _next_go(self) -> None:
        self._taps, self._called = 0, None
        self.prompt()

    def _step_back(self, seat: int) -> None:
        self._withdraw(seat)
        self._next_go()

    def _withdraw(self, seat: int) -> None:
        self.round.withdrawn.append(seat)
        self.table.record(Withdrawn(self.table.now_ns, seat))
        self.table.prompt("withdraws", seat=seat)

    def _mark_named(self, mark: str) -> None:
        self.round.named = mark == "named"
        self.mark(self.active, mark)
        self.table.prompt(mark, seat=self.active)

    def _skip(self) -> None:
        self.add_tokens(self.active, -1)
        self.go_to("over")
        self.table.record(Skipped(self.table.now_ns, self.active))
        self.table.say("skips", seat=self.active, count=self.state.tokens[self.active])
        self.table.tell(self.next_song)
