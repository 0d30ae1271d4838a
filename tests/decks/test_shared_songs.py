"""A song that several decks hold, and a code that several songs claim."""

import os
from itertools import permutations

import pytest
from msgspec.structs import replace

from pibox.daemon.setup_files import SetupFiles, read_decks
from pibox.decks.checking import check_deck
from pibox.decks.editing.edit import DeckEdit
from pibox.decks.format.claims import CodeTaken, before_replacing
from pibox.decks.format.contests import note_start
from pibox.decks.format.deckfile import load_deck
from pibox.decks.identity.matching import SongIdentity
from pibox.decks.importing.importer import import_deck
from pibox.files import paths
from pibox.model.codes import song_code
from pibox.model.settings import Settings
from pibox.model.songs import Library
from tests.appliance.sticks import put_song
from tests.decks.importing.desk import said
from tests.decks.test_availability import HTML, put_deck

CARD = song_code("Nena", "99 Luftballons")
SHOP = "https://www.hitstergame.com/de/7"
LINK = "https://open.spotify.com/track/4uLU6hMCjMI75M1A2tKUQC"
NENA = "title: 99 Luftballons, artist: Nena"


def file_of(name):
    return paths.deck_folder() / f"{name}.yaml"


@pytest.fixture
def take(tmp_path):
    def take(deck, *rows, head="title,artist,year", name="songs.csv", **options):
        (tmp_path / name).write_text("\n".join([head, *rows]))
        return import_deck(tmp_path / name, file_of(deck), **options)

    return take


def box(*built_in):
    """As it is after any job."""
    files = SetupFiles()
    return files.library_from(read_decks(files.deck_names(Settings(decks=built_in)), {}))


def change(deck, at=0, **values):
    edit = DeckEdit(str(file_of(deck)))
    edit.replace_songs(
        replace(song, **values) if index == at else song for index, song in enumerate(edit.songs)
    )


def cards(deck):
    return {song.title: song.card for song in load_deck(str(file_of(deck))).songs}


@pytest.mark.parametrize("party", ["a-party", "party"])
def test_it_plays_from_the_copy_with_sound_and_a_shops_card_keeps_its_year(tmp_path, take, party):
    take("hitster-de", "7,99 Luftballons,Nena,1984", head="Card#,title,artist,year", hitster="de")
    import_deck(
        put_song(tmp_path / "m" / "Nena - 99 Luftballons (2002).wav", 9).parent, file_of(party)
    )
    change(party, year=1983, start_s=4)
    for decks in permutations(box().decks):
        library = Library(decks)
        own, bought = library.find(CARD), library.find(SHOP)
        assert (own.year, bought.year) == (1983, 1984)
        assert {(each.file.endswith(".wav"), each.start_s) for each in (own, bought)} == {(True, 4)}
        assert [library.find(each.card) for each in (own, bought)] == [own, bought]
        assert (library.songs, library.conflicts) == ((own,), [])
        assert library.year_holder(CARD).place.file == str(file_of(party))
        assert library.year_holder(bought.card).place.file == str(file_of("hitster-de"))
    check = check_deck(str(file_of("hitster-de")))
    assert (check.findings, check.leave_out, check.borrowed) == ((), (), 1)


@pytest.mark.parametrize("names", ["ab", "ba"])
def test_a_dead_file_gives_way_and_is_still_there_to_fall_back_on(tmp_path, names):
    (tmp_path / "page.mp3").write_text(HTML)
    good = put_song(tmp_path / "good.wav", 3)
    dead = put_deck(names[0], f"{NENA}, file: {tmp_path}/page.mp3, start_s: 2")
    put_deck(names[1], f"{NENA}, file: {good}")
    at_start = SetupFiles().library(Settings()).find(CARD)
    assert (str(good), 0) in [(take.file, take.start_s) for take in at_start.takes]
    assert check_deck(str(dead)).findings[0].kind == "broken_file"
    assert (box().find(CARD).file, box().find(CARD).start_s) == (str(good), 0)


@pytest.mark.parametrize("names", ["ab", "ba"])
def test_the_latest_correction_stands_in_whichever_deck_it_was_made(take, names):
    take(names[0], "99 Luftballons,Nena,1990")
    put_deck(names[1], f"{NENA}, year: 1991")
    for deck, year in zip(names * 2, (1995, 1999, 1990, 1991), strict=True):
        change(deck, year=year)
        assert box().find(CARD).year == year
    change(names[0], title="99 Red Balloons")
    assert [song.title for song in box().songs] == ["99 Red Balloons"]
    found = [each.detail for deck in names for each in check_deck(str(file_of(deck))).findings]
    assert (
        "the box calls it '99 Red Balloons', as another deck does".replace("'99", "'Nena - 99")
        in found
    )
    assert any(detail.startswith("the box says 1991") for detail in found)


