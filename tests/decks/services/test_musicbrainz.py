import json
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pibox import __version__
from pibox.decks.identity.matching import SongIdentity
from pibox.decks.services.musicbrainz import MusicBrainz, earliest_on, read_page
from pibox.model.errors import PiboxError
from tests.decks.services.fakes import release, serving, song

CONTACT = "me@example.org"


@pytest.fixture(autouse=True)
def services(monkeypatch):
    with serving(monkeypatch) as server:
        yield server


def year_of(wanted):
    found = MusicBrainz(CONTACT).first_release(wanted)
    return found and found.year


def test_the_earliest_release_of_any_recording_wins(services):
    services.add_recording("Lantern", "Alba", release("2011-03-01"), release(None), release(""))
    services.add_recording("Lantern", "Alba", release("1980"), release("1978-05"))
    assert year_of(song()) == 1978


@pytest.mark.parametrize(
    "early",
    [
        release("1970", "Seventies Gold", "Compilation"),
        release("1970", "Seventies Gold", by="Various Artists"),
        release("1970", "Film Hits", "Soundtrack", "Compilation"),
        release("1970", "Tapes", status="Bootleg"),
        release("1970", "On Stage", "Live"),
    ],
)
def test_no_year_comes_from_a_compilation_or_the_like(services, early):
    services.add_recording("Lantern", "Alba", early, **{"first-release-date": "1970"})
    assert year_of(song()) is None
    services.add_recording("Lantern", "Alba", release("1978"))
    assert year_of(song()) == 1978


def test_a_song_can_first_come_out_on_a_soundtrack(services):
    services.add_recording(
        "Lantern", "Alba", release("1977", "F", "Soundtrack", by="Various Artists")
    )
    assert year_of(song()) == 1977


def test_other_artists_other_songs_and_demos_give_no_year(services):
    services.add_recording("Lantern", "Birk", release("1960"))
    services.add_recording("Lanterns of June", "Alba", release("1961"))
    services.add_recording("Lantern", "Alba", release("1962"), disambiguation="demo")
    services.add_recording("Lantern", "Alba", release("1963"), video=True)
    services.add_recording("Lantern", "Alba", release("1978"), disambiguation="original mono mix")
    assert year_of(song()) == 1978


@pytest.mark.parametrize(
    "label",
    ["original mono studio mix", "studio version", "7″ version", "original studio recording"],
)
def test_musicbrainzs_labels_for_the_original_are_not_taken_for_a_remix(services, label):
    services.add_recording("Lantern", "Alba", release("2015"))
    services.add_recording("Lantern", "Alba", release("1968"), disambiguation=label)
    assert year_of(song()) == 1968


def test_an_artist_is_known_by_an_alias(services):
    credit = [{"name": "알바", "artist": {"name": "알바", "aliases": [{"name": "Alba Kim"}]}}]
    services.add_recording("Lantern", "", release("2016"), **{"artist-credit": credit})
    assert year_of(song(artist="Alba Kim")) == 2016


def test_an_original_beyond_the_first_page_is_found(services):
    for _ in range(120):
        services.add_recording("Lantern", "Alba", release("2005"))
    services.add_recording("Lantern", "Alba", release("1978"))
    assert year_of(song()) == 1978


def test_an_original_that_was_often_reissued_is_found(services):
    for _ in range(120):
        services.add_recording("Lantern", "Alba", release("2005"))
    services.add_recording("Lantern", "Alba", release("1978"), release("2011"), release("2019"))
    assert year_of(song()) == 1978


@pytest.mark.parametrize(
    ("other", "calls"),
    [(release("1975", status="Bootleg"), 1), (release("1975", "On Stage", "Live"), 2)],
)
def test_pages_with_no_original_do_not_end_the_search(services, other, calls):
    for _ in range(180):
        services.add_recording("Lantern", "Alba", other)
    services.add_recording("Lantern", "Alba", release("1980"))
    assert (year_of(song()), len(services.calls)) == (1980, calls)


def test_an_endless_list_is_given_up(services):
    for _ in range(2000):
        services.add_recording("Lantern", "Birk", release("1975"))
    assert (year_of(song()), len(services.calls)) == (None, 8)


def test_calls_are_a_second_apart_and_a_503_is_waited_out(services):
    services.add_recording("Lantern", "Alba", release("1978"))
    services.mishaps = [None, (503, {})]
    service = MusicBrainz(CONTACT)
    assert [service.first_release(song()).year for _ in range(3)] == [1978] * 3
    assert [b - a for a, b in pairwise(services.times)] == [1, 2, 1]


def test_the_agent_names_the_program_and_the_users_own_contact(services):
    year_of(song())
    assert set(services.agents) == {f"pibox/{__version__} ( {CONTACT} )"}


@pytest.mark.parametrize("contact", ["", "me", "me@example.org\nX: y", "mé@example.org"])
def test_nothing_is_sent_without_a_contact(services, contact):
    with pytest.raises(PiboxError, match="--contact"):
        MusicBrainz(contact)
    assert services.calls == []


@settings(derandomize=True, max_examples=100)
@given(st.lists(st.text("0129-?", max_size=7) | st.none(), max_size=4))
def test_any_date_gives_a_year_that_it_states_or_none(dates):
    found = {"title": "Lantern", "artist-credit": [{"name": "Alba"}]}
    body = json.dumps({"recordings": [found | {"releases": list(map(release, dates))}]})
    first = earliest_on(read_page(body.encode()), SongIdentity.of(song()))
    stated = {date.split("-")[0].split("?")[0] for date in dates if date}
    assert first is None or (str(first.year) in stated and 1800 <= first.year < 2200)
