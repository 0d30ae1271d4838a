import pytest
from msgspec.structs import replace

from pibox.decks.editing.built_in_previews import begin_previews, end_previews, find_kpop_previews
from pibox.decks.editing.edit import DeckEdit
from pibox.decks.format.deckfile import built_in_deck, load_deck
from pibox.decks.format.entries import read_entries, write_entries
from pibox.decks.progress import untracked
from pibox.decks.services.deezer import Deezer
from pibox.files import paths
from pibox.files.real_songs import read_record
from pibox.files.settings import load_settings
from tests.decks.services.fakes import serving


@pytest.fixture
def services(monkeypatch):
    with serving(monkeypatch) as server:
        server.add_track("Candy", "H.O.T.")
        server.add_track("Gee", "Girls' Generation")
        yield server


def shorten(deck, *titles):
    """As the owner's copy. The whole deck would only be slower."""
    whole = read_entries(built_in_deck(deck))
    songs = tuple(song for song in whole.songs if song.title in titles)
    write_entries(paths.deck_folder() / f"{deck}.yaml", replace(whole, songs=songs))


def switch_on():
    begin_previews()
    return find_kpop_previews(Deezer(), untracked)


def previews(deck):
    return {song.title: song.deezer for song in load_deck(deck).songs if song.deezer}


def change(deck, title, **values):
    edit = DeckEdit(deck)
    edit.save({song.card: values for song in edit.songs if song.title == title})


def test_the_setting_puts_the_hits_in_play_with_no_cards(home):
    (home / "pibox.yaml").write_text("real_songs: true\n")
    on = load_settings()
    assert (on.decks, on.no_cards, on.draw_from) == (("classics", "hits"), True, ("hits",))
    (home / "pibox.yaml").write_text("real_songs: true\ndecks: [hits]\ndraw_from: [kpop]\n")
    assert (load_settings().decks, load_settings().draw_from) == (("hits",), ("kpop",))


def test_off_leaves_a_new_box_as_it_was(services, home):
    assert switch_on() is None
    assert previews("kpop") == {"Candy": 1, "Gee": 2}
    assert read_record().is_done
    end_previews(keeps_hits=False)
    assert list((home / "decks").iterdir()) == []
    assert read_record() is None


def test_a_search_that_breaks_off_keeps_what_it_found_and_goes_on(services):
    shorten("kpop", "Candy", "Gee")
    services.mishaps = [None, *[(503, {})] * 12]
    assert "Deezer" in switch_on()
    assert previews("kpop") == {"Candy": 1}
    assert not read_record().is_done
    services.mishaps = []
    assert switch_on() is None
    assert previews("kpop") == {"Candy": 1, "Gee": 2}
    end_previews(keeps_hits=False)
    assert previews("kpop") == {}


def test_off_silences_the_owners_copies_and_keeps_all_that_is_the_owners(services):
    shorten("kpop", "Candy", "Gee")
    shorten("hits", "Africa", "Jolene")
    change("kpop", "Gee", deezer=2, year=2010)
    every_hit = previews("hits")
    switch_on()
    change("hits", "Africa", year=1983)
    change("hits", "Jolene", deezer=None, detached=(f"deezer:{every_hit.pop('Jolene')}",))

    end_previews(keeps_hits=False)
    assert (previews("kpop"), previews("hits")) == ({"Gee": 2}, {})
    years = {song.title: song.year for deck in ("kpop", "hits") for song in load_deck(deck).songs}
    assert (years["Gee"], years["Africa"]) == (2010, 1983)

    begin_previews()
    assert previews("hits") == every_hit
    end_previews(keeps_hits=True)
    assert previews("hits") == every_hit


def test_off_never_deletes_a_copy_that_a_damaged_record_cannot_speak_for(home):
    shorten("kpop", "Gee")
    (home / "real-songs.json").write_bytes(b"\0\xff")
    end_previews(keeps_hits=False)
    assert (home / "decks/kpop.yaml").exists()
    assert read_record() is None
