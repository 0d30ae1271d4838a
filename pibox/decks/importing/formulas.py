"""Text that a spreadsheet would run as a formula: made safe on export, and restored on import."""

import re

# A spreadsheet that expects another separator starts a cell after each of these, too.
_CELL_START = r"(?:^|(?<=[;\t\r\n]))"
_FORMULA = r"(?=[ '\"]{0,500}[=+\-@＝＋－＠\t\r])"
_UNSAFE = re.compile(_CELL_START + _FORMULA)
_GUARDED = re.compile(_CELL_START + "'" + _FORMULA)
# How other programs keep the zeros of `007`.
_TEXT_FORMULA = re.compile(r'="([^"]*)"')


def guarded(text: str) -> str:
    return _UNSAFE.sub("'", text)


def unguarded(cell: str) -> str:
    if wrapped := _TEXT_FORMULA.fullmatch(cell):
        return wrapped[1]
    return _GUARDED.sub("", cell) if "'" in cell else cell
