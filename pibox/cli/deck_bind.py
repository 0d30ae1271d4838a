import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pibox.cli.counting import counted
from pibox.cli.deck_output import ANY_PATH, say
from pibox.model.errors import InputError, Place

if TYPE_CHECKING:
    from pibox.decks.format.entries import SongEntry

_HELP = (
    "For each card, type a few words of its song, or #N for the deck's Nth song.\n"
    "`+Artist - Title (1999)` adds a song. Enter skips a card, - forgets it, and . stops."
)
_CHOICES = 9


@click.command("bind")
@click.argument("deck")
@click.option(
    "--table",
    type=ANY_PATH,
    metavar="FILE",
    help="Bind in bulk, from a table with title, artist and code columns.",
)
@click.option("--code", metavar="TEXT", help="Bind this code, instead of the remembered ones.")
@click.option("--song", metavar="WORDS", help="The song for --code: words of its name, or #N.")
@click.option("--list", "only_list", is_flag=True, help="Print the remembered codes, and stop.")
def command(
    deck: str, table: Path | None, code: str | None, song: str | None, only_list: bool
) -> None:
    """Tie shop-bought or home-made cards to a deck's songs.

    The box remembers the cards that it did not know, in the order shown. This asks for the song
    of each, and saves after every answer. A built-in deck is copied to the box's deck folder.
    """
    from pibox.decks.editing import unknown
    from pibox.decks.format.deckfile import load_library

    if (song is not None and code is None) or sum((bool(table), code is not None, only_list)) > 1:
        raise click.UsageError("Give one of --table, --list, or --code with its --song.")
    if table:
        _bind_table(deck, table)
    elif code is not None and song is not None:
        _bind(deck, code, _only_match(deck, song))
    elif code is not None:
        _ask_for_each(deck, [code])
    else:
        library = load_library([deck])
        waiting = [each for each in unknown.remembered() if not library.find(each)]
        if not waiting:
            say("No unknown card is waiting. Show the cards to the running box first.")
        elif only_list:
            say(*waiting, err=False)
        else:
            _ask_for_each(deck, waiting)


def _bind_table(deck: str, table: Path) -> None:
    from pibox.decks.editing.binding import bind_table

    report = bind_table(deck, table)
    say(*map(str, report.problems), f"Bound {counted(report.bound, 'code')} in {report.deck_file}.")
    if report.problems:
        raise click.exceptions.Exit(1)


def _ask_for_each(deck: str, codes: Sequence[str]) -> None:
    from pibox.decks.editing import unknown

    click.echo(_HELP, err=True)
    for count, code in enumerate(codes, 1):
        say(f"Card {count} of {len(codes)}: {code}")
        offered: list[SongEntry] = []
        while (answer := _ask()) not in ("", "-", "."):
            try:
                offered = _choose(deck, answer, offered)
                if len(offered) == 1:
                    _bind(deck, code, offered[0])
                    break
                _offer(offered)
            except InputError as error:
                say(str(error))
        if answer == ".":
            return
        if answer == "-":
            unknown.forget([code])


def _ask() -> str:
    """The end of the input stops as `.` does: every answer so far is saved."""
    click.echo("Song: ", err=True, nl=False)
    line = sys.stdin.buffer.readline().decode(errors="replace")
    return line.strip() if line else "."


def _choose(deck: str, answer: str, offered: Sequence["SongEntry"]) -> list["SongEntry"]:
    from pibox.decks.editing.correcting import add_song
    from pibox.decks.importing.tags import release_from_name

    if len(answer) == 1 and answer.isdecimal() and 1 <= int(answer) <= len(offered):
        return [offered[int(answer) - 1]]
    if answer.startswith("+") and len(answer) > 1:
        new = release_from_name(answer[1:]).entry()
        return [add_song(deck, {"title": new.title, "artist": new.artist, "year": new.year})]
    return _matches(deck, answer)


def _offer(songs: Sequence["SongEntry"]) -> None:
    for count, song in enumerate(songs[:_CHOICES], 1):
        say(f"  {count}  {song.label} ({song.year or 'no year'})")
    say(f"{len(songs)} songs fit. Type a number, or more words." if songs else "No song fits.")


def _matches(deck: str, words: str) -> list["SongEntry"]:
    from pibox.decks.editing.edit import DeckEdit
    from pibox.decks.identity.search import narrowest

    return narrowest(DeckEdit(deck).songs, words)


def _only_match(deck: str, words: str) -> "SongEntry":
    songs = _matches(deck, words)
    if len(songs) != 1:
        cure = "Give more words, or its place in `pibox deck show`, as #3."
        raise InputError(Place(deck), f"{len(songs)} songs fit {words!r}.", shell_cure=cure)
    return songs[0]


def _bind(deck: str, code: str, song: "SongEntry") -> None:
    from pibox.decks.editing.binding import bind_codes

    report = bind_codes(deck, {code: song.printed_code})
    say(f"Bound to {song.label} in {report.deck_file}.")
