"""Titles, taken apart: the name, the labels on it, and the version that they speak of.

`plain_title` decides what a card shows, and so its printed code: it drops only whole labels that
it is sure of. `read_title` is for comparing, and may be bolder.
"""

import re
import unicodedata
from dataclasses import dataclass
from itertools import product

from pibox.decks.identity.credits import GUESTS
from pibox.decks.identity.spelling import is_latin, spelling_key


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{pattern})(?!\w)", re.IGNORECASE)


IMITATION = _words(
    r"karaok[eé]\w*|tribute|cover(?:s|ed)?|backing track|playback|sing[ -]?along|"
    r"(?:originally|as) performed|made (?:famous|popular)|in the style of|"
    r"노래방|반주|커버|カラオケ|караоке|кавер"
)
_VERSIONS = {
    "imitation": IMITATION,
    "instrumental": _words(r"instrumental|inst|mr|off vocal|연주곡"),
    "live": _words(r"live|en vivo|ao vivo|en directo|en public|in concert|unplugged|라이브"),
    "remix": _words(r"remix(?:ed)?|rmx|mix|dub|rework|bootleg|mashup|edit|리믹스"),
    "other": _words(
        r"version|ver|versión|acoustic|demo|a ?cap+el+a|sped up|slowed|nightcore|re-?record\w*|"
        r"sessions?|rehearsal|take \d+|outtake|piano|orchestral|lullaby|8[ -]bit|reprise|"
        r"medley|interlude|commentary|ringtone|jp|japanese|chinese|english|spanish"
    ),
}
_EDITION = r"(?:anniversary|expanded|legacy|special|collector'?s)"
_ISSUED_AGAIN = (
    rf"\b(?:re-?master\w*|reissue\w*|deluxe|bonus track|{_EDITION} edition)\b|リマスター|리마스터"
)
# A new recording or mix has a late year too, though it is another version.
REISSUED = re.compile(
    rf"{_ISSUED_AGAIN}|\bre-?record\w+|\b{_EDITION} (version|mix)\b"
    r"|^(19|20)\d\d (stereo |mono )?(mix|version)$",
    re.IGNORECASE,
)
_LIVE = r"en vivo|ao vivo|en directo|en public|en concert|dal vivo|in concert|라이브|ライブ"
# `Live` is a verb too, so it must stand alone or say where or when.
_LIVE_THERE = r"live(?:$| ?[-–—/,;:!@'’()\[\]]| (?:at|from|aus|im|à|au|en|\d+)\b)"
_PLAYED_AGAIN = (
    rf"\b(?:{_LIVE}|unplugged|a[ck]o?usti(?:c|k|que)(?:version)?|acústic[oa]|어쿠스틱)\b"
    r"|\b(?!radio|director|collector)\w+['’]s? version\b"
)
_LATER_VERSION = re.compile(
    rf"{_PLAYED_AGAIN}|^{_LIVE_THERE}|^live[ -](?:in|on|version|recording|session|edit|mix)\b"
    r"|\b(?:recorded|bonus|\d{4}|[-–—/,;]) live\b|[/,;] live\b|\b(?:tour|sessions?)(?: \d{4})?$"
    r"|\b(?:revisited|reimagined|redux|neuaufnahme|sped up|slowed|stripped)\b"
    r"|\b(?:new|piano|orchestral|symphonic|demo) (?:version|recording)\b|^demo$"
    r"|^live .*\b(?:19|20)\d\d\b"
    r"|^(?:version (?:19|20)\d\d|(?:(?:19|20)\d\d|['’]\d\d) (?:remix|edit|rework))$",
    re.IGNORECASE,
)
_LATER_ALBUM = re.compile(
    rf"{_PLAYED_AGAIN}|\b{_LIVE_THERE}(?<!to live)(?<!long live)(?<!let live)(?<!we live)"
    r"|\blive in (?-i:[A-Z])(?!he\b)",
    re.IGNORECASE,
)
_SAME_RECORDING = re.compile(
    r"(original )?(radio|single|album|lp|7\"|mono|stereo) (edit|version|mix)|mono|stereo|explicit"
    r"|original version"
    r"|official (music |lyric )?(video|audio)",
    re.IGNORECASE,
)
_USUAL = (
    r"(?:radio|single|album|lp|original|mono|stereo|studio|korean|explicit|clean"
    r"|7 inch|7(?:\"|′′|''|”)?)"
)
# The same recording, or as good as: these never tell two songs apart.
_SAME = _words(
    r"(?:\d{4} )?(?:digital(?:ly)? )?re-?master\w*(?: \d{4})?(?: version)?|"
    rf"{_USUAL}(?: {_USUAL}){{0,3}}(?: (?:version|ver|edit|mix|recording))?|"
    rf"deluxe edition|official (?:audio|video|music video)|{_ISSUED_AGAIN}"
)
_NOTE = re.compile(r"(?:feat|ft|featuring|with|prod|from|aus|ost)\b", re.IGNORECASE)
_SUFFIX = re.compile(r"(.*\S)(?: ?\(([^()]*)\)| ?\[([^\[\]]*)\]| [-–—] ([^()\[\]]+))")
_BRACKETS = re.compile(r"[(\[【]([^()\[\]【】]*)[)\]】]")
_DASH = re.compile(r" [-–—] ")
_NUMERAL = _words(r"\d+|(?<=\w )(?:i{2,3}|iv|vi{0,3}|ix)(?=\W*$)")
# It says which part of a work this is, so is no translation of the title.
_PART = re.compile(r"(?i)\d+|(part|pt|teil|no|vol)\W*[\divx]+|intro|outro")


