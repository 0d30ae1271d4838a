"""Removing a whole deck, and putting it back."""

import pytest

from pibox.decks.editing.correcting import correct_song
from pibox.decks.editing.removing import MOST_KEPT, put_deck_back, remove_deck_file
from pibox.decks.format.deckfile import load_deck, load_library
from pibox.decks.format.removed_decks import removed_decks
from pibox.model.errors import PiboxError

DECK = "# Mine.\nsongs: [{title: Amber, artist: Alba, codes: [one, two]}]\n"


@pytest.fixture
def party(home):
    (home / "decks").mkdir()
    return home / "decks/my-party.yaml"


def remove(file, text):
    file.write_text(text)
    remove_deck_file(file)


@pytest.mark.parametrize("text", [DECK, "songs: [broken"])
def test_it_comes_back_as_it_was_and_never_over_another_of_its_name(party, text):
    remove(party, text)
    party.write_text("songs: [{title: Birch}]")
    with pytest.raises(PiboxError, match="Another deck is called 'my-party'"):
        put_deck_back(removed_decks()[0])
    remove_deck_file(party)
    assert put_deck_back(removed_decks()[1]) == []
    assert party.read_text() == text
    assert len(removed_decks()) == 1


def test_it_takes_no_code_that_another_deck_has_got_since(party):
    remove(party, DECK)
    party.with_stem("other").write_text("songs: [{title: Elm, artist: Ed, codes: two}]")
    [note] = put_deck_back(removed_decks()[0])
    assert "'two' stays with 'Ed - Elm'" in note
    assert load_deck(str(party)).songs[0].codes == ("one",)


def test_only_the_latest_are_kept(party):
    for count in range(MOST_KEPT + 2):
        remove(party, f"# {count}")
    kept = [each.path.read_text() for each in removed_decks()]
    assert kept == [f"# {count}" for count in range(MOST_KEPT + 1, 1, -1)]


def test_it_is_removed_even_where_it_cannot_be_kept(party, home):
    (home / "removed-decks").touch()
    remove(party, DECK)
    assert (party.exists(), removed_decks()) == (False, [])


def test_the_copy_of_a_built_in_deck_keeps_the_card_of_a_renamed_song(home):
    card, copy = load_deck("classics").songs[0].card, home / "decks/classics.yaml"
    correct_song("classics", card, {"title": "Amber", "artist": "Alba"})
    remove_deck_file(copy)
    assert put_deck_back(removed_decks()[0]) == []
    assert load_library(["classics"]).find(card).title == "Amber"
