import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pibox.decks.identity.identifiers import real_isrc
from pibox.decks.identity.lookup import repeats
from pibox.decks.identity.matching import SongIdentity, best_match, likeness, search_terms
from tests.decks.services.fakes import song

SPRING = song("Spring Day", "BTS", native_title="봄날", native_artist="방탄소년단")


def matches(wanted, offer, **options):
    return likeness(SongIdentity.of(wanted), SongIdentity.of(offer), **options) > 0


@pytest.mark.parametrize(
    ("wanted", "offer"),
    [
        ("Café Lantern", "CAFE LANTERN"),
        ("Café", unicodedata.normalize("NFD", "Café")),
        ("Über den Fluß", "Ueber den Fluss"),
        ("Don't Go", "Don’t Go!"),
        ("Salt & Sea", "Salt and Sea"),
        ("Lantern", "Lantern (feat. Birk)"),
        ("Lantern ft. Birk", "Lantern"),
        ("Lantern", "Lantern - 2011 Remastered Version"),
        ("Lantern", "Lantern (Radio Edit)"),
        ("Lantern (Dawn)", "Lantern (Dawn) [Anniversary Edition]"),
        ("Lantern", "Lantern [Original Mix]"),
        ("Lantern", 'Lantern - From "Live and Let Live"'),
        ("Lantern (Live)", "Lantern - Live at the Harbour"),
        ("(I Lost My) Lantern", "I Lost My Lantern"),
        ("Lantern", "(I Lost My) Lantern"),
        ("Dancing in the Harbour", "Dancin' in the Harbour"),
        ("봄비", "Bom Bi"),
        ("Spring Rain", "봄비 (Spring Rain)"),
        ("Кукушка", "Kukushka"),
        ("Live Forever", "Live Forever"),
        ("Tribute", "Tribute"),
        ("?", "?"),
    ],
)
def test_one_title_in_two_spellings(wanted, offer):
    assert matches(song(wanted), song(offer))


@pytest.mark.parametrize(
    "offer",
    [
        "Lanterns",
        "Lantern II",
        "Lantern (Part 2)",
        "Lantern of June",
        "Lantern (Karaoke Version)",
        "Lantern Karaoke",
        "Lantern [Originally Performed by Alba]",
        "Lantern (feat. Birk) [Karaoke]",
        "Lantern feat. Birk - Instrumental",
        "Lantern (Inst.)",
        "Lantern (MR)",
        "Lantern (반주)",
        "Lantern (Piano Cover)",
        "Lantern - Live",
        "Lantern (Birk Remix)",
        "Lantern (Japanese ver.)",
        "Lantern (Sped Up)",
    ],
)
def test_another_song_or_version_is_no_match(offer):
    assert not matches(song("Lantern"), song(offer))


@pytest.mark.parametrize(
    ("wanted", "offer"),
    [
        ("Another Stone in the Road Part I", "Another Stone in the Road Part II"),
        ("Symphony of the Harbour 5", "Symphony of the Harbour 6"),
        ("Lantern (Birk Remix)", "Lantern (Cleo Remix)"),
        ("Lantern (Dawn)", "Lantern (Dusk)"),
        ("Rain (비)", "Rein (눈)"),
        ("?", "!"),
    ],
)
def test_near_titles_stay_apart(wanted, offer):
    assert not matches(song(wanted), song(offer))


@pytest.mark.parametrize(
    ("wanted", "offer", "same"),
    [
        ("Niña", "NINA", True),
        ("The Gulls", "Gulls, The", True),
        ("Alba feat. Birk", "Alba", True),
        (("Alba", "Birk"), "Birk & Alba", True),
        ("Alba", "Alba & The Gulls", True),
        ("(G)I-DLE", "(G)I‐DLE", True),
        ("Alba", "알바 (Alba)", True),
        ("Alba", "Abba", False),
        ("Alba", "Alba Tribute Band", False),
        ("Alba", "Kids Choir feat. Alba", False),
        ("Alba & Birk", "Birk", False),
        ("Alba & Birk", "Alba & Cleo", False),
        ("Hank Birk", "Hank Birk, Jr.", False),
        ((), (), False),
    ],
)
def test_artists(wanted, offer, same):
    assert matches(song(artist=wanted), song(artist=offer)) is same


