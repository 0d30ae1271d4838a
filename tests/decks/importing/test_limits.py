"""Sizes that no real list has. Memory is what Python allocates, which no other load changes."""

import io
import tracemalloc
import zipfile
from contextlib import suppress

import openpyxl
import pytest

from pibox.decks.importing import source, tag_reading
from pibox.decks.importing.importer import import_deck
from pibox.decks.importing.reading import read_source
from pibox.model.errors import InputError
from tests.decks.importing.desk import said
from tests.decks.importing.mp3 import SOUND, id3

HUGE = 15_000_000
# What is left of 200 MB beside Python and the libraries.
ROOM = 150_000_000
HEADER = '<row><c t="inlineStr"><is><t>title</t></is></c></row>'


def peak_of_reading(path):
    tracemalloc.start()
    try:
        with suppress(InputError):
            read_source(path)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def workbook(rows="", styles="", before=""):
    empty, made = io.BytesIO(), io.BytesIO()
    openpyxl.Workbook().save(empty)
    with zipfile.ZipFile(empty) as old, zipfile.ZipFile(made, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            text = old.read(name).decode().replace("<sheetData />", "<sheetData></sheetData>")
            text = text.replace("</sheetData>", f"{HEADER}{rows}</sheetData>")
            text = text.replace("<worksheet", f"{before}<worksheet")
            new.writestr(name, text.replace("</cellXfs>", f"{styles}</cellXfs>"))
    return made.getvalue()


REFUSED = {
    "artists.csv": (lambda: "title,artist\r\n😀," + "a; " * (HUGE // 3), ":2: this row has over"),
    "quotes.csv": (lambda: 'title,artist\n"a\n' + '""\n' * (HUGE // 3), ":2: "),
    "empty.csv": (lambda: "title\n" + '""\n' * 200_000, "over 100,000 rows"),
    "wide.csv": (lambda: ("title" + ",ab" * 198 + "\n") * 20_000, "over 750,000 cells"),
    "lists.json": (lambda: "[" + "[]," * (HUGE // 3), "over 1,000,000 values"),
    "deep.json": (lambda: "[" * 100_000, "nested too deep"),
    "deep.xspf": (lambda: "<playlist>" + "<a>" * 100_000, "nested over 50 deep"),
    "tag.xspf": (lambda: '<playlist a="' + "a" * HUGE, "tag is too long"),
    "names.xspf": (lambda: "<playlist>" + "".join(f"<a{n}/>" for n in range(6000)), "kinds of tag"),
    "tracks.xspf": (lambda: "<playlist><trackList>" + "<track/>" * 20_001, "at most 20,000"),
    "files.pls": (lambda: "".join(f"File{at}=a\n" for at in range(20_001)), "at most 20,000"),
    "row.xlsx": (lambda: workbook("<row>" + "<c/>" * 60_000 + "</row>"), "cells in one row"),
    "styles.xlsx": (lambda: workbook(styles="<xf/>" * 60_000), "over 50,000 styles"),
    "entity.xlsx": (lambda: workbook(before='<!DOCTYPE a [<!ENTITY b "c">]>'), "entities"),
    "far.xlsx": (lambda: workbook('<row r="2000000000"><c><v>1</v></c></row>'), "below row"),
}
READ = {
    "title.json": lambda: '[{"artist": "Alba", "title": "😀' + "a " * (HUGE // 2) + '"}]',
    "title.pls": lambda: "[playlist]\nFile1=a.mp3\nTitle1=😀" + "(a) " * (HUGE // 4),
    "title.xspf": lambda: (
        f"<playlist><trackList><track><title>😀{'a' * HUGE}</title></track></trackList></playlist>"
    ),
    "far.xlsx": lambda: workbook('<row><c><v>1999</v></c></row><row r="2000000000"/>'),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_hostile_size_is_refused_by_its_limit(desk, name):
    make, cause = REFUSED[name]
    refusal = desk.refusal(make(), name)
    assert cause in refusal
    assert len(refusal.partition(name)[2]) < 200


@pytest.mark.parametrize("name", READ)
def test_what_is_within_the_limits_is_read_in_little_memory(desk, name):
    assert desk.take(READ[name](), name).songs == 1
    assert peak_of_reading(desk.folder / name) < ROOM


def test_the_sample_workbooks_cost_little(desk, shared_data):
    assert import_deck(shared_data / "limits/far-row.xlsx", desk.deck).songs == 1
    assert "cells in one row" in desk.refusal((shared_data / "limits/many-cells.xlsx").read_bytes())
    assert all(peak_of_reading(each) < ROOM / 5 for each in shared_data.glob("limits/*.xlsx"))


@pytest.mark.parametrize(
    ("limit", "cause"),
    [("MAX_VALUES", "artists, codes and facts"), ("MAX_SONG_BYTES", "MB"), ("MAX_NOTES", "faults")],
)
def test_reading_stops_as_soon_as_the_deck_would_be_too_large(desk, monkeypatch, limit, cause):
    monkeypatch.setattr(source, limit, 1)
    refusal = desk.refusal("title,artist,year,start (s)\nTide,A;B,soon,never\nRain,C,1999,0\n")
    assert "songs.csv:2: " in refusal
    assert cause in refusal


@pytest.mark.parametrize(("frame", "title"), [(b"APIC", "Rain"), (b"TALB", "Tide")])
def test_a_huge_picture_or_tag_is_never_read_into_memory(desk, frame, title):
    tags = id3((b"TIT2", b"\0Rain"), (frame, bytes(tag_reading.MAX_TAG_BYTES + 1)))
    music = desk.save(tags + SOUND, "music/Alba - Tide.mp3").parent
    report = import_deck(music, desk.deck)
    assert (desk.songs[0].title, desk.songs[0].duration_s) == (title, 1.0)
    assert ("tags are over 16 MB" in said(report)) == (title == "Tide")
    assert peak_of_reading(music) < 2_000_000


def test_a_huge_picture_in_an_ogg_file_is_never_read_into_memory(desk):
    def page(data, serial, last):
        lacing = bytes([255] * (len(data) // 255) + [len(data) % 255] * last)
        return (
            b"OggS"
            + bytes(10)
            + b"\1\0\0\0"
            + serial.to_bytes(4, "little")
            + bytes(4)
            + (bytes([len(lacing)]) + lacing + data)
        )

    head = page(b"OpusHead\1\1" + bytes(9), 0, True)
    picture = [page(b"OpusTags".ljust(255 * 255, b"A"), at, False) for at in range(1, 900)]
    music = desk.save(b"".join((head, *picture, page(b"A", 900, True))), "music/a.opus").parent
    assert peak_of_reading(music) < 2 * tag_reading.MAX_TAG_BYTES


def test_tags_that_would_take_hours_are_given_up(desk, monkeypatch):
    monkeypatch.setattr(tag_reading, "MAX_TAG_CPU_S", 0.2)
    artists = b"\0" + b"\0".join(b"%d" % at for at in range(500_000))
    music = desk.save(id3((b"TPE1", artists)) + SOUND, "music/Alba - Tide.mp3").parent
    assert "too many" in said(import_deck(music, desk.deck))
    assert desk.answers == [("Tide", "Alba", None)]
