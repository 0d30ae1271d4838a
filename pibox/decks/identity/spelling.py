"""Keys that survive the ways in which people spell a name, in whichever script."""

import re
import unicodedata

from anyascii import anyascii


def spelling_key(text: str) -> str:
    """Case, accents, spacing and punctuation are dropped, and other scripts are romanised."""
    text = unicodedata.normalize("NFKC", text).replace("&", " and ").casefold()
    letters = "".join(each for each in text if unicodedata.category(each)[0] in "LNM")
    folded = re.sub("[^a-z0-9]", "", anyascii(letters).lower())
    # Möwe is typed Mowe or Moewe.
    return re.sub("(?<=[aou])e+", "", folded) if len(folded) > 4 else folded or text.strip()


def is_latin(text: str) -> bool:
    return all(not each.isalpha() or "LATIN" in unicodedata.name(each, "") for each in text)
