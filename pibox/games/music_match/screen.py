"""Music Match's part of the view."""

from pibox.games.music_match import rules
from pibox.games.music_match.state import MatchRound, MatchState
from pibox.play.announcer import Announcer
from pibox.play.table import Table
from pibox.play.view import CountView, RoundView, TableView


def show(view: TableView, state: MatchState, table: Table) -> None:
    words = table.announcer
    view.dj, view.finalists = state.dj, list(state.finalists)
    if state.level == "referee":
        view.counts = CountView(words.text("count_hand"), least=1)
    for seat, hand in state.hands.items():
        shown = view.seat(seat)
        shown.hand = shown.count = hand
        shown.score = words.text("score_card" if hand == 1 else "score_cards", count=hand)
    for seat in state.finalists or filter(None, [state.dj]):
        view.seat(seat).role = words.text("role_finalist" if state.finalists else "role_dj")
    if state.round and view.round:
        _show_plays(view, view.round, state.round, words)
        # The round that led to a Match-Off was a race for cubes, and so it has its draws.
        if not state.finalists or state.round.draws:
            _show_cubes(view, view.round, state.round, words)


def _show_cubes(view: TableView, shown: RoundView, race: MatchRound, words: Announcer) -> None:
    shown.cubes_left = rules.cubes_left(race.seats, race.claimants)
    shown.last = last = race.last_seats
    for seat in race.claimants:
        view.seat(seat).place_kind = "cube"
    for seat in last:
        view.seat(seat).place, view.seat(seat).place_kind = words.text("place_last"), "last"
    if race.step != "over" and not race.revealed:
        key = "stage_last" if len(last) == 1 else "stage_no_cube"
        waiting = words.text("stage_paused" if view.paused else "stage_listen")
        view.stage.headline = words.text(key, seats=words.few_names(last)) if last else waiting


def _show_plays(view: TableView, shown: RoundView, race: MatchRound, words: Announcer) -> None:
    shown.marks = {seat: play.mark for seat, play in race.plays.items()}
    shown.draws = dict(race.draws)
    for seat in map(view.seat, race.seats):
        seat.draws = race.draws.get(seat.seat, 0) + race.action_draws.get(seat.seat, 0)
        if race.step != "over" and seat.seat in shown.marks:
            seat.tags.append(words.text(f"tag_{shown.marks[seat.seat]}"))
        if seat.draws:
            seat.tags.append(words.text("tag_draws", count=seat.draws))
        if seat.seat in race.swappers:
            seat.tags.append(words.text("tag_swaps"))
