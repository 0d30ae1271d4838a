"""Which song cards are new since the last PDF."""

import hashlib

import msgspec

from pibox.decks.format.printed import add_printed, ledger_file, read_ledger
from pibox.printing.options import PrintOptions
from pibox.printing.song_cards import Answer

__all__ = ["add_printed", "fingerprint", "ledger_file", "new_cards", "style_of"]


def fingerprint(answer: Answer) -> str:
    return hashlib.sha256(msgspec.json.encode(answer)).hexdigest()[:16]


def new_cards(deck_name: str, cards: dict[str, str], options: PrintOptions) -> dict[str, str]:
    """Those of `cards`, which are fingerprints by code, that `options` asks for.

    Whoever asks for the new cards again, in another style, means the same cards.
    """
    if not options.only_new:
        return cards
    ledger = read_ledger(deck_name)
    new = {card: said for card, said in cards.items() if ledger.cards.get(card) != said}
    if new or ledger.latest_style == style_of(options):
        return new
    return {card: cards[card] for card in ledger.latest if card in cards}


def style_of(options: PrintOptions) -> str | None:
    """What `add_printed` keeps of a PDF of only the new cards."""
    sheet = options.paper, options.layout, [*map(float, options.back_offset_mm)], options.cut_marks
    style = (*sheet, options.save_ink, options.mark, sorted(options.parts))
    return ascii(style) if options.only_new else None
