"""The installer in a scratch root, with no real tool on PATH. tests/kernel runs it for real."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from pibox import __version__
from pibox.appliance.install import source
from pibox.appliance.install.installer import install, install_in_image
from pibox.appliance.install.packages import NEEDED, ON_A_PI
from pibox.appliance.install.plan import FILES, HOME, PROGRAM
from pibox.files import paths
from pibox.model.errors import DeviceError, PiboxError
from tests.command import run

CHECKOUT = Path(__file__).parents[2]
TOOLS = "apt-get dpkg-query systemctl systemd-sysusers systemd-tmpfiles udevadm userdel sync sh"
TOOLS += " journalctl"


class Pi:
    def __init__(self, folder):
        self.root, self.tools = folder / "root", folder / "tools"
        self.packages, self._calls = folder / "packages", folder / "calls"
        for path in (self.root / "run/systemd/system", self.root / "usr/bin", self.tools):
            path.mkdir(parents=True)
        self.packages.touch()
        self._calls.touch()
        for name in TOOLS.split():
            self._stand_in(self.tools / name)
        self.get_python("3.11")

    def get_python(self, version):
        self._stand_in(self.root / f"usr/bin/python{version}")
        (self.root / "usr/bin/python3").unlink(missing_ok=True)
        (self.root / "usr/bin/python3").symlink_to(f"python{version}")

    def install(self, **options):
        """Gives the calls that it made."""
        self._calls.write_text("")
        install(self.root, **options)
        return self.calls

    @property
    def calls(self):
        return self._calls.read_text()

    def files(self, folder=""):
        found = [path for path in (self.root / folder).rglob("*") if path.is_file()]
        return {path: (path.read_bytes(), path.stat().st_mode) for path in found}

    def play(self):
        for name in ("pibox.yaml", "decks/party.yaml", "journal/00000001.jsonl"):
            (self.root / HOME / name).parent.mkdir(exist_ok=True)
            (self.root / HOME / name).write_text(f"my own {name}")
        return self.files(HOME)

    def _stand_in(self, path):
        program = Path(__file__).with_name("standin_system.py").read_text()
        path.write_text(f"#!{Path(sys.executable).resolve()} -S\n{program}")
        path.chmod(0o755)


@pytest.fixture
def pi(tmp_path, monkeypatch):
    pi = Pi(tmp_path)
    monkeypatch.setenv("PATH", str(pi.tools))
    monkeypatch.setenv("SCRATCH_ROOT", str(pi.root))
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    set_users_home(monkeypatch, None)
    umask = os.umask(0o077)
    yield pi
    os.umask(umask)


def set_users_home(monkeypatch, home):
    for module in ("installer", "plan"):
        monkeypatch.setattr(f"pibox.appliance.install.{module}.home_of_user", lambda: home)


def test_every_shipped_file_is_installed_for_all_to_read(pi):
    pi.install()
    assert FILES.keys() == {path.name for path in (CHECKOUT / "systemd").iterdir()}
    for name, target in FILES.items():
        shipped, installed = CHECKOUT / "systemd" / name, pi.root / target
        assert installed.read_bytes() == shipped.read_bytes()
        assert installed.stat().st_mode & 0o777 == (0o755 if os.access(shipped, os.X_OK) else 0o644)
    example = (CHECKOUT / "config/pibox.yaml").read_text()
    assert (pi.root / HOME / "pibox.yaml").read_text() == example


def test_only_a_new_box_is_due_its_first_switch_on(pi, monkeypatch):
    monkeypatch.setenv("PIBOX_HOME", str(pi.root / HOME))
    pi.install()
    assert paths.first_switch_on_file().read_bytes() == b""
    paths.first_switch_on_file().unlink()
    pi.install()
    assert not paths.first_switch_on_file().exists()


def test_an_image_gets_the_same_files_and_nothing_is_started(pi, monkeypatch):
    shutil.rmtree(pi.root / "run")
    install_in_image(pi.root)
    assert [call for call in pi.calls.splitlines() if call.startswith(("systemctl", "udev"))] == [
        "systemctl enable bluetooth.service bluealsa.service pibox.service"
    ]
    files = pi.files()
    (pi.root / "run/systemd/system").mkdir(parents=True)
    pi.install()
    assert pi.files() == files
    monkeypatch.setenv("FAILING", "[piper]")
    with pytest.raises(DeviceError, match="piper"):
        install_in_image(pi.root)


def test_all_is_on_the_disk_before_the_service_starts(pi):
    assert pi.install().splitlines()[-3:] == [
        "systemctl enable pibox.service",
        "sync",
        "systemctl restart pibox.service",
    ]


def test_pip_may_not_replace_debians_numpy_or_compile(pi):
    assert "--only-binary=:all: --constraint /opt/pibox/constraints.txt" in pi.install()
    assert (pi.root / PROGRAM / "constraints.txt").read_text() == "numpy==1.24.2\n"


@pytest.mark.parametrize("is_pi_os", [False, True])
def test_only_raspberry_pi_os_is_asked_for_its_own_packages(pi, is_pi_os):
    if is_pi_os:
        (pi.root / "etc").mkdir()
        (pi.root / "etc/rpi-issue").touch()
    pi.install()
    assert pi.packages.read_text().split() == [*NEEDED, *ON_A_PI * is_pi_os]


def test_a_box_gets_every_package_that_a_laptop_needs():
    lines = (CHECKOUT / "scripts/packages/play.txt").read_text().splitlines()
    names = [words for line in lines if (words := line.partition("#")[0].split())]
    assert [words for words in names if not set(words) & set(NEEDED)] == []


def test_a_library_under_its_trixie_name_is_not_missing(pi):
    pi.packages.write_text(" ".join(NEEDED).replace("libzbar0", "libzbar0t64"))
    assert "apt-get" not in pi.install()


def test_a_second_run_ends_as_the_first_did_and_needs_no_apt(pi):
    pi.install()
    before = pi.files()
    calls = pi.install()
    assert pi.files() == before
    assert "apt-get" not in calls
    assert "-m venv" not in calls


def test_an_upgrade_renews_the_program_and_keeps_decks_settings_and_games(pi):
    pi.install()
    own = pi.play()
    unit = pi.root / FILES["pibox.service"]
    unit.write_text("an older unit")
    assert "install --force-reinstall --no-deps" in pi.install()
    assert unit.read_text() == (CHECKOUT / "systemd/pibox.service").read_text()
    assert pi.files(HOME) == own


def test_a_newer_python_gets_a_new_venv(pi):
    pi.install()
    pi.get_python("3.13")
    assert "-m venv --clear --system-site-packages /opt/pibox/venv" in pi.install()


def test_an_upgrade_with_no_network_leaves_the_box_playing(pi, monkeypatch):
    pi.install()
    before = pi.files()
    monkeypatch.setenv("FAILING", "wheel")
    with pytest.raises(DeviceError, match="Check that the Pi is online"):
        pi.install()
    assert "systemctl" not in pi.calls
    assert pi.files() == before


def test_a_service_that_does_not_start_points_to_the_doctor(pi, monkeypatch):
    monkeypatch.setenv("FAILING", "restart pibox")
    with pytest.raises(DeviceError, match="Run `sudo pibox doctor`"):
        pi.install()


def test_a_file_that_cannot_be_written_is_named(pi):
    (pi.root / "etc").touch()
    with pytest.raises(DeviceError, match=r"cannot write .*/pibox\.service"):
        pi.install()


@pytest.mark.parametrize("options", [{}, {"uninstall": True}, {"uninstall": True, "purge": True}])
def test_a_dry_run_changes_nothing_and_shows_the_steps_of_a_real_one(pi, capsys, options):
    if options:
        pi.install()
    capsys.readouterr()
    before = pi.files()
    assert pi.install(dry_run=True, **options) == ""
    assert pi.files() == before
    *shown, _ = capsys.readouterr().out.splitlines()
    pi.install(**options)
    taken = [line for line in capsys.readouterr().out.splitlines() if line.startswith("[")]
    assert [line.partition(" ")[2] for line in shown] == [line.partition(" ")[2] for line in taken]


def test_uninstalling_leaves_only_decks_settings_and_games_and_can_be_repeated(pi):
    bare = pi.files()
    pi.install()
    own = pi.play()
    assert pi.install(uninstall=True).startswith("systemctl disable --now pibox.service")
    assert "disable" not in pi.install(uninstall=True)
    assert pi.files() == bare | own


def test_purging_takes_those_and_the_user_too(pi, monkeypatch):
    bare = pi.files()
    pi.install()
    pi.play()
    set_users_home(monkeypatch, "/" / HOME)
    assert "userdel pibox" in pi.install(uninstall=True, purge=True)
    assert pi.files() == bare


def test_purge_alone_is_refused(pi):
    with pytest.raises(PiboxError, match="--purge goes with --uninstall"):
        pi.install(purge=True)
    assert pi.calls == ""


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda pi, patch: patch.setattr(os, "geteuid", lambda: 1000), "with sudo"),
        (lambda pi, patch: shutil.rmtree(pi.root / "run"), "pibox demo"),
        (lambda pi, patch: (pi.tools / "apt-get").unlink(), "pibox demo"),
        (lambda pi, patch: set_users_home(patch, Path("/home/pibox")), "a login has it"),
        (lambda pi, patch: patch.setattr(sys, "maxsize", 2**31 - 1), r"Lite \(64-bit\)"),
    ],
)
def test_an_unfit_system_is_told_why_and_left_alone(pi, monkeypatch, spoil, words):
    spoil(pi, monkeypatch)
    before = pi.files()
    with pytest.raises(DeviceError, match=words):
        pi.install()
    assert (pi.calls, pi.files()) == ("", before)


def test_the_script_and_the_command_show_one_plan_and_the_script_needs_no_library():
    script = [sys.executable, "-S", "-m", "pibox.appliance.install", "--dry-run"]
    shown = subprocess.run(script, cwd=CHECKOUT, capture_output=True, text=True, check=True).stdout
    assert shown.endswith("Would run systemctl restart pibox.service\nNothing was changed.\n")
    assert run("install", "--dry-run").output == shown


def test_an_installed_copy_is_packed_again_without_what_pip_added(tmp_path):
    info = f"pibox-{__version__}.dist-info"
    kept = ["pibox/__init__.py", "pibox/data/systemd/stick", f"{info}/METADATA"]
    names = [*kept, "pibox/__pycache__/a.pyc", f"{info}/INSTALLER", "../bin/pibox"]
    for name in names:
        (tmp_path / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "site" / name).write_text(name)
    (tmp_path / "site" / info / "RECORD").write_text("".join(f"{name},,\n" for name in names))
    source.repack(tmp_path / "site", tmp_path / "new.whl")
    with zipfile.ZipFile(tmp_path / "new.whl") as wheel:
        assert wheel.namelist() == [*kept, f"{info}/RECORD"]
        record = wheel.read(f"{info}/RECORD").decode().splitlines()
        assert [line.split(",")[0] for line in record] == wheel.namelist()


def test_a_copy_with_no_list_of_files_points_to_the_script(tmp_path):
    with pytest.raises(DeviceError, match="sudo scripts/install"):
        source.repack(tmp_path, tmp_path / "new.whl")


def test_an_upgrade_from_a_box_with_no_bluetooth_sets_that_up(pi):
    pi.install()
    for name, target in FILES.items():
        if name.startswith("blue"):
            (pi.root / target).unlink()
    pi.packages.write_text(" ".join(name for name in NEEDED if "bluez" not in name))
    calls = pi.install().splitlines()
    assert calls[1].endswith("--no-install-recommends bluez bluez-alsa-utils")
    assert "--profile=a2dp-sink\n" in (pi.root / FILES["bluealsa.service.conf"]).read_text()
    order = (
        "daemon-reload",
        "stop bluealsa-aplay.service",
        "restart bluetooth.service bluealsa.service",
        "restart pibox.service",
    )
    places = [calls.index(f"systemctl {each}") for each in order]
    assert places == sorted(places)


def test_an_upgrade_gives_an_open_hotspot_its_new_unit(pi):
    pi.install()
    calls = pi.install()
    assert calls.index("daemon-reload") < calls.index("try-restart pibox-hotspot.service")


def test_bluetooth_that_does_not_start_is_named_and_stops_nothing(pi, monkeypatch, capsys):
    monkeypatch.setenv("FAILING", "restart bluetooth")
    assert pi.install().endswith("systemctl restart pibox.service\n")
    assert "bluealsa.service` failed. The installer goes on" in capsys.readouterr().err


def test_uninstalling_gives_bluetooth_its_own_settings_back_once(pi):
    pi.install()
    calls = pi.install(uninstall=True)
    assert calls.index("daemon-reload") < calls.index("try-restart bluetooth.service bluealsa")
    assert "bluetooth" not in pi.install(uninstall=True)


@pytest.mark.parametrize("failing", ["[piper]", "/usr/local/bin/pibox voice --phrases-only"])
def test_a_natural_voice_that_cannot_be_had_stops_nothing(pi, monkeypatch, capsys, failing):
    monkeypatch.setenv("FAILING", failing)
    assert pi.install().splitlines()[-1] == "systemctl restart pibox.service"
    errors = capsys.readouterr().err
    assert failing in errors
    assert "The installer goes on without it." in errors
