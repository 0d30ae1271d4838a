"""The rules of KHAMOOSH, by their numbers in docs/khamoosh.md.

Gap 1 lies before a timeline's oldest card. `gaps` has the active seat first, and then the
challengers as they shouted.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence

from pibox.model.settings import Rules
from pibox.play.rules import left_of, with_most

# Ruling: as a house rule, this many tokens buy a card.
CARD_PRICE = 3


def starting_tokens(rules: Rules) -> int:
    """K1: each player starts with 2 tokens, unless a house rule says otherwise."""
    return within_cap(rules.starting_tokens, rules)


def without_a_card(timelines: Mapping[int, Sequence[int]], seats: Iterable[int]) -> list[int]:
    """K1: each player starts with one song card, so these have still to be dealt theirs."""
    return [seat for seat in seats if not timelines.get(seat)]


def next_turn(dj: int, seats: Iterable[int]) -> int:
    """K2: the player to the DJ's left places the song, and is then the DJ."""
    return left_of(dj, seats)


def gap_count(timeline: Sequence[int]) -> int:
    return len(timeline) + 1


def neighbours(timeline: Sequence[int], gap: int) -> tuple[int | None, int | None]:
    """K2: a timeline has its oldest card on the left."""
    older = timeline[gap - 2] if gap > 1 else None
    newer = timeline[gap - 1] if gap <= len(timeline) else None
    return older, newer


def fits(timeline: Sequence[int], gap: int, year: int) -> bool:
    """K3: a card is right between its neighbours. Cards of one year may lie in either order."""
    older, newer = neighbours(timeline, gap)
    return (older is None or older <= year) and (newer is None or year <= newer)


def may_skip(tokens: int, shouts: Collection[int]) -> bool:
    """K4: on your turn, a token buys another song. Ruling: not once someone has shouted."""
    return tokens > 0 and not shouts


def may_shout(seat: int, active: int, tokens: int, shouts: Collection[int]) -> bool:
    """K5: an opponent may shout once. Ruling on K6: not with no token."""
    return seat != active and seat not in shouts and tokens > 0


def keeper(timeline: Sequence[int], year: int, gaps: Mapping[int, int]) -> int | None:
    """K3, K5: a card placed right is kept, and one placed wrong goes to a right challenger.

    Ruling: if the active player is right, no one steals. Of two right challengers, the earlier
    shout steals.
    """
    return next((seat for seat, gap in gaps.items() if fits(timeline, gap, year)), None)


def still_to_place(shouts: Sequence[int], done: Collection[int]) -> list[int]:
    """K6: the first to shout places first. Ruling: one may withdraw instead, at no cost."""
    return [seat for seat in shouts if seat not in done]


def is_gap_free(gap: int, seat: int, gaps: Mapping[int, int]) -> bool:
    """K6: no two tokens share a gap. Ruling on K5: nor may one go in the active player's."""
    return all(other == seat or taken != gap for other, taken in gaps.items())


def token_changes(active: int, gaps: Mapping[int, int], *, named_both: bool) -> dict[int, int]:
    """K6, K7: every token placed is spent, and naming both title and artist earns one."""
    spent = {seat: -1 for seat in gaps if seat != active}
    return spent | ({active: 1} if named_both else {})


def token_cap(rules: Rules) -> int:
    """K7: no one holds more than 5 tokens. Ruling: as a house rule, there are none at all."""
    return rules.max_tokens if rules.tokens else 0


def within_cap(tokens: int, rules: Rules) -> int:
    return max(0, min(tokens, token_cap(rules)))


def has_won(timeline: Sequence[int], rules: Rules) -> bool:
    """K8: the first timeline with 10 cards wins. Ruling: starting and stolen cards count."""
    return len(timeline) >= rules.cards_to_win


def leaders(timelines: Mapping[int, Sequence[int]]) -> list[int]:
    """Ruling: a game that is ended early goes to the longest timeline."""
    return with_most({seat: len(timeline) for seat, timeline in timelines.items()})
