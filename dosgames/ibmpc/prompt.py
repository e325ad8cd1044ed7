"""This module gives the boss modes a command prompt on a text screen."""

from dosgames.ibmpc.events import Key
from dosgames.ibmpc.text import COLUMNS, ROWS, TextScreen

HARMLESS_TITLE = "Command Prompt"
_LONGEST_LINE = 126
_CTRL_A, _CTRL_D, _CTRL_F, _CTRL_S = "\x01\x04\x06\x13"


class Prompt:
    """A prompt edits a line as Turbo Pascal's ReadLn does. Erased characters stay in its buffer."""

    def __init__(self, screen: TextScreen, row: int) -> None:
        self._screen, self._row = screen, row
        self._buffer = ["\0"] * (_LONGEST_LINE + 2)
        self._length = self._column = 0

    def print(self, text: str) -> None:
        for character in text:
            if character == "\n":
                self._new_row()
            else:
                self._echo(character)

    def clear(self) -> None:
        self._screen.clear()
        self._row = 0
        self._move(0)

    def begin(self, prompt: str) -> None:
        """Print the prompt, and start an empty line."""
        self._length = 0
        self.print(prompt)

    def end(self) -> str:
        """Finish the line as Enter does, and return it."""
        self._buffer[self._length : self._length + 2] = "\r\n"
        self._new_row()
        return "".join(self._buffer[: self._length])

    def edit(self, key: str) -> None:
        """Apply one key to the line.

        Backspace and Ctrl+S erase a character, and Esc and Ctrl+A the whole line. Ctrl+D brings one
        character back from the buffer, and Ctrl+F all of them.
        """
        if key in (Key.BACKSPACE, _CTRL_S, Key.ESC, _CTRL_A):
            for _ in range(self._length if key in (Key.ESC, _CTRL_A) else min(1, self._length)):
                self._erase()
        elif key in (_CTRL_D, _CTRL_F):
            while self._append(self._buffer[self._length]) and key == _CTRL_F:
                pass
        else:
            self._append(key)

    def _append(self, key: str) -> bool:
        """Add a printable character to the line if there is room, and return whether it fits."""
        fits = len(key) == 1 and key >= " " and self._length < _LONGEST_LINE
        if fits:
            self._buffer[self._length] = key
            self._length += 1
            self._echo(key)
        return fits

    def _erase(self) -> None:
        self._length -= 1
        self._move(max(0, self._column - 1))  # never back to the row above
        self._screen.write(self._column, self._row, " ")

    def _echo(self, character: str) -> None:
        """Show a character at the cursor and move on, to the next row if this one is full."""
        self._screen.write(self._column, self._row, character)
        self._move(self._column + 1)
        if self._column == COLUMNS:
            self._new_row()

    def _new_row(self) -> None:
        if self._row == ROWS - 1:
            self._screen.scroll()
        else:
            self._row += 1
        self._move(0)

    def _move(self, column: int) -> None:
        self._column = column
        self._screen.cursor = (column, self._row)
