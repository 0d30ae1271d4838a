import subprocess
import sys
import tracemalloc
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pibox.decks.format import batches, parsed
from pibox.decks.format.deckfile import load_deck, load_library
from pibox.decks.format.entries import DeckFile, SongEntry, read_entries, write_entries
from pibox.files import paths
from pibox.model.errors import InputError


@pytest.fixture
def deck(tmp_path):
    return tmp_path / "deck.yaml"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_deck_saved_on_windows_loads(deck, encoding):
    text = "songs:\r\n- title: 1999\r\n  artist: Möwe\r\n  year: 1984.0\r\n  file: music\\a.mp3\r\n"
    deck.write_bytes(text.encode(encoding))
    [song] = load_deck(str(deck)).songs
    assert (song.title, song.artist, song.year) == ("1999", "Möwe", 1984)
    assert song.file == str(deck.parent / "music/a.mp3")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "lacks 'songs'"),
        ("songs:\n- artist: A", ":2: .*lacks 'title'"),
        ("songs:\n- {title: A, year: 99}", ":2: .*from 1000"),
        ("songs:\n- {title: A}\n- {title: a}", ":3: .*same card as the one on line 2"),
        ("songs:\n- {title: A, codes: x}\n- {title: B, codes: x}", ":3: .*already belongs"),
        (
            "hitster: de\nsongs:\n- {title: A, number: 1}\n- {title: B, number: 1}",
            ":4: .*same number",
        ),
        ("hitster: summer\nsongs:\n- {title: A}", ":1: .*no Hitster list"),
        ("edition: jazz\nsongs:\n- {title: A}", ":1: there is no 'jazz'"),
        ('songs:\n- {title: A, file: "~\\0/a.mp3"}', ":2: .*NUL"),
        ('edition: "~\\0"\nsongs:\n- {title: A}', ":1: .*NUL"),
    ],
)
def test_a_faulty_deck_is_named_with_its_line(deck, text, message):
    deck.write_text(text)
    with pytest.raises(InputError, match=message):
        load_library([str(deck)])


_LETTERS = st.characters(exclude_categories=["Cs"], exclude_characters="\0")
_TEXT = st.text(_LETTERS, max_size=6) | st.text("ab1 :#-,[]{}'\"\\\n?&*!|>%@`~.<=", max_size=6)
_TEXT = _TEXT.map(str.strip).filter(bool) | st.sampled_from(
    ["null", "NO", "007", "4:44", "x " * 60 + "x"]
)
_TEXTS = st.lists(_TEXT, max_size=3).map(tuple)
_SONGS = st.builds(
    SongEntry,
    title=_TEXT,
    artist=_TEXTS,
    album=st.none() | _TEXT,
    facts=st.dictionaries(_TEXT, _TEXTS, max_size=2),
    start_s=st.floats(0, 1000),
)


@settings(max_examples=150)
@given(_SONGS)
def test_any_song_is_read_back_as_written_and_a_comment_survives(tmp_path_factory, song):
    path, written = tmp_path_factory.mktemp("any") / "deck.yaml", DeckFile(songs=(song,))
    write_entries(path, written)
    assert read_entries(path) == written
    commented = path.read_text().replace("songs:\n", "songs:\n  # mine\n", 1)
    path.write_text(commented)
    write_entries(path, written)
    assert path.read_text() == commented


def test_a_large_deck_is_parsed_once_until_it_is_edited_or_its_copy_is_damaged(deck, monkeypatch):
    deck.write_text("songs:\n- title: Rain\n#" + " " * parsed.LARGE_BYTES)
    parses, parse = [], parsed._parse
    monkeypatch.setattr(parsed, "_parse", lambda *given: parses.append(1) or parse(*given))
    assert load_deck(str(deck)) == load_deck(str(deck))
    assert len(parses) == 1
    deck.write_text(deck.read_text().replace("Rain", "Tide"))
    assert load_deck(str(deck)).songs[0].title == "Tide"
    copies = list((paths.cache_folder() / "decks").iterdir())
    assert len(copies) == 2
    for kept in copies:
        kept.write_bytes(kept.read_bytes().replace(b"Tide", b"Kite"))
    assert load_deck(str(deck)).songs[0].title == "Tide"


