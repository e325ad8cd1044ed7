"""Boss mode: a DOS prompt that knows three commands."""

from dosgames.ibmpc.events import Key
from dosgames.ibmpc.text import COLUMNS, ROWS, TextScreen
from forzee.flow.console import Console
from forzee.screens.text_mode import boss_screen

_HARMLESS_TITLE = "Command Prompt"
_PROMPT = "C>"
_LONGEST_LINE = 126
_CTRL_A, _CTRL_D, _CTRL_F, _CTRL_S = "\x01\x04\x06\x13"


class _Prompt:
    """Turbo Pascal's ReadLn on the bottom row. Erased characters stay in its buffer."""

    def __init__(self, screen: TextScreen) -> None:
        self._screen = screen
        self._buffer = ["\0"] * (_LONGEST_LINE + 2)
        self._length = self._column = 0

    def begin(self) -> None:
        self._length = 0
        for character in _PROMPT:
            self._echo(character)

    def end(self) -> str:
        self._buffer[self._length : self._length + 2] = "\r\n"
        self._new_row()
        return "".join(self._buffer[: self._length])

    def edit(self, key: str) -> None:
        if key in (Key.BACKSPACE, _CTRL_S, Key.ESC, _CTRL_A):
            for _ in range(self._length if key in (Key.ESC, _CTRL_A) else min(1, self._length)):
                self._erase()
        elif key in (_CTRL_D, _CTRL_F):
            while self._append(self._buffer[self._length]) and key == _CTRL_F:
                pass
        else:
            self._append(key)

    def _append(self, key: str) -> bool:
        fits = len(key) == 1 and key >= " " and self._length < _LONGEST_LINE
        if fits:
            self._buffer[self._length] = key
            self._length += 1
            self._echo(key)
        return fits

    def _erase(self) -> None:
        self._length -= 1
        self._move(max(0, self._column - 1))  # never back to the row above
        self._screen.write(self._column, ROWS - 1, " ")

    def _echo(self, character: str) -> None:
        self._screen.write(self._column, ROWS - 1, character)
        self._move(self._column + 1)
        if self._column == COLUMNS:
            self._new_row()

    def _new_row(self) -> None:
        self._screen.scroll()
        self._move(0)

    def _move(self, column: int) -> None:
        self._column = column
        self._screen.cursor = (column, ROWS - 1)


async def hide(console: Console) -> bool:
    """True to go back to the game, False for ABORT."""
    pc = console.pc
    pc.speaker.stop()
    title, pc.title = pc.title, _HARMLESS_TITLE
    pc.screen = screen = boss_screen(console.resources.words)
    prompt = _Prompt(screen)
    line = ""
    try:
        while line not in ("EXIT", "FORZEE", "ABORT"):
            prompt.begin()
            while (key := await console.key()) != Key.ENTER:
                prompt.edit(key)
            line = prompt.end().upper()
    finally:
        pc.title = _HARMLESS_TITLE if line == "ABORT" else title
    screen.clear()
    screen.cursor = (0, 0)
    return line != "ABORT"
