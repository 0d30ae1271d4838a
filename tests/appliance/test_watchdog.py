"""The real service, heard on a socket of the test's own as systemd would hear it."""

import asyncio
import os
import socket
import tempfile
import time
from contextlib import suppress

import pytest

from pibox.appliance.power import power_off
from pibox.appliance.watchdog import notify, watchdog
from pibox.daemon.journal import Journal
from pibox.model.errors import DeviceError
from tests.appliance.live import live_box, on_a_loop, until

FEED = "WATCHDOG=1"


class Systemd:
    def __init__(self, channel):
        self._channel = channel
        self._heard = []

    @property
    def heard(self):
        with suppress(BlockingIOError):
            while True:
                self._heard.append(self._channel.recv(100).decode())
        return self._heard

    async def until_fed(self):
        self.heard.clear()
        await until(lambda: self.heard.count(FEED) >= 2)


@pytest.fixture
def systemd(monkeypatch):
    # pytest's own folders can be too long for a socket's name.
    with tempfile.TemporaryDirectory() as folder, bound(f"{folder}/notify") as channel:
        monkeypatch.setenv("NOTIFY_SOCKET", f"{folder}/notify")
        monkeypatch.setenv("WATCHDOG_USEC", "400000")
        yield Systemd(channel)


def bound(address):
    channel = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
    channel.bind(address)
    channel.setblocking(False)
    return channel


@on_a_loop
async def test_a_box_with_no_speaker_is_ready_once_is_fed_and_says_that_it_stops(systemd):
    async with live_box(watchdog) as box:
        await until(lambda: systemd.heard.count(FEED) >= 2)
        assert not box.service.speaker.is_alive
        assert systemd.heard.count("READY=1") == 1
    assert systemd.heard[-1] == "STOPPING=1"


@on_a_loop
async def test_feeding_stops_while_a_worker_hangs(systemd, monkeypatch):
    async with live_box(watchdog):
        await systemd.until_fed()
        with monkeypatch.context() as patch:
            patch.setattr(Journal, "is_working", False)
            systemd.heard.clear()
            await asyncio.sleep(0.5)
            assert systemd.heard == []
        await systemd.until_fed()


@on_a_loop
async def test_feeding_stops_while_the_event_loop_hangs(systemd):
    async with live_box(watchdog):
        await systemd.until_fed()
        systemd.heard.clear()
        time.sleep(0.5)
        assert systemd.heard == []


@pytest.mark.parametrize("limit", ["", "0", "soon"])
@on_a_loop
async def test_with_no_watchdog_the_box_only_says_that_it_is_ready(systemd, monkeypatch, limit):
    monkeypatch.setenv("WATCHDOG_USEC", limit)
    async with live_box(watchdog):
        pass
    assert systemd.heard == ["READY=1", "STOPPING=1"]


def test_a_socket_with_an_abstract_name_is_reached(monkeypatch):
    name = f"pibox-test-{os.getpid()}"
    monkeypatch.setenv("NOTIFY_SOCKET", f"@{name}")
    with bound(f"\0{name}") as channel:
        notify("READY=1")
        assert channel.recv(100) == b"READY=1"


def test_a_systemd_that_does_not_read_never_blocks_the_box(systemd):
    for _ in range(2000):
        notify(FEED)
    assert 0 < len(systemd.heard) < 2000


def test_a_refused_power_off_has_a_cure(tmp_path, monkeypatch):
    (tmp_path / "systemctl").write_text(f'#!/bin/sh\necho "$@" >{tmp_path}/asked\nexit 1\n')
    (tmp_path / "systemctl").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(DeviceError, match="sudo pibox install"):
        power_off()
    assert (tmp_path / "asked").read_text() == "--no-ask-password poweroff\n"
