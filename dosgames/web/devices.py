"""Turns what a browser says of keys into a PC's input."""

import re

from dosgames.ibmpc.events import Key, Keystroke, character_key

_NAMES = {"Escape": Key.ESC, "PageUp": Key.PGUP, "PageDown": Key.PGDN}


def keystroke(key: str, code: str, ctrl: bool, shift: bool) -> Keystroke | None:
    """As a command, a Russian or Greek letter is its key's Latin one, and AZERTY's & is 1."""
    if len(key) != 1:
        named = _NAMES.get(key) or Key.__members__.get(key.removeprefix("Arrow").upper())
        return Keystroke(named, named) if named else None
    command = text = character_key(key)
    if re.fullmatch("Digit.", code) and not shift:
        command = code[-1]
    elif re.fullmatch("Key.", code) and not key.isascii():
        command = code[-1].lower()
    if ctrl and command:
        letter = command.upper()
        command = text = Key.BOSS if letter == "B" else character_key(chr(ord(letter[0]) & 31))
    return Keystroke(command, text)
