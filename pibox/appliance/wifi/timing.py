"""When to open the hotspot, and when to look for home again. Time is an argument, in seconds."""

# For a cable to come up, for NetworkManager to find a known network, and for it to finish joining.
NOTHING_KNOWN_S, KNOWN_S, CONNECTING_S = 10, 30, 100
UNUSED_S, LONGEST_UNUSED_S = 180, 1800
RETRY_S = 60
# Each may take the box off a network that works, so a hotspot that is broken gets no more.
FIRST_TRIES = 5


class Patience:
    def __init__(self) -> None:
        self._lost_s: float | None = None
        self._used_s = 0.0
        self._unused_s = UNUSED_S
        self._retry_s = 0.0
        self._first_tries = 0

    def open_first(self, now_s: float) -> None:
        """Whatever network there is. At boot, the radio needs a moment."""
        self._first_tries, self._retry_s = FIRST_TRIES, now_s + NOTHING_KNOWN_S

    @property
    def will_open_first(self) -> bool:
        return self._first_tries > 0

    def is_time_to_open_first(self, now_s: float) -> bool:
        return self.will_open_first and now_s >= self._retry_s

    def chosen(self) -> None:
        """The owner has just put the box on a network, so it is not to be taken off."""
        self._first_tries = 0

    def online(self) -> None:
        self._lost_s, self._unused_s = None, UNUSED_S

    def is_time_to_open(self, now_s: float, *, knows_any: bool, is_connecting: bool) -> bool:
        """Ask only while the box is on no network."""
        if self._lost_s is None:
            self._lost_s = now_s
        wait_s = CONNECTING_S if is_connecting else KNOWN_S if knows_any else NOTHING_KNOWN_S
        return now_s >= max(self._lost_s + wait_s, self._retry_s)

    def could_not_open(self, now_s: float) -> None:
        self._retry_s = now_s + RETRY_S
        self._first_tries -= 1

    def used(self, now_s: float) -> None:
        """The hotspot has just opened, or a phone is on it, or someone is about to join."""
        self._used_s, self._first_tries = now_s, 0

    def is_time_to_look(self, now_s: float) -> bool:
        return now_s >= self._used_s + self._unused_s

    def home_refused(self) -> None:
        """Each try at a network whose password has changed costs up to a minute with no hotspot."""
        self._unused_s = min(self._unused_s * 2, LONGEST_UNUSED_S)
