"""The edges that a real switch makes, for whoever stands in for one."""

from collections.abc import Iterator
from random import Random

from pibox.model.clock import MS, US
from pibox.model.inputs import Edge

BOUNCE_NS = 5 * MS


def bouncing(
    rng: Random, button: int, t_ns: int, down: bool, within_ns: int = BOUNCE_NS
) -> list[Edge]:
    """The edges of a real switch that first moves at `t_ns`."""
    edges = [Edge(t_ns, button, down)]
    for _ in range(rng.randint(0, 4)):
        away_ns = edges[-1].t_ns + rng.randint(5, 900) * US
        back_ns = away_ns + rng.randint(5, 1800) * US
        if back_ns - t_ns > within_ns:
            break
        edges += [Edge(away_ns, button, not down), Edge(back_ns, button, down)]
    return edges


def slap(rng: Random, button: int, t_ns: int, held_ns: int = 90 * MS) -> Iterator[Edge]:
    yield from bouncing(rng, button, t_ns, True)
    yield from bouncing(rng, button, t_ns + held_ns, False)
