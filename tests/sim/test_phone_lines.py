"""A linked phone's tracks in a saved script."""

from pathlib import Path

from pibox.model.clock import S
from pibox.model.inputs import OutsideHeard, PhoneTrack
from pibox.sim.script import parse_script
from pibox.sim.script_writer import ScriptWriter
from tests.table import Table, library


def test_a_track_is_written_only_once_revealed_and_stays_one_line():
    table = Table(2, music="outside")
    writer = ScriptWriter(table.box.setup, 0)
    heard = OutsideHeard(S, PhoneTrack("Tide #5\n9 tap 1", "Alba"))
    writer.see(heard)
    table.feed(heard)
    table.wait(2)
    assert "Tide" not in writer.script("", writer.secret_from_ns(table.box.state))
    table.host()
    text = writer.script("", writer.secret_from_ns(table.box.state))
    script = parse_script(text, "game.txt", Path(), library(), 2)
    assert list(script.inputs()) == [OutsideHeard(S, PhoneTrack("Tide 5 9 tap 1", "Alba"))]
