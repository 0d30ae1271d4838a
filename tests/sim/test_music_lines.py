from pathlib import Path

import pytest

from pibox.model import events
from pibox.model.errors import InputError
from pibox.sim.script import parse_script
from pibox.sim.virtual import run_script
from tests.table import library, setup


def played(text, kind):
    script = parse_script(text, "game.txt", Path(), library(), 8)
    return [event for event in run_script(setup(), script) if isinstance(event, kind)]


def test_a_round_waits_for_its_music_line():
    [claim] = played("0 card 1\n1 tap 1\n2 music heard\n3 tap 2", events.Claim)
    assert (claim.seat, claim.reaction_ns) == (2, 1_000_000_000)


def test_music_can_fail():
    assert [f.reason for f in played("0 card 1\n1 music no_stream", events.Fault)] == ["no_stream"]


def test_any_other_word_is_refused():
    with pytest.raises(InputError, match=r"game\.txt:1: write `music heard`"):
        played("0 music", events.Event)


def test_a_bad_line_has_its_problem_and_its_cure_apart():
    with pytest.raises(InputError) as raised:
        played("0 tap 9", events.Event)
    assert raised.value.headline == "game.txt:1: there is no button '9'."
    assert raised.value.cure == "Write a seat from 1 to 8, or host."
