"""What an import says to a phone, and what to a terminal."""

import pytest

from pibox.model.errors import InputError
from tests.command import run

CARDS = "Card#,title,artist,year\n1,Rain,Birk,1999\n"


def test_only_a_terminal_is_told_of_the_flag_that_names_a_card_list(desk):
    assert desk.take(CARDS).notes[0].text.endswith("which shop-bought cards these are.")
    told = run("deck", "import", desk.save(CARDS), "-o", desk.deck, "--json")
    assert all("are. Add, say, --edition de." in each for each in (told.stdout, told.stderr))


@pytest.mark.parametrize(("name", "flag"), [("hitster-fr.csv", "-o "), ("other.yaml", "--deck")])
def test_only_a_terminal_is_told_of_the_flag_that_cures_a_refusal(desk, name, flag):
    desk.take(CARDS, "hitster-de.csv")
    with pytest.raises(InputError) as caught:
        desk.take(CARDS, name)
    assert flag in str(caught.value)
    assert caught.value.cure
    assert flag not in caught.value.problem + caught.value.cure


def test_a_table_with_no_songs_says_why_however_many_hints_come_first(desk):
    assert "this row has no title" in desk.refusal("My list\ntitle,album\n,Lights\n")
