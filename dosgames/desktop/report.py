"""A report is the raw input of one frame, in Pyxel's codes. All gamepads count as the first."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import pyxel

PAD_BUTTONS = range(pyxel.GAMEPAD1_BUTTON_A, pyxel.GAMEPAD1_BUTTON_DPAD_RIGHT + 1)
CTRL, ALT = (pyxel.KEY_LCTRL, pyxel.KEY_RCTRL), (pyxel.KEY_LALT, pyxel.KEY_RALT)
SHIFT = (pyxel.KEY_LSHIFT, pyxel.KEY_RSHIFT)
_MOUSE = (pyxel.MOUSE_BUTTON_LEFT, pyxel.MOUSE_BUTTON_MIDDLE, pyxel.MOUSE_BUTTON_RIGHT)
_PADS = [getattr(pyxel, f"GAMEPAD{n}_BUTTON_A") - pyxel.GAMEPAD1_BUTTON_A for n in (1, 2, 3, 4)]
_FACE = range(pyxel.GAMEPAD1_BUTTON_A, pyxel.GAMEPAD1_BUTTON_Y + 1)


@dataclass
class Report:
    pressed: list[int] = field(default_factory=list)  # keys and buttons, in their order
    released: list[int] = field(default_factory=list)
    held: set[int] = field(default_factory=set)  # at the end of the frame
    text: str = ""
    stick: tuple[int, int] = (0, 0)  # the left one, from -32768 to 32767
    wheel: int = 0
    dropped: list[Path] = field(default_factory=list)


class RestartNeededError(Exception):
    """Pyxel has run so long that it would soon hang, so the game needs a new process."""


class PyxelReports:
    """This class reads input from Pyxel, on the systems where its SDL is out of our reach."""

    # Pyxel counts milliseconds in single precision, and its flip never returns once a frame is
    # too short to add to them. At this rate that is after 37 hours.
    FRAMES_A_SECOND = 240
    _LIFETIME = 30 * 3600

    def __init__(self, latin_code: Callable[[int], int]) -> None:
        self._latin_code, self._started = latin_code, time.time()  # this clock runs on in sleep
        self._held: set[int] = set()

    def flip(self) -> Report:
        """Show the picture and fetch input. If the window was closed, this ends the process."""
        if time.time() - self._started > self._LIFETIME:
            raise RestartNeededError
        for code in filter(pyxel.btn, (pyxel.KEY_ALT, *_FACE)):
            pyxel.set_btn(code, False)  # Alt+R and A+B+X+Y+Back would restart the process
        pyxel.flip()
        pads = [button + pad for pad in _PADS for button in PAD_BUTTONS]
        pressed = [*pyxel.input_keys, *filter(pyxel.btnp, [*pads, *_MOUSE])]
        released = list(filter(pyxel.btnr, {*self._held, *pressed}))
        self._held = {*self._held, *pressed}.difference(released)
        first = dict(zip(pads, [*PAD_BUTTONS] * len(_PADS), strict=True))

        def ours(code: int) -> int:
            """Return a button's code on the first gamepad, or a key's code in the Latin layout."""
            return first.get(code) or self._latin_code(code)

        x, y = (
            max((pyxel.btnv(axis + pad) for pad in _PADS), key=abs)
            for axis in (pyxel.GAMEPAD1_AXIS_LEFTX, pyxel.GAMEPAD1_AXIS_LEFTY)
        )
        keys = [*map(ours, pressed)], [*map(ours, released)], {*map(ours, self._held)}
        dropped = [*map(Path, pyxel.dropped_files)]
        return Report(*keys, pyxel.input_text, (x, y), pyxel.mouse_wheel, dropped)
