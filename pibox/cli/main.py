"""The `pibox` command. Exit status: 0 for success, 1 for a fault, 2 for bad input or usage."""

import io
import logging
import os
import signal
import sys
from typing import TYPE_CHECKING

import click

from pibox import __version__
from pibox.cli.lazy import LazyGroup
from pibox.files.swap import mend_interrupted
from pibox.model.errors import InputError, PiboxError

if TYPE_CHECKING:
    from pibox.cli.run import Fittings

_COMMANDS = (
    "demo",
    "run",
    "simulate",
    "scan",
    "deck",
    "cards",
    "translate",
    "history",
    "backup",
    "restore",
    "doctor",
    "voice",
    "bench",
    "install",
    "lamps-off",
)


class _Main(LazyGroup):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except PiboxError as error:
            click.echo(error if isinstance(error, InputError) else f"pibox: {error}", err=True)
            ctx.exit(error.exit_status)


@click.group(cls=_Main, names=_COMMANDS, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="pibox", message="%(prog)s %(version)s")
@click.option("-v", "--verbose", is_flag=True, help="Log more. This can give songs away.")
def pibox(verbose: bool) -> None:
    """A buzzer box for music card games. New here? Try `pibox demo`."""
    logging.basicConfig(format="%(message)s")
    logging.getLogger("pibox").setLevel(logging.DEBUG if verbose else logging.INFO)
    mend_interrupted()


def main(fittings: "Fittings | None" = None) -> None:
    # The mixer's sums are tiny, and a pool of BLAS threads would only cost memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        pibox(prog_name="pibox", obj=fittings)
    finally:
        # From here on nothing would catch Ctrl-C, so it should end the program without a word.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
