"""Whether a wired host button is there to ask with. The settings may name one that is not."""

import asyncio

from pibox.daemon.loop import Daemon
from pibox.daemon.seating import Seating
from pibox.files import paths
from pibox.files.cached import read_cached, write_cached
from pibox.model.inputs import HOST, Edge, Input


class WiredHostButton:
    def __init__(self, daemon: Daemon, seating: Seating) -> None:
        self._daemon, self._seating = daemon, seating
        self._file = paths.cache_folder() / "host-button"
        self._pressed_pin: int | None = None
        daemon.watch_inputs(self._see)

    @property
    def pin(self) -> int | None:
        """None also with no wired seat beside it. The wiring can change while the box runs."""
        return self._daemon.box.setup.settings.host.button if self._seating.wired else None

    @property
    def has_worked(self) -> bool:
        """Since the box started."""
        return self.pin is not None and self.pin == self._pressed_pin

    def has_ever_worked(self) -> bool:
        """It may read the disk."""
        return self.has_worked or (self.pin is not None and self._is_remembered(self.pin))

    def _see(self, item: Input) -> None:
        is_host = isinstance(item, Edge) and item.button == HOST and not item.line
        if is_host and (pin := self.pin) is not None and pin != self._pressed_pin:
            self._pressed_pin = pin
            asyncio.get_running_loop().run_in_executor(None, self._remember, pin)

    def _remember(self, pin: int) -> None:
        if not self._is_remembered(pin):
            write_cached(self._file, b"%d" % pin)

    def _is_remembered(self, pin: int) -> bool:
        return read_cached(self._file) == b"%d" % pin
