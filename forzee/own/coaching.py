"""This module words what the coach says: the reason for a hint, and the review of a game."""

from collections.abc import Iterable, Sequence

from forzee.own.remarks import Remark
from forzee.rules.cards import HAND_SIZE, Cards
from forzee.rules.coach.advice import Mistake
from forzee.rules.coach.values import Toss, kept_cards
from forzee.rules.scoring import LEFT_BOXES, Box, score
from forzee.rules.sheet import Sheet

_REVIEWED = 3
_ALL_OR_NONE = {0: "keep all five", HAND_SIZE: "toss all five"}  # By the number of tossed cards.


def _name(box: Box) -> str:
    return "4Z bonus" if box is Box.FORZEE_BONUS else box.name.replace("_", " ").capitalize()


def _cards(cards: Cards) -> str:
    return " ".join(card.label for card in cards)


def toss_hint(hand: Cards, toss: Toss, hope: tuple[Box, float] | None) -> Remark:
    """Name the cards to keep, and the box that they aim at with its chance."""
    ranks = " ".join(card.rank_label for card in kept_cards(hand, toss))
    advice = _ALL_OR_NONE.get(len(toss), f"keep {ranks}")
    if hope is None:
        why = "No draw would score."
    elif not toss:
        why = f"{_name(hope[0])} gives {score(hand, hope[0])} now."
    else:
        chance = f"{hope[1]:.0%}" if hope[1] >= 0.01 else "under 1%"
        why = f"Aim: {_name(hope[0])}, {chance}."
    return f"Coach: {advice}.", why


def _why_this_box(hand: Cards, sheet: Sheet, box: Box) -> str:
    points = score(hand, box)
    after = sheet.with_points(box, points)
    richest = max((one for one in Box if sheet.accepts(hand, one)), key=lambda b: score(hand, b))
    if after.is_won and not sheet.is_won:
        return "That wins the game."
    if after.bonus > sheet.bonus:
        return "That earns the left bonus."
    if score(hand, richest) == 0:
        return "It is the cheapest to lose."
    if score(hand, richest) == points:
        return "No box gives more."
    if box in LEFT_BOXES and richest not in LEFT_BOXES and points >= 3 * box.value:
        return "Three alike are rare there."
    return f"Save {_name(richest)} for later."


def box_hint(hand: Cards, sheet: Sheet, box: Box) -> Remark:
    return f"Coach: {_move(hand, box)}.", _why_this_box(hand, sheet, box)


def _move(hand: Cards, move: Toss | Box) -> str:
    if isinstance(move, Box):
        return f"{_name(move)} for {score(hand, move)}"
    return _ALL_OR_NONE.get(len(move), f"keep {_cards(kept_cards(hand, move))}")


def _paragraphs(mistake: Mistake) -> list[str]:
    sheet, hand, move = mistake.choice
    number = 1 + sum(box is not Box.FORZEE_BONUS for box in sheet.scores)
    number += max(0, sheet.forzees - 1)  # Each 4Z BONUS has taken a hand too.
    return [
        f"Hand {number}\t{_cards(hand)}",
        f"You\t{_move(hand, move)}",
        f"Coach\t{_move(hand, mistake.better)}",
        f"Cost\t{mistake.cost:.1f} points on average",
    ]


def review(mistakes: Iterable[Mistake]) -> Sequence[str]:
    """Describe the costliest choices. In each paragraph, a tab follows the label."""
    worst = sorted(mistakes, key=lambda mistake: mistake.cost, reverse=True)[:_REVIEWED]
    if not worst:
        return ["The coach finds no choice that has cost you even a point."]
    text = _paragraphs(worst[0])
    for mistake in worst[1:]:
        text += ["", *_paragraphs(mistake)]
    return text
