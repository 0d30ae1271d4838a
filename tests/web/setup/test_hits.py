"""The switch for real songs, against a stand-in for Deezer."""

import pytest
from playwright.sync_api import expect

from pibox.decks.format.deckfile import load_deck
from tests.decks.services.fakes import HANG, serving
from tests.web.boxes import until
from tests.web.setup.owner import wav

SETTINGS = "# Mine.\nno_cards: false\ndraw_from: []\nreal_songs: false\n"


@pytest.fixture
def deezer(monkeypatch):
    with serving(monkeypatch) as server:
        server.add_track("Candy", "H.O.T.")
        server.files["/audio/1"] = wav(5)
        for song in load_deck("hits").songs:
            server.tracks.append(server.tracks[0] | {"id": song.deezer, "title": song.title})
        yield server


@pytest.fixture
def short_kpop(home):
    """The whole deck would take a minute, at the pace that Deezer allows."""
    first = load_deck("kpop").songs[0]
    (home / "decks").mkdir()
    song = f"{{title: Candy, artist: H.O.T., year: 1996, card: {first.card}}}"
    (home / "decks/kpop.yaml").write_text(f"edition: kpop\nsongs: [{song}]\n")


def state(me):
    return me.ask("GET", "real-songs").json


def deck_ids(me):
    return {deck["id"] for deck in me.ask("GET", "decks").json["decks"]}


def next_song(me):
    rounds = len(me.box.all("round_started"))
    me.tap_host()
    me.box.wait_for("round_started", rounds + 1)
    return me.reveal()["title"]


def test_one_switch_plays_real_songs_and_off_undoes_it(deezer, short_kpop, owner, phone, home):
    me = owner(page=phone, settings=SETTINGS)
    me.open("decks")
    me.sees("private, non-commercial use")
    assert deezer.calls == []

    phone.get_by_role("switch", name="Play real songs").click()
    me.sees("K-pop: 1 of 1 song can play.")
    me.sees("328 hits in play")
    assert next_song(me) in {song.title for song in load_deck("hits").songs}
    assert any(call.startswith("/audio/1") for call in deezer.calls)

    me.press("K-pop")
    expect(phone.get_by_role("button", name="K-pop")).to_have_attribute("aria-pressed", "true")
    assert next_song(me) == "Candy"

    phone.get_by_role("switch", name="Play real songs").click()
    expect(phone.get_by_text("328 hits in play")).to_be_hidden()
    assert (home / "pibox.yaml").read_text() == SETTINGS
    assert deck_ids(me) == {"classics", "kpop"}
    assert state(me)["kpop"]["playable"] == 0


def test_from_the_settings_file_with_no_service_it_says_what_is_left(
    deezer, short_kpop, developer, phone
):
    deezer.mishaps = [(403, {})] * 50
    me = developer(page=phone, settings="real_songs: true\n")
    me.open("decks")
    expect(phone.get_by_role("switch", name="Play real songs")).to_be_checked()
    me.sees("1 K-pop song still to find. Deezer")
    deezer.mishaps = []
    me.press("Look again")
    me.sees("K-pop: 1 of 1 song can play.")


def test_no_edit_and_no_switch_waits_for_a_service_that_hangs_and_off_gives_back_the_draws(
    deezer, developer, home
):
    deezer.mishaps = [HANG] * 50
    me = developer(settings='draw_from: ["classics"]\n')
    on = me.ask("PUT", "real-songs", {"on": True}).json
    assert (on["searching"], on["draw_from"]) == (True, ["classics", "hits"])
    assert on["hits"] == {"songs": 328, "playable": 328}
    until(deezer.was_called.is_set, "Deezer was never asked")
    assert me.ask("GET", "decks/classics/removed").status == 200
    assert state(me)["searching"] is True

    assert me.ask("PUT", "real-songs", {"on": False}).json["searching"] is False
    assert deck_ids(me) == {"classics"}
    assert (home / "pibox.yaml").read_text() == 'draw_from: ["classics"]\nreal_songs: false\n'
    assert me.ask("PUT", "real-songs", {"on": True, "draw_from": ["x"]}).status == 400
