import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pibox.decks.identity.folding import fold
from pibox.decks.importing.garbled import repair_together
from pibox.decks.importing.importer import import_deck
from pibox.decks.importing.tags import read_tags, songs_of
from tests.decks.importing.desk import as_csv, said
from tests.decks.importing.mp3 import mp3, oldest_mp3
from tests.decks.importing.old_tags import SONGS, save


def names(desk):
    return {(title, artist) for title, artist, _ in desk.answers}


def choices(report):
    return [note.encodings for note in report.notes if note.kind == "encoding"]


@pytest.mark.parametrize("page", SONGS)
@pytest.mark.parametrize("make", [mp3, oldest_mp3])
def test_a_folders_tags_come_back_true_even_the_shortest(desk, page, make):
    import_deck(save(desk, SONGS[page], page, make), desk.deck)
    assert names(desk) == set(SONGS[page])


def test_one_folder_may_mix_every_page(desk):
    songs = {page: each[:2] for page, each in SONGS.items()} | {"utf-16": [("Ça ira", "Hélène")]}
    for page, each in songs.items():
        music = save(desk, each, page)
    import_deck(music, desk.deck)
    assert names(desk) == {song for each in songs.values() for song in each}


def test_the_matcher_gets_the_same_names(desk):
    files = sorted(save(desk, SONGS["cp949"], "cp949").iterdir())
    songs = songs_of({file: read_tags(file) for file in files})
    assert [(each.title, each.credit) for each in songs.values()] == SONGS["cp949"]


def test_a_name_that_an_old_tag_cut_in_mid_letter_loses_only_that_letter(desk):
    title = "1" + "너를기다리며" * 3
    import_deck(save(desk, [(title, "하늘소리")], "cp949", oldest_mp3), desk.deck)
    assert names(desk) == {(title[:15], "하늘소리")}


def test_garble_that_a_tagger_saved_as_unicode_is_repaired_too(desk):
    garbled = [[name.encode("cp1251").decode("cp1252") for name in s] for s in SONGS["cp1251"][:2]]
    import_deck(save(desk, garbled, "utf-16"), desk.deck)
    assert names(desk) == set(SONGS["cp1251"][:2])


@pytest.mark.parametrize("page", ["cp1252", "utf-16"])
@pytest.mark.parametrize(
    "name",
    ["¥$", "µ-Ziq", "†††", "ÆØÅ", "Nº 5", "E=MC²", "8½", "É…", "¿Qué?", "Ágætis", "ÄÄNI", "98°"],
)
def test_an_odd_western_name_stays(desk, name, page):
    import_deck(save(desk, [(name, "Alba")], page), desk.deck)
    assert names(desk) == {(name, "Alba")}


def test_where_it_is_unsure_a_note_offers_the_choice_and_the_choice_is_obeyed(desk):
    music = save(desk, [("Děvče z města", "Jiří Novák")], "cp1250")
    save(desk, [("Crème", "Hélène")], "utf-16")
    report = import_deck(music, desk.deck)
    [offered] = choices(report)
    assert "Děvče" in {each.encoding: each.sample for each in offered}["cp1250"]
    assert "--encoding" in said(report)
    assert not any("--" in note.text for note in report.notes)
    cards = set(desk.cards.values())
    assert not choices(import_deck(music, desk.deck, encoding="windows-1250"))
    assert names(desk) == {("Děvče z města", "Jiří Novák"), ("Crème", "Hélène")}
    assert set(desk.cards.values()) == cards


def test_a_named_page_spares_the_western_files_and_the_playlist_itself(desk):
    save(desk, [("Дождь", "Алба")], "koi8-r")
    save(desk, [("Señor", "Björn")], "cp1252")
    playlist = "music/koi8-r-0.mp3\nmusic/cp1252-0.mp3\n#EXTINF:1,Zoë - Été\ngone.mp3\n"
    desk.take(playlist, "p.m3u", encoding="koi8-r")
    assert names(desk) == {("Дождь", "Алба"), ("Señor", "Björn"), ("Été", "Zoë")}


@pytest.mark.parametrize("lost", ["?? ???", "\ufffd\ufffdx"])
def test_letters_that_are_lost_for_good_give_way_to_the_files_name(desk, lost):
    desk.save(mp3(lost, lost), "music/새벽별 - 봄비.mp3")
    import_deck(desk.folder / "music", desk.deck)
    assert names(desk) == {("봄비", "새벽별")}


@pytest.mark.parametrize("page", [*SONGS, "mac-roman"])
@pytest.mark.parametrize("name", ["a.csv", "a.m3u"])
def test_tables_and_playlists_come_back_true(desk, page, name):
    songs = SONGS.get(page) or [("Café crème", "Hélène"), ("Über die Brücke", "Jürgen Möller")]
    table = as_csv([("title", "artist"), *songs])
    playlist = "".join(f"#EXTINF:1,{artist} - {title}\nx.mp3\n" for title, artist in songs)
    desk.take((table if name == "a.csv" else playlist).encode(page), name)
    assert names(desk) == set(songs)


@pytest.mark.parametrize("title", ["¼ Life", "Platform 9¾", "± Tide", "99¢"])
def test_a_tiny_western_table_with_a_rare_sign_stays(desk, title):
    desk.take(f"Title,Artist\n{title},Alba\n".encode("cp1252"))
    assert desk.answers == [(title, "Alba", None)]


def test_old_persian_spelling_is_found_by_the_new():
    assert fold("يك ۲") == fold("یک 2")


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.lists(st.binary(max_size=8) | st.text(max_size=4), min_size=1), max_size=3))
def test_a_repair_keeps_every_name_and_never_touches_ascii(files):
    files = [[n.decode("latin-1") if isinstance(n, bytes) else n for n in each] for each in files]
    for written, repair in zip(files, repair_together(files), strict=True):
        for before, after in zip(written, repair.names, strict=True):
            assert after == before if before.isascii() else after
