import pytest

from pibox.decks.editing import unknown


def test_cards_are_remembered_once_in_the_order_shown():
    for code in ("b", "hitstergame.com/de/00042", "b", "www.hitstergame.com/de/42", "a"):
        unknown.remember(code)
    unknown.forget(["hitstergame.com/de/042"])
    assert unknown.remembered() == ["b", "a"]


@pytest.mark.parametrize(
    "code", ["WIFI:S:home;P:secret;;", "BEGIN:VCARD", "PB1C/UNDO", " ", "x" * 1001]
)
def test_what_is_no_song_card_is_not_kept(code):
    unknown.remember(code)
    assert unknown.remembered() == []


def test_a_full_list_drops_its_oldest_and_a_damaged_one_starts_again(home, monkeypatch):
    monkeypatch.setattr(unknown, "MAX_CARDS", 2)
    (home / "unknown-cards.json").write_text("[")
    for code in "abc":
        unknown.remember(code)
    assert unknown.remembered() == ["b", "c"]
