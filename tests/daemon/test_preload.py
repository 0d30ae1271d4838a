"""PortAudio's start hides standard error, so nothing may be said while it loads."""

import subprocess
import sys

# As sounddevice does it, but for so long that the rest of the start is over first.
SLOW_SOUNDDEVICE = """
import os, time
kept = os.dup(2)
os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
time.sleep(2)
os.dup2(kept, 2)
raise OSError("PortAudio library not found")
"""
INTERRUPTED_START = """
import threading
from pibox.daemon.preload import sound_libraries_loading
try:
    with sound_libraries_loading():
        raise KeyboardInterrupt
except KeyboardInterrupt:
    print([thread.name for thread in threading.enumerate()])
"""


def test_a_broken_start_is_told_though_the_sound_library_is_still_loading(home, tmp_path):
    (tmp_path / "sounddevice.py").write_text(SLOW_SOUNDDEVICE)
    (home / "pibox.yaml").write_text("seats: [\n")
    program = f"import sys; sys.path.insert(0, {str(tmp_path)!r}); import pibox.__main__"
    done = subprocess.run([sys.executable, "-c", program, "run"], capture_output=True, text=True)
    assert done.returncode == 2
    assert "pibox.yaml:" in done.stderr


def test_ctrl_c_waits_for_the_sound_library_that_is_still_loading(tmp_path):
    """PortAudio crashes a process that exits under it."""
    (tmp_path / "sounddevice.py").write_text(SLOW_SOUNDDEVICE)
    program = f"import sys; sys.path.insert(0, {str(tmp_path)!r})\n{INTERRUPTED_START}"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout == "['MainThread']\n"
