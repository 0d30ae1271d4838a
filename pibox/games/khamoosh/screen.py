"""KHAMOOSH's part of the view."""

from pibox.games.khamoosh import rules
from pibox.games.khamoosh.state import KhamooshRound, KhamooshState
from pibox.play.announcer import Announcer
from pibox.play.table import Table
from pibox.play.view import CountView, RoundView, TableView


def show(view: TableView, state: KhamooshState, table: Table) -> None:
    words = table.announcer
    for seat in view.seats:
        seat.place = seat.place and words.text("place_shout", rank=seat.place)
    if state.level == "buzzer":
        return
    view.turn, view.stage.facts = state.turn, {}
    if table.rules.tokens:
        view.counts = CountView(words.text("count_tokens"))
    for number, timeline in state.timelines.items():
        seat = view.seat(number)
        seat.timeline = list(timeline)
        seat.tokens = seat.count = state.tokens[number] if table.rules.tokens else None
        seat.score = words.text("score_of", count=len(timeline), goal=table.rules.cards_to_win)
        seat.role = words.text("role_turn") if number == state.turn else None
    if state.round and view.round:
        _show_round(view, view.round, state.round, words)
    is_dealing = state.turn and rules.without_a_card(state.timelines, state.seats)
    if is_dealing and view.stage.headline and not state.open_round:
        view.stage.headline = words.text("stage_dealing")


def _show_round(view: TableView, shown: RoundView, race: KhamooshRound, words: Announcer) -> None:
    shown.gaps, shown.marks = dict(race.gaps), dict.fromkeys(race.withdrawn, "withdrawn")
    for seat in view.seats:
        if race.step == "over":
            # The next turn has begun, and the last one's shouts would only confuse it.
            seat.place = None
        elif seat.seat in race.withdrawn:
            seat.place, seat.place_kind = words.text("place_withdrew"), "out"
        elif seat.seat in race.gaps:
            seat.place = words.text("place_gap", number=race.gaps[seat.seat])
    if race.revealed and race.kept_by:
        shown.kept_by = race.kept_by
        view.seat(race.kept_by).place = words.text("place_keeps")
    if race.step == "over" or view.turn is None:
        return
    view.stage.timeline_of = view.turn
    if race.named:
        shown.marks[view.turn] = "named"
        view.seat(view.turn).tags.append(words.text("tag_named"))
    if not race.revealed:
        waiting = race.still_to_place
        placer = waiting[0] if waiting and view.turn in race.gaps else view.turn
        view.stage.headline = words.text("stage_place", seat=placer)
