"""`pibox run` on gpiozero's mock pins. `PIN LEVEL` lines drive them, and each change is told."""

import sys
import threading

from gpiozero.pins.mock import MockFactory, MockPin

from benchmarks.wired_box import run_inside, tell
from pibox.devices.gpio.zero import ZeroPins
from pibox.model.settings import Gpio, Settings


class Pin(MockPin):
    def _set_state(self, value):
        before = self._state
        super()._set_state(value)
        if self._state != before:
            tell("pin", pin=int(self.info.name.removeprefix("GPIO")), level=int(self._state))


def follow_the_wires(factory):
    with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as wires:
        for line in wires:
            number, level = map(int, line.split())
            pin = factory.pin(number)
            pin.drive_high() if level else pin.drive_low()
            tell("driven", pin=number)


if __name__ == "__main__":
    factory = MockFactory(pin_class=Pin)
    pins = ZeroPins(Settings(gpio=Gpio("mock")), factory)
    threading.Thread(target=follow_the_wires, args=(factory,), daemon=True).start()
    run_inside(pins)
