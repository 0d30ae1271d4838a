"""A real filesystem of a few megabytes, mounted where only the test can see it."""

import errno
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

_MOUNT = 'mount -t tmpfs -o "size=$2" small "$1" && echo mounted && read -r _'


class SmallDisk:
    def __init__(self, pid, mount_point):
        # As the test sees it, and as a command that begins with `enter` does.
        self.folder = Path(f"/proc/{pid}/root{mount_point}")
        self.mount_point = mount_point
        self.enter = ["nsenter", "-t", str(pid), "-U", "-m", "--preserve-credentials"]

    def fill(self):
        with (self.folder / "filler").open("ab", buffering=0) as file:
            try:
                while True:
                    file.write(bytes(65_536))
            except OSError as error:
                if error.errno != errno.ENOSPC:
                    raise

    def free(self):
        (self.folder / "filler").unlink()


@contextmanager
def small_disk(parent, size):
    if not (shutil.which("unshare") and shutil.which("nsenter")):
        pytest.skip("mounting a small disk needs Linux's unshare and nsenter")
    (mount_point := parent / "small").mkdir()
    command = ["unshare", "-rm", "sh", "-c", _MOUNT, "sh", os.fspath(mount_point), str(size)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        if not holder.stdout.readline():
            pytest.skip("this system lets no user mount a small disk")
        disk = SmallDisk(holder.pid, mount_point)
        entered = subprocess.run([*disk.enter, "true"], capture_output=True, check=False)
        if entered.returncode or not os.access(disk.folder, os.W_OK):
            pytest.skip("this system lets no other process into the small disk's namespace")
        yield disk
