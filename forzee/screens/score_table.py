"""This module draws the left of the play screen: the twenty boxes and the five totals."""

from collections.abc import Mapping
from typing import NamedTuple

from dosgames.ibmpc.canvas import Rect
from forzee import colours as c
from forzee.buttons import Control, Place
from forzee.lettering import TALL, Effect, Text
from forzee.rules.scoring import Box
from forzee.rules.sheet import Sheet
from forzee.screens.painter import Painter

_LABEL_X = ((24, 13), (21, 17), (24, 22), (128, 128))
_SHORT_LABELS = ("SUBTOTAL", "100+ BONUS", "LEFT SUM", "RIGHT SUM")
_DIGITS = (3, 2, 3, 3)


class _Totals(NamedTuple):
    height: int  # of a small total's frame
    led_row: int  # from the frame's top
    grand_label_y: int
    grand_box: Rect


_FULL_HEIGHT = _Totals(24, 7, 306, Rect(111, 315, 210, 345))
_ABOVE_THE_NAME = _Totals(19, 4, 299, Rect(111, 307, 210, 330))


def draw_boxes(painter: Painter, places: Mapping[Control, Place], shown: Mapping[Box, int]) -> None:
    for box in Box:
        place = places[box]
        painter.bevel(place.hit)
        painter.box(Rect(place.x + 53, place.y - 8, place.hit.x2 - 2, place.hit.y2 - 2))
        digits = 3 if box is Box.FORZEE_BONUS else 2
        painter.led(shown.get(box), place.x + 88 - 10 * digits, place.y - 3, digits)


def draw_aid(painter: Painter, places: Mapping[Control, Place], points: Mapping[Box, int]) -> None:
    """Draw what each open box would score, on blue so that nobody takes it for a used one."""
    for box, value in points.items():
        x, y = places[box].x, places[box].y
        painter.canvas.fill(Rect(x + 54, y - 7, x + 88, y + 11), c.BLUE)
        if value:
            painter.write(Text(f"+{value}", x + 71, y + 1, 5, c.YELLOW, "CC", Effect.BOLD))
        else:
            painter.write(Text("0", x + 71, y + 1, 5, c.WHITE, "CC"))


def draw_box_keys(
    painter: Painter, places: Mapping[Control, Place], keys: Mapping[Box, str]
) -> None:
    """Draw each box's first key beside its button."""
    for box, its_keys in keys.items():
        x, y = places[box].x, places[box].y
        painter.canvas.fill(Rect(x - 10, y + 1, x - 1, y + 12), c.BLACK)
        painter.canvas.write(x - 9, y + 3, its_keys[0], c.YELLOW)


def draw_totals(painter: Painter, sheet: Sheet) -> None:
    squeezed = painter.resources.edition.name_at_lower_left
    height, led_row, label_y, grand = _ABOVE_THE_NAME if squeezed else _FULL_HEIGHT
    labels = painter.words.total_labels
    values = (sheet.left_subtotal, sheet.bonus, sheet.left_total, sheet.right_total)
    for i, value in enumerate(values):
        column, row = divmod(i, 3)
        x, y = 3 + 106 * column, 274 + (height + 1) * row
        frame = Rect(x, y, x + 103, y + height - 1)
        painter.box(frame.inset(2)._replace(x1=x + 65))
        painter.bevel(frame)
        painter.led(value, x + 100 - 10 * _DIGITS[i], y + led_row, _DIGITS[i])
        if painter.resources.is_original:
            lines = zip(labels[2 * i :], _LABEL_X[i], (y + 5, y + 15), strict=False)
            painter.write(*(Text(*line, 4, c.WHITE, "LC") for line in lines))
        else:
            painter.write(Text(_SHORT_LABELS[i], x + 33, y + height // 2 - 2, TALL, c.WHITE, "CC"))
    painter.box(grand)
    painter.bevel(Rect(109, 275 + height, 212, grand.y2 + 2))
    painter.led(sheet.grand_total, 137, grand.y1 + (grand.height - 19) // 2, 3, large=True)
    words = zip(labels[-2:], (119, 167), strict=True)
    painter.write(*(Text(word, x, label_y, 5, painter.on_grey(c.RED), "LC") for word, x in words))
