from random import Random

import pytest
from msgspec.structs import replace

from pibox.decks.artists.filling import (
    MissingAct,
    is_mostly_kpop,
    missing_acts,
    with_facts,
    without_filled,
)
from pibox.decks.artists.names import find_act
from pibox.decks.artists.own import OwnAct, forget_act, own_acts_file, read_own_acts, remember_act
from pibox.decks.format.entries import DeckFile, SongEntry, read_entries, write_entries
from pibox.files import paths
from pibox.model.errors import InputError, PiboxError

PATH = paths.BUILT_IN / "nowhere.yaml"
ALBA = {"artist type": ("Girl group",), "members": ("3",), "generation": ("4",), "agency": ("Elm",)}

pytestmark = pytest.mark.usefixtures("home")


def song(artist, year=2020, **more):
    return SongEntry("Lantern", (artist,) if isinstance(artist, str) else artist, year, **more)


def deck(*songs, edition="kpop"):
    return DeckFile(edition=edition, songs=songs)


def filled(entry):
    return with_facts(deck(entry), PATH).songs[0]


def facts(*arguments, **more):
    return {name: "; ".join(each) for name, each in filled(song(*arguments, **more)).facts.items()}


def test_a_song_gets_the_facts_of_its_year():
    same = {"artist type": "Girl group", "generation": "2", "agency": "SM"}
    assert facts("Girls' Generation", 2009) == same | {"members": "9"}
    assert facts("Girls' Generation", 2015) == same | {"members": "8"}
    assert facts("BTS", 2020)["agency"] == "Big Hit"
    assert facts("BTS", 2022)["agency"] == "Big Hit; HYBE"


def test_in_a_year_of_change_both_answers_are_right():
    assert facts("LE SSERAFIM", 2022)["members"] == "6; 5"


@pytest.mark.parametrize("year", [None, 2040])
def test_what_depends_on_an_unknown_year_is_left_out(year):
    assert facts("TWICE", year) == {"artist type": "Girl group", "generation": "3"}


@pytest.mark.parametrize(
    ("artist", "act"),
    [
        ("bts", "BTS"),
        ("방탄소년단", "BTS"),
        ("\u1107\u1161\u11bc탄소년단", "BTS"),
        ("ＢＴＳ (방탄소년단)", "BTS"),
        ("여자아이들 ((G)I-DLE)", "(G)I-DLE"),
        ("(G)I-DLE ((여자)아이들)", "(G)I-DLE"),
        ("Girls’ Generation", "Girls' Generation"),
        ("BTS feat. Halsey", "BTS"),
        ("IU (Feat. SUGA of BTS)", "IU"),
        ("BTS, Halsey", "BTS"),
        ("ROSÉ & Bruno Mars", "ROSÉ"),
        ("TOMORROW X TOGETHER, Jonas Brothers", "TOMORROW X TOGETHER"),
        ("Red Velvet - IRENE & SEULGI", "Red Velvet - IRENE & SEULGI"),
        ("NCT 127", "NCT 127"),
        ("Jimin, Loco", "Jimin"),
        ("Rosé, Bruno Mars", "ROSÉ"),
        ("BTS/Halsey", "BTS"),
        ("LOONA 1/3", "LOONA 1/3"),
        ("NewJeans 뉴진스", "NewJeans"),
        ("i-dle (아이들)", "(G)I-DLE"),
        ("부석순 (SEVENTEEN)", "BSS"),
        ("G-DRAGON (from BIGBANG)", "G-DRAGON"),
    ],
)
def test_an_act_is_known_however_it_is_credited(artist, act):
    assert find_act(artist, 2022).name == act


def test_a_guest_changes_nothing_and_gives_nothing():
    assert facts(("BTS", "IU")) == facts("BTS")
    assert facts(("Halsey", "BTS")) == facts("Halsey feat. BTS") == {}


@pytest.mark.parametrize(
    ("artist", "year"),
    [
        ("Alba", 2020),
        ("BLACKPUNK", 2020),
        ("Twicee", 2020),
        ("NCT 128", 2020),
        ("bôa", 2005),
        ("LiSA", 2022),
        ("Rose", 2022),
        ("Rainbow", 1979),
        ("Rainbow", None),
        ("Turbo", 2022),
        ("Rain & Thunder", 2010),
        ("Jimin (AOA)", 2022),
        ("Jimin (신지민)", 2022),
        ("BTS Tribute Band", 2020),
        ("BTS 커버", 2020),
        ("Jimin (TWICE)", 2022),
        ("TWICE", 1999),
    ],
)
def test_a_stranger_a_namesake_or_a_near_spelling_gets_none(artist, year):
    assert filled(song(artist, year)) == song(artist, year)


def test_facts_that_were_given_win_and_the_rest_are_filled():
    found = facts("TWICE", facts={"Members": ("3",), "agency": ()})
    assert found == {"artist type": "Girl group", "generation": "3", "Members": "3", "agency": ""}


def test_filled_facts_follow_a_corrected_year_or_artist_but_a_corrected_fact_stays(tmp_path):
    write_entries(tmp_path / "a.yaml", deck(filled(song("Girls' Generation", 2009))))
    [stored] = read_entries(tmp_path / "a.yaml").songs
    stored = replace(stored, facts=stored.facts | {"agency": ("Mine",)})

    later = filled(replace(stored, year=2015))
    assert (later.facts["members"], later.facts["agency"]) == (("8",), ("Mine",))
    assert filled(replace(later, artist=("BTS",))).facts["artist type"] == ("Boy group",)
    assert filled(replace(later, artist=("Alba",))) == song(
        "Alba", 2015, facts={"agency": ("Mine",)}
    )


