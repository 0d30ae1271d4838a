"""The registry. Each game is a package here, and nothing outside it branches on its name."""

from functools import reduce
from operator import or_

import msgspec

from pibox.games.first_to_buzz import FIRST_TO_BUZZ
from pibox.games.khamoosh import KHAMOOSH
from pibox.games.music_match import MUSIC_MATCH
from pibox.model.codes import Control
from pibox.play.state import State

# The first is the one that a new box plays.
GAMES = {kind.name: kind for kind in (MUSIC_MATCH, KHAMOOSH, FIRST_TO_BUZZ)}

# A game's name is also its control card's.
CONTROL_CARDS: tuple[str, ...] = (*GAMES, *Control)

_DECODER: msgspec.json.Decoder[State] = msgspec.json.Decoder(
    reduce(or_, (kind.state for kind in GAMES.values()))
)
decode_state = _DECODER.decode
