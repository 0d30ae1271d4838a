"""Saving settings changes the values asked for, and nothing else in the file."""

import difflib
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from pibox.files.settings import load_settings
from pibox.files.settings_edit import save_settings
from pibox.model.errors import InputError, PiboxError
from pibox.model.settings import Settings

EXAMPLE = (Path(__file__).parents[3] / "config" / "pibox.yaml").read_text()
VOLUME, NAME, MATCH_OFF = ("audio", "volume"), ("seats", 1, "name"), ("rules", "match_off")
START, CAP = ("rules", "starting_tokens"), ("rules", "max_tokens")
STYLES = [
    EXAMPLE,
    "",
    "# mine",
    "---\n# mine\n",
    "{} # mine\n",
    "{audio: {clip_s: 9,}, rules: } # mine\n",
    "audio:\nrules: ~ # mine\n",
    "audio: {} # mine\nrules:\n  # mine too\nvoice: {language: de}",
    "  audio:\n      volume:\t'30'   # mine\n  rules:\n      tokens: no\n",
    "audio:\n  device: |\n    USB\n\n# mine\nrules: {\n  tokens: off, # mine too\n}\n",
    "seats:\n- button: 1 # mine\n  lamp: 2\n  name: Zoë 🎤\n- lamp: 4\n  button: 3 # mine too\n",
    "seats: [{name: 민지, button: 1, lamp: 2}, {name: , button: 3, lamp: 4}] # mine\n",
    "seats:\n  - {button: 1, lamp: 2, name: &n Al}\n  - button: 3\n    lamp: 4\n    name: *n\n",
    "seats:\n  - {button: 1, lamp: 2}\n  - button: 3\n    name:   # mine\n    lamp: 4\n",
    "seats:\n  - {button: 1, lamp: 2}\n  - button: 3\n    name: >\n      Al\n    lamp: 4\n",
]
NAMES = st.text(st.characters(exclude_categories=["Cc", "Cs", "Cn", "Zl", "Zp"]), max_size=40)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "pibox.yaml"


def comments(text):
    return [line.partition("# ")[2] for line in text.splitlines() if "# " in line]


def test_only_the_lines_of_the_changed_values_differ(file):
    file.write_text(EXAMPLE)
    save_settings(file, {VOLUME: 35, NAME: "Mina", MATCH_OFF: True})
    lines = difflib.ndiff(EXAMPLE.splitlines(), file.read_text().splitlines())
    assert [line[2:].partition("#")[0].strip() for line in lines if line[0] == "+"] == [
        '- {button: 6, lamp: 17, name: "Mina"}',
        "volume: 35",
        "match_off: true",
    ]


@pytest.mark.parametrize("text", STYLES, ids=range(len(STYLES)))
def test_any_style_of_file_keeps_its_other_settings_and_its_comments(file, text):
    file.write_text(text)
    old = load_settings(file)
    save_settings(file, {VOLUME: 35, NAME: "Mina", MATCH_OFF: True})
    assert load_settings(file) == replace(
        old,
        seats=(old.seats[0], replace(old.seats[1], name="Mina"), *old.seats[2:]),
        audio=replace(old.audio, volume=35),
        rules=replace(old.rules, match_off=True),
    )
    assert comments(file.read_text()) == comments(text)


@settings(max_examples=60)
@given(st.sampled_from(STYLES), NAMES | st.sampled_from(["}, {", "a: #b", '"\\', "no", "*x", "~"]))
def test_any_name_stays_text(tmp_path_factory, text, name):
    file = tmp_path_factory.mktemp("settings") / "pibox.yaml"
    file.write_text(text)
    save_settings(file, {NAME: name.strip()})
    assert load_settings(file).seats[1].name == name.strip()


def test_a_box_with_no_file_gets_one_with_the_default_pins(file):
    save_settings(file, {NAME: "Mina"})
    pins = [(seat.button, seat.lamp) for seat in load_settings(file).seats]
    assert pins == [(seat.button, seat.lamp) for seat in Settings().seats]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_windows_file_keeps_its_line_ends_and_its_letters(file, encoding):
    file.write_bytes("# für Zoë\r\naudio:\r\n  volume: 70\r\n".encode(encoding))
    save_settings(file, {VOLUME: 35})
    assert file.read_bytes() == "# für Zoë\r\naudio:\r\n  volume: 35\r\n".encode()


def test_a_value_that_is_already_so_writes_nothing(file):
    save_settings(file, {VOLUME: Settings().audio.volume})
    assert not file.exists()


@pytest.mark.parametrize(
    ("text", "changes", "message"),
    [
        ("audio:\n  volum: 3\n", {VOLUME: 35}, "pibox.yaml:2: 'audio' has no key 'volum'"),
        (EXAMPLE, {NAME: "Mina", VOLUME: 101}, "'volume' cannot be 101"),
        (STYLES[10], {("seats", 2, "name"): "Mina"}, "fewer seats"),
        (STYLES[12], {("seats", 0, "name"): "Mina"}, "pibox.yaml:2: 'name' cannot be changed"),
    ],
    ids=["broken", "out of range", "no such seat", "anchored"],
)
def test_a_change_that_cannot_be_made_leaves_the_file_whole(file, text, changes, message):
    file.write_text(text)
    with pytest.raises(InputError, match=message):
        save_settings(file, changes)
    assert file.read_text() == text


@pytest.mark.parametrize(
    "text",
    [
        EXAMPLE,
        "# mine\n",
        "draw_from: a # mine\n",
        "draw_from: # mine\n- a\n- b\nno_cards: true\n",
        "  draw_from:\n  - a # mine\n  no_cards: true\n",
        "draw_from:\n  - a\n  - b # mine\n",
        "{draw_from: [a]} # mine\n",
    ],
    ids=range(7),
)
@pytest.mark.parametrize("names", [(), ["hits"], ("a: b", "[c], #d")])
def test_a_list_is_saved_in_place_of_any_style_of_list(file, text, names):
    file.write_text(text)
    old = load_settings(file)
    save_settings(file, {("draw_from",): names})
    assert load_settings(file) == replace(old, draw_from=tuple(names))
    assert comments(file.read_text()) == comments(text)


def test_saves_from_several_threads_all_count(file):
    changes = [{("seats", seat, "name"): f"P{seat}"} for seat in range(8)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(partial(save_settings, file), changes))
    assert [seat.name for seat in load_settings(file).seats] == [f"P{seat}" for seat in range(8)]


@pytest.mark.parametrize("change", [{START: 7}, {CAP: 1}, {START: 9, CAP: 8}])
def test_more_starting_tokens_than_the_cap_are_refused(file, change):
    file.write_text(EXAMPLE)
    with pytest.raises(PiboxError, match="Nobody can start with"):
        save_settings(file, change)
    assert file.read_text() == EXAMPLE


def test_the_tokens_and_their_cap_can_be_raised_together(file):
    save_settings(file, {START: 7, CAP: 7})
    assert load_settings(file).rules.starting_tokens == 7


def test_a_file_with_more_tokens_than_the_cap_opens_and_can_be_mended_a_step_at_a_time(file):
    file.write_text("rules: {starting_tokens: 7, max_tokens: 5}\n")
    assert load_settings(file).rules.starting_tokens == 7
    save_settings(file, {VOLUME: 35})
    with pytest.raises(PiboxError, match="start with 8 tokens if 5 is the most"):
        save_settings(file, {START: 8})
    save_settings(file, {START: 6})
    assert load_settings(file).rules.starting_tokens == 6
