"""This module turns a frame's raw input into a PC's keys, from any keyboard layout or a gamepad."""

import time
from collections import deque

import pyxel

from dosgames.desktop.report import ALT, CTRL, SHIFT, Report
from dosgames.ibmpc.events import ARROWS, Key, Keystroke, character_key, pad_stroke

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
_PUSHED, _LET_GO = 20000, 12000  # the gap keeps a trembling stick from pressing twice
_NOT_A_CHARACTER = 1 << 30  # SDL's codes below this are the key's own character
_DELAY, _INTERVAL = 0.5, 0.09  # a PC keyboard's typematic defaults


def _gives_text(code: int) -> bool:
    """Return whether the key with this code may type a character."""
    return code < _NOT_A_CHARACTER or pyxel.KEY_KP_DIVIDE <= code <= pyxel.KEY_KP_PERIOD


def _typed(character: str, code: int = 0, shift: bool = False) -> Keystroke:
    """Return the keystroke for a typed character.

    As a command, a Russian or Greek letter is its key's Latin one, and AZERTY's & is 1.
    """
    is_letter = pyxel.KEY_A <= code <= pyxel.KEY_Z and not character.isascii()
    is_digit = pyxel.KEY_0 <= code <= pyxel.KEY_9 and not shift
    text = character_key(character)
    return Keystroke(chr(code) if is_letter or is_digit else text, text)


def _character(code: int, text: deque[str], has_text: bool, down: set[int]) -> Keystroke | None:
    """Return the keystroke of a key that may type, and take its character from `text`.

    `has_text` says that the frame's text has a character to spare for this key. Ctrl and a letter
    give no text, unless the layout is not Latin. AltGr holds Ctrl too.
    """
    is_control = down.intersection(CTRL) and pyxel.KEY_A <= code <= pyxel.KEY_Z
    key: str | None = _KEYPAD.get(code)
    if is_control and not (has_text and (text[0].isascii() or down.intersection(ALT))):
        key = Key.BOSS if code == pyxel.KEY_B else character_key(chr(code - pyxel.KEY_A + 1))
        if has_text:
            text.popleft()
    elif text:
        return _typed(text.popleft(), code, not down.isdisjoint(SHIFT))
    return Keystroke(key, key) if key else None


class Keyboard:
    """The keyboard makes keystrokes of raw input, and repeats a held arrow or Backspace."""

    def __init__(self) -> None:
        self._held: tuple[int, Keystroke] | None = None
        self._stick: int | None = None  # the button of the D-pad that it stands for
        self.repeat_at: float | None = None

    def read(self, report: Report) -> list[Keystroke]:
        """Return the keys of this frame, in the order typed."""
        text, down = deque(report.text), {*report.held, *report.released}
        letters = sum(_gives_text(code) for code in report.pressed if code not in _NAMED)
        strokes = []
        for code in [*report.pressed, *self._push(*report.stick)]:
            stroke = None
            if code in _GAMEPAD:
                stroke = pad_stroke(_GAMEPAD[code])
            elif key := _NAMED.get(code):
                key = Key.F11 if key == Key.ENTER and down.intersection(ALT) else key
                stroke = Keystroke(key, key)
            elif _gives_text(code):
                letters -= 1
                stroke = _character(code, text, len(text) > letters, down)
            if stroke:
                strokes.append(stroke)
                self._held = (code, stroke) if stroke.command in (Key.BACKSPACE, *ARROWS) else None
                self.repeat_at = time.monotonic() + _DELAY
        strokes += map(_typed, text)  # held letters, and those composed with a dead key
        return strokes + self._repeat(report)

    def _push(self, x: int, y: int) -> list[int]:
        """Return the D-pad button that the stick stands for, if it was just pushed that way."""
        reach = {
            pyxel.GAMEPAD1_BUTTON_DPAD_UP: -y,
            pyxel.GAMEPAD1_BUTTON_DPAD_DOWN: y,
            pyxel.GAMEPAD1_BUTTON_DPAD_LEFT: -x,
            pyxel.GAMEPAD1_BUTTON_DPAD_RIGHT: x,
        }
        if self._stick and reach[self._stick] > _LET_GO:
            return []
        way = max(reach, key=reach.__getitem__)
        self._stick = way if reach[way] > _PUSHED else None
        return [way] if self._stick else []

    def _repeat(self, report: Report) -> list[Keystroke]:
        """Return the held key again if its repeat is due."""
        if self._held is None or self._held[0] not in (*report.held, self._stick):
            self._held = self.repeat_at = None
        elif self.repeat_at is not None and time.monotonic() >= self.repeat_at:
            self.repeat_at = time.monotonic() + _INTERVAL
            return [self._held[1]]
        return []
