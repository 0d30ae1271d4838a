import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pibox.decks.importing.json_lists import read_json
from pibox.model.errors import InputError
from tests.decks.importing.desk import said

SPOTIFY = "0000000000000000000001"
PREVIEW = "https://p.scdn.co/mp3-preview/0a1b2c?cid=3d"
TIDE = ("Tide", "Alba", 1984)


def take(desk, value, name="list.json"):
    return desk.take(json.dumps(value), name)


def test_a_beatify_playlist_brings_its_deezer_ids_isrcs_and_sure_years(desk):
    tide = {"year": 1984, "artist": "Alba", "alt_artists": ["Birk"], "title": "Tide"}
    tide |= {"uri": f"spotify:track:{SPOTIFY}", "uri_deezer": "deezer://track/71"}
    tide |= {"isrc": "DEAB18400001", "uri_apple_music_by_region": {"us": "applemusic://track/5"}}
    rain = {"year": 1999, "artist": "Ash, Oak & Elm", "title": "Rain - 2011 Remaster"}
    report = take(desk, {"name": "Party", "songs": [tide, rain | {"uri_deezer": None}]})
    assert desk.answers == [TIDE, ("Rain", "Ash, Oak & Elm", 1999)]
    assert [(each.deezer, each.isrc, each.doubts) for each in desk.songs] == [
        (71, "DEAB18400001", ()),
        (None, None, ()),
    ]
    assert desk.find(f"https://open.spotify.com/track/{SPOTIFY}") == "Tide"
    assert said(report).count("non-commercial") == len(report.notes) == 1


@pytest.mark.parametrize(
    "value",
    [
        [{"title": "Tide", "artist": "Alba", "year": 1984}],
        [{"Titel": "Tide", "Interpret": ["Alba"], "Jahr": "1984"}],
        [["title", "artist", "year"], ["Tide", "Alba", 1984]],
        {"results": [{"trackName": "Tide", "artistName": "Alba", "releaseDate": "1984-02-01"}]},
        {"playlist": {"track": [{"title": "Tide", "creator": "Alba", "date": "1984"}]}},
        {"tracks": {"data": [{"title": "Tide", "artist": {"name": "Alba"}, "year": 1984.0}]}},
        {
            "albums": [{"name": "Shore", "artist": "Alba"}],
            "tracks": [{"track": "Tide", "artist": "Alba", "year": 1984}],
        },
        [
            {
                "title": "Shore",
                "artist": "Alba",
                "tracks": [{"title": "Tide", "artist": "Alba", "year": 1984}],
            }
        ],
        {
            "items": [
                {
                    "added_at": "2020-01-01",
                    "track": {
                        "name": "Tide",
                        "artists": [{"name": "Alba"}],
                        "album": {"name": "Shore", "release_date": "1984-02"},
                    },
                }
            ]
        },
    ],
)
def test_other_lists_are_read_whatever_their_shape_and_name(desk, value):
    take(desk, value, "download.txt")
    assert desk.answers == [TIDE]


def test_songs_may_differ_in_their_keys_or_stand_one_to_a_line(desk):
    lines = '{"title": 1.10, "artist": "Alba"}\n{"name": "Rain", "artists": ["A;B", "C"]}\n'
    desk.take(lines, "list.json")
    assert [(each.title, each.artist) for each in desk.songs] == [
        ("1.10", ("Alba",)),
        ("Rain", ("A;B", "C")),
    ]


@pytest.mark.parametrize("wrapping", ["```json\n{}\n```\n", "// Made for the party\n{}"])
def test_a_fence_or_a_remark_round_the_list_is_passed_over(desk, wrapping):
    songs = json.dumps({"songs": [{"title": "Tide", "artist": "Alba", "year": 1984}]}, indent=1)
    desk.take(wrapping.format(songs), "list.txt")
    assert desk.answers == [TIDE]


def test_a_song_that_lists_its_covers_is_no_album(desk):
    covers = {"covers": [{"title": "Tide", "artist": "Zed"}]}
    tide, kite = {"title": "Tide", "artist": "Alba"}, {"title": "Kite", "artist": "Cy"}
    for value in ([tide | covers, kite], {"songs": [tide | covers, kite | covers]}):
        desk.take(json.dumps(value), "songs.json", prune=True)
        assert [song.label for song in desk.songs] == ["Alba - Tide", "Cy - Kite"]


def test_a_list_of_names_is_read_as_artist_and_title(desk):
    take(desk, ["Alba - Tide", "Birk - Rain"])
    assert desk.answers == [("Tide", "Alba", None), ("Rain", "Birk", None)]


def test_an_entry_that_is_no_song_is_named_by_its_place(desk):
    report = take(desk, [{"title": "Tide", "artist": "Alba", "year": 1984}, None])
    assert "list.json [song 2]: left out" in said(report)


@pytest.mark.parametrize(
    "value",
    [
        {"name": "pibox", "dependencies": {"a": "1 - 2"}},
        [{"name": "Ann", "group": "admins"}, {"name": "Bo", "group": "users"}],
        [{"title": "A Book", "author": "Ann", "year": 1984}],
        {"steps": ["Open - the door"]},
        {"songs": []},
        [1, 2, 3],
        [],
    ],
)
def test_json_that_is_no_playlist_is_refused(desk, value):
    assert "this is JSON, but no list" in desk.refusal(json.dumps(value, indent=1), "a.txt")


def test_broken_json_is_refused_at_its_line(desk):
    refusal = desk.refusal('[\n{"title": "Tide",\n "artist" "Alba"}]', "a.json")
    assert "a.json:3: this is not valid JSON" in refusal


@pytest.mark.parametrize(
    ("content", "name"),
    [
        (f"Track Name,Artist,Track Preview URL\nTide,Alba,{PREVIEW}\nRain,Birk,{PREVIEW}", "a.csv"),
        (f"title,artist,audio url\nTide,Alba,{PREVIEW}\nRain,Birk,{PREVIEW}2", "a.csv"),
        (f"title,artist,url\nTide,Alba,{PREVIEW}\nRain,Birk,{PREVIEW}2", "a.csv"),
        (f"#EXTINF:1,Alba - Tide\n{PREVIEW}\n#EXTINF:1,Birk - Rain\n{PREVIEW}2", "a.m3u"),
        (json.dumps([{"name": "Tide", "artist": "Alba", "preview_url": PREVIEW}]), "a.json"),
    ],
)
def test_spotifys_previews_are_not_used_and_one_note_says_why(desk, content, name):
    assert said(desk.take(content, name)).count("Spotify's terms forbid games") == 1
    assert "scdn" not in desk.deck.read_text()


KEYS = st.sampled_from(["title", "artist", "artists", "album", "songs", "track", "facts", "name"])
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=12,
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(ANY_JSON)
def test_any_json_is_refused_or_gives_a_table_with_titles(value):
    try:
        grid = read_json(json.dumps(value), "a.json").grid
    except InputError:
        return
    assert "title" in grid.header.cells
    assert all(len(line.cells) == len(grid.header.cells) for line in grid.body)
