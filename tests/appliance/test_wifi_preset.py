import pytest
from hypothesis import given
from hypothesis import strategies as st

from pibox.appliance.install.source import shipped
from pibox.appliance.wifi.preset import Preset, parse_preset, read_preset

WRITTEN = "hotspot name: Café Box\nhotspot password: it's 0123 #1\ncountry: DE\n"
MEANT = Preset("Café Box", "it's 0123 #1", "DE")


def read(folder, content, name="pibox-wifi.txt"):
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return read_preset(folder)


@pytest.mark.parametrize(
    "content",
    [
        WRITTEN,
        WRITTEN.replace("\n", "\r\n").encode("utf-8-sig"),
        WRITTEN.replace("\n", "\r\n").encode("utf-16"),
        WRITTEN.replace("\n", "\r").encode("cp1252"),
        "Hotspot Name = “Cafe\u0301\xa0Box”\n\n"
        " HOTSPOT_PASSWORD:\t‘it’s\xa00123 #1’ \nCountry: germany",
    ],
)
def test_the_file_as_notepad_and_textedit_save_it(tmp_path, content):
    assert read(tmp_path, content) == MEANT


def test_no_file_and_the_shipped_one_change_nothing_and_its_lines_work(tmp_path):
    template = shipped("config/pibox-wifi.txt").read_text()
    assert read_preset(tmp_path) == read(tmp_path, template) == Preset()
    for key in ("hotspot", "country"):
        template = template.replace(f"# {key}", f" {key}")
    assert read(tmp_path, template) == Preset(may_open=False)
    assert read(tmp_path, template.replace(": off", ": First")) == Preset(opens_first=True)


def test_a_file_whose_ending_windows_doubled_wins_over_the_shipped_one(tmp_path):
    read(tmp_path, "# Nothing.")
    assert read(tmp_path, WRITTEN, "pibox-wifi.txt.txt") == MEANT


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("hotspot password: hunter2", "8 to 63"),
        ("hotspot password: hunter2é!", "no accents"),
        ("password: hunter2hunter2", "'hotspot password:'"),
        ("hunter2hunter2", "does not know this setting"),
        (f"hotspot name: {'hunter2' * 5}", "1 to 32"),
        ("country: hunter2", "two letters"),
        ("country: FR", "An earlier line"),
        ("hotspot: hunter2", "on, off"),
    ],
)
def test_a_bad_line_is_named_but_not_quoted_and_the_rest_counts(tmp_path, line, words):
    preset = read(tmp_path, f"country: uk\n{line}\n")
    assert (preset.country, preset.password) == ("GB", None)
    assert str(preset.error).startswith("pibox-wifi.txt:2: ")
    assert words in str(preset.error)
    assert "hunter2" not in str(preset.error)


@pytest.mark.parametrize("content", [b"{\\rtf1\\ansi\ncountry: DE}", b"PK\x03\x04\x00\x00"])
def test_a_document_that_is_no_plain_text_is_refused(tmp_path, content):
    assert "plain UTF-8 text" in str(read(tmp_path, content, "pibox-wifi.rtf").error)


pieces = st.sampled_from(["hotspot", " name", " password", "country", ":", "=", "\n", '"', "’"])


@given(st.lists(pieces | st.text(max_size=12)))
def test_any_text_gives_only_what_a_radio_can_use(parts):
    preset = parse_preset("".join(parts), "file")
    assert preset.name is None or 1 <= len(preset.name.encode()) <= 32
    assert preset.password is None or (preset.password.isascii() and len(preset.password) >= 8)
