"""pibox-wifi.txt on the SD card's boot partition, which every computer can write and any user read.

It is not YAML, where a password such as `0123` or `a #1` would change. No error quotes a line.
"""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from pibox.appliance.wifi import WifiError
from pibox.appliance.wifi.code import check_name
from pibox.appliance.wifi.country import country_code
from pibox.files.paths import is_absent
from pibox.files.text import read_text
from pibox.model.errors import InputError, Place
from pibox.model.words import t

BOOT = Path("/boot/firmware")
# Windows hides a file's ending, and TextEdit adds its own.
NAMES = ("pibox-wifi.txt.txt", "pibox-wifi.txt.rtf", "pibox-wifi.rtf", "pibox-wifi.txt")
_KEYS = ("hotspot name", "hotspot password", "country", "hotspot")
_LINE = re.compile("([^:=：]*)[:=：](.*)")
_QUOTED = re.compile("[\"“”„«](.*)[\"“”»]|['‘’‚](.*)['‘’]")
# What an editor makes of the keys that were typed.
_AS_TYPED = str.maketrans(
    {"‘": "'", "’": "'", "“": '"', "”": '"', "—": "--", "–": "-", "…": "...", "\xa0": " "}
)
_SWITCH = {
    **dict.fromkeys(("on", "yes", "true"), "on"),
    **dict.fromkeys(("off", "no", "false"), "off"),
    "first": "first",
}


@dataclass(frozen=True)
class Preset:
    name: str | None = None
    password: str | None = field(default=None, repr=False)
    country: str | None = None
    may_open: bool = True
    # About the first bad line. The good ones count all the same.
    error: InputError | None = None
    # Even with a known network in reach, which may be one that keeps phones from the box.
    opens_first: bool = False


def read_preset(folder: Path) -> Preset:
    for path in (folder / name for name in NAMES):
        if not is_absent(path):
            try:
                return parse_preset(read_text(path), path.name)
            except InputError as error:
                return Preset(error=error)
    return Preset()


def parse_preset(text: str, file: str) -> Preset:
    if text.startswith("{\\rtf"):
        cure = t("Save it as plain UTF-8 text.")
        return Preset(error=InputError(Place(file), t("this is not readable text."), cure))
    found: dict[str, str] = {}
    errors = []
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line or line.startswith("#"):
            continue
        try:
            key, value = _setting(line)
            if value and found.setdefault(key, value) != value:
                raise WifiError(t("An earlier line says otherwise."), t("Delete one of them."))
        except WifiError as error:
            errors.append(InputError(Place(file, number), error.problem, error.cure))
    name, password, country, switch = map(found.get, _KEYS)
    first_error = errors[0] if errors else None
    return Preset(name, password, country, switch != "off", first_error, switch == "first")


def _setting(line: str) -> tuple[str, str]:
    parts = _LINE.fullmatch(line)
    key = " ".join(re.split(r"[\s_-]+", parts[1].strip().lower())) if parts else ""
    if not parts or key not in _KEYS:
        starts = ", ".join(f"'{each}:'" for each in _KEYS)
        raise WifiError(
            t("The box does not know this setting."), t("Use one of: {names}.", names=starts)
        )
    value = parts[2].strip()
    if quoted := _QUOTED.fullmatch(value):
        value = quoted[1] or quoted[2] or ""
    return key, _checked(key, value) if value else ""


def _checked(key: str, value: str) -> str:
    match key:
        case "hotspot name":
            return check_name(unicodedata.normalize("NFC", value).replace("\xa0", " "))
        case "hotspot password":
            if not re.fullmatch("[ -~]{8,63}", typed := value.translate(_AS_TYPED)):
                raise WifiError(t("A password has 8 to 63 characters, with no accents."))
            return typed
        case "country":
            return country_code(value)
    if value.lower() not in _SWITCH:
        raise WifiError(t("Use one of: {names}.", names="on, off, first"))
    return _SWITCH[value.lower()]
