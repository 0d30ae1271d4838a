"""The presses and holds of USB buttons, which reach the guide by way of the game's inputs."""

from pibox.core.gestures import HOLD_NS
from pibox.core.welcome.guide import Welcome
from pibox.daemon.seating import Seating
from pibox.model.inputs import Choose, Edge, Input, Notice


class UsbAnswers:
    def __init__(self, seating: Seating) -> None:
        self._seating = seating
        self._down_ns: dict[str, int] = {}

    def tell(self, guide: Welcome, item: Input) -> None:
        """A spare button makes no edges. Its press takes a seat, and its hold the host's job."""
        match item:
            case Choose(move="join") if self._is_usb(item.seat):
                guide.usb_pressed()
            case Notice(key="usb_host"):
                guide.usb_held(HOLD_NS)
            case Edge(down=True) if item.line and self._is_usb(item.button):
                self._down_ns[item.line] = item.t_ns
                guide.usb_pressed()
            case Edge(down=False) if item.line in self._down_ns:
                if (held_ns := item.t_ns - self._down_ns.pop(item.line)) >= HOLD_NS:
                    guide.usb_held(held_ns)

    def _is_usb(self, seat: int) -> bool:
        return any((each.seat, each.kind) == (seat, "usb") for each in self._seating.holders)
