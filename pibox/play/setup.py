"""All that a box is started with."""

from dataclasses import dataclass

from pibox.model.phrases import Phrases
from pibox.model.settings import Level, MusicFrom, Settings
from pibox.model.songs import Library


@dataclass(frozen=True)
class Setup:
    settings: Settings
    library: Library
    phrases: Phrases
    seed: int = 0
    # None goes on with the last game played.
    game: str | None = None
    level: Level | None = None
    seats: tuple[int, ...] = ()
    first_dj: int | None = None
    # These two override the settings.
    no_cards: bool = False
    music: MusicFrom | None = None
