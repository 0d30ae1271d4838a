"""Which act a credit names. A wrong fact is worse than none, so nothing here is fuzzy."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from pibox.decks.artists.acts import Act, built_in_acts
from pibox.decks.identity.credits import GUESTS

_JOINS = re.compile(r"\s*[,;/、]\s*|\s+(?:&|and|x|×|\+|with|vs\.?)\s+|\s*\(with\s", re.IGNORECASE)
# Unlike a comma, these are often inside one band's name.
_GOES_ON = re.compile(r"\s+(?:&|and|\+)\s", re.IGNORECASE)
_SIDE_BY_SIDE = re.compile(r"([^가-힣]+) ([가-힣][가-힣 ]*)|([가-힣][가-힣 ]*) ([^가-힣]+)")
_TWO_NAMES = re.compile(r"(.+?)\s*\(((?:[^()]|\([^()]*\))+)\)")
_HANGUL = re.compile("[가-힣]")
_MOST_JOINS = 8


def name_key(name: str) -> str:
    """Case, spaces and most signs are dropped. Accents stay, because bôa is not BoA."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(each for each in folded if each.isalnum() or each in "&+") or folded.strip()


def without_guests(credit: str) -> str:
    return GUESTS.split(credit)[0].strip()


def leading_names(credit: str) -> Iterator[str]:
    """The credit, then ever shorter beginnings: a name may itself hold an `&` or an `X`."""
    whole = without_guests(credit)
    yield whole
    for join in reversed(list(_JOINS.finditer(whole))[:_MOST_JOINS]):
        yield whole[: join.start()]


def spellings(name: str) -> tuple[str, ...]:
    """Both halves of `BTS (방탄소년단)`. Other brackets, as in `Jimin (AOA)`, tell acts apart."""
    halves = _TWO_NAMES.fullmatch(name)
    if halves and _is_hangul(halves[1]) != _is_hangul(halves[2]):
        return halves[1], halves[2]
    return (name,)


def find_act(credit: str, year: int | None) -> Act | None:
    """The lead act, if it is surely one of the table's."""
    whole = without_guests(credit)
    for name in leading_names(credit):
        if act := _named(name):
            is_whole = not _GOES_ON.match(whole, len(name))
            return act if _is_sure(act, name, year, is_whole=is_whole) else None
    return None


def act_called(name: str) -> Act | None:
    """For a name that the owner gave, and not one on a song."""
    return _by_key().get(name_key(name))


def _named(name: str) -> Act | None:
    if act := act_called(name):
        return act
    halves = _TWO_NAMES.fullmatch(name) or _SIDE_BY_SIDE.fullmatch(name)
    if not halves:
        return None
    ours, theirs = filter(None, halves.groups())
    act, other = act_called(ours), act_called(theirs.removeprefix("from "))
    # The second name is its own in another script, or its group's, as in `Jimin (BTS)`.
    return act if act and other and other.name in (act.name, act.of) else None


def _is_sure(act: Act, name: str, year: int | None, *, is_whole: bool) -> bool:
    if name in act.namesakes or (year is not None and year < act.since):
        return False
    is_own_spelling = name in (act.name, *act.also) and name != name.capitalize()
    if not act.common_name or is_own_spelling or _is_hangul(name):
        return True
    # `Rain` may begin a band's longer name, and `Secret` may be a band of another time.
    return is_whole and year is not None and not act.had_ended_by(year)


def _is_hangul(name: str) -> bool:
    return _HANGUL.search(unicodedata.normalize("NFC", name)) is not None


@cache
def _by_key() -> dict[str, Act]:
    return {name_key(name): act for act in built_in_acts() for name in (act.name, *act.also)}
