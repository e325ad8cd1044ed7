"""What the coach would do with a hand, and what a player's own choice has cost."""

from typing import NamedTuple

from forzee.rules.cards import Cards
from forzee.rules.coach.draws import Draws
from forzee.rules.coach.outlook import expected_total, merit
from forzee.rules.coach.values import Judge, Prospects, Toss, box_values, kept_cards, toss_values
from forzee.rules.scoring import Box
from forzee.rules.sheet import Sheet

_LEAST_COST = 1  # A smaller one may be only the error of the estimates.


class Choice(NamedTuple):
    """One decision of a player, with all that the player saw."""

    sheet: Sheet
    hand: Cards
    move: Toss | Box


class Mistake(NamedTuple):
    choice: Choice
    better: Toss | Box
    cost: float  # The points by which the game's total falls, on average.


def best_toss(hand: Cards, sheet: Sheet, judge: Judge = merit) -> Toss:
    """Give the toss that is judged best. Of equal ones, that of the fewest cards."""
    values = toss_values(hand, sheet, judge)
    return max(values, key=values.__getitem__)


def best_box(hand: Cards, sheet: Sheet, judge: Judge = merit) -> Box | None:
    """Give the box that is judged best. None means that a full sheet's last hand has failed."""
    values = box_values(hand, sheet, judge)
    return max(values, key=values.__getitem__, default=None)


def hope(hand: Cards, sheet: Sheet, toss: Toss) -> tuple[Box, float] | None:
    """Give the box that a toss mainly aims at, with the chance that the hand scores there."""
    return Prospects(sheet, merit).hope(Draws(hand), kept_cards(hand, toss))


def mistake_in(choice: Choice) -> Mistake | None:
    """Compare a choice with the coach's. Give None unless it costs a point or more.

    The coach plays for a win, so its own choice does not always give the most points.
    """
    sheet, hand, move = choice
    better: Toss | Box
    if isinstance(move, Box):
        better = best_box(hand, sheet) or move
        totals = box_values(hand, sheet, expected_total)
        cost = totals[better] - totals[move]
    else:
        better = best_toss(hand, sheet)
        means = toss_values(hand, sheet, expected_total)
        cost = means[better] - means[move]
    return Mistake(choice, better, cost) if cost >= _LEAST_COST else None
