"""What the linked phone says that it is playing."""

import time
from collections.abc import Callable

from pibox.devices.bluetooth.bus import Peer, Properties
from pibox.devices.bluetooth.names import CONTROL, PLAYER
from pibox.devices.sound.phone_reports import Playback
from pibox.model.inputs import PhoneTrack

# AVRCP's word for a time that the phone does not know. Some phones send the signed form.
_UNKNOWN_MS = 0x7FFFFFFF
_SOUNDING = ("playing", "forward-seek", "reverse-seek")


class PlayerWatch:
    def __init__(self, bluez: Peer, report: Callable[[Playback | None], None]) -> None:
        self._bluez = bluez
        self._report = report
        self._phone: str | None = None
        self._path: str | None = None
        self._last = Playback(None, is_playing=False)
        self._last_at = 0.0
        bluez.followers.append(self._hear)

    def follow(self, phone: str | None) -> None:
        self._phone = phone
        self._hear("", {})

    def _hear(self, path: str, new: Properties) -> None:
        if (player := self._player()) != self._path:
            self._path = player
            if player is None:
                self._report(None)
            else:
                self._pass_on(self._bluez.get(player, PLAYER))
        elif path == player and new.keys() & {"Track", "Status", "Position"}:
            self._pass_on(new)

    def _player(self) -> str | None:
        """A phone has one for each of its apps, and says which is in use."""
        players = [
            path
            for path, each in self._bluez.all(PLAYER).items()
            if self._phone and each.get("Device") == self._phone
        ]
        in_use: str | None = self._bluez.get(self._phone, CONTROL).get("Player")
        return in_use if in_use in players else next(iter(players), None)

    def _pass_on(self, new: Properties) -> None:
        player, now = self._bluez.get(self._path, PLAYER), time.monotonic()
        about = player.get("Track", {})
        title, artist = about.get("Title", "").strip(), about.get("Artist", "").strip()
        track = PhoneTrack(title, artist) if title else None
        if "Position" in new:
            position_s = _seconds(new["Position"])
        elif track != self._last.track or self._last.position_s is None:
            # BlueZ asks the phone for it only after it has told of the new track.
            position_s = None
        else:
            position_s = self._last.position_s + (now - self._last_at) * self._last.is_playing
        duration_s = _seconds(about.get("Duration", 0)) or None
        self._last = Playback(track, player.get("Status") in _SOUNDING, position_s, duration_s)
        self._last_at = now
        self._report(self._last)


def _seconds(milliseconds: int) -> float | None:
    return milliseconds / 1000 if milliseconds < _UNKNOWN_MS else None