def test_a_sure_year_beats_a_doubtful_one_and_then_the_earliest_wins(take):
    head = "title,artist,year,printed code"
    take("a", f"99 Luftballons - Remastered,Nena,1980,{CARD}", head=head)
    take("b", f"99 Luftballons,Nena,1999,{CARD}", head=head)
    take("c", f"99 Luftballons,Nena,1983,{CARD}", head=head)
    assert box().find(CARD).year == 1983


def test_the_same_name_under_two_cards_lends_its_sound_and_is_drawn_once():
    put_deck("a", f"{NENA}, card: one, year: 1983")
    put_deck("b", f"{NENA}, card: two, year: 2002, deezer: 5")
    library = box()
    assert [(each.year, each.deezer) for each in map(library.find, ("one", "two"))] == [
        (1983, 5),
        (2002, 5),
    ]
    assert len(library.songs) == 1


@pytest.mark.parametrize("title", ["99 Luftballon", "99 Luftballons (Live)"])
def test_a_like_name_is_another_song(title):
    put_deck("a", NENA)
    put_deck("b", f"title: {title}, artist: Nena, deezer: 5")
    assert (box().find(CARD).has_audio, len(box().songs)) == (False, 2)


def test_a_saved_game_still_finds_a_later_decks_copy():
    put_deck("a", f"{NENA}, year: 1983")
    put_deck("b", f"{NENA}, year: 1984")
    assert box().find(f"{CARD}/2").title == "99 Luftballons"


@pytest.mark.parametrize("names", ["ab", "ba"])
@pytest.mark.parametrize("key", ["codes", "card"])
@pytest.mark.parametrize("code", ["mine", SHOP, "PB1SAAAAAAAAAA"])
def test_a_code_that_two_songs_claim_stays_with_the_older_claim(names, key, code):
    older = put_deck(names[0], f"title: Old, artist: A, year: 1990, {key}: '{code}'")
    os.utime(older, (1, 1))
    newer = put_deck(names[1], f"title: New, artist: A, year: 1990, {key}: '{code}'", "title: More")
    # That makes its file the newer of the two, before the box has seen either.
    change(names[0], year=1991)
    files = SetupFiles()
    library = files.library(Settings(decks=()))
    assert library.find(code).title == "Old"
    assert {library.find(song.card).title for song in library.songs} == {"Old", "New", "More"}
    assert [fault.key for fault in files.take_faults()] == ["code_conflict"]
    for deck in (older, newer):
        assert "conflict" in [each.kind for each in check_deck(str(deck)).findings]


@pytest.mark.parametrize("code", ["mine", LINK, SHOP])
def test_a_table_with_another_decks_code_loses_that_one_code_until_it_is_free(take, code):
    take("z", f"Old,A,1990,{code}", head="title,artist,year,code")
    rows = f"New,B,1991,{code}", "More,B,1992,other"
    report = take("a", *rows, head="title,artist,year,code")
    assert [note.text for note in report.notes] == [
        f"the code {code!r} stays with 'A - Old' of the deck 'z', which had it first."
    ]
    assert ([box().find(each).title for each in (code, "other")], box().conflicts) == (
        ["Old", "More"],
        [],
    )
    with pytest.raises(CodeTaken, match="already plays 'A - Old'"):
        change("a", codes=(code,))
    change("z", codes=())
    take("a", *rows, head="title,artist,year,code")
    assert box().find(code).title == "New"


def test_a_table_cannot_ask_for_another_songs_printed_code(take):
    take("z", "99 Luftballons,Nena,1983")
    report = take("a", f"Kite,Alba,1990,{CARD}", head="title,artist,year,printed code")
    assert "stays with its song" in said(report)
    assert [box().find(each).title for each in (CARD, cards("a")["Kite"])] == [
        "99 Luftballons",
        "Kite",
    ]


