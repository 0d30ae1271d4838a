"""What users stored and printed with format 1 opens for ever. Never edit the files in 1/."""

import json
from pathlib import Path

import msgspec
import pytest
import yaml

from pibox.daemon.history import past_games
from pibox.daemon.journal import saved_states
from pibox.decks.format.deckfile import load_library
from pibox.files.settings import load_settings
from pibox.model import codes, events
from tests.command import json_lines, run
from tests.table import Table

STORED = Path(__file__).parent / "1"
CARDS = json.loads((STORED / "cards.json").read_text())


def holds(whole, part):
    if isinstance(part, dict):
        return all(holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def test_every_setting_keeps_its_meaning():
    written = yaml.safe_load((STORED / "pibox.yaml").read_text())
    del written["format"]
    assert holds(msgspec.to_builtins(load_settings(STORED / "pibox.yaml")), written)


def test_a_deck_opens_whole_and_its_cards_play():
    library = load_library([str(STORED / "decks" / "party.yaml")])
    first, second = library.songs
    for code in ("PB1SAAAAAAAAAA", "my own card", "www.hitstergame.com/de/00042"):
        assert library.find(code) == first
    assert (first.title, first.artist, first.year) == ("Lantern", "Alba, Birk", 1999)
    assert (first.start_s, first.clip_s, first.gain_db, first.deezer) == (12.5, 15, -3, 7)
    assert first.values("agency") == ("One", "Two")
    assert first.file == str(STORED / "decks" / "music" / "lantern.mp3")
    assert library.find("PB1SJD53BTQYLD") == second
    assert (second.title, second.tune.notes) == ("007", "C4:1 E4 G4 C5:2")


def test_printed_cards_of_the_built_in_decks_still_play():
    for deck, titles in CARDS["songs"].items():
        library = load_library([deck])
        assert {code: library.find(code).title for code in titles} == titles


def test_printed_control_match_and_action_cards_keep_their_meaning():
    assert {code: codes.read_control(code) for code in CARDS["controls"]} == CARDS["controls"]
    table = Table(2, level="referee")
    table.show_song(2019)
    table.host(2)
    verdicts = {
        "PB1M/MEMBERS/5": True,
        "PB1M/MEMBERS/8..": False,
        "PB1M/ARTIST": None,
        "PB1M/RELEASE-YEAR/2018..2020": True,
        "PB1M/ARTIST-TYPE/GIRL-GROUP+SOLO": True,
    }
    for code in verdicts:
        table.show(code)
    assert [checked.matches for checked in table.all(events.Checked)] == list(verdicts.values())
    table.show("PB1A/DRAW-ONE")
    assert "Draw One. Who played it?" in table.said


def test_a_saved_game_of_music_match_goes_on():
    table = Table(0, saved=saved_states(STORED / "music-match"))
    table.host()
    assert table.latest(events.Settled).hands == (6, 7, 7)
    [game] = past_games(STORED / "music-match")
    assert [press.seat for press in game.rounds[0].presses] == [2, 1]


def test_a_saved_game_of_khamoosh_goes_on():
    table = Table(0, saved=saved_states(STORED / "khamoosh"))
    table.host()
    settled = table.latest(events.Settled)
    assert (settled.timelines, settled.tokens) == (((1970,), (1980, 1990)), (3, 1))


def test_a_saved_match_off_goes_on():
    table = Table(0, saved=saved_states(STORED / "match-off"))
    assert (table.view.finalists, table.view.round.last) == ([1, 3], [])
    table.show_song(1992)
    table.press(3)
    table.host(2)
    assert table.winners == [(3,)]


def test_an_edition_opens_whole():
    [deck] = load_library([str(STORED / "decks" / "radio.yaml")]).decks
    written = yaml.safe_load((STORED / "editions" / "radio.yaml").read_text())
    del written["format"]
    assert holds(msgspec.to_builtins(deck.edition), written)
    assert [
        card.matches(deck.songs[0].values(card.category)) for card in deck.edition.cards[2:]
    ] == [
        True,
        True,
    ]


def test_an_owners_phrases_are_all_taken_and_english_stands_in_for_newer_ones():
    file = STORED / "phrases.yaml"
    songs = load_library([str(STORED / "decks" / "radio.yaml")])
    table = Table(2, songs=songs, language=str(file))
    table.show("PB1SBBBBBBBBBB")
    table.press(1)
    assert table.view.stage.headline == "Seat 2 is last"
    table.host()
    for words in ("Howdy.", "Too slow, Seat 2!", "Harbour, by Dune, 1994. From Norway."):
        assert words in table.said
    assert set(yaml.safe_load(file.read_text())["phrases"]) < set(table.box.setup.phrases.phrases)


@pytest.mark.parametrize("game", ["music-match", "khamoosh"])
def test_a_script_gives_the_same_events_whatever_their_wording(game):
    folder = STORED / "scripts"
    options = "--players", 3, "--first-dj", 3, "--config", folder / "pibox.yaml", "--json"
    lines = json_lines(run("simulate", folder / f"{game}.txt", *options))
    told = [line for line in lines if line["event"] != "say"]
    frozen = (folder / f"{game}.jsonl").read_text().splitlines()
    assert holds(told, [json.loads(line) for line in frozen])
