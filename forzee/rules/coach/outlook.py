"""How good a sheet is: the total that it will reach on average, and its chance to reach 300.

The points to come are a weighted sum of a few features of the sheet. The weights are in
`table.py`, which `tools/fit_coach.py` makes by letting the coach play.
"""

import math
from collections.abc import Mapping

from forzee.rules.coach import table
from forzee.rules.scoring import BEST_SCORE, LEFT_BOXES, Box
from forzee.rules.sheet import BONUS_NEEDS, LEFT_BONUS, WINNING_TOTAL, Sheet

Weights = Mapping[str, float]

_BOXES = [(box, box.name, f"{box.name} early") for box in Box if box is not Box.FORZEE_BONUS]
# The left bonus is judged three times: as if each open left box got so many cards of its rank.
_PACES = {"bonus, slow": 1.3, "bonus, usual": 1.9, "bonus, fast": 2.5}
_STEEPNESS = 3  # It says how fast the chance of the bonus rises with the points to spare.
# A win is worth this many points more than a loss with the same total.
_WORTH_OF_A_WIN = 1000


def _logistic(x: float) -> float:
    """Give a smooth step from 0 to 1 that is a half at 0."""
    return (1 + math.tanh(x / 2)) / 2


def features(sheet: Sheet) -> dict[str, float]:
    """Describe what a sheet has still to gain, by the names of the weights."""
    scores = sheet.scores
    open_boxes = [(name, early) for box, name, early in _BOXES if box not in scores]
    hands = len(open_boxes)
    found = {f"{hands} hands": 1.0} if hands else {}
    for name, early in open_boxes:
        found[name] = 1
        found[early] = math.sqrt(hands)  # With more hands to come, a box can wait for a good one.
    if sheet.has_forzee:
        found["hands after a FORZEE"] = hands + 1  # It also earns a last hand for the 4Z BONUS.

    missing = BONUS_NEEDS - sheet.left_subtotal
    left = [box for box in LEFT_BOXES if box not in scores]
    if 0 < missing <= sum(BEST_SCORE[box] for box in left):
        ranks, spread = sum(box.value for box in left), math.hypot(*(box.value for box in left))
        for name, pace in _PACES.items():
            found[name] = _logistic(_STEEPNESS * (pace * ranks - missing) / spread)
    return found


def _points_to_come(found: Weights, weights: Weights) -> float:
    # The fit can fall below zero where only poor boxes are left, but no hand takes points away.
    return max(0, sum(weights.get(name, 0) * x for name, x in found.items()))


def expected_total(sheet: Sheet, weights: Weights = table.WEIGHTS) -> float:
    """Give the grand total with which the game will end, on average."""
    return sheet.grand_total + _points_to_come(features(sheet), weights)


def merit(sheet: Sheet, weights: Weights = table.WEIGHTS) -> float:
    """Give what the coach tries to raise: the chance of a win, and beyond that the total.

    Behind, a sheet with more left to luck has the better chance. Ahead, it has the worse.
    """
    found, total = features(sheet), sheet.grand_total
    expected = total + _points_to_come(found, weights)
    variance = sum(table.VARIANCES[name] for _, name, _ in _BOXES if name in found)
    variance += table.VARIANCES["FORZEE_BONUS"] * found.get("hands after a FORZEE", 0)
    bonus_chance = found.get("bonus, usual", 0)
    variance += LEFT_BONUS**2 * bonus_chance * (1 - bonus_chance)
    if total >= WINNING_TOTAL:
        return expected + _WORTH_OF_A_WIN
    if not variance:
        return expected
    # With this factor the logistic curve is close to the normal distribution's.
    chance = _logistic(1.7 * (expected - WINNING_TOTAL) / math.sqrt(variance))
    return expected + _WORTH_OF_A_WIN * chance
