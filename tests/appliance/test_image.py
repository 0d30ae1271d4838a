"""The image builder, on tiny images and with no emulator. tests/kernel runs it for real."""

import hashlib
import json
import lzma
import random
import shutil
import struct
import subprocess
import sys
from pathlib import Path

import pytest

from pibox.appliance.image import builder, disk, guest, inside, release, tools, voices
from pibox.appliance.image.archive import ArmArchive
from pibox.appliance.image.lite import Lite, examine
from pibox.appliance.image.sealing import sealed
from pibox.model.errors import DeviceError, InputError, PiboxError

CHECKOUT = Path(__file__).parents[2]
FILES = CHECKOUT / "pibox/appliance/image/files"
MB = 2**20
LITE = {
    "etc/rpi-issue": "Raspberry Pi reference 2025-12-04\nGenerated using pi-gen, 4be6, stage2\n",
    "etc/machine-id": "uninitialized\n",
    "etc/shadow": "root:*:1::::::\npi:!:1::::::\nsshd:!*:1::::::\n",
    "usr/bin/dpkg": "\x7fELF".ljust(18, "\0") + "\xb7\0",
    "usr/bin/cloud-init": "#!/usr/bin/python3\n",
    "usr/lib/os-release": "ID=debian\nVERSION_CODENAME=trixie\n",
    "usr/share/keyrings/debian-archive-keyring.pgp": "keys",
}


def put(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(text.encode("latin-1"))


def first_sector():
    table = [struct.pack("<4xB3xII", *each) for each in ((0x0C, 8, 2040), (0x83, 2048, 4096))]
    return bytes(440) + b"disk\0\0" + b"".join(table) + bytes(32) + b"\x55\xaa"


def make_image(folder, changes=()):
    put(folder / "tree", LITE | dict(changes))
    image = folder / "my lite?.img"
    (made := folder / "made").write_bytes(first_sector())
    tools.ask("mke2fs", "-Ft", "ext4", "-d", folder / "tree", "-E", f"offset={MB}", made, "2M")
    return made.replace(image)


def unpacked(source):
    disk.unpack(source, image := source.with_name("pibox.img"))
    return image


def test_trixie_takes_its_settings_by_cloud_init_and_bookworm_by_a_script(tmp_path):
    source = make_image(tmp_path)
    assert examine(unpacked(source), source) == Lite("trixie", "cloudinit-rpi", b"keys", False)
    bookworm = {"usr/lib/os-release": "VERSION_CODENAME=bookworm\n", "usr/bin/cloud-init": ""}
    source = make_image(tmp_path, bookworm | {"etc/machine-id": ""})
    assert examine(unpacked(source), source)[:2] == ("bookworm", "systemd")


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("usr/bin/dpkg", "\x7fELF".ljust(18, "\0") + "\x28\0", "the 32-bit system"),
        ("etc/rpi-issue", "", "no Raspberry Pi OS"),
        ("etc/rpi-issue", "Generated using pi-gen, 4be6, stage4\n", "has a desktop"),
        ("usr/lib/os-release", "VERSION_CODENAME=bullseye\n", "neither Bookworm nor Trixie"),
        ("etc/machine-id", "1" * 32, "has been used"),
        ("etc/shadow", "root:*:1::::::\npi:$y$j9T$abc:1::::::\n", "has been used"),
        ("etc/shadow", "pi:!$y$j9T$abc:1::::::\n", "has been used"),
    ],
)
def test_another_system_is_refused_and_nothing_is_left(tmp_path, monkeypatch, name, text, words):
    monkeypatch.setattr(builder, "require_tools", lambda: None)
    monkeypatch.setattr(builder, "_check_space", lambda *_: None)
    source = make_image(tmp_path, {name: text})
    with pytest.raises(InputError, match=rf"my lite\?\.img: .*{words}.* Lite \(64-bit\)"):
        builder.build(source, tmp_path / "out")
    assert list((tmp_path / "out").iterdir()) == []


def test_the_script_names_a_wrong_file_with_no_traceback(tmp_path):
    (tmp_path / "lite.img.xz").write_text("<html>Not found</html>")
    script = [CHECKOUT / "scripts/image", "lite.img.xz"]
    done = subprocess.run(script, cwd=tmp_path, capture_output=True, text=True, check=False)
    problem = "it is no image with a Raspberry Pi's two partitions."
    assert (done.returncode, done.stderr) == (2, f"pibox: lite.img.xz: {problem} {disk.GET_LITE}\n")


