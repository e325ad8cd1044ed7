"""This module draws the title, and the wait screen that covers each change of screen."""

from dosgames.ibmpc.canvas import Rect
from forzee import colours as c
from forzee.buttons import TITLE_PLACES
from forzee.lettering import Effect, Text
from forzee.resources import pictures
from forzee.screens.cards import draw_card
from forzee.screens.painter import Painter

_NAME_LAYERS = {
    c.BLACK: ((324, 31), (322, 31), (322, 32), (324, 32)),
    c.RED: ((322, 30), (320, 30), (322, 31), (320, 31)),
}
_ICONS = (
    *((x, y) for x in (20, 582) for y in (20, 170, 300)),
    *((x, y) for x in (140, 462) for y in (20, 300)),
)


def draw_title(painter: Painter, with_button: bool = True) -> None:
    """Draw the title. It has no button while the offer to resume a game lies over it."""
    guide = painter.resources.guide
    painter.canvas.clear(c.GREY)
    if guide.title_cards and painter.resources.own_logo:
        painter.put(pictures.LOGO, 242, 8)
    else:
        for colour, places in _NAME_LAYERS.items():
            for x, y in places:
                painter.write(Text(painter.words.title, x, y, 10, colour, "CC", Effect.BOLD))
    painter.write(*guide.title_lines())
    for i, card in enumerate(guide.title_cards):
        x, y = 117 + 82 * i, 114 + 2 * (i - 2) ** 2
        draw_card(painter, card, Rect(x, y, x + 78, y + 78))
    for x, y in _ICONS:
        painter.put(pictures.TOURNEY_WON, x, y)
    painter.screws()
    if with_button:
        painter.write(*guide.title_prompt(painter.device))
        painter.buttons(TITLE_PLACES)


def draw_moment(painter: Painter) -> None:
    painter.canvas.clear(c.BLACK)
    painter.write(Text(painter.words.moment, 320, 175, 7, c.WHITE, "CC", Effect.BOLD))
