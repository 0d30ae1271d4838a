"""The kinds of change that the installer makes. Each can be shown without being made."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from pibox.files.atomic import write_atomically
from pibox.model.errors import DeviceError

_AGAIN = "Put that right, and run the installer again."


class InstallStep(NamedTuple):
    text: str
    act: Callable[[], object]

    def take(self) -> None:
        try:
            self.act()
        except OSError as error:
            raise DeviceError(f"cannot {self.text} ({error.strerror or error}).", _AGAIN) from None


def run(*words: str | Path, cure: str = f"Its own words are above. {_AGAIN}") -> InstallStep:
    command = shlex.join(map(str, words))

    def act() -> None:
        # A caller's PYTHONPATH would make pip take the checkout for an installed package.
        environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
        environment["DEBIAN_FRONTEND"] = "noninteractive"
        if subprocess.run(words, env=environment, cwd="/", check=False).returncode:
            raise DeviceError(f"`{command}` failed.", shell_cure=cure)

    return InstallStep(f"run {command}", act)


def attempt(*words: str | Path) -> InstallStep:
    """Like `run`, for what the box can play without."""
    step = run(*words, cure="The installer goes on without it.")

    def act() -> None:
        try:
            step.act()
        except DeviceError as error:
            print(f"pibox: {error}", file=sys.stderr, flush=True)

    return step._replace(act=act)


def copy(source: Path, target: Path, mode: int = 0o644) -> InstallStep:
    def act() -> None:
        write_atomically(target, source.read_bytes())
        target.chmod(mode)

    return InstallStep(f"write {target}", act)


def remove(path: Path) -> InstallStep:
    def act() -> None:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)

    return InstallStep(f"remove {path}", act)
