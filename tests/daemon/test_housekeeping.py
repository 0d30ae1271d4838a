import subprocess
import sys
import weakref

from benchmarks.memory import pss_mb
from pibox.daemon import interpreter
from pibox.daemon.housekeeping import keep_house, sweep
from pibox.files.atomic import Draft
from pibox.model.events import Claim, Revealed, RoundDropped, RoundStarted, Settled
from pibox.model.inputs import Edge, Obey, OutsideHeard
from tests.appliance.live import live_box, on_a_loop, until

WRITER = """
import sys, pathlib
from pibox.files.atomic import Draft
draft = Draft(pathlib.Path(sys.argv[1]))
draft.file.write(b"half")
print(draft.path, flush=True)
input()
"""
GAPS = """
import ctypes
from pibox.daemon import interpreter
blocks = [bytes([1]) * 50_000 for _ in range(400)]
blocks = blocks[::20] + blocks[-1:]
input("freed\\n")
interpreter.give_back_memory()
input("given back\\n")
"""


def python(program, *arguments):
    command = [sys.executable, "-c", program, *map(str, arguments)]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def test_a_draft_is_swept_only_once_its_writer_is_dead(home):
    with python(WRITER, home / "uploads" / "party" / "song.mp3") as writer:
        draft = home / writer.stdout.readline().strip()
        sweep([])
        assert draft.exists()
        writer.kill()
    sweep([])
    assert not draft.exists()


def test_a_live_draft_of_the_box_itself_and_the_owners_files_stay(home, tmp_path):
    (home / "decks").mkdir()
    owners = [home / "decks" / name for name in ("party.draft", ".notes.draft", "party.yaml")]
    for file in owners:
        file.touch()
    (tmp_path / ".0123456789ab.draft").touch()
    with Draft(home / "decks" / "new.yaml") as draft:
        sweep([tmp_path / "pibox.yaml"])
        draft.keep()
    assert sorted((home / "decks").iterdir()) == sorted([*owners, home / "decks" / "new.yaml"])
    assert not list(tmp_path.iterdir())


def test_freed_memory_between_blocks_that_are_in_use_is_given_back():
    with python(GAPS) as process:
        process.stdout.readline()
        before_mb = pss_mb(process.pid, "Pss_Anon")
        print(file=process.stdin, flush=True)
        process.stdout.readline()
        after_mb = pss_mb(process.pid, "Pss_Anon")
        process.kill()
    assert before_mb - after_mb > 15


@on_a_loop
async def test_memory_is_given_back_after_rounds_that_have_no_reveal(monkeypatch):
    trims = []
    monkeypatch.setattr(interpreter, "give_back_memory", lambda: trims.append(True))
    async with live_box(keep_house) as box:
        for control in ("first-to-buzz", "buzzer", "outside-music"):
            box.post(Obey, control)
        box.post(OutsideHeard)
        await until(lambda: box.all(RoundStarted))
        box.post(Edge, 1, True)
        await until(lambda: box.all(Claim))
        assert trims == []
        box.post(OutsideHeard)
        await until(lambda: trims)
        assert box.all((Revealed, Settled, RoundDropped)) == []


def test_cycles_are_freed_before_memory_is_given_back():
    def callback():
        pass

    callback.itself, left = callback, weakref.ref(callback)
    del callback
    interpreter.give_back_memory()
    assert left() is None
