import pytest

from tests.appliance.backup.boxes import furnish, move_to, succeeds


@pytest.fixture
def old_box(tmp_path):
    return move_to(furnish(tmp_path / "old"))


@pytest.fixture
def backup(old_box, tmp_path):
    succeeds("backup", tmp_path / "backup.tar", "--music")
    return tmp_path / "backup.tar"


@pytest.fixture
def new_box(backup, tmp_path):
    return move_to(tmp_path / "new" / "deeper" / "box")
