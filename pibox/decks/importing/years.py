"""The year in a date, however it is spelled. The order of day and month never matters."""

import re
import unicodedata
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

EARLIEST, LATEST = 1000, 2200

_NO_YEAR = re.compile(r"[-–—?0./ ]*|n/?a|#n/a|nan|none|null|unknown|\\n")
_TIME = re.compile(
    r"t?(?<!\d)\d{1,2}:\d\d(:\d\d([.,]\d+)?)? ?([ap]m)? ?(z|utc|gmt)?( ?[+-]\d\d:?\d\d)?"
)
_NUMBER = re.compile(r"\+?(\d)[,.' ’]?(\d{3})([.,]0+)?")
_PACKED = re.compile(r"(\d{4})[01]\d[0-3]\d(t?\d{4,6}z?)?")
_FOUR_DIGITS = re.compile(r"(?<!\d)\d{4}(?!\d|'?s\b|er\b)")
_SHORT = re.compile(
    r"(?:['’]|(?:\d{1,2}[-./ ]+)?(?:\d{1,2}|[^\W\d]{3,}\.?(?: \d{1,2})?)[-./, ]+)?(\d\d)"
)
_SHORT_FIRST = re.compile(r"(3[2-9]|[4-9]\d)[-./]\d{1,2}(?:[-./]\d{1,2})?")
_SERIAL = re.compile(r"(\d{5})([.,]\d+)?")
_SPREADSHEET_EPOCH = date(1899, 12, 30)


class YearReading(NamedTuple):
    value: int | None
    # Set where the text could not be read, or could be read in two ways.
    problem: str | None = None


@lru_cache(maxsize=1024)
def read_year(written: str) -> YearReading:
    text = _TIME.sub("", unicodedata.normalize("NFKC", written[:100]).lower()).strip(" ,")
    if _NO_YEAR.fullmatch(text):
        return YearReading(None)
    shown = f"'{written[:40]}'"
    if years := _full_years(text):
        if len(years) > 1:
            return YearReading(years[0], f"{shown} holds several years")
        is_likely = 1500 <= years[0] <= date.today().year + 1
        return YearReading(years[0], None if is_likely else f"{shown} is an unlikely year")
    if short := _SHORT_FIRST.fullmatch(text) or _SHORT.fullmatch(text):
        this_year = date.today().year
        return YearReading(
            this_year - (this_year - int(short[1])) % 100, f"{shown} names no century"
        )
    if (serial := _SERIAL.fullmatch(text)) and int(serial[1]) < 60_000:
        day = _SPREADSHEET_EPOCH + timedelta(int(serial[1]))
        return YearReading(day.year, f"{shown} was read as a spreadsheet's day number")
    return YearReading(None, f"{shown} is not a year or a date")


def _full_years(text: str) -> list[int]:
    if number := _NUMBER.fullmatch(text):
        found = [number[1] + number[2]]
    elif packed := _PACKED.fullmatch(text):
        found = [packed[1]]
    else:
        found = _FOUR_DIGITS.findall(text)
    return sorted({year for year in map(int, found) if EARLIEST <= year <= LATEST})
