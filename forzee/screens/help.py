"""This module draws the help pages."""

from collections.abc import Mapping

from dosgames.ibmpc.canvas import Rect
from forzee import colours as c
from forzee.buttons import Control, Place
from forzee.lettering import Effect, Text
from forzee.screens.painter import Painter

_PAPER = Rect(31, 41, 449, 311)


def draw_help(painter: Painter, page: int, places: Mapping[Control, Place]) -> None:
    canvas, words, guide = painter.canvas, painter.words, painter.resources.guide
    canvas.clear(c.GREY)
    painter.write(
        Text(words.help_title, 320, 1, 7, painter.on_grey(c.LIGHT_RED), "CT", Effect.HEAVY)
    )
    painter.write(
        Text(words.page_label, 538, 44, 7, painter.on_grey(c.LIGHT_RED), "CT", Effect.HEAVY)
    )
    painter.screws()
    painter.bevel(Rect(480, 135, 625, 201))
    painter.write(*guide.help_side())
    painter.buttons(places)
    for frame in (_PAPER.inset(-1), _PAPER.inset(-2)):  # unlike a bevel, white at three corners
        canvas.outline(frame, c.BLACK)
        canvas.fill(frame._replace(x1=frame.x2), c.WHITE)
        canvas.fill(frame._replace(y1=frame.y2), c.WHITE)
    painter.bevel(Rect(480, 40, 625, 70))
    painter.box(Rect(595, 42, 623, 68))
    canvas.fill(_PAPER, c.LIGHT_GREY)
    painter.write(*guide.help_page(page, painter.device))
    painter.led(page + 1, 602, 46, 1, large=True)
