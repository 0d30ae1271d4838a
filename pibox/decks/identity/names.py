"""Titles and names as a card should show them, and what they betray about a year."""

import re
import unicodedata

MAX_TEXT = 500
MAX_ARTISTS = 50

REISSUE = "it is a remaster or reissue"
COMPILATION = "it is from a compilation"

# The joiners U+200C and U+200D stay: Persian spelling and emoji need them.
_INVISIBLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_MARKS = re.compile(
    "\x1b\\[[0-9;]*m|[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
)
_SUFFIX = re.compile(r"(.*\S)(?: ?\(([^()]*)\)| ?\[([^\[\]]*)\]| [-–—] ([^()\[\]]+))")
_REISSUED = re.compile(
    r"\bre-?master\w*|\bremasteris\w+|\breissue|\bre-?record\w+|\bdeluxe\b|\bbonus track\b"
    r"|\b(anniversary|expanded|legacy|special|collector'?s) (edition|version|mix)\b"
    r"|^(19|20)\d\d (stereo |mono )?(mix|version)$|リマスター|리마스터",
    re.IGNORECASE,
)
_SAME_RECORDING = re.compile(
    r"(original )?(radio|single|album|lp|7\"|mono|stereo) (edit|version|mix)|mono|stereo|explicit"
    r"|original version"
    r"|official (music |lyric )?(video|audio)",
    re.IGNORECASE,
)
_VARIOUS = re.compile(
    r"various( artists?)?|v\.?/?a\.?|verschiedene( interpreten)?|varios( artistas)?"
    r"|artistes (divers|variés)|multi-interprètes|artisti vari|vários (artistas|intérpretes)"
    r"|diverse( artiesten| interpreten)?|blandade artister|여러 아티스트|ヴァリアス・アーティスト",
    re.IGNORECASE,
)
_COLLECTION = re.compile(
    r"\b(hits|best of|very best|anthology|collection|compilation|the essential|the singles"
    r"|number ones|now that's what|das beste|grandes éxitos)\b|(^|[:-] |\b(\d0'?s|\w+ties) )gold$",
    re.IGNORECASE,
)


def tidy(text: str) -> str:
    """One line of visible text, spelled the same way whichever system wrote it."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    visible = _INVISIBLE.sub(" ", _MARKS.sub("", text))
    return " ".join(unicodedata.normalize("NFC", visible).split())


def fold(text: str) -> str:
    """Only the letters and digits, without case or accents."""
    plain = unicodedata.normalize("NFKD", text.casefold().replace("ı", "i"))
    return "".join(filter(str.isalnum, plain))


def plain_title(title: str) -> tuple[str, bool]:
    """The title without labels such as `- 2011 Remaster`, and whether one spoke of a reissue.

    `Live` and `Remix` stay, because they name another recording.
    """
    found = _SUFFIX.fullmatch(title)
    if not found:
        return title, False
    label = (found[2] or found[3] or found[4] or "").strip()
    rest, reissued = plain_title(found[1])
    parts = re.split(r" / |; ", label)
    kept = [part for part in parts if not _is_label(part)]
    reissued = reissued or any(map(_REISSUED.search, parts))
    suffix = title[len(found[1]) :]
    if kept != parts:
        suffix = suffix.replace(label, " / ".join(kept)) if kept else ""
    return rest + suffix, reissued


def album_doubts(album: str, album_artist: str, *, is_compilation: bool) -> list[str]:
    doubts = [REISSUE] if _REISSUED.search(album) else []
    if is_compilation or _VARIOUS.fullmatch(album_artist) or _COLLECTION.search(album):
        doubts.append(COMPILATION)
    return doubts


def split_name(name: str) -> tuple[str, str]:
    """The artist and title in `Artist - Title`; with no dash it is all title."""
    parts = re.split(r" [-–—] ", name, maxsplit=1)
    return (parts[0].strip(), parts[1].strip()) if len(parts) == 2 else ("", name)


def split_artists(credit: str, *, at_commas: bool) -> list[str]:
    """Semicolons part artists. So do Exportify's commas, unless written `\\,` or as in `10,000`."""
    is_comma_list = at_commas and ";" not in credit
    names = re.split(r"(?<!\\),(?!\d{3}\b)" if is_comma_list else r"(?<!&amp)(?<!\\);", credit)
    return [name.replace("\\,", ",").replace("\\;", ";") for name in names[:MAX_ARTISTS]]


def _is_label(text: str) -> bool:
    return bool(_REISSUED.search(text) or _SAME_RECORDING.fullmatch(text))
