"""Runs the benchmarks, each in a process of its own, and prints one table."""

import importlib
import multiprocessing
import platform
import sys
from concurrent.futures import ProcessPoolExecutor

import click

from benchmarks import plot
from pibox.bench.figures import Figure, as_markdown

NAMES = (
    "order",
    "driver",
    "lamp",
    "edit",
    "sound",
    "cards",
    "decode",
    "waiting",
    "memory",
    "start",
    "growth",
)


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
@click.option("--quick", is_flag=True, help="Far fewer rounds: a trial, not a result.")
def main(names: tuple[str, ...], quick: bool) -> None:
    """Measure pibox beside its baselines. Exits with 1 where a target is missed."""
    click.echo(f"{platform.machine()}, Python {platform.python_version()}", err=True)
    figures: list[Figure] = []
    for name in names or NAMES:
        click.echo(f"Measuring {name}…", err=True)
        run = importlib.import_module(f"benchmarks.{name}").run
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            figures += process.submit(run, quick).result()
    click.echo(as_markdown(figures))
    plot.draw()
    sys.exit(any(figure.is_met is False for figure in figures))


if __name__ == "__main__":
    main()