def test_a_large_deck_plays_as_it_would_if_it_were_small(deck, monkeypatch):
    deck.write_text(
        """{name: All, labels: mine, hitster: de, edition: kpop, songs: [
        {title: Rain},
        {title: Tide, artist: [Alba, Birk], year: 1990, card: c, codes: x, number: 7, file: ~/a.mp3,
         native_title: 비, native_artist: 알바, facts: {genre: Pop}, url: "http://a.b/c", deezer: 1,
         tune: {notes: C4}, start_s: 1.5, clip_s: 10, gain_db: 0}]}"""
    )
    small = load_deck(str(deck))
    deck.write_text(deck.read_text() + "\n#" + " " * parsed.LARGE_BYTES)
    assert [load_deck(str(deck)), load_deck(str(deck))] == [small, small]
    monkeypatch.setenv("HOME", "/elsewhere")
    assert load_deck(str(deck)).songs[1].file == "/elsewhere/a.mp3"


def test_a_large_deck_loads_from_a_folder_with_a_broken_name(tmp_path):
    deck = tmp_path / "caf\udce9" / "deck.yaml"
    deck.parent.mkdir()
    deck.write_text("songs:\n- {title: Rain, file: a.mp3}\n#" + " " * parsed.LARGE_BYTES)
    assert load_deck(str(deck)).songs[0].file == str(deck.with_name("a.mp3"))


def test_a_large_deck_follows_its_editions_file(deck, tmp_path):
    edition = (paths.BUILT_IN / "editions" / "basic.yaml").read_text()
    (tmp_path / "own.yaml").write_text(edition)
    deck.write_text("edition: own.yaml\nsongs:\n- title: Rain\n#" + " " * parsed.LARGE_BYTES)
    name = load_deck(str(deck)).edition.name
    (tmp_path / "own.yaml").write_text(edition.replace(f"name: {name}", "name: New", 1))
    assert load_deck(str(deck)).songs[0].edition.name == "New"


_PIECES = (
    *(
        "{0}- title: S\n",
        "{0}- {{title: S, artist: [A, B]}}\n",
        "{0}  year: 1990\n",
        "# note\n",
        "\n",
    ),
    *('{0}- title: "S\n{0}- T"\n', "{0}- &a {{title: S}}\n", "{0}- *a\n", "{0}  yaer: 1\n"),
    *(
        "name: Late\n",
        "edition: kpop\n",
        "removed:\n{0}- title: Gone\n",
        "---\n",
        "{0}-\n{0}  title: S\n",
    ),
)


@settings(max_examples=150)
@given(
    st.sampled_from(["", "  "]), st.lists(st.sampled_from(_PIECES[:5] * 4 + _PIECES), max_size=9)
)
def test_a_deck_that_is_read_in_batches_is_the_deck_that_is_read_whole(indent, pieces):
    text = "".join(("labels: x\nsongs:\n", *_PIECES[:1] * 3, *pieces)).format(indent)
    with patch.object(batches, "SONGS_AT_ONCE", 2):
        found = batches.read_in_batches(Path("d.yaml"), text)
    assert found or pieces
    if found:
        whole = parsed._read_whole(Path("d.yaml"), text)
        assert (found[0].place("edition"), *found[1:]) == (whole[0].place("edition"), *whole[1:])


def test_a_large_deck_is_read_and_rewritten_in_a_few_times_its_size(deck, monkeypatch):
    # A read asks for room for the largest file, though it touches none that it does not fill.
    monkeypatch.setattr("pibox.files.text.MAX_BYTES", 500_000)
    songs = (
        SongEntry(
            f"Song {n}", (f"Band {n}", "Guest"), 1990, f"C{n}", facts={"genre": ("Pop", "Rock")}
        )
        for n in range(3000)
    )
    write_entries(deck, DeckFile(songs=tuple(songs)))
    deck.write_text(f"# Mine\n{deck.read_text()}")
    tracemalloc.start()
    write_entries(deck, parsed.parse_deck(deck).written)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert deck.read_text().startswith("# Mine\n")
    assert peak < 2500 * 3000, "bytes for each song"


def test_loading_a_deck_imports_no_importer():
    code = "import sys, pibox.decks.format.deckfile as d; d.load_deck('kpop'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "pibox.decks.format.parsed" in loaded
    assert not {"pibox.decks.format.layout", "pibox.decks.format.comments"} & set(loaded)
    assert not {"pibox.decks.importing", "openpyxl", "tinytag", "rapidfuzz", "numpy"} & set(loaded)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_comments_keep_their_places_in_any_encoding(deck, encoding):
    text = 'format: 1\nsongs:\n  - title: "Möwe #1"  # schön\n    year: 1990\n'
    text += "\n  # Früh\n  - title: B\n"
    deck.write_bytes(text.encode(encoding))
    write_entries(deck, read_entries(deck))
    assert deck.read_text() == text
