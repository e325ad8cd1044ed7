"""This module words what we say beyond the original. A remark fills the two lines of the hint."""

from collections.abc import Sequence

from forzee.rules.scoring import Box
from forzee.rules.sheet import WINNING_TOTAL, Sheet

Remark = tuple[str, str]

DRAW_FIRST = ("Draw first: press DONE.", "Then pick a box for the hand.")
LAST_HAND = ("One last hand: four of a kind", "wins 160 more in 4Z BONUS.")
LAST_HAND_SCORES = ("Four of a kind!", "Pick 4Z BONUS for 160 more.")
TOSS_BY_TOUCH = ("Tap the cards you don't want,", "then DRAW.")
CONFIRM_BY_TOUCH = ("Tap SCORE to take this score,", "or try another box.")

LOST_COMFORTS = (
    "With its own files, 4.0 is the original: no box keys, taking back, renaming or possible "
    "scores. To have them, choose edition 2.2 in the menu."
)


def refusal(sheet: Sheet, box: Box) -> Remark:
    """Say why a box does not take the hand."""
    if box is not Box.FORZEE_BONUS:
        return "That box is used.", "Pick an open one for this hand."
    if sheet.has_forzee:
        return "4Z BONUS takes only", "another four of a kind."
    return "4Z BONUS opens only", "once FORZEE holds 80."


def margin(total: int) -> str:
    """Say how far a finished game's total is from the total that wins."""
    if total == WINNING_TOTAL:
        return f"{total} points: just enough"
    if total > WINNING_TOTAL:
        return f"{total} points: {total - WINNING_TOTAL} over {WINNING_TOTAL}"
    return f"{total} points: {WINNING_TOTAL - total} short of {WINNING_TOTAL}"


def record(best: int, scores: Sequence[int]) -> Remark:
    """Give a player's best score, and the average of the scores that the history has.

    The stats hold no sum of points, so games that were played in DOS are not in the average.
    """
    best_line = f"Your best score: {best}"
    if not scores:
        return best_line, ""
    games = "1 game" if len(scores) == 1 else f"{len(scores)} games"
    return best_line, f"History: {games}, average {sum(scores) / len(scores):.0f}"
