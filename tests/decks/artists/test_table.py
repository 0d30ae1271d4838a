"""The built-in table of acts, against itself, the built-in deck and the edition's words."""

import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

from pibox.decks.artists.acts import ACT_TYPES, LAST_YEAR, SOLOISTS, built_in_acts, year_span
from pibox.decks.artists.names import act_called, find_act
from pibox.decks.format.deckfile import load_deck

ACTS = built_in_acts()
MANUAL = (Path(__file__).parents[3] / "docs/artists.md").read_text()
HYBE_LABELS = {"Big Hit", "Pledis", "Source Music", "Belift Lab", "ADOR", "KOZ"}


def test_it_has_as_many_acts_of_each_generation_as_the_manual_says():
    counts = Counter(act.generation for act in ACTS)
    assert len(ACTS) >= 300
    assert f"| Acts | {' | '.join(str(counts[each]) for each in range(1, 6))} |" in MANUAL
    assert f"{len(ACTS)} acts" in MANUAL
    assert {act.type for act in ACTS} == set(ACT_TYPES)


def test_every_name_means_one_act_and_every_act_has_one_in_hangul():
    for act in ACTS:
        assert all(act_called(name) is act for name in (act.name, *act.also)), act.name
        assert find_act(act.name, act.since) is act
        assert re.search("[가-힣]", act.also[0]), act.name


def test_a_generation_is_what_the_printed_cards_say():
    spans = {}
    for each in load_deck("kpop").edition.category("generation").meanings:
        years = each.means.removeprefix("debut ").replace("up to ", "..")
        spans[int(each.value)] = year_span(re.sub(r"from (\d+)", r"\1..", years))
    for act in ACTS:
        origin = act
        while origin.of:
            origin = act_called(origin.of)
        first, last = spans[act.generation]
        assert first <= (origin.debut or origin.since) <= last, act.name


def test_every_span_lies_within_the_acts_life_and_a_soloist_has_no_line_up():
    for act in ACTS:
        for first, last in map(year_span, (*act.members, *act.agency)):
            assert act.since <= first <= last <= LAST_YEAR, act.name
        counts = [int(each) for values in act.members.values() for each in values]
        assert all(count >= 2 and act.type not in SOLOISTS for count in counts), act.name


def test_a_label_counts_as_hybe_from_2021_and_no_sooner():
    for act in ACTS:
        for year in range(act.since, LAST_YEAR + 1):
            agencies = set(act.facts(year).get("agency", ()))
            if agencies & HYBE_LABELS:
                assert ("HYBE" in agencies) == (year >= 2021), act.name


def test_it_agrees_with_every_fact_of_the_built_in_deck():
    differing = []
    for song in load_deck("kpop").songs:
        act = find_act(song.artist, song.year)
        assert act_called(song.native_artist) is act
        facts = act.facts(song.year)
        assert all(set(values) <= set(facts[name]) for name, values in song.facts.items()), (
            song.label
        )
        differing += [name for name, values in song.facts.items() if values != facts[name]]
    # The deck knows a song's month, and so on which side of that year's change it came out.
    assert set(differing) == {"members"}
    assert len(differing) <= 12


def test_no_western_hit_is_taken_for_k_pop():
    found = {
        act.name for song in load_deck("hits").songs if (act := find_act(song.artist, song.year))
    }
    assert found == {"BTS", "PSY", "ROSÉ"}


def test_the_box_and_its_pages_never_load_it():
    program = (
        "import sys, pibox.daemon.assembly, pibox.web.setup\n"
        "from pibox.decks.format.deckfile import load_library\n"
        "load_library(['kpop'])\n"
        "print([name for name in sys.modules if name.startswith('pibox.decks.artists')])"
    )
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    )
    assert done.stdout == "[]\n"
