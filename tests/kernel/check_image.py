"""The image, from its build to an evening in 416 MB. Each check goes on from the last."""

import json
import re
import subprocess
import time

import numpy as np
import pytest

from pibox.appliance.image import disk
from pibox.appliance.install import sound
from pibox.devices.sound.natural.choice import choose
from pibox.devices.sound.phrasebook import Phrasebook
from pibox.files.cached import read_cached
from pibox.model.settings import Settings
from tests.kernel import card, lite
from tests.kernel.box import HOME, SETTINGS, Box
from tests.kernel.cache import CHECKOUT, output, run

SONGS = 300
# Its name puts it before the stick's deck, so its answers are made first.
DECK = """format: 1
name: Party
songs:
  - {title: Rain, artist: Alba, year: 1984, card: PB1SAAAAAAAAAA, file: rain.mp3}
  - {title: Sun, artist: Bo, year: 1999, card: PB1SBBBBBBBBBB, file: rain.mp3}
"""
CARDS = re.findall(r"card: (\w+)", DECK)
# As they are spelt for the voice.
ANSWERS = ("Rain, by Alba, 19 84.", "Sun, by Bo, 19 99.")
IDENTITY = (
    "cat /etc/machine-id /etc/ssh/ssh_host_ed25519_key.pub; cksum </var/lib/systemd/random-seed"
)
# Only the shell's own commands, since each new process is dear under emulation.
GAUGE = b"""exec 3<> <(:)
while :; do
    { read; read; read _ kb _; } </proc/meminfo
    echo "$kb" >>/run/available
    read -t 0.25 -u 3
done
"""
PASSWORD_HASH = "$5$0123456789$" + "a" * 43
# As Imager 2 writes it for an owner who calls both the box and the login pibox, but for one key:
# Debian's cloud-init would not give Imager's `passwd:` to a user who exists.
USER_DATA = f"""#cloud-config
hostname: pibox
manage_etc_hosts: true
user:
  name: pibox
  shell: /bin/bash
  lock_passwd: false
  hashed_passwd: "{PASSWORD_HASH}"
  ssh_authorized_keys:
    - "ssh-ed25519 {"A" * 68} owner"
  sudo: null
runcmd:
  - [ sh, -c, "echo 'pibox ALL=(ALL) NOPASSWD:ALL' >/etc/sudoers.d/010_pibox-nopasswd" ]
"""


@pytest.fixture(scope="module")
def image():
    return card.build_image()


@pytest.fixture(scope="module")
def root(image):
    with card.mounted(image) as root:
        yield root


@pytest.fixture
def book(root, monkeypatch):
    """The phrasebook as it is in the image."""
    monkeypatch.setenv("PIBOX_HOME", f"{root}{HOME}")
    return Phrasebook(choose(Settings().voice, "en"))


@pytest.fixture(scope="module")
def box(image):
    with card.ArmMachine(image) as machine:
        # A second of the guest's own time can take half a minute.
        yield Box(machine, patience_s=3600)


@pytest.fixture(scope="module")
def song(tmp_path_factory):
    file = tmp_path_factory.mktemp("song") / "song.mp3"
    run("ffmpeg", "-f", "lavfi", "-i", "sine=440:d=20", "-ac", "2", "-id3v2_version", "0", file)
    return file.read_bytes()


@pytest.fixture(scope="module")
def first_identity():
    return []


def wait_long(box, condition, what):
    """Asking often would take the guest's time from the work."""
    box.until(lambda: condition() or time.sleep(10), what)


def start_gauge(box):
    box.machine.write("/run/gauge", GAUGE)
    box.run("systemd-run --nice=-10 bash /run/gauge; until [ -s /run/available ]; do sleep 1; done")


def report_memory(box, when):
    """Since the last report. It fails if anything was killed, or is no longer running."""
    least_kb = min(map(int, box.run("cat /run/available; : >/run/available").split()))
    print(f"\nLeast memory available {when}: {least_kb * 1024 / 1e6:.0f} MB")
    assert box.run("grep oom_kill /proc/vmstat") == "oom_kill 0"
    units = "pibox bluetooth bluealsa NetworkManager"
    states = box.run(f"systemctl show --value --property=ActiveState,NRestarts {units}")
    assert states.split() == ["0", "active"] * 4


