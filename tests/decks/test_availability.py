"""Playable means that the player's decoder gives sound at the clip's start."""

import json
import os
import sys

import pytest

from pibox.decks.availability import file_fault, prober, verdicts
from pibox.decks.availability.prober import PROBER
from pibox.decks.checking import check_deck
from pibox.decks.editing.edit import DeckEdit
from pibox.decks.format.deckfile import deck_path
from pibox.decks.importing.importer import import_deck
from pibox.files import paths
from tests.appliance.live import SETTINGS, live_box, on_a_loop, write_settings
from tests.appliance.sticks import put_song
from tests.command import run

HTML = "<html><body>404 Not Found</body></html>\n"


def put_deck(name, *songs):
    file = paths.deck_folder() / f"{name}.yaml"
    file.parent.mkdir(exist_ok=True)
    file.write_text("songs:\n" + "".join(f"  - {{{song}}}\n" for song in songs))
    return file


@pytest.fixture
def asked(monkeypatch):
    files, ask = [], PROBER.ask
    monkeypatch.setattr(PROBER, "ask", lambda *given: files.append(given[0]) or ask(*given))
    return files


@pytest.fixture
def decoder(monkeypatch):
    """Puts a program in the place of the decoder's process."""

    def use(program):
        monkeypatch.setattr(prober, "COMMAND", (sys.executable, "-uc", program))
        monkeypatch.setattr(prober, "PROBER", prober.Prober())
        made.append(prober.PROBER)

    made = []
    yield use
    for each in made:
        each.close()


def test_a_check_names_each_way_in_which_a_file_can_fail(tmp_path):
    put_song(tmp_path / "good.wav", 40)
    (tmp_path / "page.mp3").write_text(HTML)
    (tmp_path / "empty.mp3").touch()
    hush = put_song(tmp_path / "hush.wav")
    hush.write_bytes(hush.read_bytes()[:-8000] + b"\x80" * 8000)
    files = ("good.wav, start_s: 39", "good.wav, start_s: 130", "page.mp3", "empty.mp3", "hush.wav")
    songs = (
        f"title: S{at}, artist: A, year: 1990, file: {tmp_path}/{file}"
        for at, file in enumerate([*files, "gone.mp3"])
    )
    deck = put_deck("party", *songs)
    check = check_deck(str(deck))
    kinds = [each.kind for each in check.findings if each.kind != "duplicate"]
    assert kinds == ["late_start", *["broken_file"] * 3, "missing_file"]
    assert (check.audio["file"], len(check.leave_out)) == (1, 5)
    assert "good.wav, from 130 s" in run("deck", "check", deck).stdout
    shown = json.loads(run("deck", "show", deck, "--json").stdout)["songs"]
    assert [song["has_audio"] for song in shown] == [True, *[False] * 5]


@pytest.mark.parametrize("content", [HTML, ""])
def test_an_import_names_a_dud_and_a_good_file_replaces_it_but_not_the_reverse(tmp_path, content):
    deck, dud = tmp_path / "deck.yaml", tmp_path / "bad" / "Alba - Rain.mp3"
    dud.parent.mkdir()
    dud.write_text(content)
    report = import_deck(dud.parent, deck)
    assert (report.silent, [note.kind for note in report.notes]) == (1, ["audio"])
    good = put_song(tmp_path / "good" / "Alba - Rain.wav")
    for folder in (good.parent, dud.parent):
        assert import_deck(folder, deck).silent == 0
        assert [song.file for song in DeckEdit(str(deck)).songs] == ["good/Alba - Rain.wav"]


def test_a_file_is_decoded_once_until_it_changes_or_the_record_is_damaged(tmp_path, asked):
    file = put_song(tmp_path / "a.wav")
    for _ in range(2):
        assert file_fault(file) is None
        verdicts._known.cache_clear()
    assert len(asked) == 1
    store = paths.cache_folder() / "tried-files"
    store.write_bytes(bytes(len(store.read_bytes())))
    assert (file_fault(file), len(asked)) == (None, 2)
    before = file.stat()
    while verdicts.file_stamp(str(file))[2] == before.st_ctime_ns:
        file.write_bytes(bytes(before.st_size))
        os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert file_fault(file) == "unusable"


