"""Runs a script as root inside an image's system, under emulation, with the network."""

import os
import re
import shlex
import shutil
import ssl
import subprocess
import time
from pathlib import Path

from pibox.appliance.image.archive import ArmArchive
from pibox.appliance.image.initrd import pack_initrd
from pibox.appliance.image.tools import ask
from pibox.model.errors import DeviceError

# Where the script finds what it was lent.
LENT = Path("/run/lent")
# A Zero 2 W's processor, which is also far quicker to emulate than the newest.
QEMU = ("qemu-system-aarch64", "-machine", "virt", "-cpu", "cortex-a53", "-accel", "tcg")
# Each of these spares the emulator some work.
HASTE = "mitigations=off norandmaps init_on_alloc=0 rodata=off"

_MODULES = ("virtio_pci", "virtio_blk", "virtio_net", "virtio_rng", "crc32c_generic", "ext4")
_FAT_MODULES = ("vfat", "nls_cp437", "nls_ascii", "nls_utf8")
_DONE = "done"
# The last disk carries the verdict. What is mounted over the image's own files leaves no trace.
_INIT = f"""
mount -t proc proc /proc
date -s "@$now" >/dev/null
ip link set lo up
ip link set eth0 up
ip address add 10.0.2.15/24 dev eth0
ip route add default via 10.0.2.2
(
    set -e -o pipefail
    mount -t ext4 -o noatime /dev/vda2 /root
    mount -t vfat /dev/vda1 /root/boot/firmware
    mount -o bind /dev /root/dev
    mkdir /dev/pts
    mount -t devpts pts /root/dev/pts
    mount -t proc proc /root/proc
    mount -t sysfs sys /root/sys
    for each in run tmp var/cache/apt var/lib/apt/lists; do mount -t tmpfs none /root/$each; done
    ln -s /proc/self/fd /dev/fd
    mkdir /root{LENT}
    mount -t ext4 -o ro /dev/vdb /root{LENT}
    mount -o bind /root{LENT}/resolv.conf /root/etc/resolv.conf
    chroot /root /bin/sh -e {LENT}/script </dev/null 2>&1 | cat
    sync
    # Whatever was deleted is then gone from the image too, and the image packs smaller.
    fstrim /root
    for each in $(cut -d' ' -f2 /proc/mounts | grep ^/root | tac); do umount "$each"; done
    echo {_DONE} >/dev/vdc
)
sync
poweroff -f
"""
_PASSED_ON = ("http_proxy", "https_proxy", "no_proxy", "PIP_INDEX_URL")
_APT_PASSED_ON = ("Acquire::http", "Acquire::Check-Valid-Until", "Acquire::Check-Date")


def fetch_kernel(archive: ArmArchive, folder: Path) -> None:
    """Raspberry Pi's own kernel is built for its boards, and not for QEMU's."""
    archive.unpack([archive.kernel_behind("linux-image-cloud-arm64")], folder)
    archive.unpack(["busybox-static"], folder / "busybox")
    busybox = next((folder / "busybox").glob("**/bin/busybox"))
    pack_initrd(folder, busybox, (*_MODULES, *_FAT_MODULES), _INIT)


def run_inside(image: Path, kernel: Path, lent: Path, script: str) -> None:
    """The script prints to our terminal. The folder `lent` gains a few files."""
    _lend_network(lent)
    (lent / "script").write_text(_exports() + script)
    disk, verdict = lent.with_suffix(".img"), lent.with_suffix(".verdict")
    size_mb = sum(file.lstat().st_size + 8192 for file in lent.rglob("*")) * 1.2 / 2**20 + 64
    disk.unlink(missing_ok=True)
    ask("mke2fs", "-t", "ext4", "-O", "^has_journal", "-d", lent, disk, f"{size_mb:.0f}M")
    verdict.write_bytes(bytes(512))
    # QEMU must not outlive us.
    words = ["setpriv", "--pdeathsig=KILL", *QEMU, "-m", "2048", "-nodefaults", "-no-reboot"]
    words += ["-display", "none", "-serial", "stdio", "-device", "virtio-rng-pci"]
    words += ["-netdev", "user,id=net,ipv6=off", "-device", "virtio-net-pci,netdev=net,romfile="]
    words += ["-kernel", str(kernel / "vmlinuz"), "-initrd", str(kernel / "initrd")]
    words += ["-append", f"quiet loglevel=0 panic=-1 {HASTE} now={time.time():.0f}"]
    for file in (image, disk, verdict):
        name = str(file).replace(",", ",,")
        words += ["-drive", f"file={name},format=raw,if=virtio,cache=unsafe,discard=unmap"]
    subprocess.run(words, stdin=subprocess.DEVNULL, check=False)
    disk.unlink()
    if not verdict.read_bytes().startswith(_DONE.encode()):
        raise DeviceError(
            "the work inside the image failed. Its own words are above.",
            "Check that this computer is online and has space, and build again.",
        )


def _lend_network(lent: Path) -> None:
    """The guest reaches the archives as this computer does, and trusts whom it trusts."""
    (lent / "resolv.conf").write_text("nameserver 10.0.2.3\n")
    ours = ask("apt-config", "dump", *_APT_PASSED_ON).decode()
    # Such a line names a program of this computer's.
    ours = re.sub(r"(?im)^\S*Proxy-?Auto-?Detect .*\n", "", ours)
    hurry = 'Dpkg::Options:: "--force-unsafe-io";\nAcquire::Languages "none";\nDpkg::Use-Pty "0";\n'
    (lent / "apt.conf").write_text(_as_the_guest_sees(ours) + hurry)
    shutil.copy(
        ssl.get_default_verify_paths().cafile or "/etc/ssl/certs/ca-certificates.crt",
        lent / "trusted.pem",
    )


def _exports() -> str:
    values = {name: os.environ[name] for name in _PASSED_ON if name in os.environ} | {
        "PATH": "/usr/sbin:/usr/bin",
        "HOME": "/tmp",
        "LANG": "C.UTF-8",
        "DEBIAN_FRONTEND": "noninteractive",
        "APT_LISTCHANGES_FRONTEND": "none",
        "APT_CONFIG": f"{LENT}/apt.conf",
        "PIP_CERT": f"{LENT}/trusted.pem",
        "PIP_DEFAULT_TIMEOUT": "120",
    }
    return "".join(
        f"export {name}={shlex.quote(_as_the_guest_sees(value))}\n"
        for name, value in values.items()
    )


def _as_the_guest_sees(addresses: str) -> str:
    return re.sub(r"(?<=[/@])(localhost|127\.0\.0\.1)\b", "10.0.2.2", addresses)
