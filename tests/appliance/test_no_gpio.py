import numpy as np
import pytest

from pibox.appliance import no_gpio
from pibox.appliance.no_gpio import open_pins_or_say_so
from pibox.daemon.setup_files import SetupFiles
from pibox.model.errors import DeviceError
from tests.appliance.live import (
    SETTINGS,
    PluggableSpeaker,
    UnpluggedSpeaker,
    make_setup,
    write_settings,
)


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Starts a box that has no pins, and returns whether it made a sound."""
    write_settings(SETTINGS.replace("{button: 7,", "{button: 400,"))
    monkeypatch.setattr(no_gpio, "BOOT_ID", tmp_path / "boot_id")

    def start(boot, speaker=PluggableSpeaker):
        no_gpio.BOOT_ID.write_text(boot)
        blocks = []

        def recording(audio, render, report):
            # Ten blocks for each, so that the sentence takes a tenth of its time.
            return speaker(audio, lambda n, t_ns: blocks.append(render(10 * n, t_ns)), report)

        monkeypatch.setattr(no_gpio, "Speaker", recording)
        with pytest.raises(DeviceError, match="cannot set up the pins"):
            open_pins_or_say_so(make_setup(SetupFiles()))
        return any(np.any(block) for block in blocks)

    return start


def test_it_is_said_once_for_each_boot(start):
    assert [start("first"), start("first"), start("second")] == [True, False, True]


def test_it_is_said_at_a_later_start_if_there_was_no_speaker_yet(start):
    assert [start("first", UnpluggedSpeaker), start("first")] == [False, True]


def test_pins_that_open_are_handed_over(monkeypatch):
    write_settings()
    monkeypatch.delattr(no_gpio, "Speaker")
    pins = open_pins_or_say_so(make_setup(SetupFiles()))
    pins.close()
    assert "mock" in pins.description
