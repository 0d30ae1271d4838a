"""What installing and uninstalling consist of. Making a plan only looks; it changes nothing.

Paths are relative to `root`. The system's own tools are found on PATH, and know of no `root`.
"""

import os
import pwd
import subprocess
from collections.abc import Iterator
from pathlib import Path

from pibox.appliance.install import sound, source, wifi
from pibox.appliance.install.packages import missing_packages
from pibox.appliance.install.steps import InstallStep, attempt, copy, remove, run
from pibox.appliance.install.system_files import FILES, PROGRAM, SCRIPTS
from pibox.files.atomic import write_atomically
from pibox.model.errors import DeviceError

USER = "pibox"
UNIT = "pibox.service"
HOME = Path("var/lib/pibox")
# `paths` knows this name too, but needs more than the standard library.
FIRST_SWITCH_ON = "first-switch-on"
# Only Debian's own Python sees the packages from apt.
PYTHON = Path("usr/bin/python3")

_BLUETOOTH = ("bluetooth.service", "bluealsa.service")
_DEVICES = ("gpio", "input", "leds")
_ONLINE = "Check that the Pi is online and has space, and run the installer again."


def installation(root: Path, *, running: bool = True) -> list[InstallStep]:
    """A system that is not `running` is an image's: nothing starts, and no speech is made."""
    # Whatever needs the network comes first, so that a failed upgrade leaves the box playing.
    steps = [*_packages(root), *_program(root, needs_piper=not running), *_system_files(root)]
    steps += [_settings(root), *sound.installation(root)]
    if not running:
        return [*steps, run("systemctl", "enable", *_BLUETOOTH, UNIT)]
    return [*steps, _voice(root), *_start()]


def removal(root: Path, *, purge: bool) -> list[InstallStep]:
    steps = []
    if os.path.lexists(root / FILES[UNIT]):
        steps.append(run("systemctl", "disable", "--now", UNIT))
    steps += wifi.removal(root)
    steps.append(run("systemctl", "stop", "pibox-stick@*.service"))
    steps += [remove(root / path) for path in (*FILES.values(), PROGRAM)]
    steps += [run("systemctl", "daemon-reload"), run("udevadm", "control", "--reload")]
    if os.path.lexists(root / FILES["bluez.conf"]):
        # They take up the system's own settings again.
        steps.append(attempt("systemctl", "try-restart", *_BLUETOOTH))
    steps += sound.removal(root)
    if purge:
        steps.append(remove(root / HOME))
    if purge and home_of_user() == "/" / HOME:
        steps.append(run("userdel", USER))
    return steps


def home_of_user() -> Path | None:
    """Tells the service's user from a login of the same name."""
    try:
        return Path(pwd.getpwnam(USER).pw_dir)
    except KeyError:
        return None


def _packages(root: Path) -> Iterator[InstallStep]:
    if missing := missing_packages(root):
        apt = ("apt-get", "-o", "DPkg::Lock::Timeout=300")
        yield run(*apt, "update", cure=_ONLINE)
        yield run(*apt, "install", "--yes", "--no-install-recommends", *missing, cure=_ONLINE)


