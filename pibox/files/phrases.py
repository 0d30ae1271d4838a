"""Reading a language's phrases. English stands in for any that a file leaves out."""

import re

from pibox.files import paths
from pibox.files.schema import Document
from pibox.model.errors import InputError, Place, suggest
from pibox.model.phrases import Phrases

_BLANK = re.compile(r"\{(\w+)\}")
_YEAR_BLANKS = {"year", "century", "rest"}


def load_phrases(language: str = "en") -> Phrases:
    english = Document(paths.built_in_or_file("phrases", "en")).load(Phrases)
    if language == "en":
        return english
    document = Document(paths.built_in_or_file("phrases", language))
    own = document.load(Phrases)
    for key, wordings in own.phrases.items():
        _check(key, wordings, english, document.place("phrases", key))
    return Phrases(own.voice, english.phrases | own.phrases)


def _check(key: str, wordings: tuple[str, ...], english: Phrases, place: Place) -> None:
    model = english.phrases.get("fact" if key.startswith("fact_") else key)
    if model is None:
        raise InputError(place, f"there is no phrase '{key}'.", suggest(key, english.phrases))
    blanks = _YEAR_BLANKS if key.startswith("year_") else set(_BLANK.findall(" ".join(model)))
    for wording in wordings:
        rest = _BLANK.sub(lambda blank: "" if blank[1] in blanks else blank[0], wording)
        if "{" in rest or "}" in rest:
            allowed = ", ".join(f"{{{blank}}}" for blank in sorted(blanks)) or "none"
            problem = f"'{key}' has a blank that the box cannot fill."
            raise InputError(place, problem, f"It may use: {allowed}.")
