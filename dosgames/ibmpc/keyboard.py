"""Turns what Pyxel reports for a frame into a PC's keys, whatever the keyboard's layout."""

import time
from collections import deque

import pyxel

from dosgames.ibmpc.events import Key, character_key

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
_CTRL = (pyxel.KEY_LCTRL, pyxel.KEY_RCTRL)
_ALT = (pyxel.KEY_LALT, pyxel.KEY_RALT)
_NOT_A_CHARACTER = 1 << 30  # SDL's codes below this are the key's own character
_REPEATING = (Key.BACKSPACE, Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT)
_DELAY, _INTERVAL = 0.5, 0.09  # a PC keyboard's typematic defaults


def _gives_text(code: int) -> bool:
    return code < _NOT_A_CHARACTER or pyxel.KEY_KP_DIVIDE <= code <= pyxel.KEY_KP_PERIOD


def is_alt_down() -> bool:
    """At any time during this frame."""
    return any(pyxel.btn(code) or pyxel.btnr(code) for code in _ALT)


class Keyboard:
    def __init__(self) -> None:
        self._held: int | None = None
        self.repeat_at: float | None = None

    def read(self) -> list[str]:
        """The keys of this frame, in the order typed."""
        codes, text = list(pyxel.input_keys), deque(pyxel.input_text)
        ctrl = any(pyxel.btn(code) or pyxel.btnr(code) for code in _CTRL)
        alt = is_alt_down()
        letters = sum(map(_gives_text, (code for code in codes if code not in _NAMED)))
        keys: list[str | None] = []
        for code in codes:
            self._hold(code)
            if code in _NAMED:
                if not alt:  # Alt+Enter switches to full screen
                    keys.append(_NAMED[code])
            elif _gives_text(code):
                letters -= 1
                if ctrl and len(text) <= letters and pyxel.KEY_A <= code <= pyxel.KEY_Z:
                    keys.append(character_key(chr(code - pyxel.KEY_A + 1)))
                else:
                    keys.append(character_key(text.popleft()) if text else _KEYPAD.get(code))
        keys += map(character_key, text)  # held letters, and those composed with a dead key
        keys.append(self._repeat())
        return [key for key in keys if key is not None]

    def _hold(self, code: int) -> None:
        repeats = _NAMED.get(code) in _REPEATING
        self._held = code if repeats else None
        self.repeat_at = time.monotonic() + _DELAY if repeats else None

    def _repeat(self) -> str | None:
        if self._held is None or not pyxel.btn(self._held):
            self._held = self.repeat_at = None
        elif self.repeat_at is not None and time.monotonic() >= self.repeat_at:
            self.repeat_at = time.monotonic() + _INTERVAL
            return _NAMED[self._held]
        return None