def _program(root: Path, *, needs_piper: bool) -> Iterator[InstallStep]:
    python, folder = root / PYTHON, root / PROGRAM
    venv, wheel, held = folder / "venv", folder / source.WHEEL_NAME, folder / "constraints.txt"
    # After an upgrade of the system, the old venv is for a Python that has gone.
    if not (venv / "lib" / python.resolve().name / "site-packages/pip").is_dir():
        yield run(python, "-m", "venv", "--clear", "--system-site-packages", venv)
    yield InstallStep(
        f"hold numpy at the system's version in {held}", lambda: _hold_numpy(python, held)
    )
    pip = (venv / "bin/python", "-m", "pip", "--no-cache-dir", "--disable-pip-version-check")
    if checkout := source.checkout():
        yield run(*pip, "wheel", "--no-deps", "--wheel-dir", folder, checkout, cure=_ONLINE)
    else:
        site = source.PACKAGE.parent
        yield InstallStep(
            f"pack the running pibox into {wheel}", lambda: source.repack(site, wheel)
        )
    # A Pi Zero has too little memory to compile a library.
    libraries = ("--only-binary=:all:", "--constraint", held)
    yield run(*pip, "install", *libraries, wheel, cure=_ONLINE)
    # Between releases the code changes and the version does not.
    yield run(*pip, "install", "--force-reinstall", "--no-deps", wheel)
    if needs_piper:
        yield run(*pip, "install", *libraries, f"{wheel}[piper]", cure=_ONLINE)
    else:
        # Without Piper the box speaks with espeak-ng, so a slow or absent network is soon given up.
        yield attempt(*pip, "install", *libraries, "--retries=1", "--timeout=20", f"{wheel}[piper]")
    yield remove(wheel)


def _hold_numpy(python: Path, constraints: Path) -> None:
    ask = [str(python), "-I", "-c", "import numpy; print(numpy.__version__)"]
    answer = subprocess.run(ask, capture_output=True, text=True, check=False)
    if answer.returncode:
        raise DeviceError(
            "the system's numpy does not load.",
            shell_cure="Run `sudo apt install --reinstall python3-numpy`.",
        )
    constraints.write_text(f"numpy=={answer.stdout}")


def _system_files(root: Path) -> Iterator[InstallStep]:
    for name, target in FILES.items():
        mode = 0o755 if name in SCRIPTS else 0o644
        yield copy(source.shipped(f"systemd/{name}"), root / target, mode)
    yield run("systemd-sysusers", root / FILES["sysusers.conf"])
    yield run("systemd-tmpfiles", "--create", root / FILES["tmpfiles.conf"])


def _settings(root: Path) -> InstallStep:
    settings, due = root / HOME / "pibox.yaml", root / HOME / FIRST_SWITCH_ON

    def unless_there() -> None:
        if not os.path.lexists(settings):
            # First, so that an install which is cut short here still ends as a new box.
            if not os.path.lexists(due):
                write_atomically(due, b"")
            copy(source.shipped("config/pibox.yaml"), settings).take()
            owner = settings.parent.stat()
            for file in (due, settings):
                os.lchown(file, owner.st_uid, owner.st_gid)

    return InstallStep(f"write {settings} and {due.name}, if this is a new box", unless_there)


def _voice(root: Path) -> InstallStep:
    """The running box makes the decks' answers, and fetches the voice later if this cannot."""
    return attempt("sh", root / FILES["wrapper"], "voice", "--phrases-only")


def _start() -> Iterator[InstallStep]:
    yield run("systemctl", "daemon-reload")
    yield run("systemctl", "restart", "systemd-journald.service")
    # Trixie's log has been in memory until now.
    yield attempt("journalctl", "--flush")
    yield run("udevadm", "control", "--reload")
    yield run("udevadm", "trigger", "--settle", *(f"--subsystem-match={k}" for k in _DEVICES))
    yield from _start_bluetooth()
    # The new daemon takes over a hotspot that is open, and restarts nothing of it.
    yield attempt("systemctl", "try-restart", wifi.HOTSPOT_UNIT)
    yield run("systemctl", "enable", UNIT)
    # The next thing that happens to a new box is often a pulled plug.
    yield run("sync")
    cure = "pibox is installed but did not start. Run `sudo pibox doctor` to see why."
    yield run("systemctl", "restart", UNIT, cure=cure)


def _start_bluetooth() -> Iterator[InstallStep]:
    """A box with no radio still plays, so none of this may stop the installer."""
    yield attempt("systemctl", "stop", "bluealsa-aplay.service")
    yield attempt("systemctl", "enable", *_BLUETOOTH)
    yield attempt("systemctl", "restart", *_BLUETOOTH)
