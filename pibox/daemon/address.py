"""Answers the *say the address* card. It asks the system, and sends nothing to the network."""

import socket
import subprocess
import threading
import time
from collections.abc import Callable

from pibox.model.commands import FindAddress, Output
from pibox.model.inputs import AddressFound, Input


def own_address() -> str | None:
    try:
        done = subprocess.run(["hostname", "-I"], capture_output=True, text=True, timeout=5)
    except (OSError, subprocess.SubprocessError):
        return None
    return next((word for word in done.stdout.split() if "." in word), None)


def local_name() -> str:
    return f"{socket.gethostname().partition('.')[0]}.local"


class AddressFinder:
    def __init__(self, post: Callable[[Input], None]) -> None:
        self._post = post

    def handle(self, output: Output) -> None:
        if isinstance(output, FindAddress):
            threading.Thread(target=self._find, name="address", daemon=True).start()

    def _find(self) -> None:
        address = own_address()
        self._post(AddressFound(time.monotonic_ns(), address))
