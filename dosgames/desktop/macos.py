"""On macOS SDL is hidden inside Pyxel, so we ask only for the desktop's size. It is untested.

The window polls for input, and leaves it to Pyxel to scale the picture when it is resized.
"""

import ctypes
import time
from contextlib import AbstractContextManager, nullcontext

import pyxel

from dosgames.ibmpc.picture import Size

_CORE_GRAPHICS = "/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics"
_MENU_BAR = 38
_POLL = 1 / 30


class WindowSystem:
    def open_display(self) -> Size | None:
        """The size of the desktop, in the points that windows are measured in."""
        graphics = ctypes.CDLL(_CORE_GRAPHICS)
        main = graphics.CGMainDisplayID()
        return graphics.CGDisplayPixelsWide(main), graphics.CGDisplayPixelsHigh(main) - _MENU_BAR

    def adopt_window(self) -> None:
        """Only Pyxel can reach it."""

    def window_size(self) -> Size:
        return pyxel.width, pyxel.height

    def set_size(self, size: Size) -> None:
        pyxel.resize(*size)

    def set_smallest_size(self, size: Size) -> None:
        """Pyxel has no such limit."""

    def size_held(self) -> AbstractContextManager[None]:
        return nullcontext()

    def mouse(self) -> tuple[int, int]:
        return pyxel.mouse_x, pyxel.mouse_y

    def sift_keys(self) -> None:
        """Make Pyxel forget a held Option key, since its Option+R restarts the process."""
        if pyxel.btn(pyxel.KEY_ALT):
            pyxel.set_btn(pyxel.KEY_ALT, False)

    def wait_for_event(self, seconds: float) -> bool:
        time.sleep(min(seconds, _POLL))
        return True
