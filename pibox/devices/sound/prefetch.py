"""The next song's clip, decoded ahead and held in memory. Nothing of it is ever stored."""

import threading
from collections.abc import Callable, Sequence

from pibox.devices.sound.clip import Clip
from pibox.devices.sound.player import Attempt, Player, PlayRequest
from pibox.model.songs import Song

# No longer than a preview's link would have lasted.
KEPT_S = 15 * 60.0


class Prefetcher:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._lock = threading.Lock()
        self._song: Song | None = None
        self._clip: Clip | None = None
        self._expiry: threading.Timer | None = None

    @property
    def is_ready(self) -> bool:
        return self._expiry is not None

    def fetch(
        self, song: Song, attempts: Sequence[Attempt], clip: Clip, on_dead: Callable[[], None]
    ) -> None:
        """It replaces the song before."""
        with self._lock:
            self._forget()
            self._song, self._clip = song, clip
        request = PlayRequest(attempts, clip, None, lambda _: on_dead(), lambda: self._keep(clip))
        self._player.play(request)

    def take(self, song: Song) -> Clip | None:
        """Only a whole clip is given. One that is still on its way may never come."""
        with self._lock:
            if song != self._song:
                return None
            clip = None
            if self.is_ready:
                clip, self._clip = self._clip, None
            self._forget()
            return clip

    def drop(self) -> None:
        with self._lock:
            self._forget()

    def _keep(self, clip: Clip) -> None:
        with self._lock:
            if clip is self._clip:
                self._expiry = threading.Timer(KEPT_S, self.drop)
                self._expiry.daemon = True
                self._expiry.start()

    def _forget(self) -> None:
        if self._clip:
            self._clip.dropped = True
        if self._clip and self.is_ready:
            self._clip.give_up()
        if self._expiry:
            self._expiry.cancel()
        self._song = self._clip = self._expiry = None
