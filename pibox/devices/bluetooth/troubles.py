"""Why no phone can link just now."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from pibox.model.errors import DeviceError

Trouble = Literal[
    "not_installed", "no_adapter", "blocked", "no_bluez", "no_bluealsa", "no_answer", "starting"
]
SYS_CLASS = Path("/sys/class")

_RESTART = "Switch the box off and on again. If that does not help, install pibox again."
_WORDS: dict[Trouble, tuple[str, str, str]] = {
    "not_installed": ("Only an installed box is a Bluetooth speaker.", "", ""),
    "no_adapter": ("This box has no Bluetooth adapter.", "Plug in a USB one.", ""),
    "blocked": (
        "The Bluetooth radio is blocked.",
        "Switch the box off and on again.",
        "Run `sudo rfkill unblock bluetooth`.",
    ),
    "no_bluez": (
        "BlueZ, the Bluetooth service, is not running.",
        _RESTART,
        "Run `sudo pibox install`, or see `systemctl status bluetooth`.",
    ),
    "no_bluealsa": (
        "BlueALSA, which takes a phone's sound, is not running.",
        _RESTART,
        "Run `sudo pibox install`, or see `systemctl status bluealsa`.",
    ),
    "no_answer": (
        "Bluetooth does not answer as it should.",
        _RESTART,
        "Run `sudo systemctl restart bluetooth bluealsa`.",
    ),
    "starting": ("Bluetooth is still starting.", "Ask again in a moment.", ""),
}


def explained(trouble: Trouble) -> DeviceError:
    problem, cure, shell_cure = _WORDS[trouble]
    return DeviceError(problem, cure, shell_cure=shell_cure)


def without_bluez() -> Trouble:
    """BlueZ is not started on a computer with no adapter, and then it is not the cause."""
    return "no_bluez" if any(SYS_CLASS.glob("bluetooth/hci*")) else "no_adapter"


def is_blocked(adapter: str) -> bool:
    """By rfkill. `adapter` is a name such as hci0."""
    with suppress(OSError):
        states = SYS_CLASS.glob(f"bluetooth/{adapter}/rfkill*/state")
        return any(state.read_text().strip() != "1" for state in states)
    return False
