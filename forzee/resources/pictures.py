"""This module names the roles of the 135 pictures, by their numbers in FORZEE.DAT."""

from collections.abc import Callable

from forzee.rules.cards import JACK, Card, Suit

Pictures = Callable[[int], list[bytes]]  # a picture's rows of colour numbers

ACE_OF_SPADES = 14
CURSOR, CURSOR_MASK = 79, 80
WIDE_BUTTON, NARROW_BUTTON = 81, 83  # each is followed by its pressed form
SCREW = 85
SMALL_DIGITS, LARGE_DIGITS = 86, 97  # 0 to 9, then UNLIT
UNLIT = 10
WINS, LOSSES = 108, 109
# Each lamp is followed by its unlit form.
GAME_PLAY, TOURNEY_PLAY, NOISY, SILENT = 110, 112, 114, 116
MOUSE_SPEED, HORIZONTAL, VERTICAL, CURRENT_PLAYER = 118, 120, 122, 128
DOUBLE_UP, DOUBLE_DOWN, SINGLE_UP, SINGLE_DOWN = 124, 125, 126, 127
GAME_WON, GAME_LOST, TOURNEY_WON, TOURNEY_LOST = 130, 131, 132, 133
LOGO = 134


def small_suit(suit: Suit, inverted: bool) -> int:
    """Return the number of the picture of a card's small suit.

    A diamond is the same either way up.
    """
    return suit + (3 if inverted and suit is not Suit.DIAMONDS else 0)


def pip(suit: Suit, inverted: bool) -> int:
    return 7 + small_suit(suit, inverted)


def index(card: Card, inverted: bool) -> int:
    return (41 if inverted else 15) + 2 * (card.rank - 1) + (1 if card.suit >= Suit.CLUBS else 0)


def court(card: Card) -> int:
    return 67 + 4 * (card.rank - JACK) + card.suit
