"""The exact odds of what a toss can bring, by ranks. Only a flush depends on the suits.

Five ranks can be held in 6,175 ways. A hint weighs some 20,000 draws that lead to them, so the
work is done on whole lists at once, and all that does not depend on the hand is kept.
"""

import operator
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations_with_replacement
from math import comb

from forzee.rules.cards import ACE, DECK, HAND_SIZE, KING, Cards, Suit

Ranks = tuple[int, ...]  # They are always sorted.
_IN_DECK = len(DECK) - HAND_SIZE


@cache
def rank_sets(size: int) -> list[Ranks]:
    """List every way to hold so many ranks, in a fixed order. Five of a kind is among them."""
    return list(combinations_with_replacement(range(ACE, KING + 1), size))


@cache
def _place_of(size: int) -> dict[Ranks, int]:
    return {ranks: place for place, ranks in enumerate(rank_sets(size))}


@cache
def _last_cards(size: int) -> list[tuple[int, int, int]]:
    """Split each rank set into its last card and the rest.

    Each item is the rest's place among the shorter sets, the last rank, and how often the whole
    set has that rank.
    """
    shorter = _place_of(size - 1)
    return [(shorter[ranks[:-1]], ranks[-1], ranks.count(ranks[-1])) for ranks in rank_sets(size)]


@cache
def _lookup(kept: Ranks) -> Callable[[Sequence[float]], Sequence[float]]:
    """Give a function that picks, from a value for each whole hand, the one for each draw."""
    place = _place_of(HAND_SIZE)
    draws = rank_sets(HAND_SIZE - len(kept))
    # The extra place makes the result a tuple even for one draw. No weight goes with it.
    return operator.itemgetter(*(place[tuple(sorted(kept + draw))] for draw in draws), 0)


def _of_each_draw(kept: Cards, values: Sequence[float]) -> Sequence[float]:
    return _lookup(tuple(sorted(card.rank for card in kept)))(values)


class Draws:
    """What the 47 unseen cards can bring to one hand."""

    def __init__(self, hand: Cards) -> None:
        self._hand = hand
        left = [len(Suit) - sum(card.rank == rank for card in hand) for rank in range(KING + 1)]
        # For each number of cards drawn: in how many ways the deck can give each rank set.
        # They follow from the ways to draw one card less, as "n choose k" is
        # "n choose k - 1" times (n - k + 1) / k, for the n cards that are left of the last rank.
        self._ways: list[list[int]] = [[1]]
        for size in range(1, HAND_SIZE + 1):
            shorter = self._ways[-1]
            self._ways.append(
                [
                    shorter[rest] * (left[rank] - copies + 1) // copies
                    for rest, rank, copies in _last_cards(size)
                ]
            )

    def mean(self, kept: Cards, values: Sequence[float]) -> float:
        """Give the mean value after the draw. `values` has one for each of `rank_sets(5)`."""
        drawn = HAND_SIZE - len(kept)
        weighted: float = sum(map(operator.mul, self._ways[drawn], _of_each_draw(kept, values)))
        return weighted / comb(_IN_DECK, drawn)

    def outcomes(self, kept: Cards, values: Sequence[float]) -> Iterator[tuple[float, float]]:
        """Give the value of each draw, with its chance."""
        drawn = HAND_SIZE - len(kept)
        chances = (ways / comb(_IN_DECK, drawn) for ways in self._ways[drawn])
        return zip(_of_each_draw(kept, values), chances, strict=False)

    def flush_chance(self, kept: Cards) -> float:
        """Give the chance that the hand is of one suit after the draw."""
        drawn, ways = HAND_SIZE - len(kept), 0
        for suit in Suit:
            if all(card.suit is suit for card in kept):
                ways += comb(KING - sum(card.suit is suit for card in self._hand), drawn)
        return ways / comb(_IN_DECK, drawn)
