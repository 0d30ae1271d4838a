import re

import pytest

from pibox.model.errors import InputError
from pibox.printing.job import make_cards, write_cards
from pibox.printing.ledger import ledger_file
from pibox.printing.options import PrintOptions
from tests.printing.paper import deck_of, fonts_for, numbered, pages_of, song

ALL, NEW = PrintOptions(), PrintOptions(only_new=True)
LANTERN, HARBOUR = song("Lantern"), song("Harbour")


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "cards.pdf"


def test_only_new_prints_added_and_corrected_songs_but_not_moved_ones(pdf):
    write_cards(deck_of(LANTERN, HARBOUR), pdf, ALL)
    added, corrected = song("Meadow"), song("Harbour", year=1998)
    write_cards(deck_of(added, corrected, song("Lantern", line=9)), pdf, NEW)
    _, back = pages_of(pdf.read_bytes())
    assert {code.text for code in back.codes} == {added.card, HARBOUR.card}


def test_with_nothing_new_the_last_pdf_is_left_alone(pdf):
    write_cards(deck_of(LANTERN), pdf, ALL)
    write_cards(deck_of(LANTERN, HARBOUR), pdf, NEW)
    before = pdf.read_bytes()
    assert write_cards(deck_of(LANTERN, HARBOUR), pdf, NEW).pages == 0
    assert pdf.read_bytes() == before


def test_a_trial_does_not_count_as_printed(pdf):
    write_cards(deck_of(LANTERN), pdf, PrintOptions(remember=False))
    assert make_cards(deck_of(LANTERN), NEW).cards == {"songs": 1}


def test_a_romanised_card_counts_as_changed_once_its_font_is_there(pdf):
    fonts_for("봄날")
    deck = deck_of(LANTERN, song("봄날"))
    write_cards(deck, pdf, PrintOptions(font_folders=()))
    assert make_cards(deck, NEW).cards == {"songs": 1}


def test_a_damaged_list_of_printed_cards_is_named_and_a_full_print_renews_it(pdf):
    deck = deck_of(LANTERN)
    write_cards(deck, pdf, ALL)
    ledger_file(deck.name).write_bytes(b'{"deck": "\xff')
    with pytest.raises(InputError, match=r"\.json: .* without --only-new"):
        write_cards(deck, pdf, NEW)
    write_cards(deck, pdf, ALL)
    assert write_cards(deck, pdf, NEW).pages == 0


def test_a_list_that_cannot_be_stored_costs_only_a_note(pdf, home):
    (home / "printed").write_text("in the way")
    [note] = write_cards(deck_of(LANTERN), pdf, ALL).notes
    assert "will print these cards again" in note
    assert pdf.read_bytes().startswith(b"%PDF")


def test_a_pdf_that_cannot_be_written_does_not_count_as_printed(pdf):
    pdf.mkdir()
    with pytest.raises(InputError, match=r"cards\.pdf: cannot write it"):
        write_cards(deck_of(LANTERN), pdf, ALL)
    assert make_cards(deck_of(LANTERN), NEW).cards == {"songs": 1}


def test_a_failed_print_leaves_the_old_pdf_whole(pdf):
    pdf.write_bytes(b"%PDF old")
    with pytest.raises(InputError):
        write_cards(deck_of(LANTERN, song("Harbour", card="a" * 999)), pdf, ALL)
    assert pdf.read_bytes() == b"%PDF old"


def test_an_empty_deck_is_refused():
    with pytest.raises(InputError, match="has no songs"):
        make_cards(deck_of(), ALL)


def test_progress_is_told_after_each_sheet():
    told = []
    make_cards(numbered(13), ALL, lambda *counts: told.append(counts))
    assert told == [(12, 13), (13, 13)]


def test_a_reader_with_no_terminal_is_told_of_no_flag_or_command(pdf, home):
    (home / "printed").write_text("in the way")
    options = PrintOptions(parts=("songs", "match"), font_folders=())
    printout = write_cards(deck_of(song("봄날")), pdf, options)
    assert len(printout.notes_for_anyone) == 3
    assert all(re.search(" --|sudo", note) for note in printout.notes)
    assert not any(re.search(" --|sudo", note) for note in printout.notes_for_anyone)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (
            {"layout": "fold", "back_offset_mm": (1, 0)},
            "the layout: a folded sheet has no back to line up. "
            "Set the back offset to 0, and leave out the alignment sheet.",
        ),
        (
            {"parts": ("guide",), "only_new": True},
            "only new cards: it picks song cards. Choose the song cards too.",
        ),
    ],
)
def test_options_that_clash_are_told_with_flags_only_at_a_terminal(options, words):
    with pytest.raises(InputError, match=" --") as raised:
        PrintOptions(**options)
    assert raised.value.for_anyone == words