def test_the_image_keeps_what_the_first_boot_and_imager_rely_on(image, root):
    stand_in = lite.stand_in() / "lite.img"
    table, before = (json.loads(output("sfdisk", "--json", each)) for each in (image, stand_in))
    assert table["partitiontable"]["id"] == before["partitiontable"]["id"]
    assert image.stat().st_size == disk.root_partition(image).end < card.CARD_BYTES
    run("e2fsck", "-fn", f"{image}?offset={disk.root_partition(image).start}")
    for name, text in lite.BOOT_FILES.items():
        now = card.boot_file(image, name)
        assert now == (sound.with_amplifier(text) if name == "config.txt" else text)
    assert (
        card.boot_file(image, "pibox-wifi.txt") == (CHECKOUT / "config/pibox-wifi.txt").read_text()
    )
    for name in ("fstab", "resolv.conf", "machine-id", "initramfs-tools/update-initramfs.conf"):
        assert (root / "etc" / name).read_bytes() == disk.read(stand_in, f"/etc/{name}")
    assert not (root / "usr/sbin/policy-rc.d").exists()
    (system,) = json.loads(image.with_suffix(".rpi-imager-manifest").read_text())["os_list"]
    assert system["init_format"] == "cloudinit-rpi"
    assert system["extract_sha256"] == output("sha256sum", image).split()[0]


def test_the_image_holds_no_password_key_or_identity(root):
    hashes = {line.split(":")[1] for line in (root / "etc/shadow").read_text().splitlines()}
    assert hashes <= {"!", "*", "!*"}
    assert (root / "etc/machine-id").read_text() == "uninitialized\n"
    # Not by the builder's own list: whatever there is that only its owner may read.
    folders = [root / name for name in ("etc", "var", "root", "home", "opt", "srv", "tmp")]
    closed = output("find", *folders, "-type", "f", "-size", "+0", "!", "-perm", "-o=r").split()
    harmless = r"/etc/(g?shadow|sudoers(\.d/README)?|security/opasswd)$|/var/cache/ldconfig/"
    assert [name for name in closed if not re.search(harmless, name)] == []
    assert grep("-Pz", r"PRIVATE KEY-----\s+[\w+/]{40}", *folders) == []
    assert sorted(each.name for each in (root / HOME[1:]).iterdir()) == [
        *("cache", "decks", "first-switch-on", "pibox.yaml", "voices")
    ]


def test_the_image_holds_no_trace_of_its_builder(root):
    folders = [root / name for name in ("etc", "var", "root", "home", "opt", "usr/local")]
    traces = (str(CHECKOUT), "/run/lent", "10.0.2.3", "Check-Valid-Until")
    found = grep("-F", *(f"-e{trace}" for trace in traces), *folders)
    # The builder's own code is part of pibox.
    assert [name for name in found if "/pibox/appliance/image/" not in name] == []
    for name in ("var/log", "var/lib/apt/lists", "var/cache/apt", "tmp", "root/.cache", "run"):
        files = [each for each in (root / name).rglob("*") if each.is_file()]
        assert [each for each in files if not each.is_symlink() and each.stat().st_size] == []


def grep(*words):
    done = subprocess.run(["grep", "-rl", *words], capture_output=True, text=True, check=False)
    assert done.returncode < 2, done.stderr
    return done.stdout.splitlines()


def test_the_natural_voice_can_speak_before_the_first_boot(book):
    assert book.say("Ready.") is not None
    assert book.say(ANSWERS[0]) is None


def test_with_no_settings_keyboard_or_network_it_reaches_ready(box, first_identity):
    box.until_started()
    box.until_logged("Ready.")
    assert "Buttons: the guide is watching the free pins" in box.log()
    assert box.run("uname -m; hostname; ip route show default").split() == ["aarch64", "pibox"]
    memory = dict(re.findall(r"(\w+): +(\d+)", box.run("cat /proc/meminfo")))
    assert int(memory["MemTotal"]) < card.MEMORY_MB * 1024
    assert memory["SwapTotal"] == "0"
    ready_s = int(box.unit("ActiveEnterTimestampMonotonic")) / 1e6
    print(
        f"\nReady after {ready_s:.0f} s of the guest's clock, with {memory['MemTotal']} kB in all"
    )
    assert box.run("systemctl is-system-running --wait || systemctl --failed") == "running"
    assert box.run("systemctl show --value --property=ConditionResult userconfig") == "no"
    assert int(box.run("df -B1 --output=size / | tail -1")) > 7e9
    assert "Powered: yes" in box.run("bluetoothctl show")
    first_identity += box.run(IDENTITY).splitlines()


def test_it_reads_a_card_and_decodes_its_song(box, song):
    box.show(None)
    box.machine.write(f"{HOME}/decks/rain.mp3", song)
    box.machine.write(f"{HOME}/decks/Party.yaml", DECK.encode())
    box.machine.write(f"{HOME}/pibox.yaml", f"{SETTINGS}decks: [decks/Party.yaml]\n".encode())
    box.restart_without_the_guide()
    start_gauge(box)
    assert "Buttons: gpiod on pinctrl-bcm2711" in box.log()
    assert "cannot read my settings" not in box.log()
    box.tap(1, 2, 3, 4)
    box.until_logged("Seat 4 is in")
    box.play(CARDS[0], round_number=1)
    assert "libmpg123_plugin" in box.run(f"cat /proc/{box.pid}/maps")


