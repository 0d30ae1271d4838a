"""The table as anyone on the network may see it.

Every field is named here one by one: the state holds the song from the round's first moment.
"""

from typing import Any

from pibox.games import cubes
from pibox.model.clock import US
from pibox.play.announcer import Announcer
from pibox.play.setup import Setup
from pibox.play.state import Round, State
from pibox.web.hints import hints
from pibox.web.night import Night, RoundNotes

Json = dict[str, Any]


def table_view(state: State, setup: Setup, night: Night) -> Json:
    next_steps = hints(state, setup, night)
    shown = {*next_steps, *hints(state, setup, night, short=True), night.warning}
    return {
        "type": "table",
        "game": state.game,
        "level": state.level,
        "seats": [_seat(seat, state, setup, night) for seat in setup.settings.seat_numbers],
        "round": state.round and _round(state.round, state, night.notes(state)),
        "dj": state.dj,
        "turn": state.turn,
        "finalists": state.finalists,
        "winners": state.winners,
        "cards_to_win": setup.settings.rules.cards_to_win,
        "paused": night.paused,
        "next": " ".join(next_steps),
        "said": " ".join(text for text in night.said if text not in shown),
        "warning": night.warning,
        "reactions": night.reactions() if state.winners else [],
    }


def _seat(seat: int, state: State, setup: Setup, night: Night) -> Json:
    return {
        "seat": seat,
        "name": Announcer(setup.phrases, setup.settings.seats).name(seat),
        "playing": seat in state.seats,
        "lamp": night.lamps.get(seat, "off"),
        "hand": state.hands.get(seat),
        "timeline": state.timelines.get(seat),
        "tokens": state.tokens.get(seat) if setup.settings.rules.tokens else None,
    }


def _round(current: Round, state: State, notes: RoundNotes) -> Json:
    has_cubes = state.game == "music-match" and not notes.is_match_off
    left = cubes.cubes_left(current.seats, current.claims) if has_cubes else None
    is_decided = has_cubes and (not left or current.step != "race")
    return {
        "number": current.number,
        "step": current.step,
        "cubes_left": left,
        "presses": _presses(current, notes),
        "last": cubes.without_a_cube(current.seats, current.claimants) if is_decided else [],
        "marks": _marks(current, state),
        "draws": notes.draws if current.step == "over" else {},
        "gaps": current.gaps,
        "song": _song(current) if current.revealed else None,
        "kept_by": current.kept_by if current.revealed else None,
    }


def _song(current: Round) -> Json:
    return {name: getattr(current, name) for name in ("title", "artist", "year", "facts")}


def _presses(current: Round, notes: RoundNotes) -> list[Json]:
    presses = [*current.claims, *([notes.too_late] if notes.too_late else [])]
    return [
        {
            "seat": press.seat,
            "rank": index + 1 if index < len(current.claims) else None,
            "reaction_us": max(0, press.t_ns - current.began_ns) // US,
            "margin_us": (press.t_ns - presses[index - 1].t_ns) // US if index else None,
            "tied": index > 0
            and any({press.seat, presses[index - 1].seat} <= set(tie) for tie in notes.ties),
        }
        for index, press in enumerate(presses)
    ]


def _marks(current: Round, state: State) -> dict[int, str]:
    marks: dict[int, str] = {seat: play.mark for seat, play in current.plays.items()}
    if current.named and state.turn and current.step != "over":
        marks[state.turn] = "named"
    return marks | dict.fromkeys(current.withdrawn, "withdrawn")
