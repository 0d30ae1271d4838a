"""Holds the table of acts against kpopnet/kpopnet.json, which is not in this repository.

Run it as `python -m tests.decks.artists.kpopnet kpopnet.json`.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from pibox.decks.artists.acts import built_in_acts
from pibox.decks.artists.names import act_called, name_key

# Its data ends in November of this year.
LAST_YEAR = 2023


def group_checks(act, group):
    """Each is the fact's name, whether the two agree, and what kpopnet says."""
    yield "Hangul name", act_called(group["name_original"]) is act, group["name_original"]
    if debut := group["debut_date"]:
        yield "debut", int(debut[:4]) == (act.debut or act.since), debut
    agencies = {each for names in act.agency.values() for each in names}
    if agencies:
        listed = group["agency_name"]
        yield "agency", any(name_key(each) in name_key(listed) for each in agencies), listed
    # It lists who has ever been a member and who still is, with no dates.
    ever, now = len(group["members"]), sum(each["current"] for each in group["members"])
    counts = {
        int(each)
        for year in range(act.since, LAST_YEAR + 1)
        for each in act.facts(year).get("members", ())
    }
    if counts:
        last = act.facts(LAST_YEAR).get("members", ())
        agrees = max(counts) <= ever and (not (last and now) or str(now) in last)
        yield "members", agrees, f"{ever} ever, {now} now"


def soloist_checks(act, public):
    group = next(
        (each for each in public["groups"] if act_called(each["name"]) is act_called(act.of)), None
    )
    if group:
        members = [each for each in public["idols"] if group["id"] in each["groups"]]
        keys = ("name", "name_original", "real_name", "real_name_original")
        yield "soloist's group", any(act_called(m[k]) is act for m in members for k in keys), act.of


def main(file):
    public = json.loads(Path(file).read_text())
    groups = {act.name: g for g in public["groups"] if (act := act_called(g["name"]))}
    tally = Counter()
    for act in built_in_acts():
        checks = [*group_checks(act, groups[act.name])] if act.name in groups else []
        if act.type == "Female soloist" and act.of:
            checks = [*soloist_checks(act, public)]
        verdict = "agree" if all(agrees for _, agrees, _ in checks) else "differ"
        tally["acts", verdict if checks else "unchecked"] += 1
        for fact, agrees, theirs in checks:
            tally[fact, "agree" if agrees else "differ"] += 1
            if not agrees:
                print(f"{act.name}: {fact}: kpopnet has {theirs}")
    for (what, verdict), count in sorted(tally.items()):
        print(f"{what}, {verdict}: {count}")


if __name__ == "__main__":
    main(sys.argv[1])
