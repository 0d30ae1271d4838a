"""The running box, and the real child."""

import shutil

import pytest

from pibox.appliance.extras import appliance_extras
from pibox.appliance.stick import StickOutcome, mounts, watcher
from pibox.appliance.stick.watcher import sticks
from pibox.model import events
from pibox.model.inputs import Seen
from tests.appliance.live import PluggableSpeaker, live_box, on_a_loop, until
from tests.appliance.sticks import put_song, written
from tests.daemon.odd_jobs import findable, running  # noqa: F401
from tests.printing.paper import pages_of


@pytest.fixture
def socket(tmp_path, monkeypatch):
    monkeypatch.setattr(watcher, "POLL_S", 0.01)
    monkeypatch.setenv("PIBOX_STICKS", str(tmp_path / "mounts"))
    (tmp_path / "mounts").mkdir()
    return tmp_path / "mounts" / "sda1"


def import_that(monkeypatch, code, **outcome):
    monkeypatch.setattr(watcher, "take_stick", running(code, StickOutcome(**outcome)))


def about_sticks(box):
    return [text for text in box.said if "stick" in text]


@on_a_loop
async def test_a_card_from_the_sticks_pdf_plays_once_the_stick_is_out(
    tmp_path, socket, monkeypatch
):
    monkeypatch.setattr("pibox.daemon.sound.Speaker", PluggableSpeaker)
    stick = put_song(tmp_path / "new" / "Alba - Rain (1999).wav", 3).parent
    async with live_box(sticks) as box:
        stick.rename(socket)
        await until(lambda: len(about_sticks(box)) == 3)
        assert about_sticks(box) == [
            "Reading the stick.",
            "Songs found on the stick: 1.",
            "The cards are on the stick, ready to print. You can pull it out.",
        ]
        assert written(socket) == ["report.txt", "sda1 game.pdf", "sda1 songs.pdf"]
        pages = pages_of((socket / "pibox-cards" / "sda1 songs.pdf").read_bytes())
        codes = [code.text for page in pages for code in page.codes]
        shutil.rmtree(socket)
        box.post(Seen, tuple(codes))
        await until(lambda: box.all(events.RoundStarted))
        assert box.service.state.round.title == "Rain"


@pytest.mark.parametrize("code", ["import os; os.kill(os.getpid(), 9)", "1 / 0"])
@on_a_loop
async def test_a_import_that_dies_is_a_fault_and_the_next_stick_is_read(socket, monkeypatch, code):
    import_that(monkeypatch, code)
    async with live_box(sticks) as box:
        socket.mkdir()
        await until(lambda: box.faults("stick_failed"))
        import_that(monkeypatch, "print('junk')")
        socket.with_name("sdb1").mkdir()
        await until(lambda: "I found no music or decks on the stick." in box.said)
        assert box.said.count("Reading the stick.") == 2


@on_a_loop
async def test_a_stick_that_is_pulled_and_put_back_midway_is_read_again(
    tmp_path, socket, monkeypatch
):
    go, looks = tmp_path / "go", []
    wait = f"import os, time\nwhile not os.path.exists({str(go)!r}): time.sleep(0.01)\n"
    import_that(monkeypatch, wait, was_pulled=True)
    monkeypatch.setattr(
        watcher, "plugged_in", lambda: looks.append(mounts.plugged_in()) or looks[-1]
    )
    async with live_box(sticks) as box:
        socket.mkdir()
        await until(lambda: about_sticks(box))
        socket.rename(tmp_path / "pocket")
        await until(lambda: not looks[-1])
        (tmp_path / "pocket").rename(socket)
        go.touch()
        await until(lambda: len(about_sticks(box)) >= 3)
        assert "too soon" in about_sticks(box)[1]
        assert about_sticks(box)[2] == "Reading the stick."


def test_a_stick_that_udev_has_forgotten_is_no_new_stick(socket, tmp_path, monkeypatch):
    socket.mkdir()
    monkeypatch.setattr(mounts, "DISKS", tmp_path / "disk")
    link = tmp_path / "disk" / "by-uuid" / "1234-ABCD"
    link.parent.mkdir(parents=True)
    link.symlink_to(f"../../{socket.name}")
    [stick] = mounts.plugged_in()
    link.unlink()
    assert (stick.serial, mounts.plugged_in()) == ("1234-ABCD", {stick})


def test_a_folder_with_nothing_mounted_on_it_is_no_stick_yet(socket, monkeypatch):
    socket.mkdir()
    assert [stick.folder for stick in mounts.plugged_in()] == [socket]
    monkeypatch.delenv("PIBOX_STICKS")
    monkeypatch.setattr(mounts, "MOUNTS", socket.parent)
    assert mounts.plugged_in() == set()


def test_the_appliance_watches_for_sticks():
    assert sticks in appliance_extras()
