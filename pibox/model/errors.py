"""Errors that reach the user as one plain message, with no traceback."""

import difflib
from collections.abc import Iterable
from typing import NamedTuple

from pibox.model.words import Text, as_text, joined, t


class Place(NamedTuple):
    file: str
    line: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


def quoted(words: str) -> str:
    """A user's words, in the language's own quotation marks."""
    return t("'{words}'|quotation marks", words=words)


def said_of(place: object, problem: str) -> str:
    """`party.csv:3: it is empty.` A place's file may be words, such as "This link"."""
    if isinstance(place, Place) and isinstance(place.file, Text):
        place = joined([place.file, "" if place.line is None else str(place.line)], ":")
    return t("{place}: {problem}", place=as_text(place), problem=problem)


class PiboxError(Exception):
    """What is wrong, and how to cure it. Its class is its kind: never search its text.

    `cure` must suit any reader, a phone's too. `shell_cure` replaces it at a terminal, where a
    flag or a command can be named.
    """

    exit_status = 2

    def __init__(self, problem: str, cure: str = "", *, shell_cure: str = "") -> None:
        super().__init__(problem)
        self.problem, self.cure, self.shell_cure = problem, cure, shell_cure or cure

    @property
    def headline(self) -> str:
        return self.problem

    @property
    def for_anyone(self) -> str:
        return joined([self.headline, self.cure])

    def __str__(self) -> str:
        return f"{self.headline} {self.shell_cure}".rstrip()


class InputError(PiboxError):
    def __init__(self, place: Place, problem: str, cure: str = "", *, shell_cure: str = "") -> None:
        super().__init__(problem, cure, shell_cure=shell_cure)
        self.place = place

    @property
    def headline(self) -> str:
        return said_of(self.place, self.problem)


class DeviceError(PiboxError):
    """A device, or the library for it, is missing or has failed."""

    exit_status = 1


def suggest(word: str, choices: Iterable[str]) -> str:
    """The cure for a word that is not among the choices."""
    known = list(choices)
    if close := difflib.get_close_matches(word.lower(), known, n=1):
        return t("Did you mean '{name}'?", name=close[0])
    return t("Use one of: {names}.", names=", ".join(known))
