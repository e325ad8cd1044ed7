"""What five ranks can score, for all 6,175 ways to hold them. Suits matter only to a flush.

An *offer* is the boxes that some ranks can fill in one part of the sheet, with their points. There
are only about a hundred different offers. So the coach judges each once, and looks them up.
"""

import operator
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from forzee.rules.cards import ACE, HAND_SIZE, KING, Card, Suit
from forzee.rules.coach.draws import Ranks, rank_sets
from forzee.rules.scoring import BEST_SCORE, LEFT_BOXES, RIGHT_BOXES, Box, score

Offer = tuple[tuple[Box, int], ...]

_PATTERNS = [box for box in RIGHT_BOXES if box not in (Box.FLUSH, Box.CHANCE)]


class Offers(NamedTuple):
    distinct: list[Offer]
    # Five ranks make seven offers: one for each card in the left boxes, the patterns, and CHANCE.
    # For each of the seven, a function takes a value for every distinct offer, and gives the value
    # of that offer for every rank set.
    lookups: list[Callable[[Sequence[float]], Sequence[float]]]


@cache
def _patterns_in(ranks: Ranks) -> Offer:
    """Give the boxes for pairs, straights and the like that these ranks make."""
    hand = tuple(Card(rank, Suit(place % len(Suit))) for place, rank in enumerate(ranks))
    return tuple((box, BEST_SCORE[box]) for box in _PATTERNS if score(hand, box))


def _plainest(ranks: Ranks) -> Ranks:
    """Give plainer ranks that make the same patterns, so that few have to be scored."""
    distinct = sorted(set(ranks), key=ranks.count)
    held = {*distinct, KING + 1} if ACE in distinct else set(distinct)
    if any(held.issuperset((low + 1, low + 2, low + 3)) for low in distinct):
        return ranks
    # There is no straight, so only the number of copies matters. Even ranks never make one.
    return tuple(sorted(2 * distinct.index(rank) + 2 for rank in ranks))


@cache
def offers() -> Offers:
    """Give each distinct offer a number, and note which numbers each rank set has."""
    numbers: dict[Offer, int] = {}

    def number_of(offer: Offer) -> int:
        return numbers.setdefault(offer, len(numbers))

    nothing = number_of(())
    left = {
        (box.value, copies): number_of(((box, box.value * copies),))
        for box in LEFT_BOXES
        for copies in range(1, HAND_SIZE + 1)
    }
    chance = [number_of(((Box.CHANCE, points),)) for points in range(BEST_SCORE[Box.CHANCE] + 1)]
    patterns = cache(lambda ranks: number_of(_patterns_in(ranks)))
    rows = [
        [
            *(left.get((rank, ranks.count(rank)), nothing) for rank in ranks),
            patterns(_plainest(ranks)),
            chance[sum(min(rank, 10) for rank in ranks)],
        ]
        for ranks in rank_sets(HAND_SIZE)
    ]
    columns = zip(*rows, strict=True)
    return Offers(list(numbers), [operator.itemgetter(*column) for column in columns])
