"""A keyboard on the screen, so that a gamepad can press any key."""

import math

from dosgames.contract.game import Look
from dosgames.ibmpc.events import Key
from dosgames.ibmpc.video import Frame
from dosgames.launcher.pane import Pane

_ROWS = ("1234567890?!.-'", "ABCDEFGHIJKLMNO", "PQRSTUVWXYZÄÖÜÉ")
_SHIFT = "a/A"
_LONG_KEYS = {_SHIFT: _SHIFT, "Space": " ", "Delete": Key.BACKSPACE, "Enter": Key.ENTER}
_ACROSS, _LONG = len(_ROWS[0]), 4
_MOVES = {Key.UP: (0, -1), Key.DOWN: (0, 1), Key.LEFT: (-1, 0), Key.RIGHT: (1, 0)}


class ScreenKeyboard:
    def __init__(self, look: Look) -> None:
        self._look = look
        self._column, self._row = 0, 1
        self._small = False
        self.is_open = False

    def _keys(self, row: int) -> list[tuple[int, str]]:
        """Give the column and label of each key in a row. The last row has the long keys."""
        if row == len(_ROWS):
            return [(_LONG * n, label) for n, label in enumerate(_LONG_KEYS)]
        return list(enumerate(_ROWS[row].lower() if self._small else _ROWS[row]))

    def _chosen(self) -> tuple[int, str]:
        """Give the column and label of the key that the cursor is on."""
        return max(key for key in self._keys(self._row) if key[0] <= self._column)

    def draw(self, frame: Frame) -> Frame:
        """Give the game's frame with the keyboard over its top."""
        look = self._look
        pane = Pane(frame, look, 2 * _ACROSS - 1, len(_ROWS) + 1, at_top=True)
        pane.draw_background("A types, X deletes, B closes")
        for row in range(len(_ROWS) + 1):
            for column, label in self._keys(row):
                is_chosen = row == self._row and (column, label) == self._chosen()
                if is_chosen:
                    pane.bar(2 * column, row, len(label))
                pane.write(
                    2 * column, row, label, look.bar_ink if is_chosen else look.ink, as_typed=True
                )
        return pane.frame()

    def press(self, key: str) -> str | None:
        """Handle a key of the gamepad, and give the key that it types for the game, if any."""
        if key in _MOVES:
            across, down = _MOVES[Key(key)]
            stride = _LONG if self._row == len(_ROWS) else 1
            width = math.ceil(_ACROSS / stride) * stride
            self._column = (self._column + across * stride) % width
            self._row = (self._row + down) % (len(_ROWS) + 1)
            return None
        if key in (Key.ESC, Key.KEYBOARD):
            self.is_open = False
            return None
        if key == Key.ENTER:
            _, label = self._chosen()
            key = _LONG_KEYS.get(label, label)
        if key == _SHIFT:
            self._small = not self._small
            return None
        self.is_open = key != Key.ENTER
        return key
