import pytest

from pibox.decks.format.entries import read_entries
from tests.command import run

TABLE = "title,artist,year,agency\nDynamite,BTS,2020,\nFancy,TWICE,2019,Mine\nLantern,Alba,2021,\n"
ALBA = ("--type", "girl group", "--members", 3, "--generation", 4, "--agency", "Elm")


def imported(folder, deck, table=TABLE):
    (folder / "list.csv").write_text(table)
    assert (
        run("deck", "import", folder / "list.csv", "-o", deck, "--edition", "kpop").exit_code == 0
    )
    return facts_in(deck)


def facts_in(deck):
    songs = read_entries(deck).songs
    return {song.title: [", ".join(each) for each in song.facts.values()] for song in songs}


def test_an_import_fills_the_facts_that_its_source_lacks(tmp_path):
    assert imported(tmp_path, tmp_path / "a.yaml") == {
        "Dynamite": ["Boy group", "7", "3", "Big Hit"],
        "Fancy": ["Girl group", "9", "3", "Mine"],
        "Lantern": [],
    }


def test_a_second_import_follows_a_new_year_and_takes_the_sources_new_facts(tmp_path):
    imported(tmp_path, tmp_path / "a.yaml")
    later = imported(tmp_path, tmp_path / "a.yaml", TABLE.replace("2020", "2022"))
    assert later["Dynamite"][3] == "Big Hit, HYBE"
    last = imported(tmp_path, tmp_path / "a.yaml", TABLE.replace("2020,", "2022,Theirs"))
    assert last["Dynamite"][3] == "Theirs"


def test_an_act_is_filled_in_once_for_every_deck_and_later_imports(tmp_path, home):
    on_the_box, elsewhere = home / "decks/a.yaml", tmp_path / "b.yaml"
    imported(tmp_path, on_the_box)
    imported(tmp_path, elsewhere)
    lacks = "a.yaml: Alba (1 song) lacks artist type, members, generation, agency.\n"
    assert run("deck", "artists").stdout == lacks

    done = run("deck", "artists", elsewhere, "--set", "alba", *ALBA)
    assert (done.stdout, done.stderr) == ("", "The facts of 2 songs changed.\n")
    for facts in facts_in(on_the_box), facts_in(elsewhere), imported(tmp_path, tmp_path / "c.yaml"):
        assert facts["Lantern"] == ["Girl group", "3", "4", "Elm"]

    assert run("deck", "artists", "--forget", "Alba").stdout == lacks
    assert facts_in(on_the_box)["Lantern"] == []


def test_a_deck_from_an_earlier_release_is_filled_though_another_is_broken(home):
    (home / "decks").mkdir()
    (home / "decks/a.yaml").write_text("songs: [")
    (home / "decks/b.yaml").write_text(
        "edition: kpop\nsongs:\n- {title: Gee, artist: SNSD, year: 2009}"
    )
    done = run("deck", "artists")
    assert done.exit_code == 1
    assert "a.yaml:" in done.stderr
    assert facts_in(home / "decks/b.yaml") == {"Gee": ["Girl group", "9", "2", "SM"]}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("--set", "Alba"), "at least one fact"),
        (("--members", 3), "Give --set"),
        (("--years", 2020), "--years is for"),
        (("--set", "Alba", "--members", "many"), "Give a number from 1 to 99"),
        (("--forget", "Alba"), "no facts for 'Alba'"),
        (("nowhere.yaml", "--set", "Alba", *ALBA), "no such deck"),
    ],
)
def test_a_mistake_saves_nothing(home, arguments, words):
    done = run("deck", "artists", *arguments)
    assert done.exit_code
    assert words in done.stderr
    assert not (home / "artists.yaml").exists()