@pytest.mark.parametrize(
    ("column", "value"),
    [
        ("file", "a.wav"),
        ("url", LINK),
        ("isrc", "GBAAA9900001"),
        ("printed code", "PB1SAAAAAAAAAA"),
    ],
)
def test_a_song_typed_over_another_is_new_whatever_was_left_in_its_row(
    tmp_path, take, column, value
):
    put_song(tmp_path / "a.wav")
    head = f"title,artist,year,{column},duration"
    take("a", f"Harbuor,Dune,1986,{value},3:00", head=head)
    [card] = cards("a").values()
    take("a", f"Harbour,Dune,1986,{value},3:00", head=head)
    before = box().find(card)
    for _ in range(2):
        report = take("a", f"Orchard Street,Dune,1986,{value},3:00", head=head)
        assert "'Dune - Harbour' is not in the source" in said(report)
        now, new = box().find(card), box().find(cards("a")["Orchard Street"])
        assert (now.title, now.file, now.codes) == ("Harbour", before.file, before.codes)
        assert (new.file, new.codes, report.songs) == (None, (), 2)


def test_a_file_that_has_become_another_song_plays_under_no_old_card(tmp_path):
    file = put_song(tmp_path / "m" / "01.wav", 3, INAM="Harbour", IART="Dune", ICRD=1986)
    import_deck(file.parent, file_of("a"))
    put_song(file, 3, INAM="The Port", IART="Dune", ICRD=1986)
    import_deck(file.parent, file_of("a"))
    assert cards("a") == {"The Port": song_code("Dune", "Harbour")}
    put_song(file, 9, INAM="Orchard Street", IART="Dune", ICRD=1986)
    assert "'Dune - The Port' has lost its sound" in said(import_deck(file.parent, file_of("a")))
    assert {song.title: song.has_audio for song in box().songs} == {
        "The Port": False,
        "Orchard Street": True,
    }


@pytest.mark.parametrize("second", ["a", "b", "a, once the first has gone"])
def test_every_albums_first_track_is_a_song_of_its_own(tmp_path, second):
    one, two = (put_song(tmp_path / album / "Track 01.wav") for album in "AB")
    two.write_bytes(two.read_bytes()[:-100] + bytes(100))
    import_deck(one.parent, file_of("a"))
    [card] = cards("a").values()
    if "gone" in second:
        file_of("a").unlink()
    import_deck(two.parent, file_of(second[0]))
    played = {os.path.realpath(song.file): song.card for song in box().songs}
    assert played.pop(str(two)) != card
    assert played == ({} if "gone" in second else {str(one): card})


@pytest.mark.parametrize("fate", ["stays", "is pruned", "goes with its deck"])
@pytest.mark.parametrize("deck", ["a", "b"])
def test_a_song_added_under_an_old_name_takes_no_card_that_meant_another(take, fate, deck):
    take("a", "99 Luftballons,Nena,1983", "Rain,Birk,1999")
    change("a", title="Kite", artist=("Alba",))
    if fate == "is pruned":
        take("a", "Rain,Birk,1999", prune=True)
    elif fate == "goes with its deck":
        file_of("a").unlink()
    if (deck, fate) == ("a", "stays"):
        song = replace(
            DeckEdit(str(file_of("a"))).songs[1], title="99 Luftballons", artist=("Nena",)
        )
        assert DeckEdit(str(file_of("a"))).new_card(song) != CARD
    else:
        take(deck, "99 Luftballons,Nena,1983")
        assert cards(deck)["99 Luftballons"] != CARD
    played = box().find(CARD)
    assert (played and played.title) == ("Kite" if fate == "stays" else None)


def test_a_name_changed_in_an_editor_is_remembered_when_its_deck_goes(take):
    take("a", "99 Luftballons,Nena,1983")
    file_of("a").write_text(file_of("a").read_text().replace("99 Luftballons", "Kite"))
    before_replacing(file_of("a"))
    file_of("a").unlink()
    take("a", "99 Luftballons,Nena,1983")
    assert box().find(CARD) is None


def test_a_deck_that_is_made_again_has_its_old_cards(take):
    take("a", "99 Luftballons,Nena,1983")
    before_replacing(file_of("a"))
    file_of("a").unlink()
    take("b", "99 Luftballons,Nena,1983")
    assert box().find(CARD).title == "99 Luftballons"


def test_a_song_removed_from_the_copy_of_a_built_in_deck_does_not_play_on():
    edit = DeckEdit("classics")
    gone, missing, *others = edit.songs
    edit.replace_deck(replace(edit.deck, songs=tuple(others), removed=(gone,)))
    library = box("classics")
    assert (library.find(gone.card), library.find(missing.card).title) == (None, missing.title)
    assert len(library.songs) == len(others) + 1


