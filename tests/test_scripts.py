"""scripts/setup where it cannot install."""

import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ("bash", "dirname", "sed", "grep", "xargs", "echo", "awk", "cat", "cksum", "tee")


@pytest.fixture
def set_up_with(tmp_path):
    """Runs a copy of the script on a computer that has only these commands."""

    def set_up(**commands):
        shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
        (tmp_path / "pyproject.toml").touch()
        script = tmp_path / "scripts" / "setup"
        script.write_text(script.read_text().replace("/usr/bin/python3", "python3"))
        (folder := tmp_path / "bin").mkdir()
        for name in TOOLS:
            (folder / name).symlink_to(shutil.which(name))
        for name, body in commands.items():
            file = folder / name.replace("_", "-")
            file.write_text(f"#!/bin/sh\n{body}\n")
            file.chmod(0o755)
        command = [tmp_path / "scripts" / "demo", "--setup-only"]
        return subprocess.run(command, env={"PATH": str(folder)}, capture_output=True, text=True)

    return set_up


def test_without_the_rights_it_names_the_command_to_run(set_up_with):
    done = set_up_with(id="echo 1000", apt_get="exit 100", dpkg_query="exit 1")
    assert done.returncode == 1
    assert "you lack the rights" in done.stderr
    assert "sudo apt-get install libvlc5 vlc-plugin-base libvlc-bin libzbar0 " in done.stderr


def test_without_apt_it_names_this_systems_command(set_up_with):
    done = set_up_with(dnf="exit 0")
    assert done.returncode == 1
    assert "sudo dnf install python3" in done.stderr


def test_a_python_that_is_too_old_is_named(set_up_with):
    done = set_up_with(id="echo 0", env="exit 0", apt_get="exit 0", dpkg_query="echo installed")
    assert done.returncode == 1
    assert "pibox needs Python 3.11" in done.stderr
