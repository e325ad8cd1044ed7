"""This module draws a playing card, put together from its parts."""

from dosgames.ibmpc.canvas import Rect
from forzee import colours as c
from forzee.resources import pictures
from forzee.rules.cards import ACE, JACK, Card, Suit
from forzee.screens.painter import Painter

_MIDDLE = 32  # pips below this row stand on their heads
_FOUR = ((17, 8), (17, 56), (47, 8), (47, 56))
_SIX = (*_FOUR, (17, 32), (47, 32))
_EIGHT_ASIDE = tuple((x, y) for x in (17, 47) for y in (8, 24, 40, 56))
_PIPS = {
    1: ((32, 32),),
    2: ((32, 8), (32, 56)),
    3: ((32, 8), (32, 32), (32, 56)),
    4: _FOUR,
    5: (*_FOUR, (32, 32)),
    6: _SIX,
    7: (*_SIX, (32, 20)),
    8: (*_SIX, (32, 20), (32, 44)),
    9: (*_EIGHT_ASIDE, (32, 32)),
    10: (*_EIGHT_ASIDE, (32, 16), (32, 48)),
}


def draw_card(painter: Painter, card: Card, slot: Rect) -> None:
    x, y = slot.x1, slot.y1
    painter.canvas.fill(slot.inset(2), c.WHITE)
    painter.canvas.outline(slot.inset(2), c.BLACK)
    painter.put(pictures.index(card, False), x + 4, y + 4)
    painter.put(pictures.index(card, True), x + 66, y + 66)
    painter.put(pictures.small_suit(card.suit, False), x + 5, y + 14)
    painter.put(pictures.small_suit(card.suit, True), x + 67, y + 58)
    if card == Card(ACE, Suit.SPADES):
        painter.put(pictures.ACE_OF_SPADES, x + 14, y + 11)
    elif card.rank >= JACK:
        painter.put(pictures.court(card), x + 14, y + 11)
    else:
        for across, down in _PIPS[card.rank]:
            painter.put(pictures.pip(card.suit, down > _MIDDLE), x + across, y + down)
