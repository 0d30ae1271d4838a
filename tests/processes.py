"""A box's child processes, which come and go while a test looks at them."""

from contextlib import suppress
from pathlib import Path


def children(box, module):
    """The ids of those that run this Python module."""
    tasks = Path(f"/proc/{box.process.pid}/task").iterdir()
    ids = [int(pid) for task in tasks for pid in _read(task / "children").split()]
    return [pid for pid in ids if runs(pid, module)]


def runs(pid, module):
    """A process that has ended has no command line."""
    return f"-m\0{module}\0".encode() in _read(Path(f"/proc/{pid}/cmdline"))


def _read(file):
    with suppress(FileNotFoundError, ProcessLookupError):
        return file.read_bytes()
    return b""
