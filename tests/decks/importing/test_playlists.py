"""PLS, XSPF and iTunes' XML, and the paths that any playlist may hold."""

import plistlib
from xml.sax.saxutils import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pibox.decks.identity.folding import tidy
from pibox.decks.importing.playlists import m3u_entries, pls_entries
from pibox.decks.importing.source import ImportSource
from pibox.decks.importing.xml_lists import xml_entries
from pibox.model.errors import InputError
from tests.decks.importing.desk import said
from tests.decks.importing.mp3 import mp3

TIDE, RAIN = ("Tide", "Alba", 2003), ("Rain", "Birk & Co", None)


def xspf(*tracks):
    body = "".join(f"<track>{each}</track>\n" for each in tracks)
    return f'<playlist xmlns="http://xspf.org/ns/0/">\n<trackList>\n{body}</trackList></playlist>'


def itunes(*tracks):
    playlists = [{"Name": "Party", "Playlist Items": [{"Track ID": 1}]}]
    tracks = {str(at): each for at, each in enumerate(tracks)}
    return plistlib.dumps({"Tracks": tracks, "Playlists": playlists})


@pytest.mark.parametrize(
    "content",
    [
        "[playlist]\nFile2=gone.mp3\nTitle2=Birk & Co - Rain\nLength2=-1\nFile1=Alba\\a b.mp3\n",
        "[playlist]\nfile1 = Alba/a b.mp3\n[playlist]\nFile1=x.mp3\nTitle1=Birk & Co - Rain",
        '[playlist]\nFile1="Alba/a b.mp3"\nFile2="x.mp3"\nTitle2="Birk & Co - Rain"',
        xspf(
            "<location>file:///D:/Music/Alba/a%20b.mp3</location><title>Whatever</title>",
            "<title>Rain</title><creator>Birk &amp; Co</creator>"
            "<extension><title>Another</title></extension>",
        ),
        itunes(
            {"Name": "Tide", "Location": "file://localhost/Users/ann/Music/Alba/a%20b.mp3"},
            {"Name": "Rain", "Artist": "Birk & Co"},
        ),
    ],
)
def test_each_kind_is_known_by_its_content_and_finds_its_files(desk, content):
    desk.save(mp3("Tide", "Alba"), "Alba/a b.mp3")
    desk.take(content, "download.txt")
    assert desk.answers == [TIDE, RAIN]
    assert [each.file for each in desk.songs] == ["Alba/a b.mp3", None]


def test_itunes_gives_years_and_compilations_and_leaves_out_podcasts(desk):
    tide = {"Name": "Tide", "Artist": "Alba", "Year": 2003, "Compilation": True}
    tide |= {"Total Time": 215000, "Location": "file:///Users/ann/gone.m4a"}
    report = desk.take(itunes(tide, {"Name": "Talk", "Podcast": True}), "Library.xml")
    assert desk.answers == [TIDE]
    assert (desk.songs[0].duration_s, report.doubtful, report.left_out) == (215, 1, 1)
    assert "ann" not in desk.deck.read_text()


def test_xml_is_read_in_the_encoding_that_it_declares(desk):
    text = '<?xml version="1.0" encoding="KOI8-R"?>' + xspf("<title>Алба - Дождь</title>")
    desk.take(text.encode("koi8-r"), "a.xspf")
    assert desk.answers == [("Дождь", "Алба", None)]


@pytest.mark.parametrize("written", ["D:\\Music\\Alba\\x.mp3", "/home/ann/Musik/alba/X.mp3"])
def test_a_list_in_a_folder_of_its_own_finds_the_music_beside_that_folder(desk, written):
    desk.save(mp3("Tide", "Alba"), "Music/Alba/x.mp3")
    desk.save(mp3("Another", "Song"), "Music/Lists/x.mp3")
    desk.take(written, "Music/Lists/p.m3u")
    assert desk.answers == [TIDE]


