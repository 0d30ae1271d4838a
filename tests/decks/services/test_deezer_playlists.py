from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pibox.decks.services.client import ServiceError
from pibox.decks.services.deezer_links import playlist_number, share_code
from pibox.decks.services.deezer_playlists import fetch_playlist
from pibox.model.errors import InputError
from tests.decks.services.fakes import PRIVATE, QUOTA, serving


@pytest.fixture(autouse=True)
def services(monkeypatch):
    with serving(monkeypatch) as server:
        yield server


def playlist_of(services, count):
    tracks = [services.add_track(f"Song {number}", "Alba") for number in range(count)]
    return services.add_playlist("Party", tracks)


def test_a_long_playlist_comes_whole_and_in_order_past_a_busy_moment(services):
    link = playlist_of(services, 450)
    services.mishaps = [None, None, QUOTA]
    playlist = fetch_playlist(link)
    assert playlist.title == "Party"
    assert [track.id for track in playlist.tracks] == list(range(1, 451))


@pytest.mark.parametrize(
    "link",
    [
        "deezer.com/playlist/1",
        " https://www.deezer.com/pt-br/playlist/1?utm_source=x ",
        "deezer://www.deezer.com/playlist/1",
        "https://link.deezer.com/s/Code1",
        "Listen to Party 🎧 https://link.deezer.com/s/Code1",
        "https://link.deezer.com/?awf=1&dest=https%3A%2F%2Fwww.deezer.com%2Fplaylist%2F1%3Fhost%3D7",
    ],
)
def test_each_form_of_its_link_leads_to_the_playlist(services, link):
    playlist_of(services, 2)
    assert len(fetch_playlist(link).tracks) == 2


@pytest.mark.parametrize(
    ("link", "message", "calls"),
    [
        ("https://www.deezer.com/playlist/7", "no such playlist", 1),
        ("https://link.deezer.com/s/Gone", "leads to no playlist", 1),
        ("https://www.deezer.com/de/album/1", "one album, not to a playlist", 0),
        ("https://deezer.page.link/abc", "has given up", 0),
        ("https://www.deezer.com/playlist/1x", "leads to no playlist", 0),
    ],
)
def test_a_link_to_no_playlist_is_refused_with_the_reason(services, link, message, calls):
    with pytest.raises(InputError, match=message):
        fetch_playlist(link)
    assert len(services.calls) == calls


def test_a_private_playlist_is_refused_with_its_cure(services):
    services.mishaps = [PRIVATE]
    with pytest.raises(InputError, match=r"is private\. Make it public"):
        fetch_playlist(playlist_of(services, 1))


def test_no_address_is_opened_because_a_link_or_a_reply_names_it(services):
    elsewhere = f"{services.url}/elsewhere/playlist/1"
    assert fetch_playlist(elsewhere) is None
    services.mishaps = [(301, {"Location": elsewhere})]
    with pytest.raises(InputError, match="leads to no playlist"):
        fetch_playlist("https://link.deezer.com/s/Code1")
    services.mishaps = [None, {"data": [], "total": 2, "next": f"{elsewhere}?index=1"}]
    assert len(fetch_playlist(playlist_of(services, 2)).tracks) == 1
    assert not any("elsewhere" in call for call in services.calls)


def test_a_page_that_names_itself_as_the_next_ends_the_list(services):
    services.mishaps = [None, {"data": [{"id": 1}], "total": 9, "next": "?index=0"}]
    playlist = fetch_playlist(playlist_of(services, 9))
    assert (len(playlist.tracks), playlist.total) == (1, 9)


def test_a_service_that_fails_half_way_gives_no_half_playlist(services):
    link = playlist_of(services, 150)
    services.mishaps = [None, None] + [(503, {})] * 9
    with pytest.raises(ServiceError, match="HTTP 503"):
        fetch_playlist(link)


@settings(max_examples=100)
@given(st.integers(1, 10**17), st.text(max_size=20), st.text(max_size=20))
def test_a_link_is_read_whatever_stands_around_it(number, before, after):
    page = f"https://www.deezer.com/playlist/{number}"
    for link in (page, f"https://link.deezer.com/?dest={quote(page, safe='')}"):
        assert playlist_number(f"{before} {link} {after}") == number
    assert share_code(f"{before} link.deezer.com/s/a{number} {after}") == f"a{number}"
    assert playlist_number(f"https://not{page.removeprefix('https://www.')}") is None
