"""What downloading leaves in a name: labels of videos, their ids, bit rates and sites."""

import re
from typing import NamedTuple

from pibox.decks.identity.credits import split_name
from pibox.decks.identity.folding import fold
from pibox.decks.identity.spelling import is_latin

_SHARPNESS = r"(?:full )?hd|hq|uhd|[48]k|(?:480|720|1080|1440|2160)p(?:60)?"
_KIND = rf"(?:music|lyrics?|performance|animated|{_SHARPNESS})"
_VIDEO = (
    rf"official(?: {_KIND}){{0,3}} ?(?:video(?: ?clip)?|audio|m[/_⧸]?v|visuali[sz]er|clip)"
    r"|(?:video(?: ?clip)?|vídeo|clipe?|audio|áudio)(?: musical| lyric)? "
    r"(?:oficial|officiel|ufficiale|official)|offizielles (?:musik ?)?video|lyrics? video"
    r"|официальный клип|официальное видео|премьера клипа|m[/_⧸]v|(?-i:MV)|뮤직비디오"
)
_BIT_RATE = r"(?:mp3[ _-]?)?\d{2,3} ?(?:kbps|kbit(?:/?s)?|kb/s)|mp3[ _-]?\d{2,3}k?"
# These are clutter only where brackets set them apart: there are songs called `Video`.
_LABEL = (
    rf"{_VIDEO}|{_BIT_RATE}|{_SHARPNESS}|(?:{_KIND} )?(?:video(?: ?clip)?|audio)|audio only"
    r"|official|(?:with |w/ ?|color coded )?lyrics?|letra|visuali[sz]er|mp3|flac"
    r"|(?:128|192|256|320)k?|high quality|free download|out now"
)
_HOST = r"(?!feat\.|prod\.|vol\.|ver\.)[a-z0-9][a-z0-9-]{2,40}"
_ENDING = r"com|net|org|info|biz|ru|su|ua|ir|in|pk|cc|io|fm|app|xyz|top|club|site|online|pro|ws"
_SITE = (
    rf"(?:https?://|www\.){_HOST}(?:\.[a-z0-9-]+)+/?|{_HOST}(?:\.co)?\.(?:{_ENDING})"
    r"|@[a-z]\w{4,31}|t\.me/\w+"
)
_ANY_SITE = rf"{_SITE}|{_HOST}\.(?-i:[a-z]{{2,12}})"

# These keep the cost of a name in step with its length.
_MOST_ENDINGS, _LONGEST_ENDING = 4, 80

_BRACKETS = re.compile(r" ?(?:\(([^()]*)\)|\[([^\[\]]*)\]|【([^【】]*)】|\{([^{}]*)\})")
_LABELS = re.compile(rf"(?:(?:{_LABEL}|{_SITE})(?:[ ,/|+-]+|$)){{1,4}}", re.IGNORECASE)
_LONE_SITE = re.compile(_ANY_SITE, re.IGNORECASE)
_PLAIN_SITE = re.compile(rf"(?=www\.|https?:)(?:{_SITE})", re.IGNORECASE)
_END = re.compile(
    rf"(?:(?:(?: [-–—~|｜_]+)? |(?<=[」』]))"
    rf"(?:{_VIDEO}|{_BIT_RATE}|www\.[^\s.]+\.\S+)(?: (?:{_SHARPNESS}))?"
    rf"| [-–—]+ (?:{_SITE})| ?[~|｜] ?(?:{_ANY_SITE}|{_LABEL}))$",
    re.IGNORECASE,
)
_START = re.compile(
    rf"(?=www\.|[\w.-]*(?:mp3|mate|down|music|songs?|save))(?:{_SITE}) ?[-–—~|_]+ ?"
    r"|دانلود آهنگ (?:جدید )?",
    re.IGNORECASE,
)
_OF_VIDEO = re.compile(rf"(?<!\w)(?:{_VIDEO}|music video|lyrics)(?!\w)", re.IGNORECASE)
_VIDEO_ID = re.compile(r"[A-Za-z0-9_-]{11}")
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+|\d+")
_QUOTED = re.compile(
    r"((?:(?! [-–—] ).){1,80}?)(?: [-–—])?(?: ['‘\"“＂]|(?<=\))['‘\"“＂]| ?[「『])"
    r"(.+)['’\"”＂」』]((?: \(.*\))?)"
)
_TWO_SCRIPTS = re.compile(r"(.+?) ?\(([^()]+)\)")
_CHANNEL = re.compile(
    r"(vevo|official|records|recordings|entertainment|labels|music|tv|town)$|^1thek", re.IGNORECASE
)
_CHANNEL_ENDING = re.compile(r" - Topic$|(?<=[a-z0-9])VEVO$")


class SongName(NamedTuple):
    title: str
    artist: str
    native_artist: str = ""


def without_clutter(name: str) -> str:
    """A name that is nothing else stays whole, since a song may be called anything."""
    text = _BRACKETS.sub(lambda found: "" if _is_clutter(found) else found[0], name).strip()
    if start := _START.match(text):
        text = text[start.end() :]
    for _ in range(_MOST_ENDINGS):
        if not (end := _END.search(text, max(len(text) - _LONGEST_ENDING, 0))):
            break
        text = text[: end.start()]
    return name if text == name else text.strip(" -–—~|") or name


def without_video_id(stem: str) -> str:
    """Older downloaders end a file's name with a dash and the id."""
    name, video = stem[:-12], stem[-11:]
    is_id = stem[-12:-11] == "-" and _is_video_id(video, 5) and video.count("-") < 3
    return name if name and is_id else stem


def is_site(name: str) -> bool:
    return bool(_PLAIN_SITE.fullmatch(name))


def is_of_video(name: str) -> bool:
    return bool(_OF_VIDEO.search(name)) and without_clutter(name) != name


def read_named(title: str, artist: str) -> SongName:
    """A video's title names the artist too, and its `artist` is whoever uploaded it."""
    bare = without_clutter(title)
    credit = _CHANNEL_ENDING.sub("", without_clutter(artist))
    if is_of_video(title):
        named, song = _split_video_title(bare)
        lead, native = _in_two_scripts(named)
        is_same = bool(fold(lead)) and (fold(lead) in fold(credit) or fold(credit) in fold(lead))
        if named and (is_same or _CHANNEL.search(artist)):
            return SongName(song, lead, native)
    return SongName(bare, credit)


def _split_video_title(name: str) -> tuple[str, str]:
    if quoted := _QUOTED.fullmatch(name):
        return quoted[1], quoted[2] + quoted[3]
    return split_name(name if split_name(name)[0] else name.replace(" _ ", " - ", 1))


def _in_two_scripts(artist: str) -> tuple[str, str]:
    found = _TWO_SCRIPTS.fullmatch(artist)
    if not found or is_latin(found[1]) == is_latin(found[2]):
        return artist, ""
    return (found[1], found[2]) if is_latin(found[1]) else (found[2], found[1])


def _is_clutter(found: re.Match[str]) -> bool:
    text = "".join(filter(None, found.groups())).strip()
    is_square = found[2] is not None
    return bool(_LABELS.fullmatch(text)) or (
        is_square and (_is_video_id(text, 4) or bool(_LONE_SITE.fullmatch(text)))
    )


def _is_video_id(text: str, pieces: int) -> bool:
    """Random letters fall into more pieces than words do, as in `LiveAid1985`."""
    return bool(_VIDEO_ID.fullmatch(text)) and len(_WORD.findall(text)) >= pieces
