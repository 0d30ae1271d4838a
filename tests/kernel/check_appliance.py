"""One box's life, from its install to its removal. Each check goes on from the last."""

import re
import time
from urllib.parse import quote

import pytest

from pibox.appliance.install.plan import FILES
from pibox.decks.format.deckfile import load_deck
from tests.kernel import peripherals, radios
from tests.kernel.box import AS_PIBOX, HOME, INSTALL, SETTINGS, Box
from tests.kernel.machine import Machine

CARDS = [song.card for song in load_deck("classics").songs]
KEPT_FILES = f"cd {HOME}; find pibox.yaml decks journal -type f | sort | xargs -d '\\n' sha256sum"


@pytest.fixture(scope="module")
def box():
    with Machine() as machine:
        yield Box(machine)


def may_write(box, folder):
    """As the daemon sees the files."""
    trial = f"nsenter --mount --target={box.pid} {AS_PIBOX} touch {folder}/.trial"
    return box.machine.attempt(trial).status == 0


def test_a_dry_run_changes_nothing(box):
    box.run("touch /run/before")
    assert "Would run systemctl enable pibox.service" in box.run(f"{INSTALL} --dry-run")
    assert box.run("find /etc /opt /usr/local /var/lib -newer /run/before") == ""


def test_one_command_leaves_a_box_that_runs_with_no_camera(box):
    assert "pibox is running" in box.run(INSTALL)
    assert box.unit("ActiveState") == "active"
    assert "Buttons: the guide is watching the free pins" in box.log()
    box.until_logged("I cannot see")
    assert "sound device" not in box.log()
    assert "<html" in box.run("busybox wget -qO- http://127.0.0.1:8080/")


def test_the_venv_uses_debians_numpy(box):
    found = box.run("/opt/pibox/venv/bin/python -c 'import numpy; print(numpy.__file__)'")
    assert found.startswith("/usr/lib/python3/dist-packages/")


def test_the_daemon_has_three_groups_and_no_privilege(box):
    assert set(box.run("id -Gn pibox").split()) == {"pibox", "gpio", "video", "audio"}
    assert box.run(f"ps -o user= {box.pid}") == "pibox"
    assert re.search(r"CapBnd:\s+0+\n", box.run(f"cat /proc/{box.pid}/status"))


def test_systemd_finds_no_fault_in_the_units(box):
    assert box.run("systemd-analyze verify pibox.service pibox-stick@sda1.service") == ""
    assert "network" not in box.unit("After").lower()
    score = box.run("systemd-analyze security --threshold=25 pibox.service").splitlines()[-1]
    print(f"\nsystemd-analyze verify: no complaint\nsystemd-analyze security: {score}")


def test_the_service_user_may_not_reboot_or_touch_a_unit(box):
    def may(action):
        call = "busctl call org.freedesktop.login1 /org/freedesktop/login1"
        return box.run(f"{AS_PIBOX} {call} org.freedesktop.login1.Manager Can{action}") == 's "yes"'

    assert (may("PowerOff"), may("Reboot")) == (True, False)
    refusal = box.machine.attempt(f"{AS_PIBOX} systemctl --no-ask-password restart pibox")
    assert re.search("Access denied|authentication required", refusal.output)


def test_players_join_and_a_card_starts_a_round(box):
    box.show(None)
    box.machine.write(f"{HOME}/pibox.yaml", SETTINGS.encode())
    box.restart_without_the_guide()
    assert "Buttons: gpiod on pinctrl-bcm2711" in box.log()
    box.tap(1, 2, 3, 4)
    box.until_logged("Seat 4 is in")
    box.play(CARDS[0], round_number=1)


def test_presses_made_while_the_daemon_is_frozen_keep_their_order(box):
    pid = box.pid
    box.run(f"kill -STOP {pid}; until grep -q stopped /proc/{pid}/status; do sleep 0.1; done")
    box.slap(3, 1, 4, 2)
    assert box.lit_seats() == []
    box.run(f"kill -CONT {pid}")
    box.until_logged("Seat 2 was last")
    assert re.findall(r"Seat (\d) takes cube (\d)", box.log()) == [
        ("3", "1"),
        ("1", "2"),
        ("4", "3"),
    ]
    assert box.lit_seats() == [2]


def test_the_game_resumes_after_a_power_cut(box):
    box.press_host()
    box.until_logged("Ode to Joy")
    box.play(CARDS[1], round_number=2)
    box.machine.cut_power()
    box.machine.switch_on()
    box.show(None)
    box.until_started()
    box.until_logged("The last game goes on, with Seat 1, Seat 2, Seat 3 and Seat 4")
    assert "Ode to Joy" in box.run("pibox history last")
    box.until_logged("A song was cut short")
    box.press_host()
    box.until_logged("Round 2: the music plays")


def test_a_working_daemon_is_left_alone(box):
    pid, restarts = box.pid, box.unit("NRestarts")
    assert box.unit("WatchdogUSec") == "30s"
    time.sleep(45)
    assert (box.pid, box.unit("NRestarts")) == (pid, restarts)


def test_the_watchdog_restarts_a_hung_daemon_and_its_lamp_goes_out(box):
    box.slap(4, 3, 2)
    box.until(lambda: box.lit_seats() == [1], "the last seat's lamp")
    hung = box.pid
    box.run(f"kill -STOP {hung}")
    box.until_started(instead_of=hung)
    assert "Watchdog timeout" in box.run("journalctl --boot --unit=pibox")
    box.until_logged("The last game goes on")
    assert box.lit_seats() == []