def test_a_download_that_was_cut_short_is_named(tmp_path):
    whole = make_image(tmp_path).read_bytes()
    packed = lzma.compress(whole, preset=0)
    (source := tmp_path / "lite").write_bytes(packed)
    assert unpacked(source).read_bytes() == whole
    for part in (packed[:20], packed[:-20], whole[:-512]):
        source.write_bytes(part)
        with pytest.raises(InputError, match="lite: it is damaged or cut short"):
            unpacked(source)


def test_any_first_sector_is_read_or_refused(tmp_path):
    chance, file, outcomes = random.Random(1), tmp_path / "lite.img", set()
    for _ in range(300):
        sector = bytearray(first_sector())
        for at in chance.sample(range(446, 512), 3):
            sector[at] = chance.randrange(256)
        file.write_bytes(sector)
        try:
            assert disk.root_partition(file).start == 512 * int.from_bytes(
                sector[470:474], "little"
            )
            outcomes.add("read")
        except InputError:
            outcomes.add("refused")
    assert outcomes == {"read", "refused"}


def test_room_is_added_only_at_the_end_and_only_if_it_is_lacking(tmp_path):
    image = make_image(tmp_path)
    before = image.read_bytes()
    disk.make_room(image, MB // 2)
    assert image.read_bytes() == before
    disk.make_room(image, 12 * MB)
    assert disk.root_partition(image) == (MB, 18 * MB)
    after = image.read_bytes()
    assert after == (before[:474] + after[474:478] + before[478:]).ljust(19 * MB, b"\0")


def test_too_little_space_is_told_before_anything_is_unpacked(tmp_path, monkeypatch):
    monkeypatch.setattr(builder, "require_tools", lambda: None)
    usage = shutil.disk_usage(tmp_path)._replace(free=10**9)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    with pytest.raises(DeviceError, match=r"needs 5\.6 GB in .*out, which has 1\.0 GB free"):
        builder.build(make_image(tmp_path), tmp_path / "out")


def test_a_folder_that_cannot_be_written_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(builder, "require_tools", lambda: None)
    (tmp_path / "out").touch()
    with pytest.raises(DeviceError, match=r"cannot write .*out .* --out"):
        builder.build(make_image(tmp_path), tmp_path / "out")


def test_a_missing_program_is_named_by_its_package(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name, **_: None if "qemu" in name else name)
    with pytest.raises(DeviceError, match="`sudo apt-get install qemu-system-arm`"):
        tools.require_tools()


def test_an_emulator_that_ends_without_a_verdict_has_failed(tmp_path, monkeypatch):
    monkeypatch.setattr(guest, "QEMU", ("true",))
    monkeypatch.setenv("https_proxy", "http://localhost:3128")
    (lent := tmp_path / "lent").mkdir()
    with pytest.raises(DeviceError, match="the work inside the image failed"):
        guest.run_inside(tmp_path / "pibox.img", tmp_path, lent, "true")
    assert "export https_proxy=http://10.0.2.2:3128\n" in (lent / "script").read_text()


def test_this_computers_own_apt_settings_do_not_stop_the_build(tmp_path, monkeypatch):
    (tmp_path / "apt.conf").write_text(
        'APT::Default-Release "bookworm";\nAcquire::http::Timeout "77";\n'
        'Acquire::http::Proxy-Auto-Detect "/usr/bin/auto-apt-proxy";\n'
    )
    monkeypatch.setenv("APT_CONFIG", str(tmp_path / "apt.conf"))
    monkeypatch.setattr(guest, "QEMU", ("true",))
    assert ArmArchive(tmp_path / "apt", sources="").plan() == {}
    (lent := tmp_path / "lent").mkdir()
    with pytest.raises(DeviceError):
        guest.run_inside(tmp_path / "pibox.img", tmp_path, lent, "true")
    lines = (lent / "apt.conf").read_text()
    assert ('Timeout "77"' in lines, "auto-apt-proxy" in lines) == (True, False)


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_build_that_is_stopped_or_loses_its_terminal_ends_in_order(name):
    program = (
        "import signal, pibox.appliance.image.__main__ as script\n"
        "signal.signal(signal.SIGHUP, signal.SIG_DFL)\n"
        f"script.build = lambda *_: signal.raise_signal(signal.{name})\n"
        "script.main()"
    )
    done = subprocess.run([sys.executable, "-c", program, "a.img"], capture_output=True, text=True)
    assert done.stderr == "pibox: interrupted. No image was written.\n"


def test_only_the_english_voice_cannot_be_left_out(tmp_path, monkeypatch):
    def make(language, home, model):
        put(home, {f"voices/{model.name}": "", f"cache/speech/{language}": ""})
        return language in fetched

    monkeypatch.setattr(voices, "_make", make)
    fetched, folders = {"en", "fr"}, (tmp_path / "cache", tmp_path / "home")
    put(tmp_path, {"cache/en/cache/speech/outdated": ""})
    assert voices.make_voices(*folders, afresh=True) == ["de", "es", "fa"]
    assert {
        each.name[:2] for each in (tmp_path / "home").glob("*/**/*") if each.is_file()
    } == fetched
    fetched = {"fr"}
    with pytest.raises(DeviceError, match="the English voice"):
        voices.make_voices(*folders, afresh=True)


def test_whatever_would_tell_boxes_apart_is_taken_out_again(tmp_path):
    kept = {
        "etc/machine-id": "uninitialized\n",
        "etc/initramfs-tools/update-initramfs.conf": "update_initramfs=yes\n",
        "etc/ssh/sshd_config": "# settings",
        "usr/sbin/sshd": "a program",
    }
    made = ("etc/ssh/ssh_host_rsa_key", "var/lib/bluetooth/B8:27/info", "var/lib/dbus/machine-id")
    made += ("var/lib/NetworkManager/secret_key", "var/lib/systemd/random-seed", "etc/machine-id")
    put(tmp_path, kept)
    with sealed(tmp_path):
        assert subprocess.run([tmp_path / "usr/sbin/policy-rc.d"], check=False).returncode == 101
        assert "=no" in (tmp_path / "etc/initramfs-tools/update-initramfs.conf").read_text()
        put(tmp_path, dict.fromkeys([*made, "var/log/apt/term.log"], "secret"))
    files = [each for each in tmp_path.rglob("*") if each.is_file()]
    found = {str(each.relative_to(tmp_path)): each.read_text() for each in files}
    assert found == kept | {"var/log/apt/term.log": ""}


def test_every_first_boot_file_has_a_place():
    assert inside.FIRST_BOOT_FILES.keys() == {each.name for each in FILES.iterdir()}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("firstrun.sh", "set_hostname pibox\n  /usr/lib/userconf-pi/userconf '{0}' '$5$x'\n"),
        ("firstrun.sh", "set_wlan 'pibox' 'x'\necho '{0} ALL=(ALL) NOPASSWD:ALL' >file\n"),
        ("user-data", "hostname: pibox\nuser:\n  name: {0}\n  shell: /bin/bash\n"),
        ("user-data", 'hostname: pibox\r\nusers:\r\n- name: "{0}"\r\n'),
        ("userconf.txt", "{0}:$6$x\n"),
    ],
)
def test_a_login_called_pibox_becomes_pi_and_is_told_so(tmp_path, name, text):
    def boot(login):
        put(tmp_path, {f"boot/firmware/{name}": text.format(login)})
        subprocess.run(["sh", FILES / "login", tmp_path], check=True)
        return (tmp_path / "boot/firmware" / name).read_bytes().decode()

    assert boot("pibox2") == text.format("pibox2")
    assert [each.name for each in (tmp_path / "boot/firmware").iterdir()] == [name]
    assert boot("pibox") == text.format("pi")
    assert "Log in as pi" in (tmp_path / "boot/firmware/pibox-login.txt").read_text()