@dataclass(frozen=True)
class Title:
    # Each of these is the whole title, in one script or another.
    keys: frozenset[str]
    # Those of the keys that come from an aside in the other script.
    translations: frozenset[str]
    # The title less a subtitle in brackets.
    short_key: str
    # The title as it is worth searching for.
    plain: str
    # What makes it another recording than the usual one; a kind, or the words for it.
    versions: frozenset[str]
    numerals: tuple[str, ...]

    def key_pairs(self, other: "Title") -> list[tuple[str, str]]:
        """Never two asides, since each may be a mere note, such as "(Goblin OST)"."""
        pairs = product(self.keys, other.keys)
        return [
            (a, b) for a, b in pairs if not (a in self.translations and b in other.translations)
        ]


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
    reissued = reissued or any(map(REISSUED.search, parts))
    suffix = title[len(found[1]) :]
    if kept != parts:
        suffix = suffix.replace(label, " / ".join(kept)) if kept else ""
    return rest + suffix, reissued


def is_later_version(title: str) -> bool:
    """Whether a label says that it was played again, and so in another year than the song's."""
    return any(_LATER_VERSION.search(each) for each in _split(title)[1] if not _NOTE.match(each))


def is_later_album(album: str) -> bool:
    return bool(_LATER_ALBUM.search(album))


def read_title(text: str) -> Title:
    core, asides = _split(unicodedata.normalize("NFKC", text))
    versions: set[str] = set()
    subtitles: list[str] = []
    translations: list[str] = []
    for aside in asides:
        if found := _versions(aside):
            versions |= found
        elif not _NOTE.match(aside) and spelling_key(_SAME.sub("", aside).strip(" /,;-.")):
            is_translation = is_latin(aside) != is_latin(core) and not _PART.fullmatch(aside)
            (translations if is_translation else subtitles).append(aside)
    whole = " ".join([core, *subtitles])
    # A subtitle may stand first, as in "(I Can't Get No) Satisfaction".
    own = frozenset(map(spelling_key, (whole, " ".join([*subtitles, core])))) - {""}
    keys = own.union(map(spelling_key, translations)) - {""}
    # "Part 2" makes another song; a year or a chart place in an aside does not.
    parts = [each for each in subtitles if re.match(r"(?i)(part|pt|teil|no|vol)\b|[\dIV]+$", each)]
    numerals = tuple(each.lower() for each in _NUMERAL.findall(" ".join([core, *parts])))
    short_key = spelling_key(whole if parts else core)
    return Title(keys, keys - own, short_key, core, frozenset(versions), numerals)


def without_shared_asides(a: str, b: str) -> tuple[str, str]:
    """A long note on both, such as a film's name, would make any two titles look alike."""
    shared = set(_split(a)[1]) & set(_split(b)[1])

    def bare(title: str) -> str:
        core, asides = _split(title)
        return " ".join([core, *(f"({each})" for each in asides if each not in shared)])

    return (bare(a), bare(b)) if shared else (a, b)


def _is_label(text: str) -> bool:
    return bool(REISSUED.search(text) or _SAME_RECORDING.fullmatch(text))


def _split(text: str) -> tuple[str, list[str]]:
    core, *dashed = _DASH.split(_BRACKETS.sub(" ", text).strip())
    core, *guests = GUESTS.split(core)
    # Words such as "Karaoke Version" come with no brackets, too.
    trailing = [each for each in guests if IMITATION.search(each)]
    asides = [each.strip() for each in (*_BRACKETS.findall(text), *dashed, *trailing)]
    return (" ".join(core.split()), asides) if core.strip() else (text.strip(), [])


def _versions(aside: str) -> set[str]:
    if _NOTE.match(aside):
        # A film or a guest may be called anything: "From 'Live and Let Die'".
        return {"imitation"} if IMITATION.search(aside) else set()
    rest = _SAME.sub("", aside)
    kinds = {kind for kind, words in _VERSIONS.items() if words.search(rest)}
    # Any live take will do for a live song, but one remix is not another.
    is_one_of_many = kinds & {"remix", "other"} and "live" not in kinds
    return kinds | {spelling_key(rest)} if is_one_of_many else kinds
