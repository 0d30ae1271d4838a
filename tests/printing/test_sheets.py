import numpy as np
import pytest

from pibox.decks.format.deckfile import load_deck
from pibox.devices.camera.reader import read_codes
from pibox.model.errors import InputError
from pibox.model.songs import Library
from pibox.printing.job import make_cards
from pibox.printing.options import PrintOptions
from tests.printing.paper import DOTS_PER_MM, numbered, printed, squeezed


def assert_each_code_lies_behind_its_song(deck, sheets):
    library, seen = Library([deck]), []
    for front, back in sheets:
        for code in back.codes:
            [text] = read_codes(back.cut_out(code.x, code.y, 31))
            song, answer = library.find(text), squeezed(front.text_behind(code))
            for expected in (song.title, song.artist, str(song.year)):
                assert squeezed(expected) in answer
            seen.append(song.card)
    assert sorted(seen) == sorted(song.card for song in deck.songs)


def duplex(pages):
    return zip(pages[::2], pages[1::2], strict=True)


@pytest.mark.parametrize("name", ["classics", "kpop"])
def test_at_150_dpi_every_code_scans_back_to_the_song_on_its_reverse(name):
    deck = load_deck(name)
    assert_each_code_lies_behind_its_song(deck, duplex(printed(deck)))


@pytest.mark.parametrize(
    ("paper", "size", "save_ink"), [("a4", (210, 297), False), ("letter", (215.9, 279.4), True)]
)
def test_after_a_full_sheet_the_lone_code_lies_behind_its_own_answer(paper, size, save_ink):
    deck = numbered(13)
    pages = printed(deck, paper=paper, save_ink=save_ink)
    assert (pages[0].width, pages[0].height) == pytest.approx(size, abs=0.1)
    assert [len(back.codes) for back in pages[1::2]] == [12, 1]
    assert_each_code_lies_behind_its_song(deck, duplex(pages))
    [year] = [word for word in pages[2].words if word.text == "1962"]
    assert pages[2].width - year.x == pytest.approx(pages[3].codes[0].x, abs=0.3)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_folding_a_sheet_puts_each_code_behind_its_answer(paper):
    deck = numbered(7)
    pages = printed(deck, paper=paper, layout="fold")
    assert [len(page.codes) for page in pages] == [6, 1]
    assert_each_code_lies_behind_its_song(deck, zip(pages, pages, strict=True))


@pytest.mark.parametrize("offset", [(3, 0), (-8, 3)])
def test_a_back_offset_moves_only_the_backs(offset):
    front, back = printed(numbered(4))
    moved_front, moved_back = printed(numbered(4), back_offset_mm=offset)
    assert np.array_equal(front.grey, moved_front.grey)
    pairs = zip(sorted(back.codes), sorted(moved_back.codes), strict=True)
    shifts = [(new.x - old.x, new.y - old.y) for old, new in pairs]
    assert shifts == [pytest.approx(offset, abs=0.25)] * 4


def test_cut_marks_frame_a_card_and_can_be_left_out():
    def marks_in_the_top_margin(page):
        row = page.grey[round(21 * DOTS_PER_MM)]
        return sorted({round(dot / DOTS_PER_MM) for dot in np.flatnonzero(row < 200)})

    assert marks_in_the_top_margin(printed(numbered(3))[0]) == [12, 74, 136, 198]
    assert marks_in_the_top_margin(printed(numbered(3), cut_marks=False)[0]) == []


def test_saving_ink_uses_under_a_quarter_of_it():
    def ink(**options):
        return sum((255 - page.grey).sum() for page in printed(numbered(3), **options))

    assert ink(save_ink=True) < ink() / 4


def test_the_pdf_asks_for_true_size_and_the_long_edge_and_has_no_bitmaps():
    pdf = make_cards(numbered(1), PrintOptions()).pdf
    assert b"/PrintScaling /None" in pdf
    assert b"/DuplexFlipLongEdge" in pdf
    assert b"/Subtype /Image" not in pdf


def test_the_alignment_sheet_shows_an_offset_on_its_rulers():
    _, back = printed(numbered(1), parts=("alignment",), back_offset_mm=(2, -3))
    across, down = sorted((word for word in back.words if word.text == "0"), key=lambda w: w.y)
    assert (across.x, down.y) == pytest.approx((105 + 2, 148.5 - 3), abs=0.5)


@pytest.mark.parametrize(
    "options",
    [
        {"back_offset_mm": (9, 0)},
        {"back_offset_mm": (0, float("nan"))},
        {"back_offset_mm": (1, 0), "layout": "fold"},
    ],
)
def test_an_offset_that_cannot_work_is_refused(options):
    with pytest.raises(InputError, match="--back-offset"):
        PrintOptions(**options)
