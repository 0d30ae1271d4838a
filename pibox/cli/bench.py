import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pibox.cli.options import config_option, json_option

if TYPE_CHECKING:
    from pibox.bench.figures import Figure

# Sized for a Pi Zero 2 W. `benchmarks/` runs the same code at full size.
ROUNDS = 2_000
_NEED_NO_WIRES = ("order", "bias", "presses", "decode")


@click.command("bench")
@click.argument(
    "parts", nargs=-1, type=click.Choice([*_NEED_NO_WIRES, "jumpers"]), metavar="[PART]..."
)
@config_option
@json_option
def command(parts: tuple[str, ...], config: Path | None, as_json: bool) -> None:
    """Measure how fair and quick this computer is.

    \b
    order    wrong orders, in simulated rounds of bouncing buttons
    bias     whether ties favour a seat
    presses  false and missed presses
    decode   the time to read a card from a frame
    jumpers  the real error in a press's time, and the tie_us that suits it

    With no PART it runs all but `jumpers`, which needs the box stopped and two wires: run it
    without them to see where they go. The exit status is 1 if a target is missed.
    """
    is_missed = False
    for part in dict.fromkeys(parts or _NEED_NO_WIRES):
        click.echo(f"Measuring {part}…", err=True)
        for figure in _measure(part, config):
            is_missed |= figure.is_met is False
            click.echo(_as_json(part, figure) if as_json else _as_text(figure))
    raise SystemExit(int(is_missed))


def _measure(part: str, config: Path | None) -> Iterator["Figure"]:
    from pibox.bench import bias, jumpers, order, presses
    from pibox.files.settings import load_settings

    match part:
        case "order":
            yield order.figure(order.count_orders(ROUNDS))
        case "bias":
            yield bias.measure(ROUNDS)
        case "presses":
            yield presses.measure(ROUNDS)
        case "decode":
            from pibox.bench import decode

            yield from decode.decode_figures(quick=True) + decode.waiting_figures(quick=True)
        case "jumpers":
            yield from jumpers.measure(load_settings(config))


def _as_json(part: str, figure: "Figure") -> str:
    return json.dumps(
        {
            "part": part,
            "what": figure.what,
            "value": figure.ours,
            "baseline": figure.baseline or None,
            "target": figure.target or None,
            "met": figure.is_met,
        }
    )


def _as_text(figure: "Figure") -> str:
    if not figure.baseline and not figure.target:
        return f"{click.style(figure.what, bold=True)}: {figure.ours}"
    verdict = click.style(figure.verdict, fg="green" if figure.is_met else "red")
    lines = [click.style(figure.what, bold=True), f"  pibox     {figure.ours}"]
    lines += [f"  baseline  {figure.baseline}"] if figure.baseline else []
    lines += [f"  target    {figure.target}: {verdict}"] if figure.target else []
    return "\n".join(lines)
