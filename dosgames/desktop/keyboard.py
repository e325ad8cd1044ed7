"""Turns what Pyxel reports for a frame into a PC's keys, from any keyboard layout or a gamepad."""

import sys
import time
from collections import deque

import pyxel

from dosgames.ibmpc.events import Key, Keystroke, character_key

if sys.platform == "win32":
    from dosgames.desktop.win32 import latin_code
else:
    latin_code = int  # SDL's events have been given Latin codes already

_NAMED = {
    pyxel.KEY_RETURN: Key.ENTER,
    pyxel.KEY_KP_ENTER: Key.ENTER,
    pyxel.KEY_ESCAPE: Key.ESC,
    pyxel.KEY_PAGEUP: Key.PGUP,
    pyxel.KEY_PAGEDOWN: Key.PGDN,
} | {getattr(pyxel, f"KEY_{key}"): key for key in Key if hasattr(pyxel, f"KEY_{key}")}
# With Num Lock off these give no text.
_KEYPAD = {
    pyxel.KEY_KP_1: Key.END,
    pyxel.KEY_KP_2: Key.DOWN,
    pyxel.KEY_KP_3: Key.PGDN,
    pyxel.KEY_KP_4: Key.LEFT,
    pyxel.KEY_KP_6: Key.RIGHT,
    pyxel.KEY_KP_7: Key.HOME,
    pyxel.KEY_KP_8: Key.UP,
    pyxel.KEY_KP_9: Key.PGUP,
}
_GAMEPAD = {
    pyxel.GAMEPAD1_BUTTON_DPAD_UP: Key.UP,
    pyxel.GAMEPAD1_BUTTON_DPAD_DOWN: Key.DOWN,
    pyxel.GAMEPAD1_BUTTON_DPAD_LEFT: Key.LEFT,
    pyxel.GAMEPAD1_BUTTON_DPAD_RIGHT: Key.RIGHT,
    pyxel.GAMEPAD1_BUTTON_A: Key.ENTER,
    pyxel.GAMEPAD1_BUTTON_B: Key.ESC,
    pyxel.GAMEPAD1_BUTTON_X: Key.BACKSPACE,
    pyxel.GAMEPAD1_BUTTON_Y: Key.KEYBOARD,
    pyxel.GAMEPAD1_BUTTON_LEFTSHOULDER: Key.PGUP,
    pyxel.GAMEPAD1_BUTTON_RIGHTSHOULDER: Key.PGDN,
    pyxel.GAMEPAD1_BUTTON_START: Key.F12,
    pyxel.GAMEPAD1_BUTTON_BACK: Key.BOSS,
}
_CTRL, _ALT = (pyxel.KEY_LCTRL, pyxel.KEY_RCTRL), (pyxel.KEY_LALT, pyxel.KEY_RALT)
_ARROWS = (Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT)
_NOT_A_CHARACTER = 1 << 30  # SDL's codes below this are the key's own character
_DELAY, _INTERVAL = 0.5, 0.09  # a PC keyboard's typematic defaults


def _gives_text(code: int) -> bool:
    return code < _NOT_A_CHARACTER or pyxel.KEY_KP_DIVIDE <= code <= pyxel.KEY_KP_PERIOD


def _is_down(*codes: int) -> bool:
    """At any time during this frame."""
    return any(pyxel.btn(code) or pyxel.btnr(code) for code in codes)


def _named(code: int) -> Keystroke:
    if _NAMED.get(code) == Key.ENTER and _is_down(*_ALT):
        return Keystroke(Key.F11, Key.F11)
    if code in _NAMED:
        return Keystroke(_NAMED[code], _NAMED[code])
    key = _GAMEPAD[code]  # where a name is asked for, a gamepad needs the keyboard on the screen
    return Keystroke(key, Key.KEYBOARD if key in (Key.ENTER, *_ARROWS) else key)


def _typed(character: str, code: int = 0) -> Keystroke:
    """As a command, a Russian or Greek letter is its key's Latin one, and AZERTY's & is 1."""
    is_letter = pyxel.KEY_A <= code <= pyxel.KEY_Z and not character.isascii()
    is_digit = pyxel.KEY_0 <= code <= pyxel.KEY_9
    is_digit = is_digit and not _is_down(pyxel.KEY_LSHIFT, pyxel.KEY_RSHIFT)
    text = character_key(character)
    return Keystroke(chr(code) if is_letter or is_digit else text, text)


def _character(code: int, text: deque[str], has_text: bool) -> list[Keystroke]:
    """Ctrl and a letter give no text, unless the layout is not Latin. AltGr holds Ctrl too."""
    is_control = _is_down(*_CTRL) and pyxel.KEY_A <= code <= pyxel.KEY_Z
    key: str | None = _KEYPAD.get(code)
    if is_control and not (has_text and (text[0].isascii() or _is_down(*_ALT))):
        key = Key.BOSS if code == pyxel.KEY_B else character_key(chr(code - pyxel.KEY_A + 1))
        if has_text:
            text.popleft()
    elif text:
        return [_typed(text.popleft(), code)]
    return [Keystroke(key, key)] if key else []


class Keyboard:
    def __init__(self) -> None:
        self._held: int | None = None
        self.repeat_at: float | None = None

    def read(self) -> list[Keystroke]:
        """The keys of this frame, in the order typed."""
        codes, text = list(map(latin_code, pyxel.input_keys)), deque(pyxel.input_text)
        letters = sum(map(_gives_text, (code for code in codes if code not in _NAMED)))
        strokes = []
        for code in [*codes, *filter(pyxel.btnp, _GAMEPAD)]:
            self._hold(code)
            if code in _NAMED or code in _GAMEPAD:
                strokes.append(_named(code))
            elif _gives_text(code):
                letters -= 1
                strokes += _character(code, text, has_text=len(text) > letters)
        strokes += map(_typed, text)  # held letters, and those composed with a dead key
        return strokes + self._repeat()

    def _hold(self, code: int) -> None:
        repeats = (_NAMED.get(code) or _GAMEPAD.get(code)) in (Key.BACKSPACE, *_ARROWS)
        self._held = code if repeats else None
        self.repeat_at = time.monotonic() + _DELAY if repeats else None

    def _repeat(self) -> list[Keystroke]:
        if self._held is None or not pyxel.btn(self._held):
            self._held = self.repeat_at = None
        elif self.repeat_at is not None and time.monotonic() >= self.repeat_at:
            self.repeat_at = time.monotonic() + _INTERVAL
            return [_named(self._held)]
        return []
