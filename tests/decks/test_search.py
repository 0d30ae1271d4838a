import pytest
from hypothesis import given
from hypothesis import strategies as st

from pibox.decks.format.deckfile import open_deck
from pibox.decks.format.entries import SongEntry
from pibox.decks.identity.folding import fold
from pibox.decks.identity.search import narrowest, near_matches, search

DECK = """songs:
- {title: "Don't Stop", artist: Alba, year: 1977}
- {title: "Don’t Stop Again", artist: AC/DC, year: 1981}
- {title: Für Elise, artist: Beethoven}
- {title: Spring Day, artist: BTS, native_title: 봄날, native_artist: 방탄소년단}
- {title: "?", artist: Birk}
"""


@pytest.fixture
def deck(tmp_path):
    (tmp_path / "d.yaml").write_text(DECK)
    return open_deck(str(tmp_path / "d.yaml"))


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("dont stop", ["Don't Stop", "Don’t Stop Again"]),
        ("STOP don’t 1977", ["Don't Stop"]),
        ("acdc - stop", ["Don’t Stop Again"]),
        ("fur elise", ["Für Elise"]),
        ("방탄 봄날", ["Spring Day"]),
        ("?", ["?"]),
        ("stop elise", []),
    ],
)
def test_the_box_and_the_command_line_find_the_same_songs(deck, words, found):
    played, written = deck
    assert [song.title for song in search(played.songs, words)] == found
    assert [song.title for song in search(written.songs, words)] == found


def test_no_words_list_every_song_and_choose_none(deck):
    assert (len(search(deck[0].songs, " ")), narrowest(deck[1].songs, " ")) == (5, [])


def test_a_whole_name_beats_the_songs_that_only_hold_it(deck):
    assert [song.title for song in narrowest(deck[1].songs, "dont stop")] == ["Don't Stop"]


@given(st.text(st.characters(max_codepoint=127)))
def test_plain_text_folds_as_it_would_beside_an_accent(text):
    assert fold(text) + "e" == fold(text + "é")


@pytest.mark.parametrize(
    ("words", "nearest"),
    [
        ("talagh", ["طلاق"]),
        ("googoosh talaq", ["طلاق"]),
        ("khalij", ["خلیج"]),
        ("گل سنگم", ["Gole Sangam"]),
        ("bom nal", ["봄날"]),
        ("kalinka", ["Калинка"]),
        ("yesturday", ["Yesterday", "Yesterdays"]),
        ("beatels yesterday", ["Yesterday"]),
        ("harbour", []),
        ("?", []),
    ],
)
def test_a_slip_or_another_script_finds_near_matches(words, nearest):
    names = [("گوگوش", "طلاق"), ("ابی", "خلیج"), ("Hayedeh", "Gole Sangam"), ("BTS", "봄날")]
    names += [("Хор", "Калинка"), ("Alba", "Yesterdays"), ("The Beatles", "Yesterday")]
    songs = [SongEntry(title, (artist,)) for artist, title in names]
    assert search(songs, words) == []
    assert [song.title for song in near_matches(songs, words)] == nearest


@given(st.text(max_size=30), st.text(min_size=1, max_size=30))
def test_a_song_is_near_its_own_title_and_no_text_is_an_error(words, title):
    song = SongEntry(title)
    assert near_matches([song], words) in ([], [song])
    assert near_matches([song], title) == ([song] if fold(title) else [])
