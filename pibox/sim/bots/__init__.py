"""Bots that hold real cards, listen to events, and reach the box by edges and codes alone."""

from collections.abc import Collection, Sequence

from pibox.play.setup import Setup
from pibox.sim.bots.buzzer import BuzzerCrowd
from pibox.sim.bots.crowd import Crowd, Hands
from pibox.sim.bots.khamoosh import KhamooshCrowd
from pibox.sim.bots.music_match import MatchCrowd


def crowd_for(
    setup: Setup, hands: Hands, seats: Sequence[int], people: Collection[int] = ()
) -> Crowd:
    kind: type[Crowd] = BuzzerCrowd
    if setup.level == "referee":
        kind = KhamooshCrowd if setup.game == "khamoosh" else MatchCrowd
    return kind(setup, hands, seats, people)
