from pathlib import Path

import click

from pibox.cli.counting import counted
from pibox.cli.deck_output import output_option, say


@click.command("export")
@click.argument("deck")
@output_option(help="A .csv, .tsv or .xlsx file. By default, CSV goes to standard output.")
def command(deck: str, output: Path | None) -> None:
    """Write a deck's songs and their cards' codes as a table, to share or to edit.

    `pibox deck import` makes a deck of it, and `pibox deck bind --table` ties its codes to the
    songs of another. It names none of your files.
    """
    from pibox.decks.exporting import deck_table, export_deck, table_text

    if output is None or str(output) == "-":
        say(*table_text(deck_table(deck)).split("\r\n")[:-1], err=False)
    else:
        say(f"Wrote {counted(export_deck(deck, output), 'song')} to {output}.")
