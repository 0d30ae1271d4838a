"""A first pass over an XLSX file, which keeps nothing and refuses what openpyxl would choke on.

openpyxl builds a whole row, every shared text and every style before it hands over one cell, and
counts out each empty row. A file of a few kilobytes can ask for millions of any of them.
"""

import io
import zipfile
from collections import Counter
from typing import IO, Any, NamedTuple
from xml.parsers import expat

from pibox.decks.importing.grid import MAX_CELLS, MAX_ROW, too_many_cells
from pibox.decks.importing.xml_lists import why_too_costly
from pibox.model.errors import InputError, Place

MAX_UNPACKED_BYTES = 64_000_000
MAX_SHEETS = 50
MAX_LETTERS = 10_000_000

_CHUNK = 100_000
# What is counted, its limit, and its name in a message.
_LIMITS = {
    "in a row": (50_000, "cells in one row"),
    "in rows": (4 * MAX_CELLS, "parts of cells"),
    "texts": (500_000, "parts of texts"),
    "other": (50_000, "styles, links and other settings"),
    "letters": (MAX_LETTERS, "letters"),
    "sheets": (MAX_SHEETS, "sheets"),
}
# These are as long as the table, and openpyxl never opens them.
_UNREAD = ("xl/calcChain.xml", "xl/pivotCache/", "xl/media/", "xl/comments", "xl/externalLinks/")


class WorkbookSurvey(NamedTuple):
    # The last row of any sheet that holds anything.
    last_row: int
    # Some formula has no stored result.
    has_uncomputed: bool


def survey_workbook(raw: bytes, name: str) -> WorkbookSurvey:
    surveyor = _Surveyor(name)
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            problem = f"unpacked, it is over {MAX_UNPACKED_BYTES // 10**6} MB."
            raise InputError(Place(name), problem, "Save it as CSV.")
        for part in archive.infolist():
            surveyor.count("other")
            if not part.filename.startswith(_UNREAD):
                with archive.open(part) as file:
                    surveyor.read(file)
    return WorkbookSurvey(surveyor.last_row, surveyor.has_uncomputed)


class _Surveyor:
    def __init__(self, name: str) -> None:
        self.last_row, self.has_uncomputed = 0, False
        self._name = name
        self._counts = Counter[str]()
        self._path: list[str] = []
        self._row = self._cells = 0
        self._awaits_result = False

    def read(self, file: IO[bytes]) -> None:
        """A part that is no XML is a picture or the like; openpyxl objects if it needs that one."""
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._letters
        parser.StartDoctypeDeclHandler = self._refuse_entities
        self._path, self._row, fed = [], 0, 0
        while chunk := file.read(_CHUNK):
            try:
                parser.Parse(chunk)
            except expat.ExpatError:
                return
            fed += len(chunk)
            if problem := why_too_costly(parser, fed):
                raise self._error(problem)

    def count(self, kind: str, more: int = 1) -> None:
        self._counts[kind] += more
        limit, what = _LIMITS[kind]
        if self._counts[kind] > limit:
            raise self._error(f"it has over {limit:,} {what}.")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        path = self._path
        path.append(tag := tag.rpartition(":")[2])
        if len(path) > 2 and path[2] == "row" and path[1] == "sheetData":
            self._in_row(tag, attributes)
        else:
            self.count("texts" if path[0] == "sst" else "other")
            self.count("sheets", tag == "sheet")

    def _in_row(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self._path) == 3:
            self._row = int(float(attributes.get("r", self._row + 1)))
            self._counts["in a row"] = 0
        self.count("in a row")
        self.count("in rows")
        if tag == "f":
            self._awaits_result = True

    def _end(self, _tag: str) -> None:
        if self._path.pop() == "c" and self._awaits_result:
            self.has_uncomputed, self._awaits_result = True, False

    def _letters(self, text: str) -> None:
        self.count("letters", len(text))
        if self._row and (tag := self._path[-1]) in ("v", "t", "f"):
            self._awaits_result &= tag == "f"
            self.last_row = max(self.last_row, self._row)
            self._cells += tag != "f"
            if self._cells > MAX_CELLS:
                raise too_many_cells(self._name)
            if self._row > MAX_ROW:
                problem = f"this lies below row {MAX_ROW:,}."
                raise InputError(Place(self._name, self._row), problem, "Move it up, or remove it.")

    def _refuse_entities(self, *_: Any) -> None:
        raise self._error("it declares entities, which no spreadsheet does.")

    def _error(self, problem: str) -> InputError:
        return InputError(Place(self._name), problem, "Save it as CSV.")
