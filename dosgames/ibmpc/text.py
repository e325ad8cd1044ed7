"""This module is the 80 x 25 colour text mode. Columns and rows count from 0."""

from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from dosgames.ibmpc import romfont
from dosgames.ibmpc.video import STANDARD_PALETTE, Colour, Frame, Palette

COLUMNS, ROWS = 80, 25
EGA_FONT, VGA_FONT = 14, 16


class Style(NamedTuple):
    """A style is a cell's attribute.

    A real screen could have blinking or paper above 7, not both.
    """

    ink: int = Colour.LIGHT_GREY
    paper: int = Colour.BLACK
    blink: bool = False


class Cell(NamedTuple):
    character: str
    style: Style


PLAIN = Style()


@lru_cache(maxsize=4 * ROWS)
def _row_pixels(cells: tuple[Cell, ...], height: int, blinked_out: bool) -> bytes:
    """Return the pixels of one row of cells. If `blinked_out`, blinking text is hidden."""
    glyphs = [
        romfont.glyph(character, height, paper if blink and blinked_out else ink, paper)
        for character, (ink, paper, blink) in cells
    ]
    return b"".join(chain.from_iterable(zip(*glyphs, strict=True)))


class TextScreen:
    """This is a screen in text mode, with blinking characters and a blinking underline cursor."""

    def __init__(self, font_height: int, palette: Palette = STANDARD_PALETTE) -> None:
        self.font_height, self.palette = font_height, palette
        self.cells: list[list[Cell]] = []
        self.cursor: tuple[int, int] | None = None  # column, row
        self.clear()

    def clear(self, style: Style = PLAIN) -> None:
        self.cells = [[Cell(" ", style)] * COLUMNS for _ in range(ROWS)]
        self.cursor = None

    def write(self, column: int, row: int, text: str, style: Style = PLAIN) -> None:
        """Put text on one row; what passes the right edge is dropped."""
        shown = text[: COLUMNS - column]
        self.cells[row][column : column + len(shown)] = [Cell(c, style) for c in shown]

    def scroll(self) -> None:
        self.cells = [*self.cells[1:], [Cell(" ", PLAIN)] * COLUMNS]

    def lines(self) -> list[str]:
        return ["".join(cell.character for cell in row) for row in self.cells]

    @property
    def blinks(self) -> bool:
        return self.cursor is not None or any(c.style.blink for row in self.cells for c in row)

    def frame(self, phase: int = 0) -> Frame:
        """Return the picture in this blink phase.

        The cursor changes with every phase, and blinking text with every second one.
        """
        width, height = COLUMNS * romfont.WIDTH, self.font_height
        pixels = bytearray().join(
            _row_pixels(tuple(row), height, bool(phase & 2)) for row in self.cells
        )
        if self.cursor is not None and phase & 1:
            column, row = self.cursor
            underline = bytes([self.cells[row][column].style.ink]) * romfont.WIDTH
            for line in (height - 3, height - 2):
                at = (row * height + line) * width + column * romfont.WIDTH
                pixels[at : at + romfont.WIDTH] = underline
        return Frame(width, ROWS * height, bytes(pixels), self.palette)
