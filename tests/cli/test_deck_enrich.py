import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from pibox.decks.editing.enrich import apply_years, propose_years
from pibox.decks.format.deckfile import load_deck
from pibox.decks.format.entries import read_entries, write_entries
from pibox.decks.services.musicbrainz import MusicBrainz
from tests.command import run
from tests.decks.services.fakes import deck_of, release, serving, song

CONTACT = "me@example.org"


@pytest.fixture(autouse=True)
def services(monkeypatch):
    with serving(monkeypatch) as server:
        yield server


@pytest.fixture
def deck(tmp_path, services):
    songs = (
        song("Missing"),
        song("Reissued", year=2011, doubts=("remaster",)),
        song("Older", year=1970),
        song("Right", year=1978, doubts=("compilation",)),
        song("Bought", year=1980, number=0),
    )
    for each in songs:
        services.add_recording(each.title, "Alba", release("1978-04-01"))
    return deck_of(tmp_path, *songs, song("Unheard Of", year=1999))


def enrich(*words, typed=None):
    return run("deck", "enrich", *words, "--contact", CONTACT, stdin=typed)


def years(deck):
    return [each.year for each in read_entries(Path(deck)).songs]


def test_it_proposes_and_changes_nothing(deck):
    before = Path(deck).read_bytes()
    result = enrich(deck)
    assert result.stdout.splitlines() == [
        "???? -> 1978  Alba - Missing (on 'An Album')",
        "2011 -> 1978  Alba - Reissued (on 'An Album')",
        "1970 -> 1978  Alba - Older (on 'An Album'; probably a reissue)",
        "1980 -> 1978  Alba - Bought (on 'An Album'; shop-bought card 0)",
    ]
    assert (result.exit_code, Path(deck).read_bytes()) == (0, before)


def test_applying_spares_later_years_and_shop_bought_cards_and_asks_nothing_twice(deck, services):
    cards = [each.card for each in load_deck(deck).songs]
    enrich(deck)
    services.calls.clear()
    enrich(deck, "--apply")
    assert years(deck) == [1978, 1978, 1970, 1978, 1980, 1999]
    assert not any(each.doubts for each in read_entries(Path(deck)).songs)
    assert [each.card for each in load_deck(deck).songs] == cards
    assert services.calls == []


def test_a_song_bound_to_a_shop_bought_card_is_spared_too(deck):
    written = read_entries(Path(deck))
    bound = replace(written.songs[1], codes=("https://api.musicmatchgame.com/list/track",))
    write_entries(Path(deck), replace(written, songs=(bound,)))
    enrich(deck, "--apply")
    assert years(deck) == [2011]


def test_a_shop_bought_card_changes_when_that_is_asked_for(deck):
    enrich(deck, "--apply", "--shop-bought")
    assert years(deck)[4] == 1978


@pytest.mark.parametrize(
    ("typed", "after"),
    [("n\nn\ny\ny\n", [None, 2011, 1978, 1978, 1978]), ("\n" * 4, [1978, 1978, 1970, 1978, 1980])],
)
def test_asking_takes_what_is_accepted(deck, typed, after):
    enrich(deck, "--ask", typed=typed)
    assert years(deck)[:5] == after


def test_answers_given_before_ctrl_c_are_kept(deck):
    assert enrich(deck, "--ask", typed="y\n").exit_code == 1
    assert years(deck)[:2] == [1978, 2011]


def test_json_has_a_line_for_each_song_looked_up(deck):
    lines = [json.loads(line) for line in enrich(deck, "--json", "--doubtful").stdout.splitlines()]
    assert [(each["title"], each["verdict"], each["applied"]) for each in lines] == [
        ("Missing", "missing", False),
        ("Reissued", "earlier", False),
        ("Right", "agrees", False),
    ]


def test_a_failure_is_not_remembered_as_not_found(deck, services):
    services.mishaps = [None] + [(503, {})] * 99
    first = enrich(deck)
    assert first.exit_code == 1
    assert "5 not looked up" in first.stderr
    services.mishaps, services.calls = [], []
    assert "1 not found" in enrich(deck).stderr
    assert len(services.calls) == 5


def test_a_torn_note_costs_one_call(deck, services, home):
    enrich(deck)
    [notes] = home.rglob("musicbrainz.jsonl")
    notes.write_bytes(notes.read_bytes()[:-4])
    services.calls.clear()
    enrich(deck)
    enrich(deck)
    assert len(services.calls) == 1


def test_a_year_corrected_since_the_proposal_stays(deck):
    findings = propose_years(deck, MusicBrainz(CONTACT)).findings
    Path(deck).write_text(Path(deck).read_text().replace("2011", "1975"))
    apply_years(deck, findings[:2])
    assert years(deck)[:2] == [1978, 1975]


def test_stored_tunes_are_not_looked_up(services):
    assert "no song to look up" in enrich("classics").stderr
    assert services.calls == []


def test_with_no_contact_nothing_is_sent(deck, services):
    result = run("deck", "enrich", deck)
    assert (result.exit_code, services.calls) == (2, [])
    assert "PIBOX_CONTACT" in result.stderr


def test_a_bound_card_is_shop_bought_though_it_has_no_number(tmp_path, deck):
    bound = song("Bought", year=1980, codes=("https://api.musicmatchgame.com/a/b",))
    assert enrich(deck_of(tmp_path, bound)).stdout.endswith("; shop-bought card)\n")