def test_progress_is_shown_for_the_files_that_are_new(tmp_path):
    files = [put_song(tmp_path / f"{n}.wav") for n in range(3)]
    deck, shown = put_deck("party", *(f"title: S{f.stem}, file: {f}" for f in files)), []
    file_fault(files[0])
    for _ in range(2):
        check_deck(str(deck), lambda songs, _: shown.append(len(songs)) or songs)
    assert shown == [2]


@pytest.mark.parametrize("mishap", ["import os; os.abort()", "import time; time.sleep(600)"])
def test_a_file_that_crashes_or_hangs_the_decoder_costs_only_itself(
    tmp_path, monkeypatch, decoder, mishap
):
    decoder(f"while print(end='1') or 'bad.wav' not in input(): pass\n{mishap}")
    with monkeypatch.context() as hurried:
        hurried.setattr(prober, "PATIENCE_S", 0.2)
        assert file_fault(put_song(tmp_path / "bad.wav")) == "unusable"
    assert file_fault(put_song(tmp_path / "good.wav")) is None
    verdicts._known.cache_clear()
    assert verdicts.known_verdict(str(tmp_path / "bad.wav"), 0) is None


def test_with_no_libvlc_a_check_says_that_it_tried_nothing(tmp_path, decoder):
    decoder("print(end='0')")
    deck = put_deck(
        "party", f"title: A, artist: B, year: 1990, file: {put_song(tmp_path / 'a.wav')}"
    )
    assert "not tried, because libVLC is missing" in run("deck", "check", deck).stdout


@on_a_loop
async def test_the_running_box_counts_by_it_and_decodes_nothing_itself(tmp_path, asked):
    good, page = put_song(tmp_path / "a.wav"), tmp_path / "b.mp3"
    page.write_text(HTML)
    put_deck("party", f"title: A, file: {good}", f"title: B, file: {page}")

    async def heard():
        assert await box.service.jobs.try_music(90)
        return [song.has_audio for song in box.service.live_setup.library.decks[0].songs]

    async with live_box() as box:
        assert await heard() == [True, False]
        assert await box.service.jobs.try_music(0), "nothing has changed, so it needs no job"
        good.unlink()
        put_song(page)
        assert await heard() == [False, True]
    assert asked == []


@on_a_loop
async def test_a_change_of_the_settings_decks_takes_effect_at_once():
    async with live_box() as box:
        write_settings(f"{SETTINGS}decks: [kpop]\n")
        await box.service.jobs.reload_settings()
        assert [deck.edition.name for deck in box.service.live_setup.library.decks] == ["kpop"]


def test_a_built_in_name_means_the_copy_that_the_box_plays(tmp_path):
    first = DeckEdit("kpop").songs[0]
    DeckEdit("kpop").save({first.card: {"year": 1901, "file": str(put_song(tmp_path / "a.wav"))}})
    assert json.loads(run("deck", "show", "kpop", "--json").stdout)["songs"][0]["year"] == 1901
    check = json.loads(run("deck", "check", "kpop", "--json").stdout)
    assert (check["deck_file"], check["audio"]["file"]) == (str(deck_path("kpop")), 1)
    assert deck_path("kpop").parent == paths.deck_folder()


def test_a_deck_that_only_shares_a_built_in_name_is_no_copy():
    put_deck("kpop", "title: Mine")
    assert paths.is_built_in(deck_path("kpop"))


@pytest.mark.parametrize("words", [("import", "songs.csv"), ("audio", "classics", ".")])
def test_an_output_that_is_a_link_to_itself_gets_a_short_message(tmp_path, monkeypatch, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "songs.csv").write_text("title,artist\nRain,Alba\n")
    (tmp_path / "loop.yaml").symlink_to("loop.yaml")
    result = run("deck", *words, "-o", "loop.yaml")
    assert (result.exit_code, len(result.stderr.splitlines())) == (2, 1)
    assert "loop.yaml: cannot write it" in result.stderr
