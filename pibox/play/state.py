"""All that the journal keeps and undo restores.

This is a stored format: a new field needs a default, and none may change its meaning.
"""

from typing import Literal

import msgspec
from msgspec import Struct

from pibox.buttons.signals import Press
from pibox.games.music_match import Play
from pibox.model.settings import Game, Level

Step = Literal["race", "answers", "marks", "confirm", "over"]

# Bounds the size of a record. It is about a day of continuous play.
REMEMBERED_SONGS = 500


class Round(Struct, omit_defaults=True):
    number: int
    # The answer is copied in, so that editing a deck cannot re-judge a round.
    card: str
    title: str
    artist: str
    year: int | None
    facts: dict[str, tuple[str, ...]]
    seats: list[int]
    began_ns: int
    step: Step = "race"
    revealed: bool = False
    claims: list[Press] = []
    # Music Match
    plays: dict[int, Play] = {}
    # KHAMOOSH. `gaps` holds the active seat first, then the challengers as they shouted.
    shouts_open: bool = False
    gaps: dict[int, int] = {}
    withdrawn: list[int] = []
    named: bool = False
    kept_by: int | None = None

    @property
    def claimants(self) -> list[int]:
        return [claim.seat for claim in self.claims]


class State(Struct, omit_defaults=True):
    game: Game
    level: Level
    number: int = 1
    seats: list[int] = []
    # Whether a song card has been taken in this game.
    begun: bool = False
    # Set by the new-game gesture: making it again at once clears the table.
    restarted: bool = False
    rounds: int = 0
    round: Round | None = None
    played: list[str] = []
    # The card of a round that a power cut interrupted.
    interrupted: str | None = None
    winners: list[int] = []
    # Music Match. A seat that sits out keeps its entries, here and below.
    hands: dict[int, int] = {}
    dj: int | None = None
    finalists: list[int] = []
    # KHAMOOSH
    timelines: dict[int, list[int]] = {}
    tokens: dict[int, int] = {}
    turn: int | None = None
    buyer: int | None = None

    @property
    def open_round(self) -> Round | None:
        return self.round if self.round and self.round.step != "over" else None


encode_state = msgspec.json.Encoder().encode
decode_state = msgspec.json.Decoder(State).decode
