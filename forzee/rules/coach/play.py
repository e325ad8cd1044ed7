"""The coach playing a whole game by itself. It never looks at the cards to come."""

from collections.abc import Iterator

from forzee.rules.cards import HAND_SIZE, Generator, draw, shuffle
from forzee.rules.coach.advice import best_box, best_toss
from forzee.rules.coach.outlook import merit
from forzee.rules.coach.values import Judge
from forzee.rules.scoring import score
from forzee.rules.sheet import Sheet

_EMPTY = Sheet()


def sheets_of_a_game(
    generator: Generator, judge: Judge = merit, sheet: Sheet = _EMPTY
) -> Iterator[Sheet]:
    """Give the first sheet, and then the sheet after each hand. The last one is the result."""
    yield sheet
    while not sheet.is_full or sheet.has_forzee:
        deck = shuffle(generator)
        hand = draw(deck, best_toss(deck[:HAND_SIZE], sheet, judge))
        box = best_box(hand, sheet, judge)
        if box is None:  # The last hand, for the 4Z BONUS, has failed.
            return
        sheet = sheet.with_points(box, score(hand, box))
        yield sheet
