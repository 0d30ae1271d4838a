"""Facts that are read off a song's title and artist, so that every deck has them.

Printed Match Cards name these: never change what one means.
"""

import re
import unicodedata

NAME_FACTS = ("TITLE-WORDS", "TITLE-LETTER", "ARTIST-LETTER")

_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_TAIL = re.compile(r" [-–—] | (?:feat\.?|ft\.|featuring) ", re.IGNORECASE)
# Unicode does not take these apart into a letter and its accent.
_PLAIN_LETTERS = str.maketrans("ØŁĐÆŒ", "OLDAO")


def name_fact(name: str, artist: str, title: str) -> tuple[str, ...]:
    """The right answers for a category's slug. There are none for any other category."""
    match name:
        case "TITLE-WORDS":
            words = _title_words(title)
            return (str(len(words)),) if words else ()
        case "TITLE-LETTER":
            return _first_letters(_title_words(title))
        case "ARTIST-LETTER":
            return _first_letters(_words(artist))
    return ()


def _title_words(title: str) -> list[str]:
    """As a player would say it: with no asides, version or guests."""
    return _words(_TAIL.split(_BRACKETED.sub(" ", title))[0]) or _words(title)


def _words(text: str) -> list[str]:
    return [word for word in text.split() if word == "&" or any(map(str.isalnum, word))]


def _first_letters(words: list[str]) -> tuple[str, ...]:
    """The Beatles are filed under B and spoken with a T, so both are right."""
    starts = words[:2] if words and words[0].casefold() == "the" else words[:1]
    firsts = (next(filter(str.isalnum, word), "") for word in starts)
    letters = (unicodedata.normalize("NFKD", each.upper())[0] for each in firsts if each)
    return tuple(dict.fromkeys(each.translate(_PLAIN_LETTERS) for each in letters))
