"""The copy of pibox to install: a checkout, or the one that is running. Never one by name."""

import base64
import hashlib
import zipfile
from importlib.metadata import PathDistribution
from pathlib import Path

from pibox import __version__
from pibox.model.errors import DeviceError

PACKAGE = Path(__file__).resolve().parents[2]
WHEEL_NAME = f"pibox-{__version__}-py3-none-any.whl"
_INFO = f"pibox-{__version__}.dist-info"
# pip adds these as it installs; they were not in the wheel.
_ADDED = {"RECORD", "INSTALLER", "REQUESTED", "direct_url.json"}


def checkout() -> Path | None:
    return None if (PACKAGE / "data/systemd").is_dir() else PACKAGE.parent


def shipped(name: str) -> Path:
    """A file from systemd/ or config/, which a wheel carries inside the package."""
    return (checkout() or PACKAGE / "data") / name


def repack(site: Path, wheel: Path) -> None:
    """Makes the copy that is installed in `site` into a wheel again."""
    files = PathDistribution(site / _INFO).files
    if not files:
        raise DeviceError(
            f"the copy of pibox in {site} has no list of its files.",
            shell_cure="Clone pibox, and run `sudo scripts/install` there.",
        )
    ours = [file for file in files if file.parts[0] in ("pibox", _INFO)]
    names = [str(file) for file in ours if file.suffix != ".pyc" and file.name not in _ADDED]
    wheel.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(wheel, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name in names:
            archive.write(site / name, name)
        record = [_record(name, (site / name).read_bytes()) for name in names]
        archive.writestr(f"{_INFO}/RECORD", "".join([*record, f"{_INFO}/RECORD,,\n"]))


def _record(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
    return f"{name},sha256={digest},{len(content)}\n"
