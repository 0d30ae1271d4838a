import io
import zipfile
from datetime import datetime, time

import openpyxl

from pibox.decks.importing.workbook_survey import MAX_UNPACKED_BYTES
from tests.decks.importing.desk import said

HEADER = ("Title", "Artist", "Year")


def xlsx(styles=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
        for cell, style in (styles or {}).items():
            sheet[cell].number_format = style
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def repacked(raw, change):
    content = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(raw)) as old,
        zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "sheet1" in name else old.read(name))
    return content.getvalue()


def test_cells_are_read_as_the_spreadsheet_shows_them(desk):
    rows = [
        HEADER,
        (7, "Birk", 1967.0),
        (time(4, 44), "Alba", datetime(2017, 6, 30)),
        (1972, 311, 2003),
        ("=Equals", "Birk", "24.12.1999"),
        (1, True, 1990),
    ]
    desk.take(xlsx({"A2": "000", "A3": "h:mm", "C4": "yyyy-mm-dd", "A6": "0%"}, one=rows), "a.xlsx")
    assert desk.answers == [
        ("007", "Birk", 1967),
        ("4:44", "Alba", 2017),
        ("1972", "311", 2003),
        ("=Equals", "Birk", 1999),
        ("100%", "TRUE", 1990),
    ]


def test_every_sheet_of_songs_is_read_and_the_others_are_named(desk):
    raw = xlsx(
        notes=[("Bring chairs",)],
        old=[("Party",), (), (None, *HEADER), (None, "Rain", "Birk", 1969), (None, None, "Alba")],
        new=[HEADER, ("Tide", "Alba", 2020)],
        hidden=[HEADER, ("Kite", "Alba", 2020)],
    )
    notes = said(desk.take(raw, "a.xlsx"))
    assert list(desk.cards) == ["Rain", "Tide"]
    assert "[notes]: this sheet has no title column" in notes
    assert "[old]:5: left out" in notes
    assert "hidden sheet" in notes


def test_a_wrongly_stated_size_loses_no_row(desk):
    raw = xlsx(one=[HEADER, ("Rain", "Birk", 1969)])
    desk.take(repacked(raw, lambda xml: xml.replace(b"A1:C2", b"A1:A1")), "saved-as.csv")
    assert desk.answers == [("Rain", "Birk", 1969)]


def test_a_workbook_that_unpacks_too_large_is_refused(desk):
    raw = repacked(xlsx(one=[HEADER]), lambda xml: xml + b" " * MAX_UNPACKED_BYTES)
    assert "unpacked, it is over 64 MB" in desk.refusal(raw, "a.xlsx")


def test_a_damaged_sheet_is_refused(desk):
    raw = repacked(xlsx(one=[HEADER, ("Rain", "Birk", 1969)]), lambda xml: xml[:-150])
    assert "damaged" in desk.refusal(raw, "a.xlsx")
