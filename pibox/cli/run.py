from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import click

from pibox.cli.options import json_option, make_setup, no_cards_option, table_options
from pibox.daemon import interpreter
from pibox.model.settings import MAX_SEATS, Backend

if TYPE_CHECKING:
    from pibox.daemon.service import Extra
    from pibox.devices.gpio import Pins
    from pibox.play.setup import Setup


@click.command("run")
@table_options
@click.option(
    "--players", type=click.IntRange(0, MAX_SEATS), default=0, help="Seats 1 to N have joined."
)
@no_cards_option
@click.option("--gpio", type=click.Choice(get_args(Backend)), help="Overrides the settings.")
@click.option(
    "--camera", metavar="SOURCE", help="auto, picamera2, usb, none, or a device, video or picture."
)
@click.option(
    "--appliance",
    is_flag=True,
    help="As the service runs: sticks, Wi-Fi codes, and power off at the long hold.",
)
@click.option("--web/--no-web", default=None, help="Serve the pages [on with --appliance].")
@click.option("--listen", metavar="ADDRESS", help="Serve on this address only [all].")
@click.option("--port", type=click.IntRange(0, 65535), help="Of the pages; 0 for any [8080].")
@click.option("--simulator", is_flag=True, help="Let a paired browser press and show cards.")
@json_option
def command(
    config: Path | None,
    decks: tuple[str, ...],
    gpio: Backend | None,
    camera: str | None,
    appliance: bool,
    web: bool | None,
    listen: str | None,
    port: int | None,
    simulator: bool,
    as_json: bool,
    **table: Any,
) -> None:
    """Be the box: real buttons, lamps, camera and speaker.

    It goes on with an unfinished game, or else with the last game and level played.
    """
    interpreter.begin_loading()
    import asyncio
    import time

    from msgspec.structs import replace

    from pibox.appliance.power import power_off
    from pibox.appliance.status import status
    from pibox.appliance.watchdog import watchdog
    from pibox.cli.narration import Narrator
    from pibox.daemon.service import serve
    from pibox.daemon.setup_files import SetupFiles
    from pibox.devices.gpio import open_pins
    from pibox.model.clock import US

    web = appliance if web is None else web
    if not web and (simulator or listen is not None or port is not None):
        raise click.UsageError("--listen, --port and --simulator are for the pages. Add --web.")
    files = SetupFiles(config, decks, must_play=appliance)
    settings = files.settings()
    settings = replace(
        settings,
        gpio=replace(settings.gpio, backend=gpio or settings.gpio.backend),
        camera=replace(settings.camera, source=camera or settings.camera.source),
    )
    setup = make_setup(settings, files.library(settings), **table)
    narrator = Narrator(setup, as_json=as_json, zero_ns=time.monotonic_ns() // US * US)
    extras, pins = _appliance(setup) if appliance else ([watchdog, status], open_pins(settings))
    if web:
        pages, pins = _pages(pins, listen, port, simulator, narrator.zero_ns)
        extras = [*extras, pages]
    if asyncio.run(serve(setup, files, narrator.tell, extras, pins)) and appliance:
        power_off()


def _appliance(setup: "Setup") -> tuple[list["Extra"], "Pins"]:
    from pibox.appliance.extras import appliance_extras
    from pibox.appliance.no_gpio import open_pins_or_say_so

    return appliance_extras(), open_pins_or_say_so(setup)


def _pages(
    pins: "Pins", address: str | None, port: int | None, simulator: bool, zero_ns: int
) -> tuple["Extra", "Pins"]:
    """Also the pins to use, since the simulator must watch them."""
    from dataclasses import replace

    from pibox.web.pairing import Pairing
    from pibox.web.serving import EVERYWHERE, PORT, Pages, listen

    pages = Pages(
        lambda: listen(address or EVERYWHERE, PORT if port is None else port),
        lambda url: click.echo(f"The table screen is at {url}", err=True),
        zero_ns,
        Pairing(),
    )
    if not simulator:
        return pages, pins
    from pibox.sim.console import Console
    from pibox.sim.devices import WatchedPins

    watched = WatchedPins(pins)
    return replace(pages, console=lambda service: Console(service, watched, zero_ns)), watched
