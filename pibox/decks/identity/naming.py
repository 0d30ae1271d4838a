"""Takes titles and artists' names apart, into keys that survive the ways people spell them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from anyascii import anyascii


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
# The same recording, or as good as: these never tell two songs apart.
_SAME = _words(
    r"(?:\d{4} )?(?:digital(?:ly)? )?re-?master\w*(?: \d{4})?(?: version)?|"
    r"(?:radio|single|album|lp|original|mono|stereo|korean|explicit|clean|7\"?|7 inch)"
    r"(?: (?:radio|single|album|mono|stereo|studio))?(?: (?:version|ver|edit|mix))?|"
    r"bonus track|deluxe(?: edition)?|official (?:audio|video|music video)"
)
_NOTE = re.compile(r"(?:feat|ft|featuring|with|prod|from|aus|ost)\b", re.IGNORECASE)
_GUESTS = re.compile(r"[\s(\[](?:feat\.?|ft\.|featuring)\s|\s(?:feat|ft)\.|\sft\s", re.IGNORECASE)
_BRACKETS = re.compile(r"[(\[【]([^()\[\]【】]*)[)\]】]")
_DASH = re.compile(r" [-–—] ")
_AND = re.compile(r",(?! ?(?:jr|sr)\b)|[;&]| (?:and|und|x|×|\+|/|with|vs\.?) ", re.IGNORECASE)
_NUMERAL = _words(r"\d+|(?<=\w )(?:i{2,3}|iv|vi{0,3}|ix)(?=\W*$)")


@dataclass(frozen=True)
class Title:
    # Each of these is the whole title, in one script or another.
    keys: frozenset[str]
    # The title less a subtitle in brackets.
    short_key: str
    # The title as it is worth searching for.
    plain: str
    # What makes it another recording than the usual one; a kind, or the words for it.
    versions: frozenset[str]
    numerals: tuple[str, ...]


@dataclass(frozen=True)
class Credit:
    # Each of these is the whole credit less its guests, in one script or another.
    keys: frozenset[str]
    # The names in it, the lead's first.
    names: tuple[str, ...]


def key(text: str) -> str:
    """Case, accents, spacing and punctuation are dropped, and other scripts are romanised."""
    text = unicodedata.normalize("NFKC", text).replace("&", " and ").casefold()
    letters = "".join(each for each in text if unicodedata.category(each)[0] in "LNM")
    folded = re.sub("[^a-z0-9]", "", anyascii(letters).lower())
    # Möwe is typed Mowe or Moewe.
    return re.sub("(?<=[aou])e+", "", folded) if len(folded) > 4 else folded or text.strip()


def is_latin(text: str) -> bool:
    return all(not each.isalpha() or "LATIN" in unicodedata.name(each, "") for each in text)


def read_title(text: str) -> Title:
    core, asides = _split(unicodedata.normalize("NFKC", text))
    versions: set[str] = set()
    subtitles: list[str] = []
    translations: list[str] = []
    for aside in asides:
        if found := _versions(aside):
            versions |= found
        elif not _NOTE.match(aside) and key(_SAME.sub("", aside).strip(" /,;-.")):
            is_translation = is_latin(aside) != is_latin(core) and not _NUMERAL.fullmatch(aside)
            (translations if is_translation else subtitles).append(aside)
    whole = " ".join([core, *subtitles])
    # A subtitle may stand first, as in "(I Can't Get No) Satisfaction".
    keys = {key(whole), key(" ".join([*subtitles, core])), *map(key, translations)} - {""}
    # "Part 2" makes another song; a year or a chart place in an aside does not.
    parts = [each for each in subtitles if re.match(r"(?i)(part|pt|teil|no|vol)\b|[\dIV]+$", each)]
    numerals = tuple(each.lower() for each in _NUMERAL.findall(" ".join([core, *parts])))
    short_key = key(whole if parts else core)
    return Title(frozenset(keys), short_key, core, frozenset(versions), numerals)


def read_credit(artists: Sequence[str]) -> Credit:
    mains = [_GUESTS.split(unicodedata.normalize("NFKC", each))[0] for each in artists]
    whole = re.sub(r"(?i), the$", "", ", ".join(mains))
    spellings = _spellings(whole)
    names = (_name_key(name) for name in _AND.split(spellings[0]))
    return Credit(frozenset(map(_name_key, spellings)) - {""}, tuple(filter(None, names)))


def lead_name(artists: Iterable[str]) -> str:
    """The first artist, as it is worth searching for."""
    return _spellings(_GUESTS.split(next(iter(artists), ""))[0])[0]


def _split(text: str) -> tuple[str, list[str]]:
    core, *dashed = _DASH.split(_BRACKETS.sub(" ", text).strip())
    core, *guests = _GUESTS.split(core)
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
    return kinds | {key(rest)} if kinds & {"remix", "other"} and "live" not in kinds else kinds


def _spellings(name: str) -> list[str]:
    """Both halves of "BTS (방탄소년단)", but not of "(G)I-DLE"."""
    found = re.fullmatch(r"(.+?) ?\(([^()]+)\)", name.strip())
    return [found[1], found[2]] if found and is_latin(found[1]) != is_latin(found[2]) else [name]


def _name_key(name: str) -> str:
    return key(re.sub(r"(?i)^the ", "", name.strip()))
