"""Reading a Music Match edition; docs/editions.md has the format."""

from pathlib import Path

from pibox.files import paths
from pibox.files.schema import Document
from pibox.model.editions import Edition, MatchCard, value_range
from pibox.model.errors import InputError, Place, suggest

# Each song is held against each category and value, so these bound the time that a deck takes.
MAX_CATEGORIES = 100
MAX_KINDS = 1000
MAX_VALUES = 5000


def edition_path(name: str, named_at: Place) -> Path:
    return paths.built_in_or_file("editions", paths.resolve_name("editions", name, named_at))


def load_edition(name: str, named_at: Place) -> Edition:
    document = Document(edition_path(name, named_at))
    edition = document.load(Edition)
    _check_size(edition, document)
    for index, card in enumerate(edition.cards):
        _check(card, edition, document.place("cards", index))
    return edition


def _check_size(edition: Edition, document: Document) -> None:
    sizes = (
        ("categories", len(edition.categories), MAX_CATEGORIES, "categories"),
        ("cards", len(edition.cards) + len(edition.actions), MAX_KINDS, "different cards"),
        ("cards", sum(len(card.values) for card in edition.cards), MAX_VALUES, "values"),
    )
    for key, count, most, what in sizes:
        if count > most:
            problem = f"the edition has {count:,} {what}."
            raise InputError(document.place(key), problem, f"Keep to {most:,}.")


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
