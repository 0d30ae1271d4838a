"""The box as a Bluetooth speaker. docs/bluetooth.md says what the table sees."""

import time

from pibox.daemon.service import Service
from pibox.devices.bluetooth.troubles import explained
from pibox.files import paths
from pibox.model.commands import AllowPairing, Output, UseOutside
from pibox.model.inputs import Notice


def bluetooth(service: Service) -> None:
    from pibox.devices.bluetooth.link import PhoneLink

    link = PhoneLink(service.outside, service.post, paths.data_folder() / "last-phone")

    def hear(output: Output) -> None:
        match output:
            case AllowPairing():
                link.allow_pairing()
            case UseOutside():
                link.use(output.is_on)

    service.phones = link
    service.subscribe(hear)
    service.run_alongside(link.run)


def no_bluetooth(service: Service) -> None:
    """For a computer that is more than a box, whose owner decides what may pair with it."""

    def hear(output: Output) -> None:
        if isinstance(output, AllowPairing):
            detail = explained("not_installed").for_anyone
            service.post(Notice(time.monotonic_ns(), "no_bluetooth", detail=detail))

    service.subscribe(hear)
