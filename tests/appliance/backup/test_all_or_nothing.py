import itertools
import os
import shutil
import subprocess
import sys
from contextlib import suppress

import pytest

from pibox.appliance.backup import NotRestorable, restoring
from pibox.daemon.housekeeping import sweep
from pibox.daemon.setup_files import SetupFiles
from pibox.files import swap
from tests.appliance.backup.boxes import contents, move_to, succeeds, write
from tests.appliance.backup.test_round_trip import USED
from tests.small_disk import small_disk


class PowerCut(BaseException):
    pass


def cut_short(work, steps):
    """From this step on, nothing that changes a folder happens. True if `work` got that far."""
    counter = itertools.count()

    def mortal(call):
        def until_the_cut(*arguments, **options):
            if next(counter) >= steps:
                raise PowerCut
            return call(*arguments, **options)

        return until_the_cut

    with pytest.MonkeyPatch.context() as patch, suppress(PowerCut):
        for name in ("rename", "replace", "unlink", "rmdir"):
            patch.setattr(os, name, mortal(getattr(os, name)))
        patch.setattr(os, "fsync", lambda _: None)
        work()
        return False
    return True


def stage(backup):
    with backup.open("rb") as file:
        return restoring.stage(SetupFiles(), file, None)


def test_a_power_cut_at_any_step_leaves_the_old_box_or_the_new(backup, new_box, tmp_path):
    write(new_box, USED)
    old, preview = contents(new_box), stage(backup)
    shutil.copytree(new_box, tmp_path / "staged")
    settings = (new_box / "pibox.yaml").read_bytes()
    changing = [*filter(os.path.isfile, swap.staged_file("").rglob("*"))]
    names = {str(file.relative_to(swap.staged_file(""))) for file in changing}
    names = sorted({"decks/wedding.yaml", "journal", *(n for n in names if "journal" not in n)})
    assert preview.replaces
    outcomes = []
    for steps in itertools.count():
        shutil.rmtree(new_box)
        shutil.copytree(tmp_path / "staged", new_box)
        changed = {new_box / "pibox.yaml": settings + b"# New.\n"}
        was_cut = cut_short(lambda changed=changed: swap.swap(names, changed), steps)
        # The mending is cut short too.
        cut_short(swap.mend_interrupted, steps % 7)
        swap.mend_interrupted()
        outcomes.append(contents(new_box))
        if not was_cut:
            break
    assert len(outcomes) > 15
    assert outcomes[0] == old != outcomes[-1]
    assert all(outcome in (old, outcomes[-1]) for outcome in outcomes)


def test_a_power_cut_while_going_back_is_mended_by_any_command(backup, new_box, tmp_path):
    write(new_box, USED)
    old = contents(new_box)
    succeeds("restore", backup, "--yes")
    new = contents(new_box)
    for steps in itertools.count():
        copy = move_to(shutil.copytree(new_box, tmp_path / f"copy-{steps}"))
        was_cut = cut_short(restoring.go_back, steps)
        succeeds("history")
        assert contents(copy) == (old if steps else new)
        if not was_cut:
            break


def test_a_backup_that_nobody_confirmed_is_swept_but_not_while_it_is_in_use(backup, new_box):
    stage(backup)
    with swap.only_swapper():
        sweep([])
        with pytest.raises(NotRestorable, match="Another restore"):
            stage(backup)
    assert swap.staged_folder().exists()
    sweep([])
    assert not swap.staged_folder().exists()


def test_a_yes_counts_only_for_what_was_asked(backup, new_box):
    first, second = stage(backup), stage(backup)
    with pytest.raises(NotRestorable, match="no longer waiting"):
        restoring.restore(SetupFiles(), first.id)
    write(new_box, {"decks/wedding.yaml": USED["decks/wedding.yaml"]})
    with pytest.raises(NotRestorable, match="decks have changed"):
        restoring.restore(SetupFiles(), second.id)
    assert list(contents(new_box)) == ["decks/wedding.yaml"]


def test_a_really_full_disk_refuses_a_restore_but_can_be_backed_up_and_go_back(backup, tmp_path):
    program = (
        "from pibox.appliance.backup import staging; staging.check_room = lambda size: None;"
        "from pibox.cli.main import main; main()"
    )
    with small_disk(tmp_path, 2_000_000) as disk:

        def pibox(*arguments):
            command = [*disk.enter, sys.executable, "-c", program, *map(str, arguments)]
            return subprocess.run(command, capture_output=True, check=False)

        os.environ["PIBOX_HOME"] = str(disk.mount_point / "box")
        write(box := disk.folder / "box", USED)
        old = contents(box)
        disk.fill()
        os.truncate(disk.folder / "filler", 1_200_000)
        assert b"No space left" in pibox("restore", backup, "--yes").stderr
        assert contents(box) == old
        disk.free()
        assert pibox("restore", backup, "--yes").returncode == 0
        disk.fill()
        assert b"amber" * 100_000 in pibox("backup", "-", "--music").stdout
        assert pibox("restore", "--undo", "--yes").returncode == 0
        assert contents(box) == old
