from collections import Counter

import pytest

from pibox.decks.format.deckfile import load_deck
from pibox.decks.tunes.notation import TICKS_PER_BEAT, parse_tune
from pibox.model.codes import song_code

DECK = load_deck("classics")
FORMS = {"Symphony", "Opera", "Ballet", "Keyboard", "Song", "Dance", "March", "Orchestral"}
ERAS = {
    "Baroque": range(1600, 1751),
    "Classical": range(1750, 1828),
    "Romantic": range(1815, 1911),
    "Modern": range(1885, 1929),
}
every_song = pytest.mark.parametrize("song", DECK.songs, ids=lambda song: song.title)


def test_the_deck_says_what_it_is():
    assert (DECK.name, DECK.labels) == ("classics", "model-labelled")
    assert DECK.songs[0].title == "Ode to Joy"


def test_there_are_enough_songs_and_years_for_an_evening():
    assert len({song.title for song in DECK.songs}) == len(DECK.songs) >= 40
    assert len({song.year for song in DECK.songs}) >= 30


@every_song
def test_the_frozen_code_is_the_one_an_import_would_give(song):
    assert song.card == song_code(song.artist, song.title)


@every_song
def test_the_facts_come_from_the_fixed_sets(song):
    assert set(song.facts) == {"era", "country", "form", "mode"}
    [era] = song.facts["era"]
    assert song.year in ERAS[era]
    assert song.facts["form"]
    assert set(song.facts["form"]) <= FORMS
    assert song.facts["mode"] in (("Major",), ("Minor",))


def test_a_composer_has_the_same_country_on_every_card():
    countries = {(song.artist, song.facts["country"]) for song in DECK.songs}
    assert len(countries) == len({song.artist for song in DECK.songs})


@every_song
def test_a_tune_is_a_whole_phrase(song):
    score = parse_tune(song.tune)
    assert len(score.notes) >= 20
    assert score.ticks / TICKS_PER_BEAT * 60 / song.tune.tempo >= 6


@every_song
def test_the_chords_fit_the_melody_on_their_strong_beats(song):
    score = parse_tune(song.tune)
    fits = Counter()
    for chord in score.chords:
        struck = [note for note in score.notes if 0 <= note.start - chord.start < chord.ticks]
        if struck:
            fits[struck[0].pitch % 12 in chord.tones] += 1
    # The others are appoggiaturas and added notes, which the composers wrote.
    assert fits[False] <= fits.total() / 4
