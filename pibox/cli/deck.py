import click

from pibox.cli.lazy import LazyGroup

_COMMANDS = ("make", "import", "show", "check", "audio", "enrich", "bind", "export", "artists")


@click.group("deck", cls=LazyGroup, names=_COMMANDS, prefix="deck_")
def command() -> None:
    """Make and look after decks of songs."""
