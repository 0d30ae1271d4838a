"""Drawing on PDF pages, in millimetres from a movable origin."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, NamedTuple

from pibox.model.errors import Place
from pibox.printing.fontfiles import Face, ReadersFace, Weight
from pibox.printing.fonts import STEERING, Fonts
from pibox.printing.pdf import Colour as Colour
from pibox.printing.pdf import Pdf
from pibox.printing.qr import QrMatrix
from pibox.printing.typeset import MM_PER_PT, Block, Typesetter

Align = Literal["left", "centre"]

WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)
# Below the middle of its line.
_BASELINE_EM = 0.34


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def inset(self, mm: float) -> "Rect":
        return Rect(self.x + mm, self.y + mm, self.width - 2 * mm, self.height - 2 * mm)


class Style(NamedTuple):
    size_pt: float
    weight: Weight = "Regular"
    colour: Colour = BLACK
    align: Align = "centre"


class Canvas:
    def __init__(self, fonts: Fonts, title: str, *, is_duplex: bool) -> None:
        self.fonts = fonts
        self.type = Typesetter(fonts)
        # The line of the deck that is being drawn, if one is.
        self.place: Place | None = None
        # The place of each text that has lost its end for want of room.
        self.cut_at: list[Place | None] = []
        self._x = self._y = 0.0
        self._family = cache(self._add_font)
        # fpdf2 reads a font's file again when it shapes and when it writes.
        self._scratch = TemporaryDirectory(prefix="pibox-fonts-")
        self._pdf = Pdf(title, is_duplex=is_duplex)

    @property
    def pages(self) -> int:
        return self._pdf.pages_count

    def new_page(self, width: float, height: float) -> None:
        self._pdf.add_page(format=(width, height))

    def finish(self) -> bytes:
        return bytes(self._pdf.output())

    def close(self) -> None:
        self._scratch.cleanup()

    @contextmanager
    def at(self, x: float, y: float) -> Iterator[None]:
        before = self._x, self._y
        self._x, self._y = self._x + x, self._y + y
        try:
            yield
        finally:
            self._x, self._y = before

    def rect(
        self,
        box: Rect,
        fill: Colour | None,
        *,
        radius: float = 0,
        line: Colour | None = None,
        line_mm: float = 0.3,
    ) -> None:
        if style := self._paint(fill, line, line_mm):
            placed = box._replace(x=self._x + box.x, y=self._y + box.y)
            if radius:
                self._pdf.rounded(*placed, radius, style)
            else:
                self._pdf.rect(*placed, style)

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        fill: Colour | None,
        *,
        line: Colour | None = None,
        line_mm: float = 0.3,
    ) -> None:
        if style := self._paint(fill, line, line_mm):
            self._pdf.circle(self._x + x, self._y + y, radius, style)

    def line(self, x: float, y: float, dx: float, dy: float, colour: Colour, mm: float) -> None:
        self._paint(None, colour, mm)
        self._pdf.line(self._x + x, self._y + y, self._x + x + dx, self._y + y + dy)

    def code(self, code: QrMatrix, x: float, y: float, size: float) -> None:
        """Black on white, whatever the look. `size` includes the quiet zone."""
        self.rect(Rect(x, y, size, size).inset(-0.5), WHITE, radius=2)
        self._pdf.modules(code, self._x + x, self._y + y, size)

    def fit(self, text: str, style: Style, width: float, height: float) -> Block:
        block = self.type.fit(text, style.weight, style.size_pt, width, height)
        return self.type.balance(block, text, width) if style.align == "centre" else block

    def text(self, text: str, box: Rect, style: Style) -> None:
        """Shrunk to fit the box, and halfway down it."""
        block = self.fit(text, style, box.width, box.height)
        self.block(block, box._replace(y=box.y + (box.height - block.height_mm) / 2), style)

    def block(self, block: Block, box: Rect, style: Style) -> None:
        """From the top of the box."""
        if block.is_cut:
            self.cut_at.append(self.place)
        em = block.size_pt * MM_PER_PT
        for number, line in enumerate(block.lines):
            runs = self.type.runs(line, block.weight, block.is_rtl)
            spare = box.width - em * sum(run.width_em for run in runs)
            x = self._x + box.x + (spare / 2 if style.align == "centre" else 0)
            y = self._y + box.y + (number + 0.5) * block.line_mm + _BASELINE_EM * em
            for run in runs:
                family = self._family(run.face)
                self._pdf.run_of_text(
                    run.text, family, run.is_rtl, (x, y), block.size_pt, style.colour
                )
                x += em * run.width_em

    def _add_font(self, face: Face) -> str:
        if isinstance(face, ReadersFace):
            return self._pdf.add_helvetica(face.style)
        family, path = f"font{len(self._pdf.fonts)}", face.path
        if face not in self.fonts.main.values():
            # fpdf2 would parse all of a CJK font: slow, and too much memory for a Pi.
            path = Path(self._scratch.name, f"{family}.otf")
            path.write_bytes(face.cut_down({" ", *STEERING, *self.fonts.borrowed}))
        self._pdf.add_font(family, fname=path)
        return family

    def _paint(self, fill: Colour | None, line: Colour | None, line_mm: float) -> str:
        if fill:
            self._pdf.set_fill_color(*fill)
        if line:
            self._pdf.set_draw_color(*line)
            self._pdf.set_line_width(line_mm)
        return ("D" if line else "") + ("F" if fill else "")
