"""Names a bad button or a lost device, without nagging."""

from pibox.model.clock import S
from pibox.model.inputs import HOST, Device
from pibox.play.table import Table

NAG_NS = 120 * S


class Faults:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._named_ns: dict[tuple[str, int], int] = {}
        self._lost: set[Device] = set()

    def button(self, reason: str, button: int) -> None:
        table = self._table
        last_ns = self._named_ns.get((reason, button))
        if last_ns is not None and table.now_ns - last_ns < NAG_NS:
            return
        self._named_ns[reason, button] = table.now_ns
        settings, announcer = table.setup.settings, table.announcer
        wiring = settings.host if button == HOST else settings.seats[button - 1]
        name = announcer.phrases.text("host") if button == HOST else announcer.name(button)
        table.fault(reason, f"Check the switch and wires on GPIO {wiring.button}.", name=name)

    def lost(self, device: Device, detail: str) -> None:
        if device not in self._lost:
            self._lost.add(device)
            self._table.fault(f"no_{device}", detail)

    def back(self, device: Device) -> None:
        if device in self._lost:
            self._lost.remove(device)
            self._table.say(f"{device}_back")
