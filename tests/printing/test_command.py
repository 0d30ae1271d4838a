import json

import pytest

from tests.command import run
from tests.printing.paper import pages_of

DECK = "format: 1\nname: Party\nsongs:\n  - {title: Lantern, artist: Alba, year: 1999}\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "deck.yaml").write_text(DECK)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def cards(line):
    return run("cards", *line.split())


def test_by_default_it_prints_only_the_song_cards_on_a4_duplex(folder):
    result = cards("deck.yaml -o cards.pdf")
    front, back = pages_of((folder / "cards.pdf").read_bytes())
    assert (result.exit_code, result.stdout) == (0, "")
    assert "1 song card." in result.stderr
    assert round(front.height) == 297
    assert "Lantern" in front.text_behind(back.codes[0])


def test_options_and_house_rules_reach_the_paper(folder, home):
    (home / "pibox.yaml").write_text("rules: {hand_size: 4}\n")
    line = "--parts guide,songs --paper Letter --back-offset -1.5,2mm --mark Mine --json"
    result = cards(f"deck.yaml -o cards.pdf {line}")
    front, back, guide = pages_of((folder / "cards.pdf").read_bytes())
    told = {"file": "cards.pdf", "pages": 3, "sheets": 2, "cards": {"songs": 1}, "notes": []}
    assert json.loads(result.stdout) == told
    assert "Mine" in front.text
    assert back.codes[0][1:3] == pytest.approx((169.95 - 1.5, 46.7 + 2), abs=0.3)
    assert "4 Match Cards" in guide.text


def test_nothing_new_is_no_error(folder):
    cards("deck.yaml -o cards.pdf")
    result = cards("deck.yaml -o new.pdf --only-new")
    assert result.exit_code == 0
    assert "No card is new" in result.stderr
    assert not (folder / "new.pdf").exists()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("deck.yaml -o deck.yaml", "deck.yaml: the cards are a PDF"),
        ("deck.yaml -o deck.yaml/cards.pdf", "cannot write it"),
        ("gone.yaml -o cards.pdf", "gone.yaml: there is no such deck"),
        ("deck.yaml -o cards.pdf --parts token", "Did you mean 'tokens'?"),
        ("deck.yaml -o cards.pdf --parts ,", "name one or more"),
        ("deck.yaml -o cards.pdf --back-offset left", "such as 1.5,-2"),
        ("deck.yaml -o cards.pdf --parts guide --only-new", "Add `songs`"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(folder, line, message):
    result = cards(line)
    assert result.exit_code == 2
    assert message in result.stderr
    assert {path.name: path.read_text() for path in folder.iterdir()} == {"deck.yaml": DECK}
