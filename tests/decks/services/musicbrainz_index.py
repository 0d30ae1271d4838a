"""MusicBrainz's search for recordings, with the index fields as its own schema defines them."""

import re


def search_recordings(recordings, asked):
    query, found = asked["query"][0], recordings
    if statuses := re.findall(r"status:(\w+)", query):
        found = [each for each in found if set(statuses) & _statuses(each)]
    for field, year, bracket in re.findall(r"(\w*date):\[\S+ TO (\d+)([\]}])", query):
        end = int(year) + (bracket == "]")
        found = [each for each in found if _years(each) and _FIELDS[field](_years(each)) < end]
    start = int(asked.get("offset", [0])[0])
    page = found[start : start + int(asked["limit"][0])]
    return {"count": len(found), "offset": start, "recordings": page}


# `date` holds one value, from whichever release the indexer met; the worst case is the latest.
_FIELDS = {"date": max, "firstreleasedate": min}


def _statuses(recording):
    return {(each.get("status") or "").lower() for each in recording["releases"]}


def _years(recording):
    return [int(each["date"][:4]) for each in recording["releases"] if each.get("date")]
