"""Turns what a browser says of keys and fingers into a PC's input."""

import re
from itertools import product

from dosgames.ibmpc.events import Click, Key, Keystroke, character_key
from dosgames.ibmpc.pc import PC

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


def tap(pc: PC, x: int, y: int, across: int, down: int) -> Click:
    """A click on the nearest target under a fingertip, which reaches so many pixels each way."""
    steps = sorted(product(range(-8, 9), repeat=2), key=lambda s: s[0] ** 2 + s[1] ** 2)
    around = ((x + across * u // 8, y + down * v // 8) for u, v in steps if u * u + v * v <= 64)
    return Click(*next((point for point in around if pc.target_at(*point) is not None), (x, y)))