@pytest.mark.parametrize("address", [None, "https://example.org/pibox/"])
def test_the_manifest_describes_the_files_beside_it(tmp_path, address):
    content = bytes(range(256)) * 100
    (image := tmp_path / "pibox.img").write_bytes(content)
    (out := tmp_path / "my images").mkdir()
    written = release.hand_over(image, Lite("bookworm", "systemd", b"", False), out, address)
    assert sorted(written) == sorted(out.iterdir())
    file, manifest = written[0], json.loads(written[-1].read_text())
    (system,), (device,) = manifest["os_list"], manifest["imager"]["devices"]
    assert system["url"] == (f"{address}{file.name}" if address else file.as_uri())
    assert (lzma.decompress if address else bytes)(file.read_bytes()) == content
    assert system["extract_size"] == len(content)
    assert system["extract_sha256"] == hashlib.sha256(content).hexdigest()
    assert system["image_download_size"] == file.stat().st_size
    assert system["image_download_sha256"] == hashlib.sha256(file.read_bytes()).hexdigest()
    assert system["init_format"] == "systemd"
    # Imager hides a system that shares no tag with the chosen device.
    assert set(system["devices"]) & set(device["tags"])
    if address:
        subprocess.run(["sha256sum", "--check", written[1]], cwd=out, check=True)


@pytest.mark.parametrize("address", ["", "example.org", "https://", "http://[", "https://a.org/?x"])
def test_a_release_needs_a_folders_web_address(tmp_path, address):
    with pytest.raises(PiboxError, match="not the web address of a folder"):
        builder.build(tmp_path / "lite.img", tmp_path, address)
