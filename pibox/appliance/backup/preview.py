"""Telling the owner what a restore would do."""

import filecmp
import os
from collections.abc import Sequence
from pathlib import Path

from pibox.appliance.backup import Preview, names
from pibox.appliance.backup.checking import DeckSummary
from pibox.appliance.backup.packing import Belongings
from pibox.appliance.backup.settings import has_own_pins, is_wired_alike, taken_over
from pibox.appliance.backup.staging import Stage
from pibox.daemon.journal import journal_files
from pibox.decks.format.removed_decks import removed_decks
from pibox.files import paths, swap
from pibox.games import GAMES
from pibox.model.settings import Settings
from pibox.model.words import Term, joined, t
from pibox.play.state import State

_MOST_NAMED = 12


def preview(
    stage: Stage,
    box: Belongings,
    made_s: int,
    decks: list[DeckSummary],
    settings: Settings,
    game: State | None,
) -> Preview:
    return Preview(
        os.urandom(8).hex(),
        made_s,
        _brings(stage, decks, game),
        _replaces(stage, box, settings),
        _notes(stage, box, decks, settings, game),
        not is_wired_alike(box.settings, settings),
        has_own_pins(settings),
    )


def _brings(stage: Stage, decks: list[DeckSummary], game: State | None) -> list[str]:
    named = [
        t(("{name} ({count:,} song)", "{name} ({count:,} songs)"), name=deck.name, count=deck.songs)
        for deck in decks
    ]
    music = sum(map(names.is_music, stage.places))
    lines = [
        t(
            "Decks, with their corrections and bound cards: {names}.",
            names=_listed(named) or t("none|no decks"),
        ),
        t("Music files: {music:,}.", music=music) if music else t("No music files."),
        t("The players' names, the house rules and the other settings of play."),
    ]
    if game and game.begun and not game.winners:
        return [
            *lines,
            t("Past games, and an unfinished game of {game}.", game=Term(GAMES[game.game].title)),
        ]
    return [*lines, t("Past games.") if game else t("No games.")]


def _replaces(stage: Stage, box: Belongings, settings: Settings) -> list[str]:
    own = box.decks | {name: file for name, file in box.texts.items() if names.is_own_deck(name)}
    leaving = [file.stem for name, file in own.items() if name not in stage.decks]
    changing = [
        file.stem
        for name, file in own.items()
        if name in stage.decks and not filecmp.cmp(file, stage.staged(name), shallow=False)
    ]
    music = sum(names.is_music(name) and _is_on_the_box(name) for name in stage.changed)
    lines = {
        t("Decks that differ from the backup's: {names}.", names=_listed(changing)): changing,
        t(
            "Decks that the backup lacks, whose cards stop playing: {names}.",
            names=_listed(leaving),
        ): leaving,
        t("Music files of the same name that differ: {music:,}.", music=music): music,
        t("The settings of play."): taken_over(box.settings, settings) != box.settings,
        t("The game on the table, and all past games."): journal_files(paths.journal_folder()),
        t("The list of cards that have been printed."): _is_on_the_box("printed"),
        t("Your facts about artists."): _is_on_the_box("artists.yaml"),
        t("Removed decks that could still be put back."): removed_decks(),
        t("The way back from the last restore."): swap.way_back(),
    }
    return [line for line, applies in lines.items() if applies]


def _notes(
    stage: Stage, box: Belongings, decks: list[DeckSummary], settings: Settings, game: State | None
) -> list[str]:
    silent = sum(deck.without_file for deck in decks)
    broken = [Path(n).name for n in stage.places if names.is_own_deck(n) and n not in stage.decks]
    own, fitted = box.settings, taken_over(box.settings, settings, with_wiring=True)
    lines = {
        t(
            "Songs whose music file is neither in the backup nor on this box: {silent:,}.",
            silent=silent,
        ): silent,
        t(
            "These could not be read as decks, and go to the folder '{folder}': {names}.",
            folder=names.BROUGHT,
            names=_listed(broken),
        ): broken,
        t("The saved game has more seats than this box, so it will not go on."): (
            game and game.begun and max(game.seats, default=0) > len(own.seats)
        ),
        t("The timings and the camera's settings change when the box is next switched on."): (
            (own.timings, own.camera) != (fitted.timings, fitted.camera)
        ),
    }
    return [line for line, applies in lines.items() if applies]


def _is_on_the_box(name: str) -> bool:
    return (paths.data_folder() / name).exists()


def _listed(items: Sequence[str]) -> str:
    named, more = joined(items[:_MOST_NAMED], ", "), len(items) - _MOST_NAMED
    return t("{names} and {count:,} more", names=named, count=more) if more > 0 else named
