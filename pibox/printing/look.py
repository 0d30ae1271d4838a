"""Colours, and the ornaments that all cards share."""

from dataclasses import dataclass

from pibox.printing.canvas import BLACK, WHITE, Canvas, Colour, Rect, Style
from pibox.printing.fontfiles import Weight

NIGHT: Colour = (33, 28, 66)
PLUM: Colour = (104, 30, 78)
PINE: Colour = (14, 74, 78)
GREY: Colour = (110, 110, 110)
# All light enough to carry dark text.
TINTS: tuple[Colour, ...] = (
    (255, 158, 140),
    (255, 192, 112),
    (252, 224, 110),
    (170, 222, 140),
    (122, 216, 204),
    (140, 194, 255),
    (194, 172, 255),
    (255, 166, 208),
)
# Cutting is never exact, so nothing that must look even comes nearer to a card's edge.
BORDER_MM = 3
_WAVE = (2, 4, 7, 4, 9, 6, 10, 7, 10, 6, 9, 4, 7, 4, 2)


@dataclass(frozen=True)
class Look:
    mark: str
    save_ink: bool

    @property
    def ink(self) -> Colour:
        return BLACK if self.save_ink else NIGHT

    @property
    def on_ground(self) -> Colour:
        return BLACK if self.save_ink else WHITE

    @property
    def heavy(self) -> Weight:
        return "Semibold" if self.save_ink else "Black"

    def ground(self, colour: Colour) -> Colour | None:
        return None if self.save_ink else colour

    def tint(self, number: int) -> Colour | None:
        return self.ground(TINTS[number % len(TINTS)])

    def panel(self, canvas: Canvas, box: Rect, tint: int) -> None:
        line = GREY if self.save_ink else None
        canvas.rect(box, self.tint(tint), radius=3, line=line, line_mm=0.2)

    def deck_mark(self, canvas: Canvas, box: Rect, colour: Colour, size_pt: float) -> None:
        """A long name is shortened, which is no loss worth a warning."""
        style = Style(size_pt, "Semibold", colour)
        block = canvas.fit(self.mark, style, box.width, box.height)
        canvas.block(block._replace(is_cut=False), box, style)

    def wave(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        """A sound wave about the point (x, y): the same on every card."""
        step = width / len(_WAVE)
        for number, tenths in enumerate(_WAVE):
            middle, tall = x - width / 2 + (number + 0.5) * step, height * tenths / 10
            tint = self.tint(number * len(TINTS) // len(_WAVE))
            thick = min(step * 0.55, tall) if tint else 0.3
            bar = Rect(middle - thick / 2, y - tall / 2, thick, tall)
            canvas.rect(bar, tint or GREY, radius=thick / 2)


def padlock(canvas: Canvas, x: float, y: float, ink: Colour, hole: Colour, is_open: bool) -> None:
    """Seven millimetres tall, with its body's top left corner at (x, y). `hole` is the ground."""
    shackle = Rect(x + 3.9, y - 3.2, 3.2, 5) if is_open else Rect(x + 0.9, y - 2.7, 3.2, 5)
    canvas.rect(shackle, None, radius=1.6, line=ink, line_mm=0.7)
    if is_open:
        canvas.rect(Rect(x + 4.5, y - 0.5, 3.3, 3), hole)
    canvas.rect(Rect(x, y, 5, 4), ink, radius=0.7)
    canvas.circle(x + 2.5, y + 1.6, 0.6, hole)
    canvas.rect(Rect(x + 2.25, y + 1.7, 0.5, 1.3), hole)
