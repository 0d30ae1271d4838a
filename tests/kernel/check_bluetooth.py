"""Two phones and an installed box, with real BlueZ. Each check goes on from the last."""

import json
import re

import pytest
from bumble import core

from pibox.appliance.install.plan import FILES
from tests.kernel.box import HOME, INSTALL, SETTINGS, Box
from tests.kernel.machine import Machine
from tests.kernel.phone import BOX, PACKETS_A_SECOND, NoKey, Phone

PORTS = ("radio0", "clock0", "radio1", "clock1")
ADAPTER = "org.bluez /org/bluez/hci0 org.bluez.Adapter1"
LOUDSPEAKER, DEVICE_CLASS = 0x0414, 0x1FFC
OPEN = "choose pibox"


@pytest.fixture(scope="module")
def box():
    with Machine(ports=PORTS) as machine:
        # On a busy host, a second of the guest's own time can take half a minute.
        yield Box(machine, patience_s=2400)


@pytest.fixture(scope="module")
def anna():
    return Phone("Anna")


@pytest.fixture(scope="module")
def ben():
    return Phone("Ben")


def fit_radios(box):
    """One is the box's adapter. The kernel gives it only 2 s to answer, hence the tries."""
    for _ in range(10):
        fitted = box.machine.attempt(
            f"""modprobe hci_vhci; systemctl stop radios || true; rm -f /tmp/bt-server-*
            systemd-run --unit=radios --collect --property=CPUSchedulingPolicy=fifo btvirt -s -l1
            until [ -S /tmp/bt-server-bredrle ]; do sleep 0.2; done
            timeout 20 sh -c 'until hciconfig hci0 | grep -qi {BOX}; do sleep 1; done'"""
        )
        if fitted.status == 0:
            return
    raise AssertionError(f"The simulated adapter never came up: {fitted.output}")


def switch_on(box, *phones):
    for number, phone in enumerate(phones):
        radio, clock = f"radio{number}", f"clock{number}"
        box.run(
            f"""cd /dev/virtio-ports; checks=/opt/checkout/tests/kernel/guest
            systemd-run socat $PWD/{radio} UNIX-CONNECT:/tmp/bt-server-bredrle
            systemd-run python3 -S $checks/metronome.py {PACKETS_A_SECOND} $PWD/{clock}"""
        )
        phone.switch_on(box.machine.ports[radio], box.machine.ports[clock])


def status(box):
    """What the box tells the doctor."""
    answer = box.machine.attempt(f"socat -u UNIX-CONNECT:{HOME}/status.sock -")
    return json.loads(answer.output)["bluetooth"] if answer.status == 0 else {}


def until_status(box, **wanted):
    box.until(lambda: wanted.items() <= status(box).items(), f"Bluetooth's status to be {wanted}")


def is_closed(box):
    modes = box.run(f"busctl get-property {ADAPTER} Pairable Discoverable")
    return modes.split() == ["b", "false"] * 2


def ask_to_pair(box, answer=OPEN):
    before = box.log().count(answer)
    box.show("PB1C/PAIR-PHONE")
    box.until(lambda: box.log().count(answer) > before, repr(answer))
    box.show(None)


def refusal(phone, **options):
    """What the phone did not get: a connection, or a key. None if it has linked."""
    try:
        phone.link(**options)
    except core.ConnectionError:
        return "connection"
    except NoKey:
        return "key"
    return None


def uptime_s(box):
    return float(box.run("cat /proc/uptime").split()[0])


def wait(box, seconds):
    """By the guest's clock."""
    box.run(f"sleep {seconds}")


def rounds(box):
    return re.findall(r"Round (\d+): the music", box.log())


def test_a_box_with_no_adapter_has_no_fault_until_someone_asks_to_pair(box):
    assert "pibox is running" in box.run(INSTALL)
    box.run("apt-get install --yes --no-install-recommends bluez-test-tools socat")
    box.show(None)
    box.machine.write(f"{HOME}/pibox.yaml", f"{SETTINGS}music: outside\n".encode())
    box.restart_without_the_guide()
    until_status(box, trouble="no_adapter")
    assert "cannot use Bluetooth" not in box.log()
    assert "pcm_bluealsa" not in box.run(f"cat /proc/{box.pid}/maps")
    ask_to_pair(box, "This box has no Bluetooth adapter")


def test_an_adapter_that_comes_later_is_a_speaker_and_nothing_else(box):
    fit_radios(box)
    until_status(box, trouble=None, name="pibox")
    profiles = box.run(f"busctl get-property {ADAPTER} UUIDs")
    assert ("0000110b" in profiles, "0000110a" in profiles) == (True, False)
    assert box.run("systemctl show --value --property=ActiveState bluealsa-aplay") == "inactive"


def test_a_blocked_radio_is_named_and_is_freed_when_bluez_starts(box):
    box.run("rfkill block bluetooth")
    until_status(box, trouble="blocked")
    box.run("systemctl restart bluetooth")
    until_status(box, trouble=None)


def test_a_phone_can_neither_see_nor_pair_until_someone_asks(box, anna, ben):
    switch_on(box, anna, ben)
    box.until(lambda: is_closed(box), "the adapter to be closed")
    assert BOX not in anna.look_around()
    assert refusal(anna)


def test_the_box_shows_as_a_loudspeaker_for_two_minutes(box, anna):
    asked_s = uptime_s(box)
    ask_to_pair(box)
    assert anna.look_around()[BOX] & DEVICE_CLASS == LOUDSPEAKER
    until_status(box, pairing_s=0)
    box.until(lambda: is_closed(box), "the adapter to be closed")
    assert uptime_s(box) - asked_s >= 120
    assert refusal(anna)


