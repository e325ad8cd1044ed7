"""The surface on which the launcher draws a box, in a game's own colours and letters."""

import math

from dosgames.contract.game import Look
from dosgames.ibmpc.canvas import Canvas, Rect, Sprite
from dosgames.ibmpc.romfont import WIDTH
from dosgames.ibmpc.video import Frame


def _font(frame: Frame) -> tuple[int, int]:
    """Give the height of the video mode's own characters, and that of a row of them."""
    return (8, 9) if frame.height < 350 else (14, 15) if frame.height < 400 else (16, 17)


class Pane:
    """A panel of character cells on a copy of a frame, in its middle or at its top."""

    @staticmethod
    def room(frame: Frame) -> tuple[int, int]:
        """Give the most columns and rows that a pane can have on that screen."""
        return frame.width // WIDTH - 4, frame.height // _font(frame)[1] - 4

    def __init__(
        self, frame: Frame, look: Look, columns: int, rows: int, at_top: bool = False
    ) -> None:
        self._look, self._palette = look, frame.palette
        self._height, self._pitch = _font(frame)
        self._canvas = Canvas((frame.width, frame.height), frame.palette)
        self._canvas.put(Sprite(frame.width, frame.height, frame.pixels), 0, 0)
        margin = self._height * 2 // 3 + 3
        width, height = columns * WIDTH + 2 * margin, (rows + 1) * self._pitch + 5 * margin // 2
        x, y = (frame.width - width) // 2, 2 if at_top else (frame.height - height) // 2
        self._box = Rect(x, y, x + width - 1, y + height - 1)
        self._columns, self._margin = columns, margin
        self._left, self._top = x + margin, y + self._pitch + 3 * margin // 2 + 1

    def _colour(self, wanted: int) -> int:
        """Give the index of the palette's colour that is nearest to an 0xRRGGBB one."""
        distances = [math.dist(c.to_bytes(3), wanted.to_bytes(3)) for c in self._palette]
        return distances.index(min(distances))

    def draw_background(self, title: str) -> None:
        """Draw the empty pane: its shadow, its border and its title."""
        canvas, box, edge = self._canvas, self._box, self._colour(self._look.edge)
        shadow = self._margin // 2
        canvas.fill(Rect(*(corner + shadow for corner in box)), self._colour(0))
        is_tight = box.y1 < 16 and box.x1 < 16  # scraps of the game would be left around it
        canvas.fill(box.inset(-16 if is_tight else -2), self._colour(0))
        canvas.fill(box, self._colour(self._look.paper))
        for inset in (1, 3) if self._look.double_edge else (0,):
            canvas.outline(box.inset(inset), edge)
        rule = self._top - self._margin // 2
        canvas.line(box.x1 + inset, rule, box.x2 - inset, rule, edge)
        x, y = (
            self._left + (self._columns - len(title)) * WIDTH // 2,
            box.y1 + self._margin * 2 // 3,
        )
        canvas.write(x, y, self._cased(title), self._colour(self._look.accent), self._height)

    def _cased(self, text: str) -> str:
        """Give a text in capitals, if the game's style is so."""
        return text.upper() if self._look.capitals else text

    def bar(self, column: int, row: int, length: int) -> None:
        """Draw the bar that marks the chosen line, behind so many cells."""
        x, y = self._left + column * WIDTH, self._top + row * self._pitch
        area = Rect(x - 3, y - 1, x + length * WIDTH + 2, y + self._height - 1)
        self._canvas.fill(area, self._colour(self._look.bar))

    def write(self, column: int, row: int, text: str, colour: int, as_typed: bool = False) -> None:
        """Write a text from a cell on. With `as_typed` it keeps its small letters in any style."""
        x, y = self._left + column * WIDTH, self._top + row * self._pitch
        text = text if as_typed else self._cased(text)
        self._canvas.write(x, y, text, self._colour(colour), self._height)

    def area(self, column: int, rows: int) -> Rect:
        """Give the pixels of the first `rows` rows, from that column to the right edge."""
        left, right = (self._left + edge * WIDTH for edge in (column, self._columns))
        return Rect(left, self._top, right - 1, self._top + rows * self._pitch - 4)

    def fill(self, area: Rect, colour: int) -> None:
        self._canvas.fill(area, self._colour(colour))

    def cell_at(self, x: int, y: int) -> tuple[int, int] | None:
        """Give the column and row at a pixel, or None outside the pane. The title is above 0."""
        cell = (x - self._left) // WIDTH, (y - self._top + 1) // self._pitch
        return cell if self._box.holds(x, y) else None

    def frame(self) -> Frame:
        return self._canvas.frame()
