"""This module draws the message box, and the windows that open over the board.

In a line, "<A>TTACK" is a button: its key is drawn in red, and its words can be clicked.
"""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from banyon.screens import fonts
from banyon.screens.colours import BLACK, BLUE, RED, WHITE, ink_on
from dosgames.ibmpc.canvas import Canvas, Rect, Sprite
from dosgames.ibmpc.events import Key

_CHARACTER, _PITCH, _WINDOW_PITCH = 8, 9, 11
_PITCH_WITH_NOTES = 17
MESSAGE_BOX = Rect(0, 160, 222, 199)  # 4 lines of 27 characters
WIDE_BOX = Rect(0, 160, 319, 199)  # 4 lines of 39
LINES = 4
_ABOVE = Rect(0, 0, 319, 159)
_WIDEST_ON_THE_MAP = 240  # a wider window would leave only scraps of the map around it
_BUTTON = re.compile(r"(\w*)<(\w+|[?◄►])>([^ <]*(?: [^ <]+)*)")
_KEYS = {"◄": Key.LEFT, "►": Key.RIGHT, "OK": Key.ENTER}


class Tinted(NamedTuple):
    text: str
    colour: int


Line = str | Tinted


KeyLookup = Callable[[str], object]  # what a key means; None if it means nothing


class Button(NamedTuple):
    key: str
    area: Rect


class Window(NamedTuple):
    title: str
    lines: Sequence[Line]
    colour: int = BLUE  # behind the title
    notes: Sequence[str] = ()  # one for each line, in small letters below it
    spoken: Sequence[str] = ()  # These are read aloud, if the lines are not running text.


def _tinted(line: Line) -> Tinted:
    return line if isinstance(line, Tinted) else Tinted(line, WHITE)


def _plain(text: str) -> str:
    """Remove the angle brackets that mark the keys of buttons."""
    return _BUTTON.sub(r"\1\2\3", text)


def words(line: Line) -> str:
    """Give a line's text as it stands on the screen."""
    return _plain(_tinted(line).text)


def offered(line: Line, command: KeyLookup) -> Tinted:
    """Give the line with blanks in place of the buttons that would do nothing."""

    def button(match: re.Match[str]) -> str:
        return match[0] if command(_KEYS.get(match[2], match[2])) else " " * len(_plain(match[0]))

    text, colour = _tinted(line)
    return Tinted(_BUTTON.sub(button, text), colour)


def with_complaint(lines: Sequence[Line], complaint: str) -> Sequence[Line]:
    """A complaint takes the last line that has neither a button nor an entry."""
    if not complaint:
        return lines
    shown = [*lines, *[""] * (LINES - len(lines))]
    free = (row for row, line in enumerate(shown) if not re.search("[<_]", _tinted(line).text))
    shown[max(free, default=0)] = Tinted(complaint, RED)
    return shown


def _write(canvas: Canvas, x: int, y: int, lines: Sequence[Line], pitch: int) -> list[Button]:
    """Write the lines with their keys in red, and give the areas of their buttons."""
    buttons = []
    for row, (text, colour) in enumerate(map(_tinted, lines)):
        top = y + row * pitch
        canvas.write(x, top, _plain(text), colour)
        for match in _BUTTON.finditer(text):
            left = x + _CHARACTER * len(_plain(text[: match.start()]))
            right = left + _CHARACTER * len(_plain(match[0]))
            canvas.write(left + _CHARACTER * len(match[1]), top, match[2], RED)
            area = Rect(left - 3, top - 1, right + 1, top + pitch - 2)
            buttons.append(Button(_KEYS.get(match[2], match[2]), area))
    return buttons


def frame(canvas: Canvas, box: Rect, colour: int) -> None:
    canvas.fill(box, BLACK)
    canvas.outline(box, colour)


def message(canvas: Canvas, box: Rect, lines: Sequence[Line], colour: int) -> list[Button]:
    """Draw a box with these lines, and give its buttons. It grows upwards if it must."""
    box = box._replace(y1=box.y1 - _PITCH * max(0, len(lines) - LINES))
    frame(canvas, box, colour)
    return _write(canvas, box.x1 + 4, box.y1 + 3, lines, _PITCH)


def highlight(canvas: Canvas, area: Rect) -> None:
    """Show the marker on a button, by drawing the button black on white."""
    pixels = canvas.get(area).translate(bytes([WHITE]).ljust(256, bytes([BLACK])))
    canvas.put(Sprite(area.width, area.height, pixels), area.x1, area.y1)


def window(canvas: Canvas, content: Window, command: KeyLookup) -> list[Button]:
    """Draw a window centred above the message box, and give its buttons."""
    lines = [line for line in content.lines if offered(line, command) == _tinted(line)]
    columns = max(len(words(line)) for line in (content.title, *lines))
    pitch = _PITCH_WITH_NOTES if content.notes else _WINDOW_PITCH
    width, height = columns * _CHARACTER + 16, len(lines) * pitch + 22
    left, top = (canvas.width - width) // 2, (MESSAGE_BOX.y1 - height) // 2
    box = Rect(left, top, left + width - 1, top + height - 1)
    canvas.fill(_ABOVE if width > _WIDEST_ON_THE_MAP else box.inset(-3), BLACK)
    canvas.outline(box, WHITE)
    canvas.fill(Rect(box.x1 + 2, top + 2, box.x2 - 2, top + 12), content.colour)
    indent = (canvas.width - _CHARACTER * len(content.title)) // 2
    canvas.write(indent, top + 4, content.title, ink_on(content.colour, canvas.palette))
    buttons = _write(canvas, left + 8, top + 19, lines, pitch)
    for row, note in enumerate(content.notes):
        fonts.write(canvas, left + 8 + 2 * _CHARACTER, top + 28 + row * pitch, note, BLUE)
    return buttons
