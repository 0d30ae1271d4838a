"""A deck file on a stick, made a deck of the box that names only the box's own copies."""

import hashlib
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from pibox.appliance.stick import store
from pibox.appliance.stick.reader import StickReader
from pibox.daemon.setup_files import own_deck_files
from pibox.decks.format.deckfile import load_deck
from pibox.decks.format.entries import DeckFile, SongEntry, read_entries, stored_path, write_entries
from pibox.decks.format.parsed import parse_deck
from pibox.decks.importing.release import cut
from pibox.files import paths
from pibox.files.atomic import write_atomically
from pibox.model.errors import InputError, Place
from pibox.model.songs import Deck, Library


def import_deck_file(reader: StickReader, file: Path) -> Deck | None:
    """Corrections that were made in the box stand until the stick's deck changes."""
    namesakes = [each for each in reader.listing.files if each.name == file.name]
    source = file.name if file == namesakes[0] else str(file.relative_to(reader.stick.folder))
    target = reader.deck_file(file.stem, source)
    deck = _with_copies(reader, file, target)
    if reader.was_pulled:
        return None
    stamp_file = store.folder() / f"{target.stem}.stamp"
    stamp = hashlib.sha256(msgspec.json.encode(deck)).hexdigest().encode()
    if not (target.exists() and stamp_file.exists() and stamp_file.read_bytes() == stamp):
        _install(_with_printed_codes(deck, target), target, file)
        write_atomically(stamp_file, stamp)
    return load_deck(str(target))


def decks_in_the_box() -> dict[Path, Deck | None]:
    """None for one that is broken."""
    decks: dict[Path, Deck | None] = {}
    for path in own_deck_files():
        decks[path] = None
        with suppress(InputError):
            decks[path] = load_deck(str(path))
    return decks


def _with_copies(reader: StickReader, file: Path, target: Path) -> DeckFile:
    parsed = parse_deck(file)
    deck = parsed.written

    def copied(written: str, line: int | None) -> str | None:
        found = reader.listing.find(written, file)
        if found is None:
            reader.problem(f"{Place(str(file), line)}: '{written}' is not on the stick. Add it.")
        copy = found and reader.copy(found)
        return stored_path(copy, target) if copy else None

    edition: str | None = deck.edition
    if deck.edition not in paths.built_in_names("editions"):
        edition = copied(deck.edition, parsed.edition_line)
    songs = tuple(
        replace(song, file=song.file and copied(song.file, line))
        for song, line in zip(deck.songs, parsed.song_lines, strict=True)
    )
    if edition is None and not reader.was_pulled:
        raise InputError(Place(str(file)), "it was left out, for want of its edition.")
    name = deck.name or cut(file.stem) or None
    return replace(deck, name=name, edition=edition or deck.edition, songs=songs)


def _with_printed_codes(deck: DeckFile, target: Path) -> DeckFile:
    """A deck that was typed by hand has no codes, and a corrected title would change its own."""
    old: tuple[SongEntry, ...] = ()
    with suppress(InputError):
        old = read_entries(target).songs
    kept = {song.printed_code for song in deck.songs}
    spare = {song.file: song.card for song in old if song.file and song.card not in kept}
    was_printed = {song.card for song in old}
    songs = (
        song
        if song.card or song.printed_code in was_printed
        else replace(song, card=spare.pop(song.file or "", None))
        for song in deck.songs
    )
    return replace(deck, songs=tuple(replace(song, card=song.printed_code) for song in songs))


def _install(deck: DeckFile, target: Path, file: Path) -> None:
    """Tried under a hidden name first: a clash of codes would put another deck out of play."""
    others = [each for path, each in decks_in_the_box().items() if each and path != target]
    trial = target.with_name(".from-a-stick.yaml")
    try:
        trial.unlink(missing_ok=True)
        write_entries(trial, deck)
        new = load_deck(str(trial))
        for other in others:
            Library([other, new])
        trial.replace(target)
    except InputError as error:
        problem = f"it was left out. {error.headline}"
        raise InputError(Place(str(file)), problem, error.cure) from None
    finally:
        trial.unlink(missing_ok=True)
