"""Simulated buttons and cards."""

import io
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from pibox.model.clock import MS, US
from pibox.model.inputs import Edge, Input

if TYPE_CHECKING:
    from PIL.Image import Image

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


class SimulatedButtons:
    """Edges are posted to the daemon with their exact times, so there is nothing to drain."""

    description = "simulated buttons, timed to 1 µs"
    resolution_ns = US
    lateness_ns = 500 * US

    def fileno(self) -> None:
        return None

    def drain(self) -> list[Input]:
        return []

    def close(self) -> None:
        pass


def card_picture(code: str | None, rng: Random) -> "Image":
    """A camera frame of a table, with a card held askew over it."""
    import segno
    from PIL import Image, ImageFilter

    frame = Image.new("L", (640, 480), 70)
    if code is not None:
        png = io.BytesIO()
        symbol = segno.make_qr(code)
        scale = max(2, 230 // int(symbol.symbol_size()[0]))
        symbol.save(png, kind="png", scale=scale, dark="#222", light="#ddd")
        card = Image.open(png).convert("L")
        card = card.rotate(rng.uniform(-25, 25), Image.Resampling.BILINEAR, True, fillcolor=70)
        frame.paste(card, (rng.randint(100, 260), rng.randint(40, 120)))
    return frame.filter(ImageFilter.GaussianBlur(0.8))


class CardStand:
    """A picture file for the real camera process to watch."""

    def __init__(self, folder: Path, rng: Random) -> None:
        self.path = folder / "in-view.pgm"
        self._rng = rng
        self.show(None)

    def show(self, code: str | None) -> None:
        draft = self.path.with_stem("draft")
        card_picture(code, self._rng).save(draft)
        draft.replace(self.path)