def test_a_shared_song_whose_code_is_not_its_names_stays_one_when_it_is_renamed(take):
    take("a", "99 Luftballons,Nena,1983")
    change("a", title="Kite")
    for deck in "bc":
        take(deck, "99 Luftballons,Nena,1983")
    [card] = {*cards("b").values(), *cards("c").values()}
    change("b", title="99 Red Balloons")
    assert (box().conflicts, box().find(card).title) == ([], "99 Red Balloons")


def test_a_recording_under_a_renamed_songs_old_name_is_a_new_song(tmp_path, take):
    take("a", "99 Luftballons,Nena,1983")
    change("a", title="Leuchtturm")
    import_deck(put_song(tmp_path / "m" / "Nena - 99 Luftballons.wav").parent, file_of("a"))
    assert [(song.title, song.has_audio) for song in box().songs] == [
        ("Leuchtturm", False),
        ("99 Luftballons", True),
    ]


@pytest.mark.parametrize("names", ["ab", "ba"])
@pytest.mark.parametrize("year", [1990, 1995, 1999])
def test_a_namesake_in_a_new_deck_changes_no_card(tmp_path, names, year):
    old = put_song(tmp_path / names[0] / "Alba - Intro (1995).wav", 3)
    new = put_song(tmp_path / names[1] / f"Alba - Intro ({year}).wav", 3)
    new.write_bytes(new.read_bytes()[:-100] + bytes(100))
    for name, file in zip(names, (old, new), strict=True):
        import_deck(file.parent, file_of(name))
    played = [box().find(cards(name)["Intro"]) for name in names]
    assert [(song.year, os.path.realpath(song.file)) for song in played] == [
        (1995, str(old)),
        (year, str(new)),
    ]
    assert len(box().songs) == 1


def test_a_list_with_another_year_changes_no_card_of_a_built_in_deck(take):
    song = load_deck("classics").songs[0]
    take("a", f'"{song.title}","{song.artist}",2011')
    library = box("classics")
    ours = library.find(cards("a")[song.title])
    assert (library.find(song.card).year, ours.year, ours.tune) == (song.year, 2011, song.tune)


def claim_twice(names, key="card", code="mine"):
    older = put_deck(names[0], f"title: Old, artist: A, {key}: '{code}'")
    os.utime(older, (1, 1))
    return older, put_deck(names[1], f"title: New, artist: A, {key}: '{code}'")


@pytest.mark.parametrize("key", ["codes", "card"])
def test_a_contested_code_stays_while_decks_change_names_and_songs_are_corrected(key):
    older, newer = claim_twice("ab", key)
    assert box().find("mine").title == "Old"
    older.rename(file_of("c")).touch()
    newer.rename(file_of("a"))
    assert box().find("mine").title == "Old"
    file_of("c").write_text(file_of("c").read_text().replace("Old", "Olde"))
    assert box().find("mine").title == "Olde"
    away = file_of("c").rename(file_of("c").with_suffix(".away"))
    assert box().find("mine").title == "New"
    away.rename(file_of("d"))
    assert box().find("mine").title == "Olde"


@pytest.mark.parametrize(("key", "code"), [("card", "mine"), ("codes", LINK)])
def test_an_upgrade_leaves_a_contested_code_with_the_song_that_it_played(key, code):
    older, _ = claim_twice("za", key, code)
    paths.journal_folder().mkdir()
    check_deck(str(older))
    assert box().find(code).title == "New"
    note_start()
    claim_twice("yb", "codes", "later")
    assert [box().find(each).title for each in (code, "later")] == ["New", "Old"]


def test_a_card_with_a_tracks_link_keeps_its_decks_year_until_that_is_corrected():
    put_deck("a", f"{NENA}, year: 2002, codes: '{LINK}'")
    put_deck("b", f"{NENA}, year: 1983")
    assert box().find(LINK).year == 2002
    change("b", year=1984)
    assert box().find(LINK).year == 1984


def test_a_check_finds_a_repeat_among_many_artists_without_filing_each(monkeypatch):
    choir = ", ".join(f"Singer {number}" for number in range(300))
    deck = put_deck("a", *(f"title: Amen, artist: [{choir}], card: {card}" for card in "xy"))
    counts, signs = [], SongIdentity.name_signs.fget
    counted = property(lambda identity: counts.append(len(signs(identity))) or signs(identity))
    monkeypatch.setattr(SongIdentity, "name_signs", counted)
    assert "duplicate" in [each.kind for each in check_deck(str(deck)).findings]
    assert max(counts) < 10
