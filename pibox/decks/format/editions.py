"""Reading a Music Match edition; docs/editions.md has the format."""

from pathlib import Path

from pibox.files import paths
from pibox.files.schema import Document
from pibox.model.editions import Edition, MatchCard, value_range
from pibox.model.errors import InputError, Place, suggest

# Any more would not open in 200 MB.
MAX_NODES = 600_000


def edition_path(name: str, named_at: Place) -> Path:
    return paths.built_in_or_file("editions", paths.resolve_name("editions", name, named_at))


def load_edition(name: str, named_at: Place) -> Edition:
    document = Document(edition_path(name, named_at), most_nodes=MAX_NODES)
    edition = document.load(Edition)
    for index, card in enumerate(edition.cards):
        _check(card, edition, document.place("cards", index))
    return edition


def _check(card: MatchCard, edition: Edition, place: Place) -> None:
    category = edition.category(card.category)
    if category is None:
        cure = suggest(card.category, (each.name for each in edition.categories))
        raise InputError(place, f"the edition has no category '{card.category}'.", cure)
    if not card.values and not category.exclusive:
        raise InputError(
            place, "this card has no value, so it could never match.", "Add `values:`."
        )
    for value in card.values:
        low, high = value_range(value) or (None, None)
        if low is not None and high is not None and low > high:
            raise InputError(place, f"the range '{value}' runs backwards.", f"Write {high}..{low}.")
