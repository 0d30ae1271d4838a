import pytest

from pibox.decks.format.deckfile import load_library
from pibox.decks.importing.importer import import_deck
from tests.decks.importing.desk import said

HEAD = "Card#,Artist,Title,Year\n"
LIST = HEAD + "5,Alba,Lantern,1990\n00042,Birk,Rain,1999\n"


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("hitster-de.csv", "www.hitstergame.com/de/00042"),
        ("hitster-de (1).csv", "HTTP://HITSTERGAME.COM/DE/42/"),
        ("Hitster_DE - Copy.csv", "hitstergame.com/nl/de/00042?utm=x"),
        ("hitster-de-aaaa0012.csv", "https://www.hitstergame.com/de/aaaa0012/00042"),
        ("de-aaaa0012.csv", "www.hitstergame.com/de-aaaa0012/42"),
        ("hitster-de-aaaa0012.csv", "www.hitstergame.com/aaaa0012/00042"),
        ("hitster-nordics.csv", "https://app.hitsternordics.com/resources/songs/42"),
    ],
)
def test_the_file_name_says_which_cards_a_list_is(desk, name, code):
    desk.take(LIST, name)
    assert desk.find(code) == "Rain"


@pytest.mark.parametrize(
    "path", ["de/aaaa0007/00005", "nl/00005", "de/nl/5", "de/00006", "aaaa0007/5"]
)
def test_a_number_of_one_edition_is_never_that_of_another(desk, path):
    desk.take(LIST, "hitster-de.csv")
    assert desk.find(f"www.hitstergame.com/{path}") is None


@pytest.mark.parametrize("name", ["pop.csv", "hitster-de-summer.csv"])
def test_a_name_that_says_nothing_asks_for_the_edition(desk, name):
    assert "--edition" in said(desk.take(LIST, name))
    assert desk.find("hitstergame.com/de/42") is None
    desk.take(LIST, name, hitster="de")
    assert desk.find("hitstergame.com/de/42") == "Rain"


def test_two_editions_cannot_share_a_deck(desk):
    desk.take(LIST, "hitster-de.csv")
    assert "the deck holds 'de'" in desk.refusal(LIST, "hitster-nl.csv")


def test_two_editions_keep_their_own_years_for_one_song(desk):
    decks = [desk.folder / "de.yaml", desk.folder / "nl.yaml"]
    import_deck(desk.save(LIST, "hitster-de.csv"), decks[0])
    import_deck(desk.save(LIST.replace("1999", "2000"), "hitster-nl.csv"), decks[1])
    library = load_library(map(str, decks))
    assert [library.find(f"hitstergame.com/{each}/42").year for each in ("de", "nl")] == [
        1999,
        2000,
    ]


def test_a_repeat_with_a_number_of_its_own_is_a_card_of_its_own(desk):
    report = desk.take(LIST + "43,Birk,Rain,1999\n42,Birk,Rain,1999\n", "hitster-de.csv")
    assert (report.songs, report.repeats) == (3, 1)
    assert desk.find("hitstergame.com/de/43") == "Rain"


def test_a_number_used_twice_stays_with_the_first_and_is_reported(desk):
    assert "csv:4: card 42 is another song" in said(
        desk.take(LIST + "42,Alba,Kite,2001\n", "hitster-de.csv")
    )
    assert (len(desk.songs), desk.find("hitstergame.com/de/42")) == (3, "Rain")


@pytest.mark.parametrize("row", ["Rosa,Kite,2010", "Rosa,Kite,1999", "Birk,Kite,2010"])
def test_a_number_follows_the_list_to_another_song(desk, row):
    desk.take(LIST, "hitster-de.csv")
    card = desk.cards["Rain"]
    desk.take(LIST.replace("Birk,Rain,1999", row), "hitster-de.csv")
    assert (desk.find("hitstergame.com/de/42"), desk.find(card)) == ("Kite", "Rain")


def test_other_sources_bring_a_card_audio_and_never_a_year(desk):
    desk.take(LIST, "hitster-de.csv")
    import_deck(desk.save("x", "music/BIRK - Rain (2011).mp3").parent, desk.deck)
    assert desk.answers[1] == ("Rain", "Birk", 1999)
    assert desk.songs[1].file
