"""A capture device, kept open by a thread that notices when it is lost and when it is back.

`arecord` reads it. PortAudio would have to be restarted, speaker and all, to find a device that was
plugged in late, and a frozen device would freeze it for good.
"""

import subprocess
import threading
import time
from collections.abc import Callable
from contextlib import closing

from pibox.devices.sound import RATE, Samples
from pibox.devices.sound.capture import PcmStream, read_stream
from pibox.devices.sound.intake import Intake
from pibox.model.errors import DeviceError

FROZEN_S = 2.5
START_S = 10.0
RETRY_S = 2.0

# Of the many names that ALSA gives one card, these come first and leave it free for the speaker.
_BEST_KINDS = ("plughw:", "hw:")


class LineIn:
    def __init__(
        self, name: str, intake: Intake, report: Callable[[DeviceError | None], None]
    ) -> None:
        """`report` gets what is wrong, or None when the device is back."""
        self.problem: DeviceError | None = None
        self.is_open = False
        self._name = name
        self._intake = intake
        self._report = report
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._keep_open, name="line-in", daemon=True)
        self._thread.start()

    @property
    def is_working(self) -> bool:
        """A lost device is no failure of this thread."""
        return self._thread.is_alive()

    def close(self) -> None:
        self._closing.set()
        self._thread.join(1)

    def _keep_open(self) -> None:
        while not self._closing.is_set():
            try:
                self._record(find_device(self._name, _list_devices()))
                problem = self._stopped()
            except DeviceError as error:
                problem = error
            except OSError as error:
                problem = DeviceError(f"The line-in cannot be read ({error.strerror}).")
            self.is_open = False
            self._intake.end()
            if self.problem is None and not self._closing.is_set():
                self.problem = problem
                self._report(problem)
            self._closing.wait(RETRY_S)

    def _record(self, device: str) -> None:
        add = None
        give_up = time.monotonic() + START_S
        with closing(read_stream(_stream(device), self._closing)) as pieces:
            for frames in pieces:
                if len(frames):
                    add = add or self._opened()
                    add(frames)
                    give_up = time.monotonic() + FROZEN_S
                elif time.monotonic() > give_up:
                    return

    def _opened(self) -> Callable[[Samples], None]:
        self.is_open = True
        if self.problem:
            self.problem = None
            self._report(None)
        return self._intake.open(RATE)

    def _stopped(self) -> DeviceError:
        if self.is_open:
            return DeviceError(f"The line-in '{self._name}' has stopped.", "Check its plug.")
        return DeviceError(
            f"The line-in '{self._name}' gives no sound.",
            "Check its plug, and that no other program is using it.",
        )


def find_device(name: str, listing: str) -> str:
    """ALSA's name for the device that has `name` in its name or its description."""
    devices: dict[str, str] = {}
    for line in filter(str.strip, listing.splitlines()):
        if not line[0].isspace():
            devices[line] = line
        elif devices:
            devices[next(reversed(devices))] += f"\n{line}"
    if name in devices or name.startswith(_BEST_KINDS):
        return name
    fitting = [each for each, text in devices.items() if name.casefold() in text.casefold()]
    if not fitting:
        raise DeviceError(
            f"There is no line-in called '{name}'.",
            "Plug it in.",
            shell_cure="Plug it in, or set `input:` under `audio:` to a name from `arecord -L`.",
        )
    return min(fitting, key=lambda each: not each.startswith(_BEST_KINDS))


def _list_devices() -> str:
    try:
        listed = subprocess.run(
            ["arecord", "-L"], stdin=subprocess.DEVNULL, capture_output=True, timeout=START_S
        )
    except FileNotFoundError:
        run = "Run `sudo apt install alsa-utils`."
        raise DeviceError("arecord is missing.", "Install pibox again.", shell_cure=run) from None
    except subprocess.TimeoutExpired:
        raise DeviceError("The sound system does not answer.") from None
    return listed.stdout.decode(errors="replace")


def _stream(device: str) -> PcmStream:
    # `plug` converts whatever rate, format and channels the device has.
    options = f"-q -t raw -f S16_LE -c 2 -r {RATE} --period-time=20000 --buffer-time=500000"
    return PcmStream(["arecord", f"--device=plug:'{device}'", *options.split()], RATE, 2)
