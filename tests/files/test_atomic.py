import os

import pytest

from pibox.files.atomic import write_atomically


def test_a_failed_write_leaves_the_old_file_whole_and_no_draft(tmp_path, monkeypatch):
    def full(handle):
        raise OSError(28, "No space left on device")

    file = tmp_path / "deck.yaml"
    file.write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        write_atomically(file, b"new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_a_link_stays_a_link_and_the_file_keeps_its_permissions(tmp_path):
    file, link = tmp_path / "deck.yaml", tmp_path / "link.yaml"
    file.touch(0o600)
    link.symlink_to(file)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert (file.read_text(), file.stat().st_mode & 0o777) == ("new", 0o600)


def test_a_link_to_itself_is_an_ordinary_error(tmp_path):
    (tmp_path / "ring").symlink_to("ring")
    with pytest.raises(OSError, match="symbolic links"):
        write_atomically(tmp_path / "ring", b"new")
