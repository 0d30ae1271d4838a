"""Sits a crowd of bots at the box, on the virtual clock."""

from collections.abc import Iterator, Sequence
from random import Random

from pibox.model.clock import earliest
from pibox.model.commands import Output
from pibox.model.inputs import Input, Seen
from pibox.play.setup import Setup
from pibox.play.view import TableView
from pibox.sim.bots import crowd_for
from pibox.sim.devices import card_picture
from pibox.sim.virtual import VirtualBox


class VirtualEvening:
    def __init__(self, setup: Setup, seats: Sequence[int], *, pictures: bool = False) -> None:
        """With `pictures`, every card is drawn and then read by the real QR reader."""
        self.virtual = VirtualBox(setup)
        self.crowd = crowd_for(setup, self, seats)
        self._pictures = Random(setup.seed) if pictures else None
        self._in_view: tuple[str, ...] = ()

    def feed(self, item: Input) -> None:
        self.virtual.box.feed(item)

    def show(self, t_ns: int, code: str | None) -> None:
        if code is not None:
            self._in_view = self._read(code)
        self.feed(Seen(t_ns, self._in_view))

    def table_view(self) -> TableView:
        return self.virtual.box.view()

    def play(self) -> Iterator[Output]:
        t_ns = 0
        while not self.crowd.is_done:
            t_ns = max(t_ns, earliest(self.virtual.box.next_deadline, self.crowd.deadline) or 0)
            for output in self.virtual.run_until(t_ns):
                self.crowd.hear(output)
                yield output
            self.crowd.poll(t_ns)

    def _read(self, code: str) -> tuple[str, ...]:
        if self._pictures is None:
            return (code,)
        import numpy as np

        from pibox.devices.camera.reader import read_codes

        return tuple(read_codes(np.asarray(card_picture(code, self._pictures))))
