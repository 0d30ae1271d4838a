"""What all games share. A flow keeps what matters in the state; its own fields are fleeting."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from pibox.buttons.signals import Press
from pibox.model import events
from pibox.model.commands import PrepareSpeech
from pibox.model.editions import ActionCard, slug
from pibox.model.events import LampState
from pibox.model.settings import MIN_PLAYERS
from pibox.model.songs import Song
from pibox.play.state import Round, State, Step
from pibox.play.table import Table


class Flow(ABC):
    tells_facts = False

    def __init__(self, table: Table) -> None:
        self.table = table

    @property
    def state(self) -> State:
        return self.table.state

    @property
    def round(self) -> Round:
        assert self.state.round is not None
        return self.state.round

    @property
    def step(self) -> Step:
        return self.state.round.step if self.state.round else "over"

    @abstractmethod
    def races(self, seat: int) -> bool:
        """Whether a press by this seat, now, goes to the arbiter."""

    @abstractmethod
    def rank(self, group: Sequence[Press]) -> None:
        """Take the arbiter's verdict: one press, or a tie in its drawn order."""

    @abstractmethod
    def host_tap(self) -> None:
        """Move the open round on by one step."""

    @abstractmethod
    def lamps(self) -> dict[int, LampState]: ...

    def prompt(self, *, in_full: bool = False) -> None:
        """Say what to do between rounds."""
        self.table.prompt(self.next_song_key, in_full=in_full)

    def seats_changed(self) -> None:
        return None

    def round_seats(self) -> list[int]:
        return list(self.state.seats)

    def round_opened(self) -> None:
        spoken = self.table.announcer.wording(*self._answer())[1]
        self.table.send(PrepareSpeech(spoken))

    def takes_card(self, song: Song) -> bool:
        """Deal with a song card that is not to be played."""
        return False

    def can_draw(self, song: Song) -> bool:
        return True

    def wants_starting_card(self) -> bool:
        return False

    def make_way(self) -> bool:
        """Another song card insists. False if the open round cannot give way."""
        return True

    def swallows(self, press: Press) -> bool:
        """See a press that does not race. True if it is not to become a tap or a hold."""
        return False

    def tap(self, seat: int) -> None:
        return None

    def hold(self, seat: int) -> None:
        return None

    @property
    def deadline(self) -> int | None:
        return None

    def expire(self) -> None:
        return None

    def action_card(self, card: ActionCard) -> None:
        self.table.refuse("no_scores")

    def adjust(self, change: int) -> None:
        self.table.refuse("no_scores")

    def set_count(self, seat: int, count: int) -> None:
        self.table.refuse("no_scores")

    def set_year(self, year: int) -> None:
        self.round.year = year
        self.table.record(events.Corrected(self.table.now_ns, None, "year", year))
        self.table.say("corrected_year", year=year)

    def overrule(self) -> None:
        self.table.refuse("no_timelines")

    def leaders(self) -> list[int]:
        return []

    @property
    def next_song_key(self) -> str:
        return "tap_for_song" if self.table.setup.no_cards else "show_song"

    @property
    def has_players(self) -> bool:
        return len(self.state.seats) >= MIN_PLAYERS

    def go_to(self, step: Step) -> None:
        self.round.step = step
        self.table.move_on()

    def pick_first_dj(self) -> int:
        wanted = self.table.setup.first_dj
        if wanted is not None and wanted in self.state.seats:
            return wanted
        return self.table.lots.choice(self.state.seats)

    def claim(self, press: Press) -> None:
        claims = self.round.claims
        margin_ns = press.t_ns - claims[-1].t_ns if claims else None
        claims.append(press)
        self.table.record(
            events.Claim(press.t_ns, press.seat, len(claims), self.reaction_ns(press), margin_ns)
        )

    def reaction_ns(self, press: Press) -> int:
        # Undo can reopen a race from before a restart, when the clock was another.
        return max(0, press.t_ns - self.round.began_ns)

    def shout(self, group: Sequence[Press]) -> None:
        is_first = not self.round.claims
        for press in group:
            self.claim(press)
        self.table.cue("cube")
        if is_first and len(group) > 1:
            self.table.say("tie", seats=sorted(press.seat for press in group))

    def reveal(self) -> None:
        song = self.round
        song.revealed = True
        self.table.record(
            events.Revealed(self.table.now_ns, song.title, song.artist, song.year, song.facts)
        )
        key, values = self._answer()
        self.table.say(key, **values)

    def win(self, seats: list[int]) -> None:
        self.state.winners = seats
        self.table.record(events.Won(self.table.now_ns, tuple(seats)))
        self.table.cue("win")
        self.table.say("wins" if len(seats) == 1 else "share_win", seats=seats)

    def _answer(self) -> tuple[str, dict[str, object]]:
        song = self.round
        key = "reveal" + ("" if song.artist else "_no_artist") + ("" if song.year else "_no_year")
        facts = "".join(
            " " + self._fact(category, values)
            for category, values in song.facts.items()
            if self.tells_facts and values != (str(song.year),)
        )
        return key, {"title": song.title, "artist": song.artist, "year": song.year, "facts": facts}

    def _fact(self, category: str, values: tuple[str, ...]) -> str:
        phrases = self.table.announcer.phrases
        key = "fact_" + slug(category).lower().replace("-", "_")
        key = key if key in phrases.phrases else "fact"
        return phrases.text(key, category=category.capitalize(), value=phrases.listed(values))
