"""Switching the Pi off. The installer's polkit rule gives the service user this one right."""

import subprocess

from pibox.model.errors import DeviceError


def power_off() -> None:
    try:
        subprocess.run(["systemctl", "--no-ask-password", "poweroff"], check=True, timeout=30)
    except (OSError, subprocess.SubprocessError):
        raise DeviceError(
            "cannot switch the Pi off.", shell_cure="Run `sudo pibox install` again."
        ) from None
