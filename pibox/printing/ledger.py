"""Which song cards have been put in a PDF, and what each said."""

import hashlib
from pathlib import Path

import msgspec

from pibox.files import paths
from pibox.files.atomic import write_atomically
from pibox.files.text import unreadable
from pibox.model.errors import InputError, Place
from pibox.printing.song_cards import Answer


class _Ledger(msgspec.Struct):
    deck: str
    # A card's code, and the fingerprint of its answer.
    cards: dict[str, str]
    format: int = 1


def fingerprint(answer: Answer) -> str:
    return hashlib.sha256(msgspec.json.encode(answer)).hexdigest()[:16]


def ledger_file(deck_name: str) -> Path:
    """By the deck's name, so that moving its file does not make every card new."""
    key = hashlib.sha256(deck_name.encode(errors="replace")).hexdigest()[:16]
    return paths.data_folder() / "printed" / f"{key}.json"


def read_printed(deck_name: str) -> dict[str, str]:
    path = ledger_file(deck_name)
    try:
        return msgspec.json.decode(path.read_bytes(), type=_Ledger).cards
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise unreadable(path, error) from None
    except (msgspec.DecodeError, UnicodeError):
        raise InputError(
            Place(str(path)),
            "this list of printed cards is damaged.",
            "Print all the song cards once to renew it.",
            shell_cure="Print once without --only-new to renew it.",
        ) from None


def add_printed(deck_name: str, cards: dict[str, str]) -> None:
    try:
        known = read_printed(deck_name)
    except InputError:
        known = {}
    ledger = _Ledger(deck_name.encode(errors="replace").decode(), known | cards)
    write_atomically(ledger_file(deck_name), msgspec.json.encode(ledger))
