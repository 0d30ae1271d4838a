"""The text of a Wi-Fi QR code, as phones and routers write it: `WIFI:T:WPA;S:name;P:secret;;`."""

import re
from dataclasses import dataclass, field

from pibox.appliance.wifi import WifiError

_FIELD = re.compile(r"(?:\\.|[^;])+", re.DOTALL)
# A backslash before anything else comes from a writer that escapes nothing, and is meant.
_ESCAPE = re.compile(r'\\([\\;,:"])')
_QUOTED = re.compile(r'"((?:\\.|[^\\])*)"', re.DOTALL)
_UNUSABLE = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")
_AGAIN = "Make the code again with a phone's Share Wi-Fi."


@dataclass(frozen=True)
class Network:
    ssid: str
    # NetworkManager's names for the security to try, in order. An open network has none.
    key_managements: tuple[str, ...] = ()
    password: str = field(default="", repr=False)
    hidden: bool = False


def parse_code(code: str) -> Network:
    fields = _fields(code)
    ssid, password = fields.get("S", ""), fields.get("P", "")
    if _UNUSABLE.search(ssid + password):
        raise WifiError("The code has a control character in it.", _AGAIN)
    if not 1 <= len(ssid.encode()) <= 32:
        raise WifiError("The code has no network name of 1 to 32 bytes.", _AGAIN)
    hidden = fields.get("H", "").lower() in ("true", "1", "yes")
    kinds = _key_managements(fields)
    return Network(ssid, kinds, password if kinds else "", hidden)


def _fields(code: str) -> dict[str, str]:
    if code[:5].upper() != "WIFI:":
        raise WifiError("That is no Wi-Fi code.", _AGAIN)
    fields: dict[str, str] = {}
    for written in _FIELD.findall(code[5:].rstrip("\r\n")):
        key, _, value = written.partition(":")
        quoted = _QUOTED.fullmatch(value)
        fields.setdefault(key.strip().upper(), _ESCAPE.sub(r"\1", quoted[1] if quoted else value))
    return fields


def _key_managements(fields: dict[str, str]) -> tuple[str, ...]:
    kind, password = fields.get("T", "").strip().upper(), fields.get("P", "")
    if kind in ("NOPASS", "NONE", "OPEN") or not (kind or password):
        return ()
    if "EAP" in kind or fields.get("E") or not re.match("WPA|SAE|$", kind):
        raise WifiError(
            "The box joins open, WPA, WPA2 and WPA3 networks, but not WEP or those with "
            "a user name.",
            "Use a phone's hotspot instead.",
        )
    suits_wpa2 = 8 <= len(password.encode()) <= 63 or re.fullmatch("[0-9a-fA-F]{64}", password)
    # The lowest bit of `R`, a number in hex, says that the network is WPA3 only.
    is_wpa3_only = re.fullmatch("[0-9A-F]*[13579BDF]", fields.get("R", "").upper())
    if password and (is_wpa3_only or kind in ("SAE", "WPA3")):
        # Phones write SAE for a network that offers both, and not every Pi's radio has WPA3.
        return ("sae", "wpa-psk") if suits_wpa2 and not is_wpa3_only else ("sae",)
    if not suits_wpa2:
        raise WifiError("The code has no password of 8 to 63 characters.", _AGAIN)
    return ("wpa-psk",)
