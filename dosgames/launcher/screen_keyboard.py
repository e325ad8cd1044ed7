"""A keyboard on the screen, so that a gamepad can press any key."""

from dosgames.contract.game import Look
from dosgames.ibmpc.events import Key
from dosgames.ibmpc.video import Frame
from dosgames.launcher.look import Sheet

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
        """Each key's column and label."""
        if row == len(_ROWS):
            return [(_LONG * n, label) for n, label in enumerate(_LONG_KEYS)]
        return list(enumerate(_ROWS[row].lower() if self._small else _ROWS[row]))

    def _chosen(self) -> tuple[int, str]:
        return max(key for key in self._keys(self._row) if key[0] <= self._column)

    def draw(self, frame: Frame) -> Frame:
        look = self._look
        sheet = Sheet(frame, look, 2 * _ACROSS - 1, len(_ROWS) + 1, at_top=True)
        sheet.head("A types, X deletes, B closes")
        for row in range(len(_ROWS) + 1):
            for column, label in self._keys(row):
                if chosen := (row, (column, label)) == (self._row, self._chosen()):
                    sheet.bar(2 * column, row, len(label))
                sheet.write(2 * column, row, label, look.bar_ink if chosen else look.ink, True)
        return sheet.frame()

    def press(self, key: str) -> str | None:
        """The key that this gives the game, if any."""
        if key in _MOVES:
            across, down = _MOVES[Key(key)]
            stride = _LONG if self._row == len(_ROWS) else 1
            self._column = (self._column + across * stride) % (-(-_ACROSS // stride) * stride)
            self._row = (self._row + down) % (len(_ROWS) + 1)
            return None
        if key in (Key.ESC, Key.KEYBOARD):
            self.is_open = False
            return None
        if key == Key.ENTER:
            key = _LONG_KEYS.get(label := self._chosen()[1], label)
        self._small ^= key == _SHIFT
        self.is_open = key != Key.ENTER
        return None if key == _SHIFT else key