def test_another_edition_gets_no_facts_and_loses_the_filled_ones():
    assert with_facts(deck(filled(song("BTS")), edition="basic"), PATH).songs == (song("BTS"),)


def test_any_credit_is_filled_once_and_for_all_and_can_be_unfilled():
    rng = Random(1)
    parts = [
        "BTS",
        "IU",
        "로제",
        "Rain",
        " & ",
        ", ",
        " feat. ",
        "(",
        ")",
        " X ",
        "é",
        "\u200c",
        " ",
    ]
    songs = [
        song("".join(rng.choices(parts, k=rng.randint(1, 6))), rng.choice([None, 1990, 2022]))
        for _ in range(1500)
    ]
    once = with_facts(deck(*songs), PATH)
    assert 100 < sum(bool(each.facts) for each in once.songs) < 1000
    assert with_facts(once, PATH) is once
    assert list(without_filled(once.songs)) == songs


def test_a_playlist_is_k_pop_if_most_of_it_is():
    assert is_mostly_kpop([song("BTS"), song("아이유"), song("Alba")])
    assert not is_mostly_kpop([song("BTS"), song("Alba")])
    assert not is_mostly_kpop([])


def test_missing_acts_are_listed_once_with_the_most_songs_first():
    songs = song("Birk"), song("Alba"), song("ALBA feat. Birk"), song("BTS"), song("bts", 2040)
    assert missing_acts(deck(*songs, song("BTS", None)), PATH) == [
        MissingAct("Alba", 2, tuple(ALBA)),
        MissingAct("Birk", 1, tuple(ALBA)),
        MissingAct("BTS", 1, ("members", "agency"), "2040"),
    ]
    assert missing_acts(deck(*songs, edition="basic"), PATH) == []


def test_the_owner_fills_in_an_act_once_for_all_its_songs():
    remember_act(OwnAct(name="Alba (알바)", facts=ALBA))
    for credit in ("alba", "알바", "Alba feat. BTS", "Alba & Birk", ("Alba", "IU")):
        assert filled(song(credit)).facts == ALBA
    assert facts("Albatross") == facts("Birk & Alba") == {}

    before = filled(song("Alba"))
    forget_act("ALBA (알바)")
    assert filled(before) == song("Alba")


def test_the_owners_word_beats_the_table_for_the_years_that_it_names():
    remember_act(OwnAct(name="방탄소년단", years="2020..2021", facts={"members": ("6",)}))
    assert [facts("BTS", year)["members"] for year in (2019, 2020, 2022)] == ["7", "6", "7"]


def test_the_owners_word_on_a_group_does_not_reach_its_sub_unit():
    remember_act(OwnAct(name="Red Velvet - IRENE", facts={"members": ("1",)}))
    assert facts("Red Velvet - IRENE & SEULGI")["members"] == "2"


def test_an_agency_is_kept_under_the_name_that_the_cards_have():
    remember_act(OwnAct(name="Alba", facts={"agency": ("SM Entertainment",)}))
    assert facts("Alba") == {"agency": "SM"}


def test_later_facts_join_earlier_ones_and_an_empty_one_is_taken_away():
    remember_act(OwnAct(name="NO", facts={"artist type": ("female  SOLOIST",), "agency": ("~",)}))
    assert facts("NO")["agency"] == "~"
    remember_act(OwnAct(name="no", facts={"generation": ("۴",), "agency": ("",)}))
    assert facts("NO") == {"artist type": "Female soloist", "members": "1", "generation": "4"}
    assert len(read_own_acts()) == 1


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ({"facts": {"members": ("five",)}}, "'members' cannot be 'five'"),
        ({"facts": {"generation": ("0",)}}, "'generation' cannot be '0'"),
        ({"facts": {"artist type": ("Band",)}}, "no artist type 'Band'"),
        ({"facts": {"genre": ("Pop",)}}, "no fact 'genre'"),
        ({"facts": {"agency": ("x" * 61,)}}, "too long"),
        ({"years": "2022..2019"}, "no span of years"),
        ({"name": " \u200b"}, "no usable name"),
    ],
)
def test_a_fact_that_no_card_could_match_is_refused(more, words):
    with pytest.raises(PiboxError, match=words):
        remember_act(replace(OwnAct(name="Alba", facts=ALBA), **more))
    assert not own_acts_file().exists()


def test_a_mistake_in_the_owners_file_is_named_by_its_line_and_the_file_is_kept():
    text = "format: 1\nacts:\n- {name: Bo, facts: {}}\n- {name: Al, facts: {members: x}}\n"
    own_acts_file().parent.mkdir(parents=True, exist_ok=True)
    own_acts_file().write_text(text)
    with pytest.raises(InputError, match=r"artists\.yaml:4: 'members' cannot be 'x'"):
        remember_act(OwnAct(name="Cy", facts=ALBA))
    assert own_acts_file().read_text() == text


def test_any_name_and_agency_are_stored_as_they_were_given():
    rng = Random(2)
    for _ in range(60):
        name, agency = ("".join(rng.choices("a가1:#-[{'\"*&!|>%@,~", k=4)) for _ in range(2))
        remember_act(act := OwnAct(name=name, facts={"agency": (agency,)}))
        assert read_own_acts() == [act]
        forget_act(name)
