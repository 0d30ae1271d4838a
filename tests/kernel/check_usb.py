"""USB devices on the real drivers, at an installed box. Each check goes on from the last."""

import re
import time

import pytest

from tests.kernel.box import AS_PIBOX, HOME, INSTALL, Box
from tests.kernel.check_appliance import CARDS
from tests.kernel.machine import PYTHON, Machine
from tests.kernel.usb_devices import (
    GAMEPAD,
    SCANNER,
    WIRED_BUZZ,
    WIRELESS_BUZZ,
    UsbDevices,
    big,
    buttons,
)

SETTINGS = b"camera: {source: none}\naudio: {buffer_ms: 500, clip_s: 3}\nvoice: {natural: false}\n"
KEYBOARD, BLUE = "QEMU USB Keyboard", 4
# Raspberry Pi OS has such a rule, which runs after the box's own.
LATER_RULE = b'SUBSYSTEM=="input", GROUP="input", MODE="0660"\n'
FLAGGED = b"""[Service]
ExecStart=
ExecStart=/opt/pibox/venv/bin/pibox run --appliance --keyboard QEMU
"""


@pytest.fixture(scope="module")
def box():
    with Machine() as machine:
        yield Box(machine)


@pytest.fixture(scope="module")
def usb(box):
    return UsbDevices(box.machine)


def node_of(box, name):
    found = box.machine.attempt(f"grep -l '{name}' /sys/class/input/event*/device/name").output
    return "".join(f"/dev/input/{node}" for node in re.findall(r"event\d+", found)[:1])


def until_open(box, name):
    box.until(lambda: is_open(box, name), f"{name} to be opened")
    box.until(lambda: is_grabbed(box, name), f"{name} to be taken")


def is_open(box, name):
    return node_of(box, name) in box.run(f"readlink /proc/{box.pid}/fd/* || true").split()


def is_grabbed(box, name):
    """Only one program can have it. So this asks only once the box is past that."""
    if f"{name} is in use" not in box.log():
        return False
    grab = f"import fcntl; fcntl.ioctl(open('{node_of(box, name)}'), 0x40044590, 1)"
    return "busy" in box.machine.attempt(f'python3 -S -c "{grab}"').output


def insist(box, action, words):
    """Emulation can stall for so long that a tap is a hold, or a scanner as slow as a person."""

    def is_done():
        action()
        return any(time.sleep(2) or words in box.log() for _ in range(15))

    pid = box.pid
    box.until(is_done, repr(words))
    assert box.pid == pid, "The daemon has crashed."


def while_frozen(box, *actions):
    pid = box.pid
    box.run(f"kill -STOP {pid}; until grep -q stopped /proc/{pid}/status; do sleep 0.1; done")
    for action in actions:
        action()
    box.run(f"kill -CONT {pid}")


def cubes(box):
    since_the_music = box.log().rpartition("the music plays")[2]
    return [int(seat) for seat in re.findall(r"Seat (\d+) takes cube", since_the_music)]


def as_the_service(box, command):
    join = f"echo $$ >/sys/fs/cgroup{box.unit('ControlGroup')}/cgroup.procs"
    return box.machine.attempt(f"{join}; nsenter --mount --target={box.pid} {AS_PIBOX} {command}")


def test_a_set_that_is_in_before_the_install_is_taken_by_hid_sony_and_then_by_the_box(box, usb):
    usb.plug("buzz", WIRED_BUZZ, port=1)
    box.machine.write(f"{HOME}/pibox.yaml", SETTINGS)
    # Emulation on a busy host can be slower than any Pi.
    patient = b"[Service]\nWatchdogSec=600\nTimeoutStartSec=1200\nTimeoutStopSec=300\n"
    box.machine.write("/etc/systemd/system/pibox.service.d/patient.conf", patient)
    box.machine.write("/etc/udev/rules.d/99-com.rules", LATER_RULE)
    assert "pibox is running" in box.run(INSTALL)
    assert "054C:0002" in box.run("ls /sys/bus/hid/drivers/sony")
    until_open(box, WIRED_BUZZ[0])


def test_devices_that_come_later_are_taken_but_for_a_keyboard(box, usb):
    for driver in ("usb-kbd", "usb-mouse"):
        box.machine.plug_in_qemus_own(driver)
    box.until(lambda: node_of(box, KEYBOARD) and node_of(box, "QEMU USB Mouse"), "QEMU's devices")
    box.run("udevadm settle")
    for port, (name, model) in enumerate({"pad": GAMEPAD, "scanner": SCANNER}.items(), 2):
        usb.plug(name, model, port)
        until_open(box, model[0])
    assert not is_open(box, KEYBOARD)


def test_a_press_takes_a_seat_beside_the_wired_ones_and_a_hold_makes_the_host(box, usb):
    for seat in (1, 2):
        insist(box, lambda seat=seat: box.tap(seat), f"Seat {seat} is in")
    spares = [("buzz", big(1)), ("buzz", big(2)), ("buzz", big(4)), ("pad", 0)]
    for seat, spare in enumerate(spares, 9):
        insist(box, lambda spare=spare: usb.tap(*spare), f"Seat {seat} is in")
    usb.tap("buzz", big(1) + BLUE, seconds=3.5)
    box.until_logged("That is now the host's button")


