"""Telling the user where the paper differs from the deck. A note names lines, never songs."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from pibox.model.editions import Edition
from pibox.model.errors import InputError, PiboxError, Place
from pibox.printing.fonts import Fonts, script_of

_MOST_NAMED = 3


def font_notes(texts: Iterable[tuple[Place, Sequence[str]]], fonts: Fonts) -> list[PiboxError]:
    places: dict[str, list[Place]] = defaultdict(list)
    for place, strings in texts:
        for script in sorted(set(map(script_of, fonts.lacks(" ".join(strings))))):
            places[script].append(place)
    return [
        InputError(
            _some(where),
            f"no font here has these characters ({script}), so the cards show romanised text only.",
            "Print them from a computer that has such a font.",
            shell_cure="Install a font and print again; on Debian or Raspberry Pi OS: "
            f"sudo apt install {fonts.package_for(script)}",
        )
        for script, where in places.items()
    ]


def cut_notes(places: Sequence[Place | None]) -> list[PiboxError]:
    problem = "a text is too long even for the smallest type, and ends in '…'."
    notes: list[PiboxError] = []
    if songs := list(dict.fromkeys(filter(None, places))):
        notes.append(InputError(_some(songs), problem, "Shorten it."))
    if None in places:
        notes.append(PiboxError(f"On a Match Card, {problem}", "Shorten it."))
    return notes


def mix_notes(edition: Edition, copies: Sequence[int]) -> list[PiboxError]:
    unused = [card.text for card, count in zip(edition.cards, copies, strict=True) if not count]
    if not unused:
        return []
    problem = "No song in the deck matches these Match Cards, so they are left out"
    cure = "To have them anyway, use --mix edition."
    return [PiboxError(f"{problem}: {'; '.join(unused)}.", shell_cure=cure)]


def silent_notes(places: Sequence[Place], *, are_left_out: bool) -> list[PiboxError]:
    if not places:
        return []
    songs, cards = ("this song has", "its card is")
    if len(places) > 1:
        songs, cards = f"these {len(places)} songs have", "their cards are"
    if are_left_out:
        return [InputError(_some(places), f"{songs} no music, so {cards} left out.")]
    return [
        InputError(
            _some(places),
            f"{songs} no music, so {cards} silent.",
            "Add the music, or print only the songs that play.",
            shell_cure="Add it with `pibox deck audio`, or print the rest with --playable.",
        )
    ]


def ledger_note(ledger: Path, error: OSError) -> PiboxError:
    return InputError(
        Place(str(ledger)),
        f"cannot write it ({error.strerror}).",
        "The PDF is whole, but these cards will still count as new.",
        shell_cure="The PDF is whole, but --only-new will print these cards again.",
    )


def _some(places: Sequence[Place]) -> Place:
    named = ", ".join(map(str, places[:_MOST_NAMED]))
    return Place(f"{named} and {len(places) - _MOST_NAMED} more" if places[_MOST_NAMED:] else named)
