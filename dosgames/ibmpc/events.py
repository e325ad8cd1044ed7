"""Events are the things that a player can do.

A key is a string: the character as typed (Ctrl-A is "\x01"), or a Key for the others.
"""

from enum import StrEnum
from pathlib import Path
from typing import Literal, NamedTuple


class Key(StrEnum):
    ENTER = "ENTER"
    ESC = "ESC"
    BACKSPACE = "BACKSPACE"
    TAB = "TAB"
    UP = "UP"
    DOWN = "DOWN"
    LEFT = "LEFT"
    RIGHT = "RIGHT"
    HOME = "HOME"
    END = "END"
    PGUP = "PGUP"
    PGDN = "PGDN"
    INSERT = "INSERT"
    DELETE = "DELETE"
    F1 = "F1"
    F2 = "F2"
    F3 = "F3"
    F4 = "F4"
    F5 = "F5"
    F6 = "F6"
    F7 = "F7"
    F8 = "F8"
    F9 = "F9"
    F10 = "F10"
    F11 = "F11"
    F12 = "F12"
    BOSS = "CTRL+B"
    KEYBOARD = "KEYBOARD"  # a gamepad asks for the one on the screen


ARROWS = (Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT)
HOT_KEYS = (Key.F11, Key.F12, Key.BOSS)  # they get through even while a game is not listening
CONTROL_CODES = {Key.BACKSPACE: 8, Key.TAB: 9, Key.ENTER: 13, Key.ESC: 27}
# The keys for which the BIOS gives a scan code in place of a character.
SCAN_CODES = {
    **{Key[f"F{n}"]: 58 + n for n in range(1, 11)},
    Key.HOME: 71,
    Key.UP: 72,
    Key.PGUP: 73,
    Key.LEFT: 75,
    Key.RIGHT: 77,
    Key.END: 79,
    Key.DOWN: 80,
    Key.PGDN: 81,
    Key.INSERT: 82,
    Key.DELETE: 83,
}


def character_key(character: str) -> str | None:
    """Return the key that a PC reports for a character, or None if code page 437 lacks it."""
    for key, code in CONTROL_CODES.items():
        if character == chr(code):
            return key
    return character if character.encode("cp437", "ignore") else None


def is_printable(key: str) -> bool:
    """Whether a key types a character, and is neither a named key nor a control code."""
    return len(key) == 1 and key >= " " and key != "\x7f"


class Keystroke(NamedTuple):
    """A keystroke is what a key means as a command and in a name. It is None if a PC lacks it."""

    command: str | None
    text: str | None


def pad_stroke(key: Key) -> Keystroke:
    """Return a gamepad button's keystroke. At a name, Enter and arrows open the screen keyboard."""
    return Keystroke(key, Key.KEYBOARD if key in (Key.ENTER, *ARROWS) else key)


MouseButton = Literal["left", "middle", "right"]


class Click(NamedTuple):
    """A mouse button was released at this pixel of the video mode."""

    x: int
    y: int
    button: MouseButton = "left"


class Move(NamedTuple):
    """The player took up the mouse after using the keyboard."""

    x: int
    y: int


class Hover(NamedTuple):
    """The mouse has come to point at another target. Sent only while the PC `follows_mouse`."""

    x: int
    y: int


class Wheel(NamedTuple):
    """The wheel was turned so many notches, up if positive. It is sent only if `follows_mouse`."""

    by: int


class Drop(NamedTuple):
    """Files or folders were dropped on the window."""

    paths: tuple[Path, ...]


class Changed(NamedTuple):
    """Something that the game has read, its files or its settings, is no longer as it was."""

    files: bool = False


Input = str | Click | Move | Hover | Wheel | Changed
Event = Input | Drop
