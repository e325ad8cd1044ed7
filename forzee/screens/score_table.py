"""The left of the play screen: the twenty boxes and the five totals."""

from collections.abc import Mapping
from typing import NamedTuple

from dosgames.ibmpc.canvas import Rect
from forzee import colours as c
from forzee.buttons import Control, Place
from forzee.lettering import Text
from forzee.rules.scoring import Box
from forzee.rules.sheet import Sheet
from forzee.screens.painter import Painter

_LABEL_X = ((24, 13), (21, 17), (24, 22), (128, 128))
_DIGITS = (3, 2, 3, 3)


class _Totals(NamedTuple):
    height: int  # of a small total's frame
    label_rows: tuple[int, int]  # these and the LED's row count from the frame's top
    led_row: int
    grand_label_y: int
    grand_box: Rect


_FULL_HEIGHT = _Totals(24, (5, 15), 7, 306, Rect(111, 315, 210, 345))
_ABOVE_THE_NAME = _Totals(19, (4, 12), 4, 299, Rect(111, 307, 210, 330))


def draw_boxes(painter: Painter, places: Mapping[Control, Place], shown: Mapping[Box, int]) -> None:
    for box in Box:
        place = places[box]
        painter.bevel(place.hit)
        painter.box(Rect(place.x + 53, place.y - 8, place.hit.x2 - 2, place.hit.y2 - 2))
        digits = 3 if box is Box.FORZEE_BONUS else 2
        painter.led(shown.get(box), place.x + 88 - 10 * digits, place.y - 3, digits)


def draw_totals(painter: Painter, sheet: Sheet) -> None:
    squeezed = painter.resources.edition.name_at_lower_left
    height, label_rows, led_row, label_y, grand = _ABOVE_THE_NAME if squeezed else _FULL_HEIGHT
    labels = iter(painter.words.total_labels)
    values = (sheet.left_subtotal, sheet.bonus, sheet.left_total, sheet.right_total)
    for i, value in enumerate(values):
        column, row = divmod(i, 3)
        x, y = 3 + 106 * column, 274 + (height + 1) * row
        frame = Rect(x, y, x + 103, y + height - 1)
        painter.box(frame.inset(2)._replace(x1=x + 65))
        painter.bevel(frame)
        painter.led(value, x + 100 - 10 * _DIGITS[i], y + led_row, _DIGITS[i])
        for label_x, label_row in zip(_LABEL_X[i], label_rows, strict=True):
            painter.write(Text(next(labels), label_x, y + label_row, 4, c.WHITE, "LC"))
    painter.box(grand)
    painter.bevel(Rect(109, 275 + height, 212, grand.y2 + 2))
    painter.led(sheet.grand_total, 137, grand.y1 + (grand.height - 19) // 2, 3, large=True)
    colour = c.YELLOW if painter.resources.own_pictures else c.RED
    painter.write(*(Text(next(labels), x, label_y, 5, colour, "LC") for x in (119, 167)))
