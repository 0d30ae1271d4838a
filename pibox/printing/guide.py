"""The guide: one side of one sheet, so that any printer can make it."""

from collections.abc import Sequence

from pibox.play.kind import GuideSection
from pibox.printing.canvas import Canvas, Rect, Style
from pibox.printing.guide_text import guide_bands
from pibox.printing.look import NIGHT, Look
from pibox.printing.options import PrintOptions
from pibox.printing.sheets import PAPER_MM

_MARGIN_MM = 12
_GUTTER_MM = 7
_BANNER_MM = 20
_HEADING_MM = 7
_LABEL_MM = 23
_ROW_GAP_MM = 1.5
_SECTION_GAP_MM = 4
_SIZES_PT = (10.5, 10, 9.5, 9, 8.5, 8)


def draw_guide(canvas: Canvas, options: PrintOptions, look: Look) -> None:
    page = Rect(0, 0, *PAPER_MM[options.paper])
    canvas.new_page(page.width, page.height)
    inner = page.inset(_MARGIN_MM)
    _banner(canvas, inner._replace(height=_BANNER_MM), look)
    width = (inner.width - _GUTTER_MM) / 2
    bands = guide_bands(options.rules)
    room = inner.height - _BANNER_MM
    size_pt = next(
        (pt for pt in _SIZES_PT if sum(_height(canvas, band, width, pt) for band in bands) <= room),
        _SIZES_PT[-1],
    )
    y = inner.y + _BANNER_MM
    for band in bands:
        for column, section in enumerate(band):
            with canvas.at(inner.x + column * (width + _GUTTER_MM), y + _SECTION_GAP_MM):
                _section(canvas, section, width, size_pt, look)
        y += _height(canvas, band, width, size_pt)


def _banner(canvas: Canvas, box: Rect, look: Look) -> None:
    canvas.rect(box, look.ground(NIGHT), radius=3)
    title = Style(26, look.heavy, look.on_ground, "left")
    canvas.text("How to play with pibox", box._replace(x=box.x + 5, width=120), title)
    look.wave(canvas, box.x + box.width - 26, box.y + box.height / 2, 40, 12)


def _height(canvas: Canvas, band: Sequence[GuideSection], width: float, size_pt: float) -> float:
    """Of the tallest among sections that stand side by side."""
    heights = (
        sum(_row_mm(canvas, text, width, size_pt) for _, text in section.rows) for section in band
    )
    return _SECTION_GAP_MM + _HEADING_MM + _ROW_GAP_MM + max(heights)


def _row_mm(canvas: Canvas, text: str, width: float, size_pt: float) -> float:
    block = canvas.fit(text, Style(size_pt, align="left"), width - _LABEL_MM - 2, 100)
    return block.height_mm + _ROW_GAP_MM


def _section(
    canvas: Canvas, section: GuideSection, width: float, size_pt: float, look: Look
) -> None:
    look.panel(canvas, Rect(0, 0, width, _HEADING_MM), section.tint)
    heading = Style(12, "Semibold", look.ink, "left")
    canvas.text(section.heading, Rect(2, 0, width - 4, _HEADING_MM), heading)
    plain = Style(size_pt, "Regular", look.ink, "left")
    y = _HEADING_MM + _ROW_GAP_MM
    for label, text in section.rows:
        for words, style, box in (
            (label, plain._replace(weight="Semibold"), Rect(2, y, _LABEL_MM - 1.5, 5)),
            (text, plain, Rect(_LABEL_MM + 2, y, width - _LABEL_MM - 2, 100)),
        ):
            canvas.block(canvas.fit(words, style, box.width, box.height), box, style)
        y += _row_mm(canvas, text, width, size_pt)
