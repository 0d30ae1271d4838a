import json
from contextlib import suppress
from urllib.parse import unquote_plus

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pibox.decks.services import deezer
from pibox.decks.services.client import Pacing, ServiceError, TryAgain
from pibox.decks.services.deezer import Deezer
from pibox.decks.services.deezer_replies import read_tracks
from pibox.model.errors import InputError
from tests.decks.services.fakes import HANG, QUOTA, serving, song

ISRC = "DEA019900001"


@pytest.fixture(autouse=True)
def services(monkeypatch):
    with serving(monkeypatch) as server:
        yield server


def test_a_namesake_by_another_artist_is_no_match(services):
    services.add_track("Lantern", "Kids Choir", 95)
    assert Deezer().find(song(duration_s=201)) is None


def test_the_original_is_picked_from_among_its_imitations(services):
    services.add_track("Lantern (Karaoke Version)", "Alba")
    services.add_track("Lantern", "Alba", title_version="(Live)")
    services.add_track("Lantern", "Alba", album="Karaoke Hits 9")
    services.add_track("Lantern", "Alba", 60)
    services.add_track("Lantern", "Alba", preview="")
    original = services.add_track("Lantern (Remastered)", "Alba", title_version="(Remastered)")
    assert Deezer().find(song(duration_s=201)) == original


def test_an_isrc_is_one_call(services):
    track = services.add_track("등불", "알바", isrc=ISRC)
    assert Deezer().find(song(isrc="de-a01-99-00001")) == track
    assert services.calls == [f"/track/isrc:{ISRC}"]


def test_a_wrong_isrc_gives_way_to_the_search(services):
    services.add_track("Lantern", "Kids Choir", isrc=ISRC)
    original = services.add_track("Lantern", "Alba")
    assert Deezer().find(song(isrc=ISRC)) == original


def test_both_scripts_are_searched_for_without_guests_or_quotes(services):
    wanted = song('The 12" Song (feat. Birk)', native_title="노래", native_artist="알바")
    assert Deezer().find(wanted) is None
    asked = unquote_plus(" ".join(services.calls))
    assert 'artist:"Alba" track:"The 12 Song"' in asked
    assert "q=알바 노래&" in asked


@pytest.mark.parametrize(
    "mishap",
    [
        QUOTA,
        {"error": {"code": 700}},
        b"",
        b"<html>Log in to use this Wi-Fi</html>",
        b"[" * 5000,
        {},
        [],
        {"data": [], "total": 12},
        (503, {}),
        (429, {"Retry-After": "soon"}),
    ],
    ids=lambda mishap: str(mishap)[:30],
)
def test_a_passing_fault_is_waited_out(services, mishap):
    track = services.add_track("Lantern", "Alba")
    services.mishaps = [mishap]
    assert Deezer().find(song()) == track
    assert services.calls[0] == services.calls[1]
    assert services.times[1] - services.times[0] >= 1


def test_retry_after_is_obeyed(services):
    services.mishaps = [(429, {"Retry-After": "17"})]
    Deezer().find(song())
    assert services.times[:2] == [0, 17]


def test_a_lasting_fault_is_an_error_and_never_no_match(services):
    services.mishaps = [QUOTA] * 9
    with pytest.raises(ServiceError, match="Deezer is too busy"):
        Deezer().find(song())
    assert services.times[-1] > 5


@pytest.mark.parametrize("mishap", [{"error": {"code": 300}}, (404, {})])
def test_a_fault_that_waiting_cannot_cure_is_not_tried_again(services, mishap):
    services.mishaps = [mishap]
    with pytest.raises(ServiceError):
        Deezer().find(song())
    assert len(services.calls) == 1


def test_a_hung_service_times_out(services, monkeypatch):
    monkeypatch.setattr(deezer, "PATIENT", Pacing(0, 0.05, (1,)))
    services.mishaps = [HANG, HANG]
    with pytest.raises(ServiceError, match="did not answer in time"):
        Deezer().find(song())


def test_calls_keep_within_fifty_in_five_seconds(services):
    service = Deezer()
    for _ in range(26):
        service.find(song())
    assert services.times[50] - services.times[0] > 5


def test_a_withdrawn_track_has_no_link():
    with pytest.raises(ServiceError, match="no preview"):
        Deezer(in_a_hurry=True).preview_link(7)


def test_plain_words_are_searched_for_first(services):
    track = services.add_track("Lantern", "Alba")
    assert Deezer().find(song()) == track
    assert services.calls == ["/search?q=Alba+Lantern&limit=50"]


def test_names_are_asked_for_in_one_language_wherever_the_box_is(services):
    Deezer().find(song())
    assert set(services.languages) == {"en"}


def test_a_withdrawn_track_plays_from_its_alternative(services):
    old, new = services.add_track("Lantern", "Alba"), services.add_track("Lantern", "An Orchestra")
    services.withdraw(old, alternative=new)
    assert Deezer().preview_link(old) == services.tracks[new - 1]["preview"]
    assert Deezer().find(song(deezer=old)) == Deezer().find(song()) == new


def test_the_track_in_a_songs_link_is_one_call_unless_it_is_another_song(services):
    other, track = services.add_track("Tide", "Birk"), services.add_track("Lantern", "Alba")
    assert Deezer().find(song(codes=(f"https://www.deezer.com/track/{track}",))) == track
    assert services.calls == [f"/track/{track}"]
    assert Deezer().find(song(codes=(f"https://www.deezer.com/track/{other}",))) == track


def test_a_redirect_is_not_followed(services):
    services.mishaps = [(302, {"Location": f"{services.url}/log-in"})]
    with pytest.raises(ServiceError, match="needs no log-in"):
        Deezer().find(song())
    assert len(services.calls) == 1


def test_a_base_address_must_be_a_web_address(monkeypatch):
    monkeypatch.setenv("PIBOX_DEEZER_URL", "nonsense")
    with pytest.raises(InputError, match="PIBOX_DEEZER_URL: it must be a web address"):
        Deezer()


_KEYS = st.sampled_from(["id", "data", "error", "code", "title", "artist", "name", "total"])
_JSON = st.recursive(
    st.none() | st.integers(-1, 900) | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(_KEYS, inner, max_size=3),
    max_leaves=6,
)


@settings(derandomize=True, max_examples=150)
@given(st.dictionaries(_KEYS, _JSON, max_size=3))
def test_only_a_page_a_track_or_no_data_counts_as_an_answer(reply):
    with suppress(TryAgain, ServiceError, msgspec.ValidationError):
        read_tracks(json.dumps(reply).encode())
        assert isinstance(reply.get("data"), list) or reply.get("error") or "id" in reply
