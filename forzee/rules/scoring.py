"""This module says what a hand is worth in each box."""

from collections import Counter
from enum import Enum

from forzee.rules.cards import ACE, KING, Cards


class Box(Enum):
    """The boxes are in the order of the score table. The first ten are numbered by their rank."""

    ACES = 1
    TWOS = 2
    THREES = 3
    FOURS = 4
    FIVES = 5
    SIXES = 6
    SEVENS = 7
    EIGHTS = 8
    NINES = 9
    TENS = 10
    ONE_PAIR = 11
    TWO_PAIR = 12
    THREE_OF_A_KIND = 13
    SMALL_STRAIGHT = 14
    LARGE_STRAIGHT = 15
    FLUSH = 16
    FULL_HOUSE = 17
    FORZEE = 18
    FORZEE_BONUS = 19
    CHANCE = 20


LEFT_BOXES, RIGHT_BOXES = tuple(Box)[:10], tuple(Box)[10:]
BEST_SCORE = {box: 4 * box.value for box in LEFT_BOXES} | dict(
    zip(RIGHT_BOXES, (10, 20, 30, 40, 50, 60, 70, 80, 160, 50), strict=True)
)


def _has_run(ranks: set[int], length: int) -> bool:
    ranks = ranks | {KING + 1} if ACE in ranks else ranks
    return any(ranks.issuperset(range(low, low + length)) for low in ranks)


def score(hand: Cards, box: Box) -> int:
    ranks = Counter(card.rank for card in hand)
    if box in LEFT_BOXES:
        return box.value * ranks[box.value]
    if box is Box.CHANCE:
        return sum(min(card.rank, 10) for card in hand)
    most, second = sorted([*ranks.values(), 0], reverse=True)[:2]
    made = {
        Box.ONE_PAIR: most >= 2,
        Box.TWO_PAIR: second >= 2 or most >= 4,
        Box.THREE_OF_A_KIND: most >= 3,
        Box.SMALL_STRAIGHT: _has_run(set(ranks), 4),
        Box.LARGE_STRAIGHT: _has_run(set(ranks), 5),
        Box.FLUSH: len({card.suit for card in hand}) == 1,
        Box.FULL_HOUSE: (most, second) == (3, 2),
        Box.FORZEE: most >= 4,
        Box.FORZEE_BONUS: most >= 4,
    }
    return BEST_SCORE[box] if made[box] else 0
