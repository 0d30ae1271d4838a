"""What the table should do next. The voice says less as it goes; the screen always says it all."""

from collections.abc import Iterator, Mapping

from pibox.games import cubes, khamoosh
from pibox.model.events import LampState
from pibox.model.settings import MIN_PLAYERS
from pibox.play.announcer import Announcer
from pibox.play.setup import Setup
from pibox.play.state import Round, State
from pibox.web.night import Night

_Phrase = tuple[str, dict[str, object]]

_QUESTIONS = ("who_sits_out", "who_is_target", "whose_hand", "whose_tokens", "who_keeps")


def hints(state: State, setup: Setup, night: Night, *, short: bool = False) -> list[str]:
    announcer = Announcer(setup.phrases, setup.settings.seats)
    if night.said and night.said[-1] in _questions(announcer, setup):
        return night.said[-1:]
    phrases = [("paused", {})] if night.paused else _phrases(state, setup, night.lamps)
    return [announcer.wording(key, values, short=short)[0] for key, values in phrases]


def _questions(announcer: Announcer, setup: Setup) -> Iterator[str]:
    """While one of these is the last thing said, a tap answers it and means nothing else."""
    for key in _QUESTIONS:
        yield announcer.wording(key, {})[0]
    for edition in setup.library.editions:
        for action in edition.actions:
            yield announcer.wording("who_played", {"action": action.name})[0]


def _phrases(state: State, setup: Setup, lamps: Mapping[int, LampState]) -> Iterator[_Phrase]:
    current = state.open_round
    if state.winners:
        yield "play_again", {}
    elif current is None:
        yield from _between_rounds(state, setup)
    elif state.finalists:
        yield _in_match_off(current)
    elif current.step == "confirm":
        yield "confirm_win", {"seats": _finishers(state, current)}
    elif state.game == "music-match":
        yield _in_music_match(state, current), {}
    elif state.level == "buzzer":
        yield ("tap_to_reveal" if current.claims else "race_to_shout"), {}
    else:
        yield _in_khamoosh(state, current, setup, lamps)


def _between_rounds(state: State, setup: Setup) -> Iterator[_Phrase]:
    owed = next((seat for seat in state.seats if state.timelines.get(seat) == []), state.buyer)
    if len(state.seats) < MIN_PLAYERS:
        yield "tap_to_join", {}
    elif state.interrupted:
        yield "interrupted", {}
    elif owed:
        yield ("tap_to_deal" if setup.no_cards else "show_card_for"), {"seat": owed}
    else:
        if state.finalists:
            yield "match_off", {"seats": state.finalists}
        elif state.dj:
            if not state.begun:
                yield "deal_hands", {"count": setup.settings.rules.hand_size}
            yield "is_dj", {"seat": state.dj}
        elif state.turn:
            yield "your_turn", {"seat": state.turn}
        yield ("tap_for_song" if setup.no_cards else "show_song"), {}


def _in_match_off(current: Round) -> _Phrase:
    if current.step == "race":
        return ("match_off_answer" if current.claims else "race_to_answer"), {}
    if current.claims:
        return "match_off_mark", {"seat": current.claimants[0]}
    return "tap_to_settle", {}


def _finishers(state: State, current: Round) -> list[int]:
    return [seat for seat in current.seats if state.hands[seat] == 1 and seat not in current.plays]


def _in_music_match(state: State, current: Round) -> str:
    if current.step != "race":
        keys = {"answers": "give_answers", "marks": "mark_yourselves"}
        return keys.get(current.step, "tap_to_settle")
    if cubes.cubes_left(current.seats, current.claims):
        return "race_for_cubes"
    return "tap_to_close" if state.level == "referee" else "tap_to_reveal"


def _in_khamoosh(
    state: State, current: Round, setup: Setup, lamps: Mapping[int, LampState]
) -> _Phrase:
    tokens = setup.settings.rules.tokens
    if current.step != "race":
        return ("tap_if_named" if tokens else "tap_to_settle"), {}
    if state.turn and state.turn not in current.gaps:
        count = khamoosh.gap_count(state.timelines[state.turn])
        return "tap_your_gap", {"seat": state.turn, "count": count}
    if called := [seat for seat in current.claimants if lamps.get(seat) == "on"]:
        return "challenge", {"seat": called[0]}
    return ("name_it" if tokens else "tap_to_reveal"), {}