def test_a_bare_name_above_the_list_is_not_taken_for_its_song(desk):
    desk.save(mp3("Another", "Song"), "Music/01.mp3")
    assert "not found" in said(desk.take("D:\\Alba\\01.mp3", "Music/Lists/p.m3u"))


@pytest.mark.parametrize("name", ["a.csv", "a.txt", "a.m3u", "a.pls", "a.xspf", "a.json"])
@pytest.mark.parametrize(
    "content",
    [
        "<!DOCTYPE html>\n<html><head><title>Alba - Tide</title></head></html>",
        '<div class="a">Alba - Tide</div>\n<div>Birk - Rain</div>',
        '<?xml version="1.0"?><rss><title>Tide</title></rss>',
        "Dear Ann,\nthanks for the party. The title, artist and year are on the back.\nBo",
        "It was late - later than we had thought. We went home, and nobody spoke.\n"
        "The song was over - at last. Then it rained all night.",
        "NAME\nThis tool reads a list of songs and then prints it.\n"
        "It has no options that matter.\nEach line is read as it comes, and none is kept.",
        "songs:\n  - title: Tide\n    artist: Alba\n  - title: Rain\n",
        "const songs = [\n  { title: 'Tide', artist: 'Alba' },\n];\n",
        bytes(range(1, 256)) * 9,
        mp3("Tide", "Alba"),
    ],
    ids=lambda content: repr(content[:12]),
)
def test_what_is_no_list_is_refused_whatever_it_is_called(desk, content, name):
    assert name in desk.refusal(content, name)


@pytest.mark.parametrize(
    "declared", ['<!ENTITY a "aa"><!ENTITY b "&a;&a;">', '<!ENTITY b SYSTEM "other.txt">']
)
def test_entities_are_refused_before_any_is_expanded(desk, declared):
    text = f"<!DOCTYPE playlist [{declared}]>" + xspf("<title>&b;</title>")
    assert "a.xspf:1: it declares entities" in desk.refusal(text, "a.xspf")


def test_broken_xml_is_refused_at_its_line(desk):
    refusal = desk.refusal("\n" + xspf("<title>Tide</title>", "<title>A & B</title>"), "a.xspf")
    assert "a.xspf:5: this is not valid XML" in refusal


NAME = st.text(st.characters(categories=["L", "N"]) | st.sampled_from("&<=,#'"), min_size=1)
NAMES = st.lists(st.tuples(NAME.map(lambda text: f"a{text[:20]}"), st.integers(0, 99)), max_size=3)


@settings(derandomize=True, max_examples=50, deadline=None)
@given(NAMES)
def test_any_songs_come_back_from_each_kind(songs):
    wanted = [(f"{number}.mp3", tidy(title)) for title, number in songs]
    m3u = "".join(f"#EXTINF:1,A - {title}\n{file}\n" for file, title in wanted)
    pls = "".join(f"File{at}={f}\nTitle{at}=A - {t}\n" for at, (f, t) in enumerate(wanted))
    tracks = (f"<location>{f}</location><title>{escape(t)}</title>" for f, t in wanted)
    library = itunes(*({"Name": title, "Location": file} for file, title in wanted)).decode()
    for entries in (
        m3u_entries(m3u, "a"),
        pls_entries(pls, "a"),
        xml_entries(xspf(*tracks), "a", ImportSource()),
        xml_entries(library, "a", ImportSource()),
    ):
        assert [(each.location, each.named.title) for each in entries] == wanted


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.integers(1, 400), st.integers(0, 9), st.text('<>/&!"a ', max_size=3))
def test_damaged_xml_is_read_or_refused_by_name(at, lost, junk):
    text = itunes({"Name": "Tide", "Year": 1984}).decode()
    try:
        assert len(xml_entries(text[:at] + junk + text[at + lost :], "a", ImportSource())) <= 1
    except InputError as error:
        assert error.place.file == "a"  # noqa: PT017
