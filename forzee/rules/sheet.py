"""This module describes one game's score table, and how games add up to a tourney."""

from collections.abc import Mapping
from typing import NamedTuple

from forzee.rules.cards import Cards
from forzee.rules.scoring import BEST_SCORE, LEFT_BOXES, RIGHT_BOXES, Box, score

WINNING_TOTAL, TOURNEY_GOAL = 300, 4
BONUS_NEEDS, LEFT_BONUS = 100, 75


class Standing(NamedTuple):
    """The standing is what the WINS and LOSSES counters show."""

    wins: int = 0
    losses: int = 0

    def after(self, won: bool) -> "Standing":
        if won:
            return Standing((self.wins + 1) % 1000, self.losses % 1000)
        return Standing(self.wins % 1000, (self.losses + 1) % 1000)

    @property
    def decides_tourney(self) -> bool:
        return TOURNEY_GOAL in self


class Sheet(NamedTuple):
    """A sheet holds one game's points by box. 4Z BONUS is absent while blank, and holds its running
    sum once used.
    """

    scores: Mapping[Box, int] = {}

    def accepts(self, hand: Cards, box: Box) -> bool:
        if box is Box.FORZEE_BONUS:
            return self.has_forzee and score(hand, box) > 0
        return box not in self.scores

    def with_points(self, box: Box, points: int) -> "Sheet":
        scores = {**self.scores, box: self.scores.get(box, 0) + points}
        if box is Box.FORZEE and points == 0:
            scores[Box.FORZEE_BONUS] = 0
        return Sheet(scores)

    @property
    def has_forzee(self) -> bool:
        return self.scores.get(Box.FORZEE, 0) > 0

    @property
    def forzees(self) -> int:
        extra = self.scores.get(Box.FORZEE_BONUS, 0) // BEST_SCORE[Box.FORZEE_BONUS]
        return extra + 1 if self.has_forzee else extra

    @property
    def is_full(self) -> bool:
        return all(box in self.scores for box in Box if box is not Box.FORZEE_BONUS)

    @property
    def left_subtotal(self) -> int:
        return sum(self.scores.get(box, 0) for box in LEFT_BOXES)

    @property
    def bonus(self) -> int:
        return LEFT_BONUS if self.left_subtotal >= BONUS_NEEDS else 0

    @property
    def left_total(self) -> int:
        return self.left_subtotal + self.bonus

    @property
    def right_total(self) -> int:
        return sum(self.scores.get(box, 0) for box in RIGHT_BOXES)

    @property
    def grand_total(self) -> int:
        return self.left_total + self.right_total

    @property
    def is_won(self) -> bool:
        return self.grand_total >= WINNING_TOTAL

    @property
    def cannot_win(self) -> bool:
        """Return whether a win is out of reach.

        Only a zeroed FORZEE limits the total, since 4Z BONUS has no end.
        """
        return self.scores.get(Box.FORZEE) == 0 and not Sheet({**BEST_SCORE, **self.scores}).is_won
