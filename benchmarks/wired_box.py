"""`pibox run` in a process of its own, seen from outside: lines go in, and JSON lines come out."""

import json
import os
import re
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pibox.cli.main import main
from pibox.cli.run import Fittings
from pibox.web.pairing import Pairing

# The daemon must be imported by `main`, which first sets up numpy's threads and the heap.
if TYPE_CHECKING:
    from pibox.daemon.service import Extra, Service
    from pibox.devices.gpio import Pins

Line = dict[str, Any]

PATIENCE_S = 90
_ROOT = Path(__file__).resolve().parent.parent


class WiredBox:
    def __init__(
        self, module: str, options: Sequence[object], environment: Mapping[str, str]
    ) -> None:
        """`module` wires the box up, then runs it with these options."""
        self.process = subprocess.Popen(
            [sys.executable, "-m", module, *map(str, options)],
            cwd=_ROOT,
            env={**os.environ, **environment},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )
        self.lines: list[Line] = []
        self.log = ""
        self._changed = threading.Condition()
        self._readers = [threading.Thread(target=read) for read in (self._read, self._read_log)]
        for reader in self._readers:
            reader.start()

    def send(self, *words: object) -> None:
        assert self.process.stdin is not None
        os.write(self.process.stdin.fileno(), " ".join(map(str, words)).encode() + b"\n")

    def all(self, event: str, since: int = 0, **fields: object) -> list[Line]:
        wanted = {"event": event, **fields}.items()
        return [line for line in self.lines[since:] if wanted <= line.items()]

    def wait_for(self, event: str, since: int = 0, **fields: object) -> Line:
        self.wait_until(lambda: bool(self.all(event, since, **fields)))
        return self.all(event, since, **fields)[0]

    def wait_until(self, condition: Callable[[], bool]) -> None:
        give_up = time.monotonic() + PATIENCE_S
        with self._changed:
            while not condition():
                if time.monotonic() > give_up or not self._readers[0].is_alive():
                    raise TimeoutError(f"The box never got there.\n{self.lines[-9:]}\n{self.log}")
                self._changed.wait(0.05)

    def clock_ns(self, line: Line) -> int:
        """When an event happened, on the computer's monotonic clock."""
        return int(self._started["zero_ns"] + line["t_us"] * 1000)

    def pair(self) -> str:
        """The Cookie header of a phone that has paired."""
        return f"pibox={self._started['token']}"

    @property
    def url(self) -> str:
        """Of the pages, once they are served."""
        self.wait_until(lambda: "http://" in self.log)
        return str(re.findall(r"http://\S+", self.log)[0])

    @cached_property
    def _started(self) -> Line:
        return self.wait_for("started")

    def stop(self, signal_number: int = 15) -> int:
        self.process.send_signal(signal_number)
        status = self.process.wait(PATIENCE_S)
        for reader in self._readers:
            reader.join()
        with self.process:
            return status

    def _read(self) -> None:
        for text in self.process.stdout or ():
            with self._changed:
                self.lines.append(json.loads(text))
                self._changed.notify_all()

    def _read_log(self) -> None:
        for text in self.process.stderr or ():
            self.log += text.decode()


def tell(event: str, **fields: object) -> None:
    """From inside the box's process: one more line among its events."""
    line = {"event": event, "t_ns": time.monotonic_ns(), **fields}
    os.write(sys.stdout.fileno(), json.dumps(line).encode() + b"\n")


def run_inside(pins: "Pins", *extras: "Extra") -> None:
    """Be `pibox run` on these pins, with a phone paired. Tell when its events' clock read zero."""
    pairing = Pairing()
    token = pairing.pair(pairing.code_to_speak(), "")

    def introduce(service: "Service") -> None:
        tell("started", zero_ns=service.zero_ns, token=token)

    sys.argv[1:1] = ["run", "--json"]
    main(Fittings(pins, [introduce, *extras], pairing))
