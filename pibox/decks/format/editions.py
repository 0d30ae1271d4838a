"""Reading a Music Match edition; docs/decks.md has the format."""

from pibox.files import paths
from pibox.files.schema import Document
from pibox.model.editions import Edition, MatchCard, value_range
from pibox.model.errors import InputError, Place, suggest


def load_edition(name: str, named_at: Place) -> Edition:
    name = paths.resolve_name("editions", name, named_at)
    document = Document(paths.built_in_or_file("editions", name))
    edition = document.load(Edition)
    for index, card in enumerate(edition.cards):
        if problem := _problem(card, edition):
            raise InputError(document.place("cards", index), problem)
    return edition


def _problem(card: MatchCard, edition: Edition) -> str | None:
    category = edition.category(card.category)
    if category is None:
        names = [each.name for each in edition.categories]
        return f"the edition has no category '{card.category}'. {suggest(card.category, names)}"
    if not card.values and not category.exclusive:
        return "this card has no value, so it could never match. Add `values:`."
    for value in card.values:
        low, high = value_range(value) or (None, None)
        if low is not None and high is not None and low > high:
            return f"the range '{value}' runs backwards. Write {high}..{low}."
    return None
