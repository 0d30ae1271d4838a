"""Artists' names, taken apart."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pibox.decks.identity.spelling import is_latin, spelling_key

MAX_ARTISTS = 50

GUESTS = re.compile(r"[\s(\[](?:feat\.?|ft\.|featuring)\s|\s(?:feat|ft)\.|\sft\s", re.IGNORECASE)
_AND = re.compile(r",(?! ?(?:jr|sr)\b)|[;&]| (?:and|und|x|×|\+|/|with|vs\.?) ", re.IGNORECASE)


@dataclass(frozen=True)
class Credit:
    # Each of these is the whole credit less its guests, in one script or another.
    keys: frozenset[str]
    # The names in it, the lead's first.
    names: tuple[str, ...]


def read_credit(artists: Sequence[str]) -> Credit:
    mains = [GUESTS.split(unicodedata.normalize("NFKC", each))[0] for each in artists]
    whole = re.sub(r"(?i), the$", "", ", ".join(mains))
    spellings = _spellings(whole)
    names = (_name_key(name) for name in _AND.split(spellings[0]))
    return Credit(frozenset(map(_name_key, spellings)) - {""}, tuple(filter(None, names)))


def lead_name(artists: Iterable[str]) -> str:
    """The first artist, as it is worth searching for."""
    return _spellings(GUESTS.split(next(iter(artists), ""))[0])[0]


def split_name(name: str) -> tuple[str, str]:
    """The artist and title in `Artist - Title`; with no dash it is all title."""
    parts = re.split(r" [-–—] ", name, maxsplit=1)
    return (parts[0].strip(), parts[1].strip()) if len(parts) == 2 else ("", name)


def split_artists(credit: str, *, at_commas: bool) -> list[str]:
    """Semicolons part artists. So do Exportify's commas, unless written `\\,` or as in `10,000`."""
    is_comma_list = at_commas and ";" not in credit
    mark = r"(?<!\\),(?!\d{3}\b)" if is_comma_list else r"(?<!&amp)(?<!\\);"
    names = re.split(mark, credit, maxsplit=MAX_ARTISTS)
    return [name.replace("\\,", ",").replace("\\;", ";") for name in names[:MAX_ARTISTS]]


def _spellings(name: str) -> list[str]:
    """Both halves of "BTS (방탄소년단)", but not of "(G)I-DLE"."""
    found = re.fullmatch(r"(.+?) ?\(([^()]+)\)", name.strip())
    return [found[1], found[2]] if found and is_latin(found[1]) != is_latin(found[2]) else [name]


def _name_key(name: str) -> str:
    return spelling_key(re.sub(r"(?i)^the ", "", name.strip()))
