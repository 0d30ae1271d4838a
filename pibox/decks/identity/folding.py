"""Text made fit to show, and fit to compare. It is light enough for the running box."""

import re
import unicodedata

# The joiners U+200C and U+200D stay: Persian spelling and emoji need them.
_INVISIBLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_MARKS = re.compile(
    "\x1b\\[[0-9;]*m|[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
)
# Old Persian text has Arabic's forms of two letters, and either script has digits of its own.
_SAME_LETTER = str.maketrans("ıيىك۰۱۲۳۴۵۶۷۸۹٠١٢٣٤٥٦٧٨٩", "iییک" + "0123456789" * 2)
_ASCII_SIGNS = bytes(each for each in range(128) if not chr(each).isalnum())


def tidy(text: str) -> str:
    """One line of visible text, spelled the same way whichever system wrote it."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    visible = _INVISIBLE.sub(" ", _MARKS.sub("", text))
    return " ".join(unicodedata.normalize("NFC", visible).split())


def fold(text: str) -> str:
    """Only the letters and digits, without case or accents."""
    if text.isascii():
        # A search folds every song of a deck, and this way is several times faster.
        return text.encode().lower().translate(None, _ASCII_SIGNS).decode()
    plain = unicodedata.normalize("NFKD", text.casefold().translate(_SAME_LETTER))
    return "".join(filter(str.isalnum, plain))


def name_fold(name: str) -> str:
    """As `fold`, but a name of signs alone, such as `?`, stays itself."""
    return fold(name) or name
