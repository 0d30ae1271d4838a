"""Finding the GPIO chip by its label. Its number changes between boards and kernels."""

from pathlib import Path

import gpiod

from pibox.devices.gpio import PinsHeldByPibox, buttons_of, lamps_of
from pibox.model.errors import DeviceError
from pibox.model.settings import Settings

PI_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
DEV = Path("/dev")


def find_chip(wanted: str) -> Path:
    """`wanted` is a label, a path, or `auto` for a Pi's header."""
    found: dict[str, Path] = {}
    forbidden = []
    for path in sorted(DEV.glob("gpiochip*")):
        try:
            with gpiod.Chip(str(path)) as chip:
                found.setdefault(chip.get_info().label, path.resolve())
                found[str(path)] = path.resolve()
        except PermissionError:
            forbidden.append(path)
        except OSError:
            continue
    for name in PI_LABELS if wanted == "auto" else (wanted,):
        if name in found:
            return found[name]
    if forbidden:
        raise DeviceError(
            f"no permission to open {forbidden[0]}.",
            shell_cure="Run `sudo usermod -aG gpio $USER`, then log in again.",
        )
    if not found:
        raise DeviceError(
            "this computer has no GPIO chip.",
            shell_cure="To play without a Pi, run `scripts/play`, or `pibox demo` for bots; "
            "to run the daemon on mock pins, add `--gpio mock`.",
        )
    missing = "a Pi's GPIO chip" if wanted == "auto" else f"the GPIO chip '{wanted}'"
    labels = ", ".join(name for name in found if not name.startswith("/"))
    raise DeviceError(f"cannot find {missing}.", f"Set `chip:` under `gpio:` to one of: {labels}.")


def find_free_chip(settings: Settings) -> Path:
    """The chip that the settings name, if it has all their pins and nothing else holds one."""
    path = find_chip(settings.gpio.chip)
    buttons = [wiring.button for wiring in buttons_of(settings).values()]
    with gpiod.Chip(str(path)) as chip:
        for pin in (*buttons, *lamps_of(settings).values()):
            _check_free(chip, pin)
    return path


def _check_free(chip: gpiod.Chip, pin: int) -> None:
    if pin >= (count := chip.get_info().num_lines):
        raise DeviceError(
            f"there is no GPIO {pin}: this chip has 0 to {count - 1}.", "Correct pibox.yaml."
        )
    line = chip.get_line_info(pin)
    if line.consumer == "pibox":
        raise PinsHeldByPibox(
            f"GPIO {pin} is in use by 'pibox', which is running already.",
            shell_cure="To stop the installed box, run `sudo systemctl stop pibox`.",
        )
    if line.used:
        raise DeviceError(
            f"GPIO {pin} is in use by '{line.consumer or 'the kernel'}'.",
            "Stop that, or choose another pin in pibox.yaml.",
        )
