"""This module holds the text screen, with what all of the game's pages are made of."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from crazy.screens import colours as c
from crazy.screens.shapes import lettering
from crazy.screens.tiles import Tiles, canvas, tiles
from dosgames.ibmpc.canvas import Rect
from dosgames.ibmpc.romfont import WIDTH
from dosgames.ibmpc.text import COLUMNS, PLAIN, ROWS, VGA_FONT, Style, TextScreen
from dosgames.ibmpc.video import Frame

# "<H>igher" or "<1> New Game": a key, and the words that belong to it.
_CHOICE = re.compile(r"<([^>]+)>(?:(?! or )[^<,])*")


class _Prompt(NamedTuple):
    """A line that names keys, and what stands in its place for a player who has none."""

    column: int
    row: int
    by_touch: str  # It is as long as the line that it covers.
    style: Style


class Page(TextScreen):
    def __init__(self, is_by_touch: Callable[[], bool] = lambda: False) -> None:
        # The device can change while a page stands, so it is asked for at each frame and click.
        self._is_by_touch = is_by_touch
        self._prompts: list[_Prompt] = []
        self.buttons: list[tuple[Rect, str]] = []  # cells that stand for a key when clicked
        super().__init__(VGA_FONT, c.PALETTE)

    def clear(self, style: Style = PLAIN) -> None:
        super().clear(style)
        self.buttons, self._prompts = [], []

    def frame(self, phase: int = 0) -> Frame:
        if not self._is_by_touch():
            return super().frame(phase)
        reworded = TextScreen(self.font_height, self.palette)
        reworded.cells, reworded.cursor = [list(row) for row in self.cells], self.cursor
        for prompt in self._prompts:
            reworded.write(*prompt)
        return reworded.frame(phase)

    def prompt(
        self, column: int, row: int, text: str, by_touch: str = "", style: Style = c.TEXT
    ) -> None:
        """Write a line that asks for keys. A finger has buttons, and gets `by_touch` instead."""
        self.say(column, row, text, style)
        self._prompts.append(_Prompt(column, row, by_touch.center(len(text)), style))

    def key_at(self, x: int, y: int) -> str | None:
        if self._is_by_touch() and any(prompt.row == y // VGA_FONT for prompt in self._prompts):
            return None
        return next((key for at, key in self.buttons if at.holds(x // WIDTH, y // VGA_FONT)), None)

    def say(self, column: int, row: int, text: str, style: Style = c.TEXT) -> None:
        """Write text with the keys to press picked out."""
        self.write(column, row, text, style)
        for choice in _CHOICE.finditer(text):
            self.write(column + choice.start(1), row, choice[1], style._replace(ink=c.YELLOW))
            cells = Rect(column + choice.start(), row, column + choice.end() - 1, row)
            self.buttons.append((cells, choice[1]))

    def centre(self, row: int, text: str, style: Style = c.TEXT) -> None:
        self.say((COLUMNS - len(text)) // 2, row, text, style)

    def fill(self, cells: Rect, paper: int) -> None:
        for row in range(cells.y1, cells.y2 + 1):
            self.write(cells.x1, row, " " * cells.width, Style(paper=paper))

    def put(self, column: int, row: int, picture: Tiles) -> None:
        for line, cells in enumerate(picture, row):
            self.cells[line][column : column + len(cells)] = cells

    def headline(self, row: int, text: str, ink: int, paper: int, doublings: int = 1) -> None:
        """Write large letters in the middle: two rows high, or three if doubled twice."""
        letters = lettering(text, ink, doublings)
        picture = canvas(letters.width // WIDTH, 1 + doublings, paper)
        picture.put(letters, 0, (picture.height - letters.height * 5 // 6) // 2)
        self.put((COLUMNS - letters.width // WIDTH) // 2, row, tiles(picture))

    def box(self, column: int, width: int, rows: Sequence[int], style: Style = c.FRAME) -> None:
        """Draw a double frame from the first row to the last, ruled across at the others."""
        top, *rules, bottom = rows
        if bottom < ROWS - 2:
            self.fill(Rect(column + 2, top + 1, column + width + 1, bottom + 1), c.BLACK)
        for row in range(top, bottom + 1):
            edges = "╟─╢" if row in rules else {top: "╔═╗", bottom: "╚═╝"}.get(row, "║ ║")
            self.write(column, row, edges[0] + edges[1] * (width - 2) + edges[2], style)

    def status(self, name: str | None, sound: bool) -> None:
        player = f"Player: {name}" if name else "Crazy Cards"
        line = f"  {player:<34}{'  [Menu]':<32}Sound: {'ON' if sound else 'OFF':<5}"
        self.write(0, ROWS - 1, line, c.BAR)
        self.buttons += [(Rect(35, ROWS - 1, 44, ROWS - 1), "F12")]
