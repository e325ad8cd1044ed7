"""The coach playing a whole game by itself. It never looks at the cards to come."""

from collections.abc import Iterator

from forzee.rules.cards import HAND_SIZE, Generator, draw, shuffle
from forzee.rules.coach.outlook import merit
from forzee.rules.coach.values import Judge, box_values, toss_values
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
        tosses = toss_values(deck[:HAND_SIZE], sheet, judge)
        hand = draw(deck, max(tosses, key=tosses.__getitem__))
        boxes = box_values(hand, sheet, judge)
        if not boxes:  # The last hand, for the 4Z BONUS, has failed.
            return
        box = max(boxes, key=boxes.__getitem__)
        sheet = sheet.with_points(box, score(hand, box))
        yield sheet
