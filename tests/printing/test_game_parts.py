from collections import Counter

import pytest

from pibox.decks.format.deckfile import load_deck
from pibox.games import CONTROL_CARDS
from pibox.model.codes import action_code, match_code, read_control
from pibox.model.settings import Rules
from pibox.printing.control_cards import WORDINGS
from pibox.printing.job import make_cards
from pibox.printing.mix import suited_copies
from pibox.printing.options import WHOLE_GAME, PrintOptions
from tests.printing.paper import BASIC, deck_of, numbered, printed, song, squeezed

EIGHTIES = deck_of(*(song(f"Song {n}", year=1983 + n % 7) for n in range(20)), song("Late"))


def copies_by_text(deck):
    return dict(zip((card.text for card in deck.edition.cards), suited_copies(deck), strict=True))


@pytest.mark.parametrize("name", ["classics", "kpop"])
def test_every_match_and_action_card_scans_as_what_it_says(name):
    deck = load_deck(name)
    edition = deck.edition
    says = {match_code(card): card.text.split(": ") for card in edition.cards}
    says |= {action_code(action.name): [action.name] for action in edition.actions}
    seen = Counter()
    for face in printed(deck, parts=("match",), mix="edition")[::2]:
        for code in face.codes:
            wording = squeezed(face.text_around(code.x, code.y - 30, 28, 25))
            assert all(squeezed(part) in wording for part in says[code.text])
            assert ("Faceup" in wording) == (says[code.text] in (["Artist"], ["Title"]))
            seen[code.text] += 1
    wanted = {match_code(card): card.copies for card in edition.cards}
    assert seen == wanted | {action_code(each.name): each.copies for each in edition.actions}


def test_the_mix_leans_to_the_deck_and_keeps_the_editions_total():
    copies = copies_by_text(EIGHTIES)
    assert copies["Year: 1980–1989"] > copies["Year: 1990–1999"] > 0
    assert copies["Year: 2010–2019"] == 0
    assert copies["Artist"] == copies["Title"] == 12
    assert sum(copies.values()) == sum(card.copies for card in BASIC.cards)


def test_with_no_years_only_the_exclusive_cards_remain_and_the_rest_are_named():
    deck = deck_of(song("Lantern", year=None))
    assert {text for text, count in copies_by_text(deck).items() if count} == {"Artist", "Title"}
    [note] = make_cards(deck, PrintOptions(parts=("match",))).notes
    assert "Year: 1980–1989" in note


def test_every_control_has_a_card_that_scans_as_the_name_on_its_reverse():
    pages = printed(numbered(1), parts=("controls",))
    seen = []
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        for code in back.codes:
            seen.append(read_control(code.text))
            name = WORDINGS[seen[-1]].name
            assert squeezed(name) in squeezed(front.text_behind(code, 28, 21))
            assert seen[-1].split("-")[0] in name.lower()
    assert sorted(seen) == sorted(CONTROL_CARDS)


@pytest.mark.parametrize(("rules", "count"), [(Rules(), 40), (Rules(tokens=False), 0)])
def test_there_are_tokens_for_a_full_table_and_one_for_the_dj(rules, count):
    front, _ = printed(numbered(1), parts=("tokens",), rules=rules)
    words = Counter(word.text for word in front.words)
    assert (words["KHAMOOSH"], words["DJ"]) == (count, 1)


def test_the_guide_tells_the_hidden_gestures():
    [page] = printed(numbered(1), parts=("guide",))
    for words in ("hold your button for 5 s", "twice to clear the table", "gives it to nobody"):
        assert words in page.text
    assert "hold any other. The box says its address" in page.text


def test_the_longest_guide_fits_one_page_and_follows_the_house_rules():
    rules = Rules(5, True, True, cards_to_win=6, tokens_buy_card=True)
    [page] = printed(numbered(1), parts=("guide",), paper="letter", rules=rules)
    assert max(word.y for word in page.words) < page.height - 12
    for words in ("5 Match Cards", "first to 6 cards", "Match-Off", "buy a card"):
        assert words in page.text


def test_in_a_whole_game_every_pile_starts_on_a_front_and_the_guide_comes_last():
    pages = printed(numbered(1), parts=(*WHOLE_GAME, "alignment"))
    captioned = [number for number, page in enumerate(pages) if "Cut from this side" in page.text]
    assert captioned == list(range(2, len(pages) - 1, 2))
    assert "How to play" in pages[-1].text