def test_a_box_that_crashes_while_pairing_is_open_lets_nobody_in(box, anna):
    ask_to_pair(box)
    old = box.pid
    box.run(f"kill -KILL {old}")
    assert refusal(anna)
    box.until_started(instead_of=old)
    until_status(box, trouble=None, pairing_s=0)
    box.until(lambda: is_closed(box), "the adapter to be closed")


def test_a_phone_pairs_and_the_box_closes_behind_it(box, anna):
    ask_to_pair(box)
    anna.link()
    box.until_logged("Anna is linked")
    until_status(box, pairing_s=0, paired=["Anna"])
    anna.leave()
    box.until_logged("The phone has left")


@pytest.mark.parametrize("bonding", [True, False])
def test_a_stranger_who_gets_a_connection_is_still_refused(box, ben, bonding):
    """The kernel refuses a lasting key. For a passing one it asks the box's agent."""
    box.run("hciconfig hci0 pscan")
    assert refusal(ben, bonding=bonding) == "key"
    assert status(box)["paired"] == ["Anna"]


def test_a_paired_phone_comes_back_unasked_and_the_next_djs_takes_over(box, anna, ben):
    anna.link()
    until_status(box, linked="Anna")
    ask_to_pair(box)
    with ben.second_in_line(anna):
        ben.link()
        until_status(box, linked="Ben")
        box.until(lambda: not anna.is_connected, "the first phone to be sent away")
        ben.leave()
    anna.link()
    until_status(box, linked="Anna")


@pytest.mark.parametrize("unit", ["bluealsa", "bluetooth"])
def test_the_phone_is_called_back_after_a_crash(box, anna, unit):
    box.run(f"systemctl kill --signal=KILL {unit}")
    box.until(lambda: box.run(f"systemctl show -P NRestarts {unit}") == "1", f"{unit} to restart")
    streams = "busctl tree --list org.bluealsa"
    box.until(lambda: "a2dpsnk/source" in box.machine.attempt(streams).output, "a new stream")
    until_status(box, trouble=None, linked="Anna")
    box.until(lambda: is_closed(box), "the adapter to be closed")


def test_the_phone_is_called_back_after_a_power_cut(box, anna):
    box.run("sync")
    box.machine.cut_power()
    box.machine.switch_on(own_time=True)
    box.show(None)
    fit_radios(box)
    switch_on(box, anna)
    box.until_logged("Anna is linked")


def test_a_track_opens_a_round_and_is_named_only_at_the_reveal(box, anna):
    box.tap(1, 2, 3)
    box.until_logged("Seat 3 is in")
    anna.play("Ode to Joy", "Ludwig van Beethoven")
    box.until(lambda: rounds(box) == ["1"], "a round")
    box.slap(2, 1)
    box.until_logged("Seat 3 is last")
    assert "Ode to Joy" not in box.run("journalctl --boot --all")
    box.press_host()
    box.until_logged("Ode to Joy")
    assert "1824" in box.log()


def test_the_daemon_stays_within_170_mb(box):
    def megabytes(unit):
        group = box.run(f"systemctl show -P ControlGroup {unit}")
        each = f"for pid in $(cat /sys/fs/cgroup{group}/cgroup.procs)"
        sizes = box.run(f"{each}; do cat /proc/$pid/smaps_rollup || true; done")
        return sum(map(int, re.findall(r"^Pss: +(\d+)", sizes, re.M))) * 1024 / 1e6

    box.until_logged("The table screen is at")
    sizes = {unit: round(megabytes(unit)) for unit in ("pibox", "bluetooth", "bluealsa")}
    print(f"\nPSS in MB while a phone plays: {sizes}")
    assert 0 < sizes["pibox"] <= 170


def test_a_pause_opens_no_round(box, anna):
    anna.pause()
    wait(box, 4)
    anna.resume()
    wait(box, 4)
    assert rounds(box) == ["1"]


def test_the_phones_volume_keys_reach_bluealsa(box, anna):
    stream = f"/org/bluealsa/hci0/dev_{anna.address.replace(':', '_')}/a2dpsnk/source"
    ask = f"busctl get-property org.bluealsa {stream} org.bluealsa.PCM1 SoftVolume Volume"
    anna.set_volume(64)

    def is_scaled():
        _, is_soft, _, volume = box.run(ask).split()
        # BlueALSA keeps it in decibels, and rounds on the way back.
        return is_soft == "true" and int(volume) >> 8 in (63, 64)

    box.until(is_scaled, "the volume to be halved")


def test_a_phone_that_leaves_mid_round_wedges_nothing(box, anna):
    anna.pause()
    wait(box, 2)
    anna.play("Lantern 빛", "Alba Ørn", hertz=660)
    box.until(lambda: rounds(box) == ["1", "2"], "a second round")
    anna.leave()
    box.until_logged("The phone has left")
    box.slap(3, 2)
    box.until_logged("Seat 1 is last")
    box.press_host()
    box.until_logged("Lantern 빛")
    assert "Alba Ørn" in box.log()
    anna.link()
    until_status(box, linked="Anna")
    anna.play("Third", "Alba Ørn", hertz=550)
    box.until(lambda: rounds(box) == ["1", "2", "3"], "a third round")
    anna.leave()


def test_uninstalling_gives_bluez_and_bluealsa_their_own_settings_back(box):
    box.run("pibox install --uninstall")
    for path in FILES.values():
        box.run(f"test ! -e /{path}")
    running = box.run("ps -o args= -C bluetoothd,bluealsa")
    assert ("pibox" in running, "a2dp-source" in running) == (False, True)
