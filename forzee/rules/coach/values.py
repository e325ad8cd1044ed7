"""Gives a value to each box and each toss that a hand allows."""

from collections import defaultdict
from collections.abc import Callable
from itertools import combinations

from forzee.rules.cards import HAND_SIZE, Cards
from forzee.rules.coach.draws import Draws
from forzee.rules.coach.offers import offers
from forzee.rules.scoring import BEST_SCORE, Box, score
from forzee.rules.sheet import Sheet

Judge = Callable[[Sheet], float]  # It says how good a sheet is.
Toss = frozenset[int]  # The places of the tossed cards, from 0.

TOSSES = [
    frozenset(places)
    for size in range(HAND_SIZE + 1)
    for places in combinations(range(HAND_SIZE), size)
]
_IMPOSSIBLE = float("-inf")


def kept_cards(hand: Cards, toss: Toss) -> Cards:
    return tuple(card for place, card in enumerate(hand) if place not in toss)


def box_values(hand: Cards, sheet: Sheet, judge: Judge) -> dict[Box, float]:
    """Give the value of the sheet after each box that accepts this hand."""
    boxes = (box for box in Box if sheet.accepts(hand, box))
    return {box: judge(sheet.with_points(box, score(hand, box))) for box in boxes}


class Prospects:
    """What one sheet will be worth after the next hand, for every hand that can come."""

    def __init__(self, sheet: Sheet, judge: Judge) -> None:
        self._sheet, self._judge = sheet, judge
        self._flush = self._after(Box.FLUSH, BEST_SCORE[Box.FLUSH])
        if sheet.is_full:  # Then a hand that makes nothing only ends the game.
            worst = judge(sheet)
        else:
            can_be_zero = (box for box in Box if box not in (Box.FORZEE_BONUS, Box.CHANCE))
            worst = max(self._after(box, 0) for box in can_be_zero)
        # For each offer: its best value, and the box that gives it, or None if one must be zeroed.
        self._offers: list[tuple[float, Box | None]] = []
        for offer in offers().distinct:
            options = [(self._after(box, points), box) for box, points in offer]
            self._offers.append(max([(worst, None), *options], key=lambda option: option[0]))
        self._hands = self._best_of_each_hand([value for value, _ in self._offers])

    def _after(self, box: Box, points: int) -> float:
        sheet = self._sheet
        is_open = sheet.has_forzee if box is Box.FORZEE_BONUS else box not in sheet.scores
        return self._judge(sheet.with_points(box, points)) if is_open else _IMPOSSIBLE

    @staticmethod
    def _best_of_each_hand(offer_values: list[float]) -> list[float]:
        return list(map(max, *(look_up(offer_values) for look_up in offers().lookups)))

    def mean(self, draws: Draws, kept: Cards) -> float:
        """Give the mean value of the sheet after the draw and the best box."""
        mean = draws.mean(kept, self._hands)
        # A flush is taken to replace a draw of the mean value, which is close enough.
        return mean + draws.flush_chance(kept) * max(0, self._flush - mean)

    def hope(self, draws: Draws, kept: Cards) -> tuple[Box, float] | None:
        """Give the box from which these cards gain most, with the chance to score there."""
        mean, flush_chance = draws.mean(kept, self._hands), draws.flush_chance(kept)
        box_with = {value: box for value, box in self._offers if box is not None}
        gains: defaultdict[Box, float] = defaultdict(float)
        chances: defaultdict[Box, float] = defaultdict(float)
        if flush_chance and self._flush > mean:
            gains[Box.FLUSH], chances[Box.FLUSH] = flush_chance * (self._flush - mean), flush_chance
        for value, chance in draws.outcomes(kept, self._hands):
            if chance and value in box_with:
                gains[box_with[value]] += chance * max(0, value - mean)
                chances[box_with[value]] += chance
        if not gains:
            return None
        best = max(gains, key=gains.__getitem__)
        return best, chances[best]


def toss_values(hand: Cards, sheet: Sheet, judge: Judge) -> dict[Toss, float]:
    """Give for each of the 32 tosses the mean value of the sheet after the draw and a box."""
    draws, prospects = Draws(hand), Prospects(sheet, judge)
    return {toss: prospects.mean(draws, kept_cards(hand, toss)) for toss in TOSSES}