def test_a_scanned_card_starts_a_round_of_mixed_presses_and_the_last_handset_lights(box, usb):
    insist(box, lambda: usb.scan("scanner", CARDS[0]), "Round 1: the music plays")
    while_frozen(
        box,
        lambda: usb.tap("pad", 1),
        lambda: box.slap(2),
        lambda: usb.do(buttons("buzz", big(1), big(2)), ["wait", 0.1], buttons("buzz")),
        lambda: box.slap(1),
    )
    box.until_logged("Seat 11 is last")
    assert cubes(box) in ([12, 2, 9, 10, 1], [12, 2, 10, 9, 1])
    assert re.search("Seat (9 and Seat 10|10 and Seat 9) pressed too close together", box.log())
    box.until(lambda: usb.lit("buzz") == [4], "the fourth handset's lamp")
    assert box.run("cat /sys/class/leds/*::buzz?/brightness").split() == ["0", "0", "0", "1"]
    assert box.lit_seats() == []


def test_an_unplugged_set_is_named_and_has_its_lamp_and_host_again_in_another_port(box, usb):
    usb.unplug("buzz")
    box.until_logged("Seat 9, Seat 10 and Seat 11: your buttons are unplugged")
    usb.plug("buzz", WIRED_BUZZ, port=4)
    box.until(lambda: usb.lit("buzz") == [4], "the lamp to be lit again")
    insist(box, lambda: usb.tap("buzz", big(1) + BLUE), "Ode to Joy")


def test_a_press_counts_though_the_kernels_buffer_has_overflowed(box, usb):
    insist(box, lambda: usb.scan("scanner", CARDS[1]), "Round 2: the music plays")
    rattle = [buttons("buzz", big(2), *[big(2) + BLUE] * (at % 2)) for at in range(300)]
    while_frozen(box, lambda: usb.do(*rattle))
    box.until(lambda: cubes(box) == [10], "the press whose report was dropped")
    assert "fell behind" in box.log()
    usb.do(buttons("buzz"))


def test_a_wireless_set_has_seats_and_lamps_of_its_own(box, usb):
    usb.plug("wireless", WIRELESS_BUZZ, port=5)
    until_open(box, WIRELESS_BUZZ[0])
    assert "054C:1000" in box.run("ls /sys/bus/hid/drivers/sony")
    box.slap(1, 2)
    usb.tap("pad", 0)
    usb.tap("buzz", big(4))
    box.until(lambda: usb.lit("buzz") == [1], "the first handset's lamp")
    assert usb.lit("wireless") == []
    insist(box, lambda: usb.tap("wireless", big(3)), "Seat 8 is in")
    insist(box, lambda: usb.scan("scanner", CARDS[2]), "Round 3: the music plays")
    box.slap(1, 2)
    usb.tap("pad", 0)
    usb.do(buttons("buzz", big(1), big(2), big(4)), ["wait", 0.1], buttons("buzz"))
    box.until_logged("Seat 8 is last")
    box.until(lambda: usb.lit("wireless") == [3], "the wireless handset's lamp")
    assert usb.lit("buzz") == []


def test_the_sandbox_lets_in_these_and_no_more(box):
    def opens(node, how="<"):
        assert node
        return as_the_service(box, f"sh -c 'exec 3{how}{node}'").status == 0

    assert opens(node_of(box, KEYBOARD))
    assert not opens(node_of(box, GAMEPAD[0]), ">")
    assert box.run(f"stat -c '%U %a' {node_of(box, GAMEPAD[0])}") == "pibox 460"
    others = [node_of(box, name) for name in ("QEMU USB Mouse", "Power Button", "AT Translated")]
    assert not any(map(opens, [*others, "/dev/hidraw0", "/dev/uhid"]))
    found = as_the_service(box, "find /sys/devices -type f -writable").output
    writable = [line for line in found.splitlines() if "Permission denied" not in line]
    assert len(writable) == 8
    assert all(re.search(r"::buzz[1-4]/brightness$", line) for line in writable)
    print(f"\n{box.run('systemd-analyze security --threshold=25 pibox').splitlines()[-1]}")


def test_after_a_kill_the_lamp_is_out_and_the_seats_are_remembered(box, usb):
    box.machine.write("/etc/systemd/system/pibox.service.d/keyboard.conf", FLAGGED)
    box.run("systemctl daemon-reload")
    old = box.pid
    assert usb.lit("wireless") == [3]
    box.run(f"kill -KILL {old}")
    box.until(lambda: box.pid not in ("0", old), "a new daemon")
    assert usb.lit("wireless") == []
    box.until_logged("The last game goes on")
    until_open(box, WIRED_BUZZ[0])
    until_open(box, SCANNER[0])
    insist(box, lambda: usb.scan("scanner", CARDS[3]), "the music plays")
    usb.tap("buzz", big(2))
    box.until(lambda: cubes(box) == [10], "the second handset's seat")


def test_a_keyboard_that_is_asked_for_gives_seats_until_ctrl_c(box):
    until_open(box, KEYBOARD)
    seats = f"cat {HOME}/seats.json"
    assert KEYBOARD not in box.run(seats)
    box.machine.press_keys("j")
    box.until(lambda: KEYBOARD in box.run(seats), "the key's seat")
    insist(box, lambda: box.machine.press_keys("ctrl", "c"), "is yours again")
    box.until(lambda: not is_open(box, KEYBOARD), "the keyboard to be closed")


def test_the_polling_interval_is_the_one_that_the_device_asks_for(box):
    ask = "from pibox.devices.usb.nodes import *\n"
    ask += "for node in plugged_in(): print(node.name, node.interval_ns)"
    # QEMU's keyboard asks for 2 ** (7 - 1) frames of 125 µs.
    assert f"{KEYBOARD} 8000000" in box.run(f"cd /opt/checkout; {PYTHON} -c '{ask}'")
