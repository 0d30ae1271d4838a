import numpy as np
import pytest
from msgspec.structs import replace

from pibox.decks.format.deckfile import load_deck
from pibox.model.editions import Category, Edition, MatchCard
from pibox.model.errors import InputError
from pibox.printing.job import make_cards
from pibox.printing.options import PrintOptions
from tests.printing.paper import (
    BASIC,
    DOTS_PER_MM,
    deck_of,
    fonts_for,
    pages_of,
    printed,
    song,
    squeezed,
)

# Of the first card on an A4 sheet.
MIDDLE = 43, 55.5


def test_two_backs_differ_in_nothing_but_the_code():
    _, one = printed(deck_of(song("Lantern")))
    _, other = printed(load_deck("classics"), mark="Eighties")[:2]
    [code] = one.codes
    rows, columns = np.nonzero(one.cut_out(code.x, code.y, 31) != other.cut_out(code.x, code.y, 31))
    reach_mm = np.abs(np.concatenate([rows, columns]) / DOTS_PER_MM - 31).max()
    assert reach_mm < code.width / 2 + 0.5


def test_a_code_has_four_modules_of_white_around_it():
    _, back = printed(deck_of(song("Lantern")))
    [code] = back.codes
    plate = back.cut_out(code.x, code.y, code.width / 2 * 29 / 21 - 0.3).copy()
    edge = round(code.width * 4 / 21 * DOTS_PER_MM) - 4
    plate[edge:-edge, edge:-edge] = 255
    assert plate.min() == 255


def test_the_answer_has_the_native_names_the_categories_and_the_deck_mark():
    fonts_for("봄날 방탄소년단")
    facts = {"artist type": ("Boy group",), "members": ("7",), "agency": ("Big Hit", "HYBE")}
    edition = load_deck("kpop").edition
    names = {"native_title": "봄날", "native_artist": "방탄소년단"}
    spring = song("Spring Day", "BTS", 2017, facts=facts, edition=edition, **names)
    text = printed(deck_of(spring, edition=edition))[0].text
    for expected in ("봄날", "방탄소년단", "Boy group", "MEMBERS", "Big Hit, HYBE", "Party"):
        assert expected in text
    assert "GENERATION" not in text
    assert text.count("2017") == 1


@pytest.mark.parametrize("count", [1, 5, 9])
def test_any_number_of_categories_is_printed(count):
    facts = {f"kind{n}": (f"Value{n}",) for n in range(count)}
    edition = Edition("wide", tuple(map(Category, facts)), (MatchCard("kind0", ("x",)),))
    front, _ = printed(deck_of(song("Lantern", facts=facts, edition=edition), edition=edition))
    assert all(value in front.text_around(*MIDDLE, 28, 28) for (value,) in facts.values())


def test_titles_stay_text():
    titles = ("**Loud** __x__ --y--", "{nb} of [a](b)", "\\ ) Tj (", "4:44", "Łódź Sơn Кино")
    front, _ = printed(deck_of(*map(song, titles)))
    assert all(squeezed(title) in squeezed(front.text) for title in titles)


def test_a_song_with_no_year_or_artist_still_has_a_card():
    front, back = printed(deck_of(song("Lantern", "", None)))
    assert squeezed(front.text_behind(back.codes[0])) == "yearunknownLanternParty"


@pytest.mark.parametrize("title", ["Over the hills and far away " * 8, "W" * 90, "上を向いて" * 20])
def test_a_long_title_is_printed_whole_inside_its_card(title):
    fonts_for(title)
    printout = make_cards(deck_of(song(title)), PrintOptions())
    front, _ = pages_of(printout.pdf)
    assert printout.notes == ()
    assert squeezed(title) in squeezed(front.text_around(*MIDDLE, 28, 26))
    assert all(abs(w.x - MIDDLE[0]) + w.width / 2 < 27 for w in front.words if w.y > 25)


def test_a_title_too_long_for_any_type_is_cut_and_its_line_is_named():
    printout = make_cards(deck_of(song("Lantern " * 5000, line=7)), PrintOptions())
    [note] = printout.notes
    assert note.startswith("deck.yaml:7: a text is too long")
    assert "…" in pages_of(printout.pdf)[0].text


@pytest.mark.parametrize("text", ["42", "Beyoncé", "日本", "https://example.org/" + "a1" * 60])
def test_a_card_text_of_the_users_own_scans_back(text):
    _, back = printed(deck_of(song("Lantern", card=text)))
    assert [code.text for code in back.codes] == [text]


@pytest.mark.parametrize("length", [300, 9000])
def test_a_card_text_too_long_to_scan_is_refused(length):
    with pytest.raises(InputError, match=r"deck\.yaml:4: .* Shorten its `card:`"):
        make_cards(deck_of(song("Lantern", card="a" * length, line=4)), PrintOptions())


def test_a_song_with_two_cut_texts_is_named_once_and_a_match_card_apart():
    long = "Lantern " * 100
    edition = replace(BASIC, cards=(replace(BASIC.cards[0], label=long),))
    deck = deck_of(song(long, long, line=7), edition=edition)
    notes = make_cards(deck, PrintOptions(parts=("songs", "match"), mix="edition")).notes
    assert [note.partition(" a text")[0] for note in notes] == ["deck.yaml:7:", "On a Match Card,"]
