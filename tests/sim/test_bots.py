"""Whole games by bots, who count their real cards apart from the box.

PIBOX_BOT_GAMES sets how many games of each kind are played.
"""

import os
from collections import Counter
from random import Random

import pytest

from pibox.decks.format.deckfile import load_library
from pibox.games.khamoosh.state import Skipped, Withdrawn
from pibox.games.music_match.state import MatchOff
from pibox.model import events
from pibox.model.songs import Deck, Library
from pibox.play.bots import Crowd
from pibox.sim.evening import VirtualEvening
from tests.table import edition, setup, song

GAMES = int(os.environ.get("PIBOX_BOT_GAMES", "40"))
MOST_ROUNDS = 1000


@pytest.fixture(scope="module")
def classics():
    return load_library(["classics"])


def evening_for(seed, game, songs, level="referee", **rules):
    rng = Random(seed)
    seats = sorted(rng.sample(range(1, 9), rng.randint(2, 8)))
    evening = VirtualEvening(
        setup(0, game=game, level=level, songs=songs, seed=seed, **rules), seats
    )
    evening.crowd.most_rounds = MOST_ROUNDS
    return evening


def play(evening, check):
    """Calls `check` after every round."""
    crowd, checked = evening.crowd, []
    play_round = crowd.play_round

    def checked_round():
        yield from play_round()
        check(crowd, evening.virtual.box.state)
        checked.append(True)

    crowd.play_round = checked_round
    outputs = list(evening.play())
    assert len(checked) == crowd.rounds > 0
    assert [each for each in outputs if isinstance(each, events.Refused | events.Fault)] == []
    return outputs


def all_match_cards(crowd):
    cards = crowd.cards
    return Counter([*cards.deck, *cards.discards, *(c for h in cards.hands.values() for c in h)])


def test_music_match_games_end_with_a_winner_and_the_box_knows_every_hand(classics):
    seen = Counter()
    for seed in range(GAMES):
        rules = {"match_off": seed % 2 == 0, "last_draws_extra": seed % 3 == 0}
        # Small hands often go out together.
        rules["hand_size"] = 1 if seed % 4 == 0 else 7
        evening = evening_for(seed, "music-match", classics, **rules)
        pack = all_match_cards(evening.crowd)

        def check(crowd, state, pack=pack):
            assert state.hands == {seat: len(hand) for seat, hand in crowd.cards.hands.items()}
            assert all_match_cards(crowd) == pack

        outputs = play(evening, check)
        assert evening.crowd.winners, seed
        assert all(not evening.crowd.cards.hands[seat] for seat in evening.crowd.winners)
        seen.update(each.mark for each in outputs if isinstance(each, events.Marked))
        seen.update(type(each) for each in outputs)
    assert {"wrong", "no_card", "action", MatchOff, events.Tie} <= set(seen)


def all_song_cards(crowd):
    kept = [each for timeline in crowd.timelines.values() for each in timeline]
    return Counter(each.card for each in [*crowd.pile, *crowd.discards, *kept])


def test_khamoosh_games_end_with_a_winner_and_the_box_knows_every_timeline(classics):
    seen = Counter()
    for seed in range(GAMES):
        evening = evening_for(seed, "khamoosh", classics, tokens=seed % 10 != 9)
        pack = all_song_cards(evening.crowd)

        def check(crowd, state, pack=pack):
            assert state.timelines == {seat: crowd.years(seat) for seat in crowd.seats}
            assert state.tokens == crowd.tokens
            assert all(0 <= tokens <= 5 for tokens in state.tokens.values())
            assert all_song_cards(crowd) == pack

        seen.update(type(each) for each in play(evening, check))
        [winner] = evening.crowd.winners
        assert len(evening.crowd.timelines[winner]) == 10
    assert all(seen[what] for what in (events.Claim, Skipped, Withdrawn))


def test_first_to_buzz_games_end_with_a_winner_and_the_box_knows_every_score(classics):
    def check(crowd, state):
        assert Counter(state.points) == crowd.points

    seen = Counter()
    for seed in range(GAMES):
        evening = evening_for(seed, "first-to-buzz", classics)
        seen.update(type(each) for each in play(evening, check))
        [winner] = evening.crowd.winners
        assert evening.crowd.points[winner] == 5
    assert seen[events.Marked]


@pytest.mark.parametrize("game", ["music-match", "khamoosh", "first-to-buzz"])
def test_bots_race_at_buzzer_level(game, classics):
    evening = evening_for(1, game, classics, level="buzzer")
    evening.crowd.most_rounds = 50
    outputs = list(evening.play())
    assert sum(isinstance(each, events.Revealed) for each in outputs) == 50


@pytest.mark.parametrize("game", ["music-match", "khamoosh", "first-to-buzz"])
def test_a_person_who_never_touches_a_key_holds_nobody_up(game, classics):
    evening = VirtualEvening(setup(0, game=game, level="referee", songs=classics), [1, 2, 3])
    crowd: Crowd = evening.crowd
    crowd.people, crowd.most_rounds = {1}, MOST_ROUNDS
    list(evening.play())
    assert crowd.winners


def test_a_deck_of_one_song_can_be_played_round_after_round():
    songs = Library([Deck("one", (song(1990),), edition())])
    evening = evening_for(1, "music-match", songs, level="buzzer")
    evening.crowd.most_rounds = 3
    assert sum(isinstance(each, events.Revealed) for each in evening.play()) == 3


def test_a_person_who_buzzes_first_is_asked_at_once(classics):
    table = setup(0, game="first-to-buzz", level="referee", songs=classics)
    evening = VirtualEvening(table, [1, 2, 3])
    crowd = evening.crowd
    crowd.people, crowd.most_rounds = {1}, 1
    for output in evening.play():
        if isinstance(output, events.RoundStarted):
            crowd.person_presses(1, output.t_ns + 300_000_000)
        if isinstance(output, events.Claim) and output.rank == 2:
            assert crowd.choice.question == "Name the song"
    assert [claim.seat for claim in crowd.all_of(events.Claim)][:1] == [1]
    assert len(crowd.all_of(events.Claim)) == 3
