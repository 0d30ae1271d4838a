"""Tells a list of songs from other text, where no header says which it is."""

import re
from collections.abc import Sequence

_SENTENCE_WORDS = 8
_PARAGRAPH_WORDS = 25
_CODE = re.compile(r"""^(- )?["']?[a-z_]+["']? ?[:=] |^[\[\]{}(),; ]+$|^[{<]|[{\[]$|[}\]"'];$""")


def is_prose_or_code(lines: Sequence[str]) -> bool:
    """Some title is like either, so it takes most of the lines."""
    return 2 * sum(_is_sentence(line) or bool(_CODE.search(line)) for line in lines) > len(lines)


def _is_sentence(line: str) -> bool:
    words = list(filter(None, line.split(" ")))
    is_lower = 3 * sum(word[0].islower() for word in words) > 2 * len(words)
    has_stop = line.endswith((".", "!", "?", ",", ";")) or ". " in line
    return is_lower and len(words) >= (_SENTENCE_WORDS if has_stop else _PARAGRAPH_WORDS)
