"""How the running box tells `pibox doctor` about the devices that it holds.

It is a socket, not a file: it costs the SD card nothing, is never stale, and shows a hang.
The box reads nothing from it.
"""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from pibox.devices.bluetooth.link import LinkStatus
from pibox.devices.sound.cards import SoundCard
from pibox.files import paths
from pibox.model.commands import Output
from pibox.model.errors import DeviceError
from pibox.model.events import Fault
from pibox.model.words import t

if TYPE_CHECKING:
    from pibox.daemon.service import Service

PATIENCE_S = 10.0
_KEPT_FAULTS = 40
_log = logging.getLogger(__name__)


class Status(msgspec.Struct, frozen=True):
    pins: str
    # None where the settings ask for no camera.
    is_seeing: bool | None
    has_speaker: bool
    # The reason and text of each distinct fault since the box started, oldest first.
    faults: tuple[tuple[str, str], ...] = ()
    # Each is an error's problem, cure and shell's cure.
    camera_problem: tuple[str, str, str] | None = None
    speaker_problem: tuple[str, str, str] | None = None
    # None where it is not the installed box.
    bluetooth: LinkStatus | None = None
    is_line_in_open: bool = False
    line_in_problem: tuple[str, str, str] | None = None
    has_scanner: bool = False
    # The card in use, and the `audio.device` that it was opened for.
    speaker_card: SoundCard | None = None
    speaker_wanted: str = "default"

    def told(self, *reasons: str) -> list[str]:
        return [text for reason, text in self.faults if reason in reasons]


def socket_path() -> Path:
    return paths.data_folder() / "status.sock"


def ask_the_box(patience_s: float = PATIENCE_S) -> Status | None:
    """None where no box runs from this data folder. Never call it on the box's event loop."""
    with socket.socket(socket.AF_UNIX) as channel:
        channel.settimeout(patience_s)
        try:
            channel.connect(str(socket_path()))
            with channel.makefile("rb") as answer:
                return msgspec.json.decode(answer.read(), type=Status)
        except (TimeoutError, BlockingIOError, msgspec.DecodeError):
            raise DeviceError(
                t("The box is running but does not answer."),
                t("Switch it off and on again."),
                shell_cure="Run `sudo systemctl restart pibox`.",
            ) from None
        except OSError:
            return None


def _parts(error: DeviceError | None) -> tuple[str, str, str] | None:
    return (error.problem, error.cure, error.shell_cure) if error else None


@asynccontextmanager
async def status(service: "Service") -> AsyncIterator[None]:
    from pibox.devices.sound.speaker import Speaker

    faults: list[tuple[str, str]] = []

    def note(output: Output) -> None:
        if isinstance(output, Fault):
            new = (output.reason, output.text)
            faults[:] = [*(old for old in faults if old != new), new][-_KEPT_FAULTS:]

    def answer(_: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        camera, line_in = service.camera, service.outside.line_in
        now = Status(
            service.buttons_description,
            camera.seeing.is_set() if camera else None,
            all(fault.reason != "no_speaker" for fault in service.view().faults),
            tuple(faults),
            _parts(camera.problem if camera else None),
            _parts(service.speaker_problem),
            service.phones.status if service.phones else None,
            bool(line_in and line_in.is_open),
            _parts(line_in.problem if line_in else None),
            has_scanner=service.camera_fault.has_scanner,
        )
        if isinstance(speaker := service.speaker, Speaker):
            now = replace(now, speaker_card=speaker.card, speaker_wanted=speaker.wanted)
        writer.write(msgspec.json.encode(now, enc_hook=str))
        writer.close()

    service.subscribe(note)
    server = None
    try:
        socket_path().parent.mkdir(parents=True, exist_ok=True)
        server = await asyncio.start_unix_server(answer, socket_path())
    except OSError as error:
        _log.warning("`pibox doctor` will not see that the box is running (%s).", error)
    try:
        yield
    finally:
        if server:
            server.close()
