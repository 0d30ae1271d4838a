import errno
import os
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pibox.core.steps import apply_record
from pibox.daemon import journal
from pibox.daemon.journal import Journal, encode_record, journal_files, saved_states
from pibox.games import decode_state
from pibox.model import events
from pibox.model.commands import Save
from tests.table import Table

HOST_TAPS = 3


def evening(rounds=2):
    table = Table(3, level="referee", hand_size=20)
    for _ in range(rounds):
        table.show_song()
        table.press(1, 2)
        table.host(HOST_TAPS)
    return table


@cache
def saves():
    table = evening()
    table.undo()
    table.press(3)
    table.host()
    return table.all(Save)


def write(folder, records):
    faults = []
    writer = Journal(folder, faults.append)
    for record in records:
        writer.handle(record)
    writer.close()
    return faults


def stack_of(records):
    stack = []
    for record in records:
        apply_record(stack, record.kind, record.state)
    return stack


def test_what_was_written_is_what_resumes(tmp_path):
    assert write(tmp_path, saves()) == []
    assert saved_states(tmp_path) == stack_of(saves())
    table = Table(0, saved=saved_states(tmp_path))
    assert table.all(events.Resumed)
    assert table.box.state.hands == {1: 18, 2: 18, 3: 20}


def test_a_journal_cut_at_any_byte_loses_only_the_torn_record(tmp_path):
    lines = [encode_record(save) for save in saves()]
    whole, ends = b"".join(lines), [len(b"".join(lines[: n + 1])) for n in range(len(lines))]
    file = tmp_path / "00000001.jsonl"
    file.write_bytes(whole)
    for size in range(len(whole), -1, -1):
        os.truncate(file, size)
        kept = sum(end - 1 <= size for end in ends)
        assert saved_states(tmp_path) == stack_of(saves()[:kept]), size


@settings(max_examples=40)
@given(share=st.floats(0, 1), zeros=st.sampled_from([0, 0, 7, 4096]))
def test_after_any_cut_the_box_plays_on_and_that_is_saved_too(tmp_path_factory, share, zeros):
    folder = tmp_path_factory.mktemp("journal")
    whole = b"".join(map(encode_record, saves()))
    (folder / "00000001.jsonl").write_bytes(whole[: int(len(whole) * share)] + bytes(zeros))
    table = Table(3, saved=saved_states(folder), level="referee")
    table.host(HOST_TAPS)
    table.show_song(1960)
    table.press(1, 2)
    table.host(HOST_TAPS)
    assert table.all(events.Settled)
    write(folder, table.all(Save))
    assert saved_states(folder) == table.saved


@given(at=st.integers(0, 200), byte=st.integers(0, 255))
def test_a_damaged_byte_costs_its_record_alone(tmp_path_factory, at, byte):
    folder = tmp_path_factory.mktemp("journal")
    lines = [bytearray(encode_record(save)) for save in saves()]
    is_damaged = lines[2][at] != byte
    lines[2][at] = byte
    (folder / "00000001.jsonl").write_bytes(b"".join(lines))
    kept = [save for index, save in enumerate(saves()) if index != 2 or not is_damaged]
    assert saved_states(folder) == stack_of(kept)


@given(st.binary(max_size=300))
def test_junk_is_an_empty_journal(tmp_path_factory, junk):
    folder = tmp_path_factory.mktemp("journal")
    (folder / "00000001.jsonl").write_bytes(junk)
    assert saved_states(folder) == []


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_is_told_once_and_saving_goes_on_when_it_can(
    tmp_path, monkeypatch, number
):
    def refuse(handle):
        raise OSError(number, os.strerror(number))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        faults = write(tmp_path, saves()[:3])
    table = Table(2)
    for fault in faults:
        table.feed(type(fault)(table.now, fault.device, fault.detail))
    [told] = table.all(events.Fault)
    assert os.strerror(number) in told.text
    write(tmp_path, saves()[3:])
    assert saved_states(tmp_path)[-1] == saves()[-1].state


def test_the_journal_is_bounded_and_a_game_resumes_across_its_files(tmp_path, monkeypatch):
    monkeypatch.setattr(journal, "FILE_BYTES", 3000)
    monkeypatch.setattr(journal, "KEPT_FILES", 3)
    table = evening(rounds=12)
    write(tmp_path, table.all(Save))
    files = journal_files(tmp_path)
    assert len(files) == 3 < int(files[-1].stem)
    assert decode_state(saved_states(tmp_path)[-1]) == table.box.state


def test_a_record_from_a_later_format_is_left_alone(tmp_path, monkeypatch):
    write(tmp_path, saves()[:2])
    with monkeypatch.context() as patch:
        patch.setattr(journal, "VERSION", 2)
        write(tmp_path, saves()[2:3])
    assert saved_states(tmp_path) == stack_of(saves()[:2])