@pytest.mark.parametrize("title", ["봄날", "Bomnal", "봄날 (Spring Day)", "Spring Day 봄날"])
@pytest.mark.parametrize("artist", ["방탄소년단", "BTS (방탄소년단)", "Bangtan Sonyeondan"])
def test_hangul_or_romanised(title, artist):
    assert matches(SPRING, song(title, artist))


def test_an_isrc_outweighs_names_only_where_it_is_trusted():
    wanted, offer = song(isrc="DEA019900001"), song("Track", "Nobody", isrc="DE-A01-99-00001")
    assert matches(wanted, offer, trust_isrc=True)
    assert not matches(wanted, offer)
    assert not matches(wanted, song("Lantern (Karaoke)", isrc=offer.isrc), trust_isrc=True)
    assert real_isrc("US0000000000") is None


def test_the_studio_take_of_the_right_length_is_best():
    offers = [
        song("Lantern (Dawn)", duration_s=200),
        song(album="Live at the Harbour", duration_s=200),
        song(duration_s=290),
        song(duration_s=204),
    ]
    numbered = [(SongIdentity.of(each), at) for at, each in enumerate(offers)]
    assert best_match(SongIdentity.of(song(duration_s=201)), numbered) == 3


_NAME = st.lists(
    st.sampled_from([*'()[]-&,"\\', " - ", " feat. ", "Live", "봄", "2"]) | st.text(max_size=4),
    max_size=6,
).map("".join)


@settings(derandomize=True, max_examples=200)
@given(_NAME, _NAME)
def test_any_song_matches_itself_and_is_safe_to_quote(title, artist):
    wanted = song(f"a{title}", f"b{artist}")
    assert matches(wanted, wanted)
    assert not matches(song(title, artist), song("Lantern"))
    assert not set("".join(sum(search_terms(wanted), ()))) & set('"\\')


@pytest.mark.parametrize(
    ("first", "second", "is_same"),
    [
        (SPRING, song("봄날", "방탄소년단"), True),
        (song("Salt & Sea", "Alba"), song("Salt and Sea", "Alba"), True),
        (song("Lantern ft. Birk", "Alba"), song("Lantern", "Alba"), True),
        (song("Lantern", "Alba & Birk"), song("Lantern", "Birk & Alba"), True),
        (song("Lantern", "Alba"), song("Lantern - 2011 Remaster", "Alba & Birk"), True),
        (song("Lantern", "Alba & Birk"), song("Lantern", "Alba & Rosa"), False),
        (song("Lantern", "Alba"), song("Lantern (Live)", "Alba"), False),
        (song("Lantern", "Alba"), song("Lantern", "Birk"), False),
        (song("사랑 (Part 1)"), song("사랑 (Part 2)"), False),
        (song("Кино (Part II)"), song("Кино (Part III)"), False),
        (song("봄날 (Intro)"), song("봄날 (Outro)"), False),
        (song("봄날 (Intro)"), song("Intro"), False),
        (song("꿈 (No More Dream)"), song("No More Dream"), True),
    ],
)
def test_a_duplicate_is_a_song_that_would_match(first, second, is_same):
    assert matches(first, second) == is_same
    assert repeats([first, second]) == ({1: (0, "song")} if is_same else {})


@pytest.mark.parametrize("artist", ["Alba", ()])
@pytest.mark.parametrize(
    "titles",
    [
        ("봄날 (Goblin OST)", "첫눈 (Goblin OST)"),
        ("Spring (도깨비 OST)", "Snow (도깨비 OST)"),
        ("봄 (Goblin Original Soundtrack)", "여름 (Goblin Original Soundtrack)"),
    ],
)
def test_a_note_that_two_titles_share_in_another_script_makes_them_no_one_song(titles, artist):
    songs = [song(title, artist) for title in titles]
    assert (matches(*songs), repeats(songs)) == (False, {})


def test_a_duplicate_is_found_behind_a_namesake_and_on_any_album():
    credits = ["Birk & Alba", "Alba & Rosa", "Alba"]
    assert repeats([song("Lantern", each) for each in credits]) == {2: (1, "song")}
    songs = [song(), song(album="A Tribute to Birk")]
    assert repeats(songs) == repeats(songs[::-1]) == {1: (0, "song")}


def test_songs_with_no_artist_are_duplicates_by_their_titles():
    titles = ["Lantern", "Tide", "LANTERN!", "Tide (Live)"]
    songs = [*(song(title, ()) for title in titles), song("Tide", "Alba")]
    assert repeats(songs) == {2: (0, "song")}
