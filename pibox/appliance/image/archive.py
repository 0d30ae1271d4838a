"""Debian's arm64 packages, through this computer's apt but with none of its lists or packages."""

import re
from pathlib import Path

from pibox.appliance.image.tools import ask


class ArmArchive:
    def __init__(self, folder: Path, sources: str) -> None:
        """`sources` is the text of a sources.list. apt keeps its state in `folder`."""
        for name in ("lists/partial", "archives/partial"):
            (folder / name).mkdir(parents=True, exist_ok=True)
        (folder / "status").touch()
        (folder / "sources.list").write_text(sources)
        settings = {
            "APT::Architecture": "arm64",
            "APT::Architectures": "arm64",
            "APT::Default-Release": "",
            "APT::Install-Recommends": "false",
            "Dir::Cache": folder,
            "Dir::State": folder,
            "Dir::State::status": folder / "status",
            "Dir::Etc::SourceList": folder / "sources.list",
            "Dir::Etc::SourceParts": "-",
            "Dir::Etc::Preferences": "-",
            "Dir::Etc::PreferencesParts": "-",
        }
        self._options = [f"--option={name}={value}" for name, value in settings.items()]
        ask("apt-get", *self._options, "update", "--error-on=any")

    def plan(self, *wanted: str) -> dict[str, str]:
        """The version of each package that apt would install on an empty system."""
        said = ask("apt-get", *self._options, "--simulate", "install", *wanted).decode()
        return dict(re.findall(r"^Inst (\S+) \((\S+)", said, re.MULTILINE))

    def download(self, names: list[str], folder: Path) -> list[Path]:
        folder.mkdir(parents=True, exist_ok=True)
        ask("apt-get", *self._options, "download", *names, cwd=folder)
        return [deb for name in names for deb in folder.glob(f"{name}_*.deb")]

    def unpack(self, names: list[str], tree: Path) -> None:
        """None of the packages' scripts is run."""
        for deb in self.download(names, tree):
            ask("dpkg-deb", "--extract", deb, tree)
            deb.unlink()

    def kernel_behind(self, name: str) -> str:
        """Such a name as `linux-image-arm64` only points to the newest kernel's package."""
        return next(each for each in self.plan(name) if re.match(r"linux-image-\d+\.\d+\.", each))
