"""A deck as YAML that is pleasant to edit. PyYAML's writer is slow, and has no comments."""

import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any

from pibox.decks.format.comments import END, Comment, Comments
from pibox.decks.format.entries import SONG_LISTS

_WIDTH = 100
_UNSAFE = "\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff"
_NEEDS_ESCAPE = re.compile(f'[{_UNSAFE}"\\\\]')
_NEEDS_QUOTES = re.compile(rf"^[^\w./]|: |:$| #|\s$|[{_UNSAFE}]")
_NEEDS_QUOTES_IN_BRACKETS = re.compile(r"[,\[\]{}:?]")
# pibox would read these as text anyway; the quotes are for other programs.
_LOOKS_LIKE_A_VALUE = re.compile(
    r"[\d.][\d._:eExXoObBa-fA-F+\-TtZ ]*|y|n|yes|no|on|off|true|false|null|\.inf|\.nan", re.I
)


def deck_text(
    deck: Mapping[str, Any], comments: Comments, cards: Sequence[str] | None
) -> Iterator[str]:
    """`cards` names each song for `comments`. A comment whose song has gone moves to the end."""
    return (f"{line}\n" for line in _lines(deck, comments, cards))


def _lines(
    deck: Mapping[str, Any], comments: Comments, cards: Sequence[str] | None
) -> Iterator[str]:
    left = {owner: dict(by_key) for owner, by_key in comments.items()}
    head = {key: _line(key, value) for key, value in deck.items() if key not in SONG_LISTS}
    yield from _block(head | {"songs": "songs:"}, left.pop(None, {}), "", "")
    for index, song in enumerate(deck["songs"]):
        own = left.pop(cards[index], {}) if cards else {}
        yield from _song(song, own)
    for key in filter(deck.get, SONG_LISTS[1:]):
        yield from [f"{key}:", *(line for song in deck[key] for line in _song(song, {}))]
    end = left.pop(END, {})
    for by_key in (*left.values(), end):
        yield from (comment.text for group in by_key.values() for comment in group)


def _song(song: Mapping[str, Any], comments: dict[str, list[Comment]]) -> list[str]:
    written = {key: _line(key, value) for key, value in song.items()}
    return [*_block(written, comments, "  - ", "    "), ""]


def _block(
    lines: dict[str, str], comments: dict[str, list[Comment]], first: str, indent: str
) -> Iterator[str]:
    for key in comments:
        if key not in lines:
            yield from (first.removesuffix("- ") + comment.text for comment in comments[key])
    for key, text in lines.items():
        line, *more = text.split("\n")
        for comment in comments.get(key, ()):
            if comment.trails:
                line += f"  {comment.text}"
            else:
                yield first.removesuffix("- ") + comment.text
        yield first + line
        yield from (indent + each for each in more)
        first = indent


def _line(key: str, value: Any) -> str:
    if not isinstance(value, dict | list | tuple):
        return f"{key}: {_scalar(value)}"
    if not isinstance(value, dict) and len(value) == 1:
        return f"{key}: {_scalar(value[0])}"
    line = f"{key}: {_bracketed(value)}"
    if len(line) <= _WIDTH or not value:
        return line
    if isinstance(value, dict):
        inner = "\n".join(_line(_scalar(name), each) for name, each in value.items())
    else:
        inner = "\n".join(f"- {_scalar(each)}" for each in value)
    return f"{key}:\n{inner}".replace("\n", "\n  ")


def _bracketed(value: Any) -> str:
    if isinstance(value, dict):
        pairs = (f"{_bracketed(key)}: {_bracketed(each)}" for key, each in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list | tuple):
        items = ", ".join(map(_bracketed, value))
        return items if len(value) == 1 else f"[{items}]"
    if isinstance(value, str) and _NEEDS_QUOTES_IN_BRACKETS.search(value):
        return _quoted(value)
    return _scalar(value)


def _scalar(value: str | float) -> str:
    if not isinstance(value, str):
        # The loader takes no exponents.
        return format(Decimal(repr(value)), "f").removesuffix(".0")
    if not value or _NEEDS_QUOTES.search(value) or _LOOKS_LIKE_A_VALUE.fullmatch(value):
        return _quoted(value)
    return value


def _quoted(text: str) -> str:
    return '"' + _NEEDS_ESCAPE.sub(_escape, text) + '"'


def _escape(found: re.Match[str]) -> str:
    return f"\\{found[0]}" if found[0] in '"\\' else f"\\u{ord(found[0]):04x}"
