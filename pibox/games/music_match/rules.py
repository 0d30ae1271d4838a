"""The rules of Music Match and of its Claim Cubes, by their numbers in docs/music-match.md.

The box counts hands; the cards themselves are the table's to hold. So only bots, who hold cards,
call the rules about which card may be played.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal

from msgspec import Struct

from pibox.model.editions import ActionCard, Edition, MatchCard
from pibox.model.settings import Rules
from pibox.model.songs import Song
from pibox.play.rules import clockwise_from, from_the_left_of, with_most
from pibox.play.state import Step

Card = MatchCard | ActionCard
Mark = Literal["right", "wrong", "no_card", "action"]


class SeatPlay(Struct, frozen=True):
    mark: Mark = "right"
    action: ActionCard | None = None
    target: int | None = None


class Settlement(Struct, frozen=True):
    hands: dict[int, int]
    # For the matches, and then by Action Cards.
    draws: dict[int, int]
    action_draws: dict[int, int]
    swappers: list[int]
    actions: list[tuple[int, SeatPlay]]
    finishers: list[int]


def cubes_left(seats: Collection[int], claims: Collection[int]) -> int:
    """C2: there is one Claim Cube fewer than there are players."""
    return len(seats) - 1 - len(claims)


def may_take_cube(seat: int, seats: Collection[int], claims: Collection[int]) -> bool:
    """C2, C4: a seat takes at most one cube. A pass or an Action Card races for one too."""
    return seat in seats and seat not in claims and cubes_left(seats, claims) > 0


def last_seats(seats: Sequence[int], claims: Collection[int], *, is_closed: bool) -> list[int]:
    """C3: whoever has no cube when the final one goes is last.

    Ruling: if the race is closed while cubes remain, every seat without one is last.
    """
    if cubes_left(seats, claims) > 0 and not is_closed:
        return []
    return [seat for seat in seats if seat not in claims]


def starting_hand(rules: Rules) -> int:
    """M1: each player is dealt 7 Match Cards, unless a house rule says otherwise."""
    return rules.hand_size


def is_match(card: MatchCard, song: Song) -> bool:
    """M2: a card matches by the song's values in one of its edition's categories."""
    return card.matches(song.values(card.category))


def choices(hand: Sequence[Card], played: Iterable[Card], edition: Edition) -> list[Card | None]:
    """M3: everyone plays a card, even with no match. None stands for playing no card."""
    claimed = claimed_categories(played, edition)
    cards = [
        card
        for card in hand
        if (
            card.category not in claimed
            if isinstance(card, MatchCard)
            else may_play_action(len(hand))
        )
    ]
    return [*cards, None] if may_pass(len(hand)) or is_blocked(cards) else [*cards]


def is_face_up(card: MatchCard, edition: Edition) -> bool:
    """M4: Artist and Title cards are played face up, and all others face down."""
    return edition.is_exclusive(card)


def claimed_categories(played: Iterable[Card], edition: Edition) -> set[str]:
    """M5: Artist can be claimed once a round, and so can Title."""
    return {c.category for c in played if isinstance(c, MatchCard) and is_face_up(c, edition)}


def step_after(step: Step) -> Step:
    """M6: the Artist and Title claimers answer after the race, and before the reveal."""
    return "answers" if step == "race" else "marks"


def cards_to_draw(mark: Mark, *, is_final: bool, has_cube: bool, rules: Rules) -> int:
    """M7, M10, M11, M14: what a seat draws for the card that it played, or for playing none.

    Ruling: being last adds nothing to a pass, a block or an Action Card, but by a house rule.
    """
    if mark == "right":
        return 0
    if mark == "wrong":
        return 2 if is_final or not has_cube else 1
    extra = int(rules.last_draws_extra and not has_cube)
    return extra + (1 if mark == "no_card" else 0)


def actions_in_order(
    plays: Mapping[int, SeatPlay], dj: int, finishers: Collection[int]
) -> list[tuple[int, SeatPlay]]:
    """M8: Action Cards are resolved clockwise from the DJ.

    Ruling: no action takes away a win earned in that round.
    """
    in_order = ((seat, plays[seat]) for seat in clockwise_from(dj, plays))
    return [(seat, play) for seat, play in in_order if play.action and play.target not in finishers]


def next_dj(hands: Mapping[int, int], seats: Iterable[int], dj: int) -> int:
    """M9: the DJ Token goes to the fewest cards. Ruling: the search starts at the DJ's left."""
    return min(from_the_left_of(dj, seats), key=hands.__getitem__)


def may_pass(hand: int) -> bool:
    """M10: only a player with exactly one card may pass."""
    return hand == 1


def may_play_action(hand: int) -> bool:
    """M12: an Action Card may not be the final card."""
    return hand > 1


def gone_out(hands: Mapping[int, int]) -> list[int]:
    """M13: a right final card wins. Any other final card is followed by a draw."""
    return [seat for seat, hand in hands.items() if hand == 0]


def is_blocked(playable: Collection[Card]) -> bool:
    """M14: a player whose every card is blocked plays nothing."""
    return not playable


def needs_match_off(finishers: Collection[int], rules: Rules) -> bool:
    """M15: players who go out in the same round share the win, or play a Match-Off."""
    return len(finishers) > 1 and rules.match_off


def after_match_off(finalists: Sequence[int], first: int, *, is_right: bool) -> list[int]:
    """Ruling on M15: the first to press answers. Right wins; wrong is out."""
    return [first] if is_right else [seat for seat in finalists if seat != first]


def leaders(hands: Mapping[int, int]) -> list[int]:
    """Ruling: a game that is ended early goes to the fewest cards."""
    return with_most({seat: -hand for seat, hand in hands.items()})


def settle(
    hands: Mapping[int, int],
    plays: Mapping[int, SeatPlay],
    cubes: Collection[int],
    dj: int,
    rules: Rules,
) -> Settlement:
    """M7, M8, M13: the matches are settled first, and then the Action Cards."""
    draws = {
        seat: cards_to_draw(
            play.mark, is_final=hands[seat] == 1, has_cube=seat in cubes, rules=rules
        )
        for seat, play in plays.items()
    }
    after = {
        seat: hands[seat] - (play.mark != "no_card") + draws[seat] for seat, play in plays.items()
    }
    finishers = gone_out(after)
    actions = actions_in_order(plays, dj, finishers)
    action_draws: dict[int, int] = {}
    swappers = []
    for seat, play in actions:
        assert play.action is not None
        if play.target is not None and play.action.effect == "swap":
            after[seat], after[play.target] = after[play.target], after[seat]
            swappers += [seat, play.target]
            continue
        for other in [play.target] if play.target else plays.keys() - {seat, *finishers}:
            after[other] += play.action.cards
            action_draws[other] = action_draws.get(other, 0) + play.action.cards
    return Settlement(after, draws, action_draws, swappers, actions, finishers)
