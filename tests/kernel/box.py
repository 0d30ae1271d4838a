"""The installed box in a guest, as its table and its maker see it."""

import io
import time

import segno

from pibox.model.settings import Settings
from tests.kernel.machine import Machine

HOME = "/var/lib/pibox"
INSTALL = "/opt/checkout/scripts/install"
AS_PIBOX = "setpriv --reuid=pibox --regid=pibox --init-groups"
# Not on the disk, where a power cut could bring a card back.
PICTURE = "/run/in-view.png"
# Emulation is slow, so the camera and the speaker are asked for little.
SETTINGS = f"camera: {{source: {PICTURE}, fps: 2}}\naudio: {{buffer_ms: 500, clip_s: 3}}\n"
PATIENCE_S = 600
_WIRING = Settings()


class Box:
    def __init__(self, machine: Machine, patience_s: float = PATIENCE_S) -> None:
        self._patience_s = patience_s
        self.machine = machine
        self.run = machine.run

    def unit(self, name: str) -> str:
        return self.run(f"systemctl show --value --property={name} pibox")

    def log(self) -> str:
        """Since the service last started."""
        return self.run(f"journalctl -o cat _SYSTEMD_INVOCATION_ID={self.unit('InvocationID')}")

    def until(self, condition, what: str) -> None:
        limit = time.monotonic() + self._patience_s
        while not condition():
            if time.monotonic() > limit:
                log = self.run("journalctl --boot --unit=pibox --lines=60")
                raise AssertionError(f"Waited in vain for {what}. The log ends:\n{log}")
            time.sleep(2)

    def until_logged(self, words: str) -> None:
        self.until(lambda: words in self.log(), repr(words))

    def until_started(self, instead_of: str = "0") -> None:
        """For `Type=notify`, active means that the daemon has said that it is ready."""
        self.until(lambda: self.pid not in ("0", instead_of), "a new daemon")
        self.until(lambda: self.unit("ActiveState") == "active", "the daemon to be ready")

    @property
    def pid(self) -> str:
        return self.unit("MainPID")

    def restart_without_the_guide(self) -> None:
        """The guide would take the presses for answers, and keep the lamps dark."""
        self.run(f"rm {HOME}/first-switch-on; systemctl restart pibox")

    def show(self, text: str | None) -> None:
        """Holds a code up to the camera, or takes it away."""
        picture = io.BytesIO()
        ink = "black" if text else "white"
        segno.make_qr(text or "-").save(picture, kind="png", scale=5, dark=ink)
        self.machine.write(PICTURE, picture.getvalue())

    def play(self, card: str, round_number: int) -> None:
        """On a busy host a tune can take longer to make than the box waits, but only once."""
        started, refusals = f"Round {round_number}: the music", self.log().count("I cannot play")
        self.show(card)
        self.until(
            lambda: started in (log := self.log()) or log.count("I cannot play") > refusals,
            "the card to be answered",
        )
        if started not in self.log():
            self.show(None)
            time.sleep(30)
            self.show(card)
            self.until_logged(started)
        self.show(None)

    def tap(self, *seats: int) -> None:
        self._hands("hold", 0.1, *(_WIRING.seats[seat - 1].button for seat in seats))

    def ask_for_the_address(self) -> None:
        self.set_host(down=True)
        self._hands("hold", 3, _WIRING.seats[0].button)
        self.set_host(down=False)

    def slap(self, *seats: int) -> None:
        self._hands("slap", *(_WIRING.seats[seat - 1].button for seat in seats))

    def press_host(self, seconds: float = 0.1) -> None:
        self._hands("hold", seconds, _WIRING.host.button)

    def set_host(self, *, down: bool) -> None:
        self._hands("put", "down" if down else "up", _WIRING.host.button)

    def lit_seats(self) -> list[int]:
        lit = self._hands("lit", *(seat.lamp for seat in _WIRING.seats)).split()
        return [number for number, seat in enumerate(_WIRING.seats, 1) if str(seat.lamp) in lit]

    def _hands(self, *words: object) -> str:
        program = "PYTHONPATH=/opt/checkout python3 -S -m tests.kernel.guest.hands"
        return self.run(" ".join(map(str, (program, *words))))
