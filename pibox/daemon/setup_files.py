"""The settings and decks that a running box plays from. One broken file must not stop it."""

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec

from pibox.decks.format.deckfile import load_deck
from pibox.files import paths
from pibox.files.atomic import write_atomically
from pibox.files.phrases import load_phrases
from pibox.files.settings import load_settings
from pibox.model.errors import InputError
from pibox.model.inputs import Notice
from pibox.model.settings import Settings
from pibox.model.songs import Deck, Library


class _LastGood(msgspec.Struct):
    file: str
    settings: Settings


class SetupFiles:
    def __init__(
        self, config: Path | None = None, decks: Sequence[str] = (), *, must_play: bool = False
    ) -> None:
        """`decks` replaces the usual ones. With `must_play`, the defaults are a last resort."""
        self.settings_file = (config or paths.settings_file()).absolute()
        # By language. Checking the settings reads them, so the box need not read them again.
        self.phrases = cache(load_phrases)
        self._config = config
        self._decks = decks
        self._must_play = must_play
        self._faults: list[Notice] = []

    def take_faults(self) -> list[Notice]:
        faults, self._faults = self._faults, []
        return faults

    def settings(self) -> Settings:
        try:
            settings = load_settings(self._config)
            self.phrases(settings.voice.language)
        except InputError as error:
            stand_in = self._last_good() or (Settings() if self._must_play else None)
            if stand_in is None:
                raise
            self._note("broken_settings", error)
            return stand_in
        if self.settings_file.is_file() and settings != self._last_good():
            with suppress(OSError):
                kept = _LastGood(str(self.settings_file), settings)
                write_atomically(_last_good_file(), msgspec.json.encode(kept))
        return settings

    def deck_names(self, settings: Settings) -> list[str]:
        """Built-in names and paths. The user's own come first, so theirs is the copy that plays."""
        if self._decks:
            return list(dict.fromkeys(self._decks))
        own = sorted(paths.deck_folder().absolute().glob("[!.]*.y*ml"))
        return list(dict.fromkeys([*map(str, own), *settings.decks]))

    def library(self, settings: Settings) -> Library:
        decks: list[Deck] = []
        library, errors = None, []
        for name in self.deck_names(settings):
            try:
                deck = load_deck(name)
                # A deck may be sound alone, and still claim a code that another has.
                library = Library([*decks, deck])
                decks.append(deck)
            except InputError as error:
                errors.append(error)
                self._note("broken_deck", error, name=Path(name).stem)
        if library is None and not self._must_play:
            raise errors[0]
        return library or Library([load_deck("classics")])

    def _last_good(self) -> Settings | None:
        try:
            kept = msgspec.json.decode(_last_good_file().read_bytes(), type=_LastGood)
        except (OSError, msgspec.DecodeError):
            return None
        return kept.settings if kept.file == str(self.settings_file) else None

    def _note(self, key: str, error: InputError, **values: object) -> None:
        self._faults.append(Notice(time.monotonic_ns(), key, values, str(error)))


def _last_good_file() -> Path:
    return paths.data_folder() / "last-good-settings.json"
