import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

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
# A song of the deck by its card, or the values of a new one.
_Choice = str | dict[str, Any]


@click.command("bind")
@click.argument("deck")
@click.option(
    "--table",
    type=ANY_PATH,
    metavar="FILE",
    help="Bind in bulk, from a table with title, artist and code columns.",
)
@click.option("--move", is_flag=True, help="Let --table take codes from the deck's other songs.")
@click.option("--code", metavar="TEXT", help="Bind this code, instead of the remembered ones.")
@click.option(
    "--song",
    metavar="WORDS",
    help="The song for --code: words of its name, #N, or a new one as `+Artist - Title (1999)`.",
)
@click.option("--list", "only_list", is_flag=True, help="Print the remembered codes, and stop.")
def command(
    deck: str, table: Path | None, move: bool, code: str | None, song: str | None, only_list: bool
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
        _bind_table(deck, table, move=move)
    elif code is not None and song is not None:
        _bind(deck, code, _new_song(song) or _only_match(deck, song))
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


def _bind_table(deck: str, table: Path, *, move: bool) -> None:
    from pibox.decks.editing.binding import bind_table

    report = bind_table(deck, table, move=move)
    for label in report.moved_from:
        say(f"{label} has lost a code to another song.")
    say(*map(str, report.problems), f"Bound {counted(report.bound, 'code')} in {report.deck_file}.")
    if report.could_move:
        say("If the table is right and the deck is wrong, run this again with --move.")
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
                song, offered = _choose(deck, answer, offered)
                if song:
                    _bind(deck, code, song)
                    break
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


def _choose(
    deck: str, answer: str, offered: list["SongEntry"]
) -> tuple[_Choice | None, list["SongEntry"]]:
    """The song, or else those that are on offer now. A near match is only ever offered."""
    if len(answer) == 1 and answer.isdecimal() and 1 <= int(answer) <= len(offered):
        return offered[int(answer) - 1].printed_code, offered
    if new := _new_song(answer):
        return new, offered
    found, near, _ = _matches(deck, answer)
    if len(found) == 1:
        return found[0].printed_code, offered
    for count, song in enumerate((found or near)[:_CHOICES], 1):
        say(f"  {count}  {_described(song)}")
    if found:
        say(f"{len(found)} songs fit. Type a number, or more words.")
    else:
        say("No song fits." + " Type the number of a near one, or other words." * bool(near))
    return None, found or near


def _new_song(answer: str) -> dict[str, Any] | None:
    from pibox.decks.importing.tags import release_from_name

    if not (answer.startswith("+") and answer[1:].strip()):
        return None
    new = release_from_name(answer[1:]).entry()
    return {"title": new.title, "artist": new.credit, "year": new.year}


def _matches(
    deck: str, words: str
) -> tuple[list["SongEntry"], list["SongEntry"], Sequence["SongEntry"]]:
    """The songs that fit, the near ones where none does, and all of the deck's."""
    from pibox.decks.editing.edit import DeckEdit
    from pibox.decks.identity.search import narrowest, near_matches

    songs = DeckEdit(deck).songs
    found = narrowest(songs, words)
    return found, [] if found else near_matches(songs, words), songs


def _only_match(deck: str, words: str) -> str:
    found, near, songs = _matches(deck, words)
    if len(found) == 1:
        return found[0].printed_code
    offers = [f"#{songs.index(each) + 1} {_described(each)}" for each in (found or near)[:_CHOICES]]
    cure = "Give other words, or `+Artist - Title (1999)` to add it."
    if offers:
        cure = (
            f"Give more words, or one of these by its number, as --song '{offers[0].split()[0]}':"
        )
        cure += "".join(f"\n  {offer}" for offer in offers)
    raise InputError(Place(deck), f"{len(found)} songs fit {words!r}.", shell_cure=cure)


def _described(song: "SongEntry") -> str:
    return f"{song.label} ({song.year or 'no year'})"


def _bind(deck: str, code: str, song: _Choice) -> None:
    from pibox.decks.editing.binding import bind_songs
    from pibox.decks.editing.edit import DeckEdit

    report = bind_songs(DeckEdit(deck), {code: song}, move=True)
    [(bound, is_new)] = report.songs
    say(f"{'Added and bound' if is_new else 'Bound'} to {bound.label} in {report.deck_file}.")
    for label in report.moved_from:
        say(f"It was bound to {label} before.")
