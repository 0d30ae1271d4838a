"""The fixture of a system bus that is the test's own."""

import shutil
import tempfile
from pathlib import Path

import pytest

from benchmarks.virtual_bluez import PrivateBus
from pibox.devices.bluetooth import troubles


@pytest.fixture
def bus(monkeypatch):
    if not shutil.which("dbus-daemon"):
        pytest.skip("dbus-daemon is not installed")
    # A socket's path must be short.
    with tempfile.TemporaryDirectory() as folder:
        private = PrivateBus(Path(folder))
        monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", private.address)
        monkeypatch.setattr(troubles, "SYS_CLASS", Path(folder, "class"))
        yield private
        private.stop()
