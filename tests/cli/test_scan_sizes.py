"""`pibox scan` on large pictures, each time in a process of its own so that its peak is known."""

import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from tests.devices.camera.scenes import LANTERN, code

# VmHWM starts afresh with the program, where `ru_maxrss` would count the test's own pictures.
SCAN = """
import atexit, re
from pibox.cli.main import main
atexit.register(lambda: print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]))
main()
"""
FIFTY_MEGAPIXELS = 8160, 6120


def scan(path, mode, size, **options):
    photo = Image.new(mode, size, "grey")
    photo.paste(Image.fromarray(np.asarray(code(LANTERN, 12))), (3000, 2000))
    photo.save(path, **options)
    done = subprocess.run(
        [sys.executable, "-c", SCAN, "scan", path], capture_output=True, text=True, check=False
    )
    *said, peak_kb = done.stdout.splitlines()
    assert int(peak_kb) * 1024 < 200e6
    return "".join(said) + done.stderr


@pytest.mark.parametrize(
    ("name", "mode", "size"),
    [("photo.jpg", "RGB", FIFTY_MEGAPIXELS), ("photo.png", "RGBA", (5712, 4284))],
)
def test_a_phones_large_photo_is_read_in_200_mb(tmp_path, name, mode, size):
    assert LANTERN in scan(tmp_path / name, mode, size, compress_level=1)


@pytest.mark.parametrize("name", ["photo.png", "progressive.jpg"])
def test_one_that_would_take_more_is_refused_unread(tmp_path, name):
    said = scan(tmp_path / name, "RGB", FIFTY_MEGAPIXELS, compress_level=1, progressive=True)
    assert said.startswith(f"{tmp_path / name}: this picture is too large. Scale it down")
