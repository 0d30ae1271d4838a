"""A pile of shop-bought cards, shown to the real camera process one after another."""

from playwright.sync_api import expect

from pibox.decks.editing import unknown
from tests.web.setup.owner import DECK

SPOTIFY = "https://open.spotify.com/track/" + "a" * 22


def shop_card(number):
    return f"https://www.hitstergame.com/de/{number:05}"


def bound(me):
    codes = {title: song.codes for title, song in me.songs.items()}
    return {title: [code.rpartition("/")[2] for code in codes[title]] for title in codes}


def test_a_pile_is_bound_in_any_order_or_the_decks_and_then_plays(owner, phone):
    deck = DECK.replace("title: Birch", f"codes: ['{SPOTIFY}'], title: Birch")
    me = owner(page=phone, deck=deck, camera=True)
    me.open("bind/party")
    me.sees("Show the box a card.")
    me.stand.show(shop_card(1))
    me.sees("hitstergame.com/de/1")
    phone.get_by_label("Find a song").fill("cafe")
    expect(phone.locator("button.item")).to_have_count(1)
    phone.locator("button.item").click()

    me.press("Deck’s order")
    prompt = phone.locator(".prompt")
    for title, number in (("Amber", 2), ("Birch", 3)):
        expect(prompt).to_contain_text(title)
        me.stand.show(shop_card(number))
    expect(prompt).to_contain_text("Dune")
    me.press("Skip")
    expect(prompt).to_contain_text("Ember")
    me.stand.show(me.songs["Amber"].card)
    me.sees("That card is bound already.")
    me.stand.show(shop_card(4))
    me.sees("4 cards bound.")
    me.sees("No song is left without a card.")
    me.stand.show(None)
    phone.get_by_role("button", name="Undo").first.click()
    expect(prompt).to_contain_text("Ember")

    assert bound(me) == {
        "Amber": ["2"],
        "Birch": ["a" * 22, "3"],
        "Café": ["1"],
        "Dune": [],
        "Ember": [],
    }
    assert unknown.remembered() == []
    assert me.box.all("refused") == me.box.all("round_started") == []

    with phone.expect_response(lambda response: response.request.method == "DELETE"):
        me.follow("‹ party")
    me.play(shop_card(3))
    assert me.reveal()["title"] == "Birch"

    phone.get_by_text("Birch").click()
    phone.locator(".setting", has_text="hitstergame.com/de/3").get_by_text("Unbind").click()
    me.sees("Bind again")
    assert me.songs["Birch"].codes == (SPOTIFY,)


def test_a_card_of_a_shops_list_is_unbound_by_dropping_its_number(developer):
    me = developer(
        deck="hitster: de\nsongs: [{title: Amber, number: 1}, {title: Birch, number: 2}]"
    )
    assert me.ask("DELETE", me.song_path("Amber") + "/codes").status == 200
    assert bound(me) == {"Amber": [], "Birch": ["2"]}
