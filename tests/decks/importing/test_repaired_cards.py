"""A name that is put right keeps the card that was printed for it."""

import pytest

from pibox.decks.format.entries import DeckFile, SongEntry, write_entries
from pibox.decks.format.stamps import stamp
from pibox.decks.identity.folding import tidy
from pibox.decks.importing.importer import import_deck
from tests.decks.importing.desk import as_csv
from tests.decks.importing.mp3 import mp3
from tests.decks.importing.old_tags import SONGS, save


def old_deck(desk, songs):
    """As an import wrote it that repaired nothing."""
    entries = [SongEntry(tidy(title), (tidy(artist),), year) for title, artist, year in songs]
    stamped = [
        SongEntry(each.title, each.artist, each.year, each.printed_code, imported=stamp(each))
        for each in entries
    ]
    write_entries(desk.deck, DeckFile(songs=tuple(stamped)))
    return [each.card for each in stamped]


@pytest.mark.parametrize("page", ["cp949", "cp932", "cp1256", "utf-8"])
def test_cards_that_were_printed_with_garbled_names_keep_their_songs(desk, page):
    garbled = [(*(name.encode(page).decode("latin-1") for name in s), 2003) for s in SONGS[page]]
    cards = old_deck(desk, garbled[::-1])[::-1]
    assert import_deck(save(desk, SONGS[page], page), desk.deck).songs == 3
    assert list(map(desk.find, cards)) == [title for title, _ in SONGS[page]]


def test_cards_that_were_printed_with_clutter_keep_their_songs(desk):
    stem = "BIRK (비르크) 'Lantern' Official MV [x7Kq2-mB9_w]"
    [card] = old_deck(desk, [(stem, "HYBE LABELS", 2003)])
    desk.save(mp3(stem, "HYBE LABELS"), "music/a.mp3")
    assert import_deck(desk.folder / "music", desk.deck).songs == 1
    assert desk.find(card) == "Lantern"


def test_a_table_that_is_read_again_in_another_page_keeps_its_cards(desk):
    raw = as_csv([("title", "artist"), *SONGS["cp1251"][:2]]).encode("koi8-r")
    desk.take(raw)
    cards = list(desk.cards.values())
    assert desk.take(raw, encoding="koi8-r").songs == 2
    assert list(map(desk.find, cards)) == ["Зимняя дорога", "Белые ночи"]
