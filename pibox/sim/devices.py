"""Simulated buttons and cards."""

import io
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from pibox.model.clock import US
from pibox.model.inputs import Input

if TYPE_CHECKING:
    from PIL.Image import Image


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
