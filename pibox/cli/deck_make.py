import json
import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from shlex import quote
from typing import TYPE_CHECKING, Any

import click

from pibox.cli import cards
from pibox.cli.deck_audio import open_gauge
from pibox.cli.deck_import import sort_editions
from pibox.cli.deck_output import (
    ANY_PATH,
    deck_output_option,
    measure_option,
    say,
    stop_if_unanswered,
    track,
)
from pibox.cli.options import config_option, json_option
from pibox.printing.options import WHOLE_GAME, PrintOptions

if TYPE_CHECKING:
    from pibox.decks.making.state import Making, Recipe
    from pibox.decks.making.steps import Workbench


@click.command("make")
@click.argument("sources", nargs=-1, required=True, metavar="SOURCE...")
@click.option("--deezer", is_flag=True, help="Agree to Deezer's terms, and use its previews.")
@click.option(
    "--contact",
    envvar="PIBOX_CONTACT",
    metavar="ADDRESS",
    help="Check the years with MusicBrainz, which asks for your e-mail address. "
    "Or set PIBOX_CONTACT.",
)
@click.option("--pdf", type=ANY_PATH, metavar="FILE.pdf", help="Print the songs that play.")
@click.option("--ask", is_flag=True, help="Choose a song for each file that matched none.")
@measure_option
@deck_output_option
@click.option("--name", help="The deck's name, if not its list's.")
@click.option(
    "--edition",
    "editions",
    multiple=True,
    metavar="NAME",
    help="As for `deck import`. A K-pop list gets its edition by itself.",
)
@click.option("--encoding", metavar="NAME", help="For older text and tags, such as cp949.")
@config_option
@json_option
def command(
    sources: tuple[str, ...],
    pdf: Path | None,
    ask: bool,
    output: Path | None,
    config: Path | None,
    as_json: bool,
    **chosen: Any,
) -> None:
    """Make a game from a playlist in one step.

    Give one list (an export, a Beatify list, or a public Deezer playlist's link), music files or
    folders, or a list and its music. It imports the songs, finds their audio, fills their facts
    and says what is missing. Run it again after a stop, and it goes on from there.

    With --deezer or --contact, artists and titles are sent to that service. Deezer's previews are
    for private, non-commercial use.
    """
    import msgspec

    from pibox.cli.making_words import ask_about_strays, outcome
    from pibox.decks.making.state import DEEZER_TERMS, Making
    from pibox.decks.making.steps import Workbench

    if ask and as_json:
        raise click.UsageError("--ask does not go with --json.")
    if pdf and pdf.suffix.lower() != ".pdf":
        raise click.BadParameter("give a name that ends in .pdf.", param_hint="--pdf")
    recipe = _recipe(sources, **chosen)
    if recipe.previews:
        say(DEEZER_TERMS)
    with ExitStack() as stack:
        tools = Workbench(track, open_gauge(config, stack) if recipe.loudness else None)
        making = _carry_out(Making.of(str(_deck_file(output, recipe)), recipe), tools)
    making = ask_about_strays(making) if ask else making
    say(*outcome(making))
    is_playable = bool(making.survey and making.survey.playable)
    if pdf and is_playable:
        _print(making.deck, pdf, config)
    unplayable = f"No song plays yet{', so no PDF was made' if pdf else ''}."
    say(*_next_steps(making, has_pdf=bool(pdf)) if is_playable else [unplayable])
    if as_json:
        told = msgspec.to_builtins(making, enc_hook=str)
        del told["recipe"]
        click.echo(json.dumps(told | {"pdf": str(pdf) if pdf and is_playable else None}))
    stop_if_unanswered(" ".join(dict.fromkeys(each.text for each in making.setbacks.values())))


def _recipe(
    sources: Sequence[str],
    *,
    deezer: bool,
    contact: str | None,
    measure: bool,
    name: str | None,
    editions: tuple[str, ...],
    encoding: str | None,
) -> "Recipe":
    from pibox.decks.importing.tags import is_music
    from pibox.decks.making.state import Recipe
    from pibox.decks.services.deezer_links import looks_like_a_link
    from pibox.decks.services.musicbrainz import MusicBrainz

    music = tuple(each for each in sources if os.path.isdir(each) or is_music(each))  # noqa: PTH112
    lists = [each for each in sources if each not in music]
    for each in sources:
        if not (os.path.lexists(each) or (each in lists and looks_like_a_link(each))):
            raise click.BadParameter(f"there is no file or folder {each!r}.", param_hint="SOURCE")
    if len(lists) > 1:
        raise click.UsageError("Give one list or link at a time. Add the next to the deck with -o.")
    if contact:
        # An address that will not do is better refused before the work than after it.
        MusicBrainz(contact)
    is_link = bool(lists) and not os.path.lexists(lists[0])
    hitster, edition = sort_editions(editions)
    return Recipe(
        list_file=lists[0] if lists and not is_link else None,
        link=lists[0] if is_link else None,
        new_music=() if lists else music,
        music=music,
        name=name,
        edition=edition,
        hitster=hitster,
        encoding=encoding,
        previews=deezer,
        loudness=measure,
        contact=contact,
    )


def _deck_file(output: Path | None, recipe: "Recipe") -> Path:
    from pibox.decks.making.naming import usual_name
    from pibox.files import paths

    if output:
        # The later steps would take a bare `hits` for the built-in deck.
        return output.absolute() if str(output) in paths.built_in_names("decks") else output
    first = Path(os.path.abspath(recipe.list_file or next(iter(recipe.music), "")))  # noqa: PTH100
    named_by = None if first.is_file() and not recipe.list_file else first.name
    return paths.deck_folder() / f"{usual_name(named_by, recipe.link)}.yaml"


def _carry_out(making: "Making", tools: "Workbench") -> "Making":
    from pibox.decks.making.steps import advance

    try:
        while making.todo:
            if making.todo[0] == "years" and making.survey and making.survey.playable:
                say(f"{making.deck} can be played now. Checking its years takes a while.")
            making = advance(making, tools)
    except KeyboardInterrupt:
        say("Stopped. Run this again, and it goes on from here.")
        raise
    return making


def _print(deck_file: str, pdf: Path, config: Path | None) -> None:
    from pibox.decks.format.deckfile import load_deck
    from pibox.files.settings import load_settings

    settings = load_settings(config)
    rules, language = settings.rules, settings.voice.language
    options = PrintOptions(WHOLE_GAME, only_playable=True, rules=rules, language=language)
    printout = cards.write_with_progress(load_deck(deck_file), pdf, options)
    say(*printout.notes, cards.summary(printout, pdf, options))


def _next_steps(making: "Making", *, has_pdf: bool) -> Iterator[str]:
    deck = quote(making.deck)
    yield f"To play it with no cards: pibox run --deck {deck} --no-cards"
    yield f"To play it with no Pi: scripts/play --deck {deck}"
    if not has_pdf:
        yield f"To print it: pibox cards {deck} --playable --parts all -o cards.pdf"
