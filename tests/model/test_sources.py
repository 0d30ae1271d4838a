import pytest
from hypothesis import given
from hypothesis import strategies as st

from pibox.model.errors import Place
from pibox.model.songs import Song
from pibox.model.sources import AudioFile, DeezerPreview, StreamLink, Tune, audio_link

LINK, TUNE = "https://example.org/a.mp3", Tune("c d e")


@pytest.mark.parametrize(
    ("keys", "sources"),
    [
        ({}, ()),
        ({"url": "https://music.apple.com/de/album/a/1"}, ()),
        ({"tune": TUNE, "deezer": 7}, (TUNE, DeezerPreview(7))),
        (
            {"deezer": 7, "url": LINK, "tune": TUNE, "file": "/a.mp3"},
            (AudioFile("/a.mp3"), StreamLink(LINK), DeezerPreview(7)),
        ),
    ],
)
def test_a_songs_sources_come_best_first(keys, sources):
    song = Song("Lantern", "Alba", 1978, "PB1SX", Place("deck.yaml"), **keys)
    assert (song.sources, song.has_audio) == (sources, bool(sources))


@pytest.mark.parametrize(
    "link",
    [
        "https://example.org/a b.mp3",
        "HTTP://nas.local:8000/a.flac?from=youtube.com",
        "http://[::1]:8000/a.mp3",
        "https://pineapple.com/a.mp3",
    ],
)
def test_a_web_address_may_be_audio(link):
    assert audio_link(f" {link}\n") == link


@pytest.mark.parametrize(
    "link",
    [
        None,
        "file:///music/a.mp3",
        "smb://nas/a.mp3",
        "https:///a.mp3",
        "example.org/a.mp3",
        "spotify:track:aaaaaaaaaaaaaaaaaaaaaa",
        "https://open.spotify.com/album/a",
        "https://Music.YouTube.com.:443/playlist?list=a",
        "https://youtu.be/aaaaaaaaaaa",
        "https://www.deezer.com/track/1",
        "https://audio-ssl.itunes.apple.com/a.m4a",
    ],
)
def test_other_schemes_pages_and_apples_previews_are_not(link):
    assert audio_link(link) is None


@given(st.sampled_from(["", "http://", "https:/", " file://", "ftp://"]), st.text(max_size=20))
def test_whatever_is_let_through_is_http(start, rest):
    link = audio_link(start + rest)
    assert link is None or link.lower().startswith(("http://", "https://"))
