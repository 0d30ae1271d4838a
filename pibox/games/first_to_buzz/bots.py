"""Bots for First to Buzz with the box as referee. They count their own points."""

from collections import Counter
from collections.abc import Collection, Sequence

from pibox.games.first_to_buzz.state import PointsSettled
from pibox.model.clock import MS, S
from pibox.model.songs import Song
from pibox.play.bots import Crowd, Doing, Hands, Wait
from pibox.play.setup import Setup


class BuzzCrowd(Crowd):
    keys = "Press {seat} when you know the song! · ←→ and Enter answer"

    def __init__(
        self, setup: Setup, hands: Hands, seats: Sequence[int], people: Collection[int]
    ) -> None:
        super().__init__(setup, hands, seats, people)
        self.points: Counter[int] = Counter()
        self._may_press = False

    def person_reaches(self, button: int) -> bool:
        return self._may_press and button in self.people and "press" in self.view().seat(button).may

    def play_round(self) -> Doing[None]:
        song = self.next_song()
        began_ns = yield from self.start_round(song)
        self._may_press = True
        # A person has to know the song, so the bots give them a little longer.
        began_ns += 3 * S if self.people else 0
        for seat, t_ns in self.reaction_times(self.seats, began_ns).items():
            yield Wait(t_ns - 50 * MS)
            self.press(seat, t_ns)
        yield from self.pause(2)
        self._may_press = False
        yield from self.pause(0.3)
        yield from self._answer_in_turn(song)
        yield from self.host_tap()
        yield from self.listen()
        yield from self.host_tap()
        yield from self.expect(PointsSettled)

    def _answer_in_turn(self, song: Song) -> Doing[None]:
        while self.view().next_key == "name_the_song":
            seat = self.view().waiting_for[0]
            if (yield from self.can_name(seat, "song", lambda each: each.title, song)):
                self.points[seat] += 1
                return
            yield from self.pause(1.5)
            yield from self.tap(seat)
