import pytest
from hypothesis import given
from hypothesis import strategies as st

from pibox.decks.format.deckfile import load_deck
from pibox.decks.identity import playing
from pibox.decks.identity.playing import find_playing, plain_names
from pibox.model.errors import Place
from pibox.model.inputs import PhoneTrack
from pibox.model.songs import Deck, Library, Song

EDITION = load_deck("classics").edition


def library_of(*names):
    songs = (
        Song(title, artist, 1990, f"PB1S{n}", Place("deck.yaml"), **dict(*native))
        for n, (title, artist, *native) in enumerate(names)
    )
    return Library([Deck("deck", tuple(songs), EDITION)])


LIBRARY = library_of(
    ("Lantern", "Alba"),
    ("Lantern", "Dune"),
    ("Harbour Lights", "Alba, Cove"),
    ("(I Can't Find) The Orchard", "The Cellars"),
    ("Möwe & Meer", "Jörg Süd"),
    ("Blue Sea", "Pado", {"native_title": "푸른 바다", "native_artist": "파도"}),
    ("?", "Alba"),
    ("Kite", ""),
)


@pytest.mark.parametrize(
    ("title", "artist", "index"),
    [
        ("Lantern", "Alba", 0),
        ("LANTERN", "dune", 1),
        ("Lantern - Remastered 2011", "Alba", 0),
        ("Lantern (feat. Cove) [Radio Edit]", "Dune", 1),
        ("Lantern", "Alba feat. Dune", 0),
        ("Lantern", "Dune, Cove", 1),
        ("Harbour Lights", "Alba", 2),
        ("Harbour Lights (with Cove)", "Alba & Cove", 2),
        ("The Orchard", "Cellars", 3),
        ("Moewe and Meer", "Joerg Sued", 4),
        ("푸른 바다", "파도", 5),
        ("푸른 바다 (Blue Sea)", "Pado (파도)", 5),
        ("?", "Alba", 6),
        ("Lantern", "Dune • Video available", 1),
        ("Lantern", "Dune - Topic", 1),
        ("Dune - Lantern (Official Video)", "Some Channel", 1),
        ("Lantern • Dune", "Listening on a speaker", 1),
    ],
)
def test_a_track_is_found_as_phones_name_it(title, artist, index):
    assert find_playing(LIBRARY, PhoneTrack(title, artist)) is LIBRARY.songs[index]


@pytest.mark.parametrize(
    ("title", "artist"),
    [
        ("Lantern", "Cove"),
        ("Lantern", ""),
        ("Lantern - Live", "Alba"),
        ("Lantern (Karaoke Version)", "Alba"),
        ("Lanterns", "Alba"),
        ("Kite", "Alba"),
        ("", ""),
    ],
)
def test_another_song_or_recording_is_not_found(title, artist):
    assert find_playing(LIBRARY, PhoneTrack(title, artist)) is None


@pytest.mark.parametrize("name", [("Lantern {}", "Alba"), ("Lantern", "Band {}")])
def test_of_ten_thousand_alike_only_a_few_are_read_and_the_right_one_is_among_them(
    monkeypatch, name
):
    library = library_of(*([each.format(n) for each in name] for n in range(10_000)))
    read, identity = [], playing._identity
    monkeypatch.setattr(playing, "_identity", lambda song: read.append(song) or identity(song))
    title, artist = (each.format(8765) for each in name)
    assert find_playing(library, PhoneTrack(f"{title} - Remastered", artist)) is library.songs[8765]
    assert len(read) <= 30


@pytest.mark.parametrize(
    ("title", "artist", "plain"),
    [
        ("Lantern - Live", "Alba — The Album", "Lantern - Live"),
        ("Alba - Lantern", "", "Lantern"),
        ("Alba - Lantern", "TheAlbaVEVO", "Lantern"),
        ("Alba - Lantern", "ALBA - Topic", "Lantern"),
    ],
)
def test_plain_names_leave_out_what_an_app_adds(title, artist, plain):
    assert plain_names(PhoneTrack(title, artist)) == (plain, "Alba")


@given(st.text(max_size=40), st.text(max_size=40))
def test_any_names_give_a_song_of_the_library_or_none(title, artist):
    assert find_playing(LIBRARY, PhoneTrack(title, artist)) in (None, *LIBRARY.songs)
