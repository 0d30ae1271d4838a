import csv
import json
from pathlib import Path

import pytest

from pibox.decks.editing.correcting import correct_song
from pibox.decks.format.deckfile import built_in_deck, load_deck
from pibox.decks.format.entries import read_entries
from pibox.decks.format.last_import import read_last_import
from pibox.decks.making.state import Making, Recipe
from pibox.decks.making.steps import Workbench, advance
from tests.command import run
from tests.decks.importing.mp3 import SOUND, mp3
from tests.decks.services.fakes import release, serving, tone, write_audio
from tests.printing.paper import pages_of

ME = "me@example.org"
TABLE = "title,artist,year\nLantern,Alba,1999\nTide,Birk,2011\nKite,Cy,\n"
DOWN = [(503, {})] * 999


@pytest.fixture(autouse=True)
def services(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    Path("party.csv").write_text(TABLE)
    with serving(monkeypatch) as server:
        yield server


@pytest.fixture
def songs(home):
    return lambda name="party": {
        song.title: song for song in read_entries(home / "decks" / f"{name}.yaml").songs
    }


def make(*words):
    return run("deck", "make", *words)


def music(name, seconds=1):
    return write_audio(Path("music", name), tone(seconds))


def export(songs):
    """As exportify.app writes it, with its previews."""
    with Path("kpop.csv").open("w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["Track Name", "Artist Name(s)", "Album Release Date", "Track Preview URL"])
        for at, song in enumerate(songs):
            preview = f"https://p.scdn.co/mp3-preview/{at:040x}"
            rows.writerow([song.title, song.artist, f"{song.year}-06-01", preview])


def test_a_kpop_export_and_eight_files_become_a_whole_game(services, home):
    forty = load_deck("kpop").songs[:40]
    export(forty)
    for song in forty[:6]:
        music(f"{song.label.replace('/', '_')}.wav")
    music(f"{forty[6].title.lower()}_final.wav")
    Path("music", f"{forty[7].label}.mp3").write_text("<html>Not found</html>")
    for song in forty[:38]:
        services.add_track(song.title, song.artist)

    result = make("kpop.csv", "music", "--deezer", "--json")
    told = json.loads(result.stdout)
    assert "38 of 40 songs can be played: 6 from your files, 32 from Deezer's" in result.stderr
    assert [each["label"] for each in told["survey"]["silent"]["songs"]] == [
        song.label for song in forty[38:]
    ]
    assert "Deezer does not have it" in told["survey"]["silent"]["songs"][0]["why"]
    [stray] = told["strays"]
    assert stray["nearest"][0]["label"] == forty[6].label
    assert sum(f"{forty[7].label}.mp3" in line for line in result.stderr.splitlines()) == 1
    assert result.stderr.count("Spotify's terms") == 1

    deck = load_deck(str(home / "decks" / "my-kpop.yaml"))
    assert not any(song.url for song in deck.songs)
    assert all(song.values("generation") and song.values("agency") for song in deck.songs)
    assert read_last_import(home / "decks" / "my-kpop.yaml").before == b""


def test_nothing_is_asked_of_a_service_unbidden_and_the_pdf_has_only_songs_that_play(services):
    music("Alba - Lantern.wav")
    result = make("party.csv", "music", "--pdf", "game.pdf")
    assert (result.exit_code, services.calls) == (0, [])
    assert "1 song card," in result.stderr
    printed = " ".join(page.text for page in pages_of(Path("game.pdf").read_bytes())[:2])
    assert "Lantern" in printed
    assert "Tide" not in printed
    assert "Birk - Tide. No file of yours matches it. Deezer has not been asked." in result.stderr


def test_a_deezer_playlist_is_dated_and_its_withdrawn_tracks_are_found_again(services, songs):
    lantern = services.add_track("Lantern", "Alba", release_date="1999-03-01")
    gone = services.add_track("Tide", "Birk", release_date="0000-00-00")
    tide = services.add_track("Tide (Remastered)", "Birk", release_date="2011-01-01")
    services.withdraw(gone)
    services.add_playlist("Summer", [lantern, gone])
    result = make("https://link.deezer.com/s/Code1", "--deezer", "-o", "d.yaml")
    deck = load_deck("d.yaml")
    assert (result.exit_code, deck.name) == (0, "Summer")
    assert [(song.deezer, song.year) for song in deck.songs] == [(lantern, 1999), (tide, 2011)]
    assert "A doubtful year for 2 songs" in result.stderr


@pytest.mark.parametrize("source", ["link", "beatify"])
def test_a_lists_previews_wait_for_the_owners_agreement(services, source, home):
    track = services.add_track("Lantern", "Alba")
    row = {"title": "Lantern", "artist": "Alba", "year": 1999}
    listed = {"name": "Hits", "songs": [row | {"uri_deezer": f"deezer://track/{track}"}]}
    Path("list.json").write_text(json.dumps(listed))
    given = services.add_playlist("Hits", [track]) if source == "link" else "list.json"
    assert "No song plays yet" in make(given, "-o", "d.yaml").stderr
    assert not load_deck("d.yaml").songs[0].has_audio
    make(given, "-o", "d.yaml", "--deezer")
    [song] = load_deck("d.yaml").songs
    assert song.deezer == track
    stored = [each.read_bytes() for each in (Path("d.yaml"), *home.rglob("*")) if each.is_file()]
    assert not any(b"hmac" in each for each in stored)


def test_missing_and_earlier_years_are_taken_but_never_over_the_owners(services, songs, home):
    Path("party.csv").write_text(TABLE + "Moss,Di,1980\nRain,Ed,2005\n")
    make("party.csv")
    correct_song(str(home / "decks/party.yaml"), songs()["Rain"].card, {"year": 2004})
    found = {"Lantern": 1999, "Tide": 1978, "Kite": 1985, "Moss": 1990, "Rain": 2001}
    for title, year in found.items():
        services.add_recording(title, songs()[title].credit, release(str(year)))
    result = make("party.csv", "--contact", ME)
    assert [song.year for song in songs().values()] == [1999, 1978, 1985, 1980, 2004]
    assert "2004 -> 2001  Ed - Rain. Not taken. You gave this year yourself." in result.stderr
    assert "Kite" in services.calls[0]


def test_a_corrected_year_brings_the_facts_of_that_year(services, songs):
    Path("party.csv").write_text("title,artist,year\nGee,Girls' Generation,2020\n")
    services.add_recording("Gee", "Girls' Generation", release("2009"))
    make("party.csv")
    assert songs()["Gee"].facts["members"] == ("8",)
    make("party.csv", "--contact", ME)
    assert songs()["Gee"].facts["members"] == ("9",)


def test_services_that_are_down_lose_nothing_and_the_next_run_asks_only_the_rest(services, songs):
    for title, artist in (("Lantern", "Alba"), ("Tide", "Birk"), ("Kite", "Cy")):
        services.add_track(title, artist)
    services.mishaps = [None, *DOWN]
    first = make("party.csv", "--deezer", "--contact", ME)
    assert first.exit_code == 1
    assert "Deezer answered with HTTP 503. MusicBrainz answered with HTTP 503." in first.stderr
    assert "1 of 3 songs can be played" in first.stderr
    assert "Deezer failed, and may still have it" in first.stderr
    services.mishaps, services.calls = [], []
    assert make("party.csv", "--deezer").exit_code == 0
    assert all(song.deezer for song in songs().values())
    assert sum(call.startswith("/search") for call in services.calls) == 2


def test_a_stopped_check_has_saved_its_years_and_goes_on_with_the_rest(services):
    titles = [f"Song {chr(65 + at) * 3}" for at in range(14)]
    Path("party.csv").write_text("title,artist\n" + "".join(f"{each},Alba\n" for each in titles))
    for title in titles:
        services.add_recording(title, "Alba", release("1980"))

    def stopping(items, what):
        for at, item in enumerate(items):
            if (what, at) == ("Checking the years", 12):
                raise KeyboardInterrupt
            yield item

    saved = []
    making = advance(Making.of("d.yaml", Recipe(list_file="party.csv", contact=ME)), Workbench())
    with pytest.raises(KeyboardInterrupt):
        advance(making, Workbench(stopping, on_saved=saved.append))
    assert [song.year for song in load_deck("d.yaml").songs] == [1980] * 10 + [None] * 4
    services.calls = []
    making = advance(saved[-1], Workbench())
    assert all(titles[12][-3:] in call or titles[13][-3:] in call for call in services.calls)
    assert (len(making.years), making.survey.undated.count, making.recipe.contact) == (14, 0, None)


def test_a_built_in_deck_gets_its_previews_in_a_copy(services, home):
    first = load_deck("kpop").songs[0]
    track = services.add_track(first.title, first.artist)
    making = Making.of(str(built_in_deck("kpop")), Recipe(previews=True))
    making = advance(
        making, Workbench(lambda items, what: items[:1] if "Deezer" in what else items)
    )
    assert making.deck == str(home / "decks" / "kpop.yaml")
    assert (load_deck("kpop").songs[0].deezer, making.todo) == (track, ())


def test_a_file_that_matched_nothing_is_given_the_song_that_is_chosen(songs):
    music("tide_final_v2.wav")
    result = run("deck", "make", "party.csv", "music", "--ask", stdin="1\n")
    assert "1  Birk - Tide" in result.stderr
    assert songs()["Tide"].file.endswith("tide_final_v2.wav")
    assert "1 of 3 songs can be played" in result.stderr
    assert "matched no song" not in result.stderr


def test_music_alone_makes_a_deck_and_one_more_file_is_one_more_song(songs, home):
    music("Alba - Lantern (1999).wav")
    Path("music/Birk - Tide.mp3").touch()
    assert "Birk - Tide.mp3" in make("music").stderr
    assert list(songs("music")) == ["Lantern"]
    make(write_audio(Path("Cy - Kite.wav"), tone(1)), "-o", home / "decks/music.yaml")
    assert set(songs("music")) == {"Lantern", "Kite"}


def test_the_same_music_made_again_takes_a_new_name_edition_and_code_page():
    file = write_audio(Path("music/a.mp3"), tone(1), "-id3v2_version", "0")
    file.write_bytes(mp3("Čaj", "Alba", "cp1250").removesuffix(SOUND) + file.read_bytes())
    assert "add --encoding cp1250" in make("music", "-o", "d.yaml").stderr
    [misread] = load_deck("d.yaml").songs
    make("music", "-o", "d.yaml", "--encoding", "cp1250")
    make("music", "-o", "d.yaml", "--name", "Fête", "--edition", "kpop")
    deck = read_entries(Path("d.yaml"))
    assert (deck.name, deck.edition) == ("Fête", "kpop")
    assert [(song.title, song.card) for song in deck.songs] == [("Čaj", misread.card)]


def test_a_file_that_is_named_as_a_built_in_deck_is_the_one_that_is_made(home):
    said = make("party.csv", "-o", "kpop", "--deezer", "--pdf", "game.pdf").stderr
    assert "0 of 3 songs can be played" in said
    assert "no PDF was made" in said
    assert not (home / "decks").exists()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("gone.csv", "no file or folder 'gone.csv'"),
        ("party.csv gone.mp3", "no file or folder 'gone.mp3'"),
        ("party.csv deezer.com/playlist/1", "one list or link at a time"),
        ("https://open.spotify.com/playlist/37i9dQZF1DXcBWIGoYBM5M", "Exportify"),
        ("https://www.deezer.com/playlist/9", "no such playlist"),
        ("party.csv --contact nobody", "who is asking"),
        ("party.csv --pdf party.csv", "ends in .pdf"),
        ("party.csv -o ring.yaml", "ring.yaml: "),
        ("empty.mp3", "no music here that plays"),
    ],
)
def test_bad_input_is_named_and_makes_no_deck(words, message, home):
    Path("ring.yaml").symlink_to("ring.yaml")
    Path("empty.mp3").touch()
    result = make(*words.split())
    assert result.exit_code == 2
    assert message in result.stderr
    assert not (home / "decks").exists()
