import io
import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from tests.command import run
from tests.devices.camera.scenes import HARBOUR, LANTERN, TABLE, code, save
from tests.printing.paper import numbered, printed


def scan(*arguments):
    return run("scan", *arguments)


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def encoded(image, kind):
    file = io.BytesIO()
    image.save(file, kind)
    return file.getvalue()


def test_each_picture_gets_one_line_and_no_code_is_no_error(tmp_path):
    card, table = save(code(LANTERN), tmp_path / "a.png"), save(TABLE, tmp_path / "b.png")
    result = scan(card, table, "--json")
    assert result.exit_code == 0
    assert lines(result) == [
        {"file": str(card), "codes": [LANTERN]},
        {"file": str(table), "codes": []},
    ]
    assert scan(card, table).stdout == f"{card}: {LANTERN}\n{table}: (no code)\n"


@pytest.mark.parametrize("degrees", [0, 14])
def test_every_code_on_a_printed_sheet_is_found(tmp_path, degrees):
    deck = numbered(12)
    backs = Image.fromarray(printed(deck)[1].grey)
    backs.rotate(degrees, Image.Resampling.BILINEAR, expand=True).save(tmp_path / "sheet.jpg")
    [line] = lines(scan(tmp_path / "sheet.jpg", "--json"))
    assert sorted(line["codes"]) == sorted(song.card for song in deck.songs)


def test_a_turned_mirrored_light_on_dark_code_keeps_its_accents(tmp_path):
    picture = Image.fromarray(255 - code("Beyoncé – 訪問", encoding="utf-8").T)
    picture.rotate(30, Image.Resampling.BILINEAR, expand=True).save(tmp_path / "é.png")
    assert lines(scan(tmp_path / "é.png", "--json"))[0]["codes"] == ["Beyoncé – 訪問"]


@pytest.mark.parametrize(
    ("kind", "mode"),
    [
        ("JPEG", "RGB"),
        ("JPEG", "CMYK"),
        ("WEBP", "RGB"),
        ("GIF", "P"),
        ("BMP", "1"),
        ("TIFF", "F"),
        ("PPM", "L"),
        ("PNG", "LA"),
    ],
)
def test_any_common_kind_of_picture_reads_whatever_its_name(tmp_path, kind, mode):
    (tmp_path / "card").write_bytes(encoded(Image.fromarray(code(LANTERN)).convert(mode), kind))
    assert lines(scan(tmp_path / "card", "--json"))[0]["codes"] == [LANTERN]


def test_sixteen_bit_grey_is_not_clipped_to_white(tmp_path):
    Image.fromarray(code(LANTERN).astype(np.uint16) * 200 + 4000).save(tmp_path / "deep.png")
    assert lines(scan(tmp_path / "deep.png", "--json"))[0]["codes"] == [LANTERN]


@pytest.mark.parametrize("ink", [0, 255])
def test_a_code_with_no_background_reads_in_black_or_white(tmp_path, ink):
    cover = 255 - code(LANTERN)
    Image.fromarray(np.dstack([np.full_like(cover, ink)] * 3 + [cover])).save(tmp_path / "a.png")
    assert lines(scan(tmp_path / "a.png", "--json"))[0]["codes"] == [LANTERN]


def test_a_code_cannot_send_commands_to_the_terminal(tmp_path):
    card = save(code("\x1b]0;title\x07\nsecond line"), tmp_path / "a.png")
    [line] = scan(card).stdout.splitlines()
    assert line.isprintable()
    assert lines(scan(card, "--json"))[0]["codes"] == ["\x1b]0;title\x07\nsecond line"]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: None,
        lambda path: path.mkdir(),
        lambda path: path.touch(),
        lambda path: path.write_text("%PDF-1.4"),
        lambda path: path.write_bytes(encoded(Image.fromarray(code(LANTERN)), "PNG")[:120]),
        lambda path: path.write_bytes(b"P5 60000 60000 255 "),
    ],
    ids=["missing", "a folder", "empty", "no picture", "cut short", "huge"],
)
def test_an_unreadable_file_is_named_and_the_rest_are_read(tmp_path, spoil):
    bad, good = tmp_path / "bad.png", save(code(HARBOUR), tmp_path / "good.png")
    spoil(bad)
    result = scan(bad, good, "--json")
    assert result.exit_code == 2
    assert result.stderr.startswith(f"{bad}: ")
    assert lines(result) == [{"file": str(good), "codes": [HARBOUR]}]


@settings(max_examples=100)
@given(st.sampled_from(["PNG", "JPEG", "WEBP", "GIF"]), st.integers(16, 150), st.integers(0, 255))
def test_a_damaged_file_is_read_rightly_or_refused(tmp_path, kind, place, byte):
    raw = bytearray(encoded(Image.fromarray(code(LANTERN, 3)), kind))
    raw[place] = byte
    (tmp_path / "card").write_bytes(raw)
    result = scan(tmp_path / "card", "--json")
    outcome = result.exit_code, [line["codes"] for line in lines(result)]
    assert outcome in ((0, [[LANTERN]]), (0, [[]]), (2, []))
