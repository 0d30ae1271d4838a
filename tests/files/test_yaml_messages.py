from pathlib import Path

import pytest

from pibox.decks.format.entries import DeckFile
from pibox.files.schema import Document
from pibox.model.errors import InputError

LONG = "k" * 5_000_000


def load(text):
    return Document(Path("a.yaml"), text).load(DeckFile)


@pytest.mark.parametrize(
    "form",
    [
        "? @\n: 1\n",
        "? @\n: 1\n? @\n: 2\n",
        "@: 1\n",
        "songs:\n- {title: a, year: @}\n",
        "songs:\n- title: a\n  facts:\n    ? @\n    : {a: b}\n",
    ],
)
def test_a_huge_key_or_value_gets_a_short_message(form):
    with pytest.raises(InputError, match=r"^a\.yaml:\d: ") as caught:
        load(form.replace("@", LONG))
    assert len(str(caught.value)) < 300


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("songs:\n  - title:\xa0Tide\n", 2),
        ("songs:\n  - title: Tide\n    year:\xa01984\n", 3),
        ("songs:\n  - title:\xa0Tide\n    year: 1984\n", 2),
        ("songs:\xa0\n  - title: Tide\n", 1),
        ("name:\xa0Party\nsongs:\n  - title: Tide\n", 1),
        ("songs:\n  - title: Tide\n    facts:\n      type:\xa0solo\n", 4),
        ("songs:\n  - title: Tide\n\xa0\xa0\xa0\xa0year: 1984\n", 3),
        ("songs:\n  -\xa0title: Tide\n", 2),
    ],
)
def test_a_no_break_space_that_spoils_the_file_is_named(text, line):
    with pytest.raises(InputError, match=f"Line {line} has a no-break space"):
        load(text)


def test_a_no_break_space_is_read_where_its_meaning_is_plain():
    [song] = load("songs:\n- title\xa0: Re:\xa0Tide\n  facts: {type:\xa0solo}\n").songs
    assert (song.title, song.facts) == ("Re:\xa0Tide", {"type": ("solo",)})