def test_it_orders_bouncing_presses(box):
    box.slap(3, 1, 4, 2)
    box.until_logged("Seat 2 was last")
    assert re.findall(r"Seat (\d) takes cube (\d)", box.log()) == list(
        zip("314", "123", strict=True)
    )
    assert box.lit_seats() == [2]
    box.press_host()
    box.until_logged("Rain")
    report_memory(box, "in a round")


def test_the_game_and_the_log_survive_a_power_cut(box):
    # Linux would take half a minute to write the log out. The round that follows gets no such help.
    box.run("journalctl --sync")
    box.play(CARDS[1], round_number=2)
    box.machine.cut_power()
    box.machine.switch_on()
    box.show(None)
    box.until_started()
    box.until_logged("The last game goes on, with Seat 1, Seat 2, Seat 3 and Seat 4")
    assert "Ready." in box.run("journalctl --boot=-1 --unit=pibox")
    box.run("systemctl is-system-running --wait")
    start_gauge(box)
    box.until_logged("A song was cut short")
    box.press_host()
    box.until_logged("Round 2: the music plays")


def test_it_imports_300_songs_during_a_round(box, song, tmp_path):
    stick = tmp_path / "stick.img"
    for number in range(SONGS):
        title, artist = f"Song {number}", f"Band {number % 60}"
        tag = f"TAG{title:\0<30}{artist:\0<30}{'':\0<30}{1970 + number % 50}{'':\0<31}"
        (tmp_path / f"{number}.mp3").write_bytes(song + tag.encode())
    run("mkfs.vfat", "-C", stick, "400000")
    run("mcopy", "-i", stick, *tmp_path.glob("*.mp3"), "::")
    box.machine.plug_in(stick)
    box.until_logged("Reading the stick")
    box.slap(4, 3, 2)
    box.until(lambda: box.lit_seats() == [1], "the last seat's lamp")
    assert "Songs found" not in box.log()
    wait_long(box, lambda: "on the stick" in box.log(), "the import")
    assert f"Songs found on the stick: {SONGS}." in box.log()
    wait_long(box, lambda: "the stick" in box.log().rpartition(f": {SONGS}.")[2], "the cards")
    assert "The cards are on the stick" in box.log()
    box.machine.pull_out()
    report_memory(box, f"while it imports {SONGS} songs and draws their cards")


def test_it_makes_a_decks_answers_in_the_natural_voice(box, book, tmp_path):
    def made():
        assert "espeak-ng says whatever is not ready" not in (log := box.log()), log[-2000:]
        return set(box.run(f"ls {HOME}/cache/speech").split())

    wanted = {book.file(key).name for key in book.pieces_of(ANSWERS)}
    before = made()
    box.press_host()
    box.until_logged("Sun")
    # At least one piece is made with all the songs in memory.
    wait_long(box, lambda: (now := made()) >= wanted and now > before, "the answers")
    report_memory(box, "while Piper makes answers")
    for name in wanted:
        (tmp_path / name).write_bytes(box.machine.read(f"{HOME}/cache/speech/{name}"))
        kept = read_cached(tmp_path / name)
        rate, samples = int.from_bytes(kept[:4]), np.frombuffer(kept, "<i2", offset=4)
        assert 1 < len(samples) / rate < 6
        assert samples.std() > 1000


def test_its_own_wifi_and_bluetooth_are_up_beside_all_that(box):
    assert box.run("systemctl is-active pibox-hotspot") == "active"
    assert "type AP" in box.run("iw dev")
    assert "Powered: yes" in box.run("bluetoothctl show")


def test_imagers_login_works_even_if_called_pibox_and_two_boxes_share_nothing(
    image, box, first_identity
):
    box.machine.cut_power()
    with card.ArmMachine(image, {"user-data": USER_DATA}) as machine:
        box = Box(machine, patience_s=3600)
        box.until_started()
        box.run("systemctl is-system-running --wait")
        assert "owner" in box.run("cat ~pi/.ssh/authorized_keys")
        assert box.run("getent shadow pi pibox | cut -d: -f2").split() == [PASSWORD_HASH, "!*"]
        assert box.run("cat /etc/sudoers.d/010_*").startswith("pi ALL")
        assert box.run("echo ~pibox") == HOME
        assert "Log in as pi" in box.run("cat /boot/firmware/pibox-login.txt")
        ask = "mkdir -p /run/sshd; sshd -T -C user={} | grep ^banner"
        assert box.run(ask.format("pibox")) == "banner /etc/issue.d/pibox.issue"
        assert box.run(ask.format("pi")) == "banner none"
        identity = box.run(IDENTITY).splitlines()
    assert len({*identity, *first_identity}) == 6
