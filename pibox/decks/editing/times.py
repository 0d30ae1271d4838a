"""A place in a song, as a player shows it. It is light enough for the running box."""

import re

_TIME = re.compile(r"(?:(?:(\d{1,2}):)?(\d{1,4}):(?=\d\d(?!\d)))?(\d{1,6}(?:[.,٫]\d{1,9})?)")


def read_time(text: str) -> float | None:
    """The seconds of `90`, `1:30`, `1:30,5` or `1:02:03`, in any script's digits."""
    if not (found := _TIME.fullmatch(text.strip())):
        return None
    hours, minutes = int(found[1] or 0), int(found[2] or 0)
    seconds = float(re.sub("[,٫]", ".", found[3]))
    if (found[2] and seconds >= 60) or (found[1] and minutes >= 60):
        return None
    return round(hours * 3600 + minutes * 60 + seconds, 3)