@pytest.mark.parametrize("signal", ["TERM", "KILL"])
def test_the_game_goes_on_after_a_signal(box, signal):
    old = box.pid
    box.run(f"kill -{signal} {old}")
    box.until_started(instead_of=old)
    box.until_logged("The last game goes on")


def test_the_doctor_finds_no_fault(box):
    assert "gpiod on pinctrl-bcm2711" in box.run("pibox doctor")


def test_under_sudo_pibox_reaches_a_closed_home_folder(box):
    box.run("mkdir -m700 /home/maker; chown nobody /home/maker")
    box.machine.write("/home/maker/party.csv", b"title,artist,year\nWaterloo,ABBA,1974\n")
    box.run(f"cd /home/maker; pibox deck import party.csv -o {HOME}/decks/party.yaml")
    assert box.run(f"stat -c %U {HOME}/decks/party.yaml") == "pibox"


@pytest.mark.parametrize("file_system", ["vfat", "exfat", "ntfs"])
def test_a_stick_is_mounted_where_the_daemon_can_write(box, file_system, tmp_path):
    stick = peripherals.make_stick(box, tmp_path / "stick.img", file_system)
    box.machine.plug_in(stick)
    box.until(lambda: peripherals.is_mounted(box), "the stick to be mounted")
    assert may_write(box, peripherals.MOUNT)
    box.machine.pull_out()
    box.until(lambda: box.run("ls /run/pibox-stick") == "", "the stick's folder to go")


def test_a_stick_that_was_in_before_the_daemon_started_can_be_written_too(box, tmp_path):
    box.machine.plug_in(peripherals.make_stick(box, tmp_path / "stick.img", "vfat"))
    box.until(lambda: peripherals.is_mounted(box), "the stick to be mounted")
    box.run("systemctl restart pibox")
    assert may_write(box, peripherals.MOUNT)
    box.run("mkdir -m777 /srv/open")
    assert not may_write(box, "/srv/open")
    box.machine.pull_out()


def test_a_sticks_song_is_imported_and_its_card_is_written_back(box, tmp_path):
    stick = peripherals.make_stick(box, tmp_path / "stick.img", "vfat", song="ABBA - SOS.wav")
    box.machine.plug_in(stick)
    box.until_logged("Songs found on the stick: 1")
    box.until_logged("The cards are on the stick")
    assert box.run(f"head -qc5 {peripherals.MOUNT}/pibox-cards/*.pdf").startswith("%PDF-")
    box.machine.pull_out()


def test_a_wifi_code_joins_a_network_and_its_password_is_in_no_log(box):
    radios.fit(box)
    radios.start_router(box)
    box.until_logged("I have opened my own Wi-Fi")
    box.set_host(down=True)
    # Read as it stands, this password is wrong, and the box must try its other reading.
    box.show(f"WIFI:T:WPA;S:{radios.SSID};P:{quote(radios.PASSWORD)};;")
    box.until_logged("Joining the Wi-Fi")
    box.set_host(down=False)
    box.show(None)
    box.until_logged(f"My address is {radios.AT_HOME}")
    assert box.run("nmcli -g NAME connection show --active | grep pibox") == "pibox\\: Friends"
    assert "horse" not in box.run("journalctl --all")


def test_an_upgrade_brings_new_code_and_keeps_decks_settings_and_games(box):
    box.run("systemctl stop pibox")
    kept = box.run(KEPT_FILES)
    box.run("echo '# newer' >>/opt/checkout/pibox/__init__.py; systemctl start pibox")
    old = box.pid
    box.run(INSTALL)
    # The installed copy can install itself, with the clone gone.
    box.run("mv /opt/checkout/pibox /opt/away; pibox install; mv /opt/away /opt/checkout/pibox")
    assert box.run("tail -n1 /opt/pibox/venv/lib/*/site-packages/pibox/__init__.py") == "# newer"
    assert box.pid != old
    box.until_logged("The last game goes on")
    assert box.run(KEPT_FILES) == kept


def test_the_long_hold_switches_the_machine_off(box):
    box.press_host(6)
    assert box.machine.wait_until_off() == 0
    assert "Power down" in box.machine.console
    box.machine.switch_on()
    box.until_started()
    assert "System is powering down" in box.run("journalctl --boot=-1 --unit=systemd-logind")


def test_the_sandbox_lets_in_a_camera_that_comes_later_and_keeps_out_a_disk(box):
    def opens(device):
        join = f"echo $$ >/sys/fs/cgroup{box.unit('ControlGroup')}/cgroup.procs"
        return box.machine.attempt(f"{join}; exec 3<{device}").status == 0

    box.run("modprobe vivid; udevadm settle")
    assert (opens("/dev/video0"), opens("/dev/vda")) == (True, False)


def test_a_usb_disk_that_the_system_has_mounted_is_left_alone(box, tmp_path):
    box.machine.plug_in(peripherals.make_stick(box, tmp_path / "stick.img", "ext4"))
    box.until(lambda: peripherals.is_mounted(box), "the stick to be mounted")
    box.run("systemctl stop pibox-stick@sda; mount /dev/sda /media")
    box.run("systemctl start pibox-stick@sda")
    assert not peripherals.is_mounted(box)
    box.run("umount /media")
    box.machine.pull_out()


def test_uninstalling_keeps_the_games_and_purging_does_not(box):
    kept = box.run(KEPT_FILES)
    box.run("pibox install --uninstall")
    for path in (*FILES.values(), "opt/pibox"):
        box.run(f"test ! -e /{path}")
    assert box.machine.attempt("pgrep --uid pibox").status == 1
    assert box.run(KEPT_FILES) == kept
    box.run(f"{INSTALL} --uninstall --purge; test ! -e {HOME}")
    assert box.machine.attempt("id pibox").status == 1
