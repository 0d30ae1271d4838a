import errno
import os
import queue
import tracemalloc

import pytest

from pibox.daemon import journal
from pibox.daemon.backlog import Backlog
from pibox.daemon.history import past_games
from pibox.daemon.journal import Journal, encode_record, saved_states
from pibox.model import events
from pibox.model.commands import Save
from pibox.model.inputs import DeviceBack, DeviceLost
from tests.daemon.test_journal import HOST_TAPS, evening, saves, stack_of
from tests.small_disk import small_disk
from tests.table import Table


class SavedTable:
    """A table whose saves go to a real journal, and which hears what the journal reports."""

    def __init__(self, folder):
        self.table = Table(3, level="referee", hand_size=20)
        self.news = queue.SimpleQueue()
        self.journal = Journal(folder, self.news.put)
        self._handed = 0

    def play(self, rounds):
        for _ in range(rounds):
            self.table.show_song()
            self.table.press(1, 2)
            self.table.host(HOST_TAPS)
        for save in self.table.all(Save)[self._handed :]:
            self.journal.handle(save)
        self._handed = len(self.table.all(Save))

    def hears(self, kind):
        news = self.news.get(timeout=60)
        assert isinstance(news, kind)
        self.table.feed(kind(self.table.now, "disk", *[news.detail] if kind is DeviceLost else []))


@pytest.fixture
def disk(tmp_path):
    with small_disk(tmp_path, 500_000) as made:
        yield made


def test_each_fill_is_told_and_all_is_saved_once_there_is_room_with_no_more_play(disk, monkeypatch):
    monkeypatch.setattr(journal, "RETRY_S", 0.01)
    folder = disk.folder / "journal"
    box = SavedTable(folder)
    for _ in range(2):
        disk.fill()
        box.play(3)
        box.hears(DeviceLost)
        box.journal.hold().result(60)
        box.journal.release(forget=False)
        disk.free()
        box.hears(DeviceBack)
        assert saved_states(folder) == box.table.saved
    box.journal.close()
    assert [fault.reason for fault in box.table.all(events.Fault)] == ["no_disk", "no_disk"]
    [game] = past_games(folder)
    assert [(past.round, len(past.presses)) for past in game.rounds if past.settled] == [
        (number, 2) for number in range(1, 7)
    ]


def test_a_clean_stop_saves_what_has_waited(disk, monkeypatch):
    monkeypatch.setattr(journal, "RETRY_S", 3600)
    box = SavedTable(disk.folder / "journal")
    disk.fill()
    box.play(2)
    box.hears(DeviceLost)
    box.journal.hold().result(60)
    disk.free()
    box.journal.release(forget=False)
    box.journal.close()
    assert saved_states(disk.folder / "journal") == box.table.saved


@pytest.mark.parametrize("failing", range(8))
def test_a_record_whose_flush_failed_does_not_count_twice(tmp_path, monkeypatch, failing):
    flushes = iter(range(1000))

    def flush(handle):
        if next(flushes) == failing:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", flush)
    writer = Journal(tmp_path, lambda _: None)
    for save in saves():
        writer.handle(save)
    writer.close()
    assert saved_states(tmp_path) == stack_of(saves())


@pytest.mark.parametrize("forget", [False, True])
def test_a_held_journal_writes_nothing_until_it_is_released(tmp_path, forget):
    writer = Journal(tmp_path, lambda _: None)
    writer.hold()
    writer.handle(saves()[0])
    writer.hold().result(60)
    assert saved_states(tmp_path) == []
    writer.release(forget=forget)
    writer.close()
    assert saved_states(tmp_path) == ([] if forget else [saves()[0].state])


def test_what_waits_is_small_and_bounded_and_the_newest_is_kept():
    lines = [encode_record(save) for save in evening(rounds=12).all(Save)]
    backlog = Backlog(3_000_000)
    tracemalloc.start()
    try:
        for line in lines * 100:
            backlog.add(line)
        size, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    kept = b""
    while more := backlog.oldest():
        kept += more
        backlog.drop_oldest()
    assert size < 300_000
    assert 2_900_000 < len(kept) < 3_200_000
    assert b"".join(lines * 100).endswith(b"\n" + kept)
