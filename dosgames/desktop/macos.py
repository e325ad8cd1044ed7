"""On macOS SDL is hidden inside Pyxel, so the window polls for input. It is untested on a Mac."""

import ctypes
import time
from collections.abc import Iterator
from contextlib import contextmanager

import pyxel

from dosgames.desktop.report import PyxelReports
from dosgames.ibmpc.picture import Size

_CORE_GRAPHICS = "/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics"
_OPENGL, _GL_VIEWPORT = "/System/Library/Frameworks/OpenGL.framework/OpenGL", 0xBA2
_MENU_BAR = 38
_POLL = 1 / 30
# Pyxel tells a key only by its own letter. These lie on the keys A to Z.
_RUSSIAN, _GREEK = "фисвуапршолдьтщзйкыегмцчня", "αβψδεφγηιξκλμνοπ;ρστθωςχυζ"
_LATIN = {
    ord(letter): code
    for layout in (_RUSSIAN, _GREEK)
    for code, letter in enumerate(layout, pyxel.KEY_A)
    if letter.isalpha()
}


class WindowSystem(PyxelReports):
    """This class gives the monitor what it needs of the window and the desktop on macOS."""

    def __init__(self, opengl: str = _OPENGL) -> None:
        super().__init__(lambda code: _LATIN.get(code, code))
        self._opengl = ctypes.CDLL(opengl)

    def open_display(self) -> Size:
        """Return the size of the desktop, in the points that windows are measured in."""
        graphics = ctypes.CDLL(_CORE_GRAPHICS)
        main = graphics.CGMainDisplayID()
        return graphics.CGDisplayPixelsWide(main), graphics.CGDisplayPixelsHigh(main) - _MENU_BAR

    def adopt_window(self) -> None:
        """Do nothing, since on macOS only Pyxel can reach the window."""

    def window_size(self) -> Size:
        """Return the window's size, from the margins around the screen that Pyxel centres in it."""
        self._opengl.glGetIntegerv(_GL_VIEWPORT, viewport := (ctypes.c_int * 4)())
        left, bottom, width, height = viewport
        return width + 2 * left, height + 2 * bottom

    def set_size(self, size: Size) -> None:
        with self.size_held():
            pyxel.resize(*size)

    def set_smallest_size(self, size: Size) -> None:
        """Do nothing, since Pyxel cannot limit the window's size."""

    @contextmanager
    def size_held(self) -> Iterator[None]:
        """Keep Pyxel from enlarging the window when its screen is resized within this block.

        Pyxel keeps its scale when it resizes, but drops it for a screen that is too large.
        """
        width, height = self.window_size()
        if width > pyxel.width and height > pyxel.height:
            pyxel.resize(self.open_display()[0], height)
        yield

    def mouse(self) -> tuple[int, int]:
        return pyxel.mouse_x, pyxel.mouse_y

    def wait_for_event(self, seconds: float) -> bool:
        """Sleep briefly and return True: we cannot wait for input here, so there may always be
        some.
        """
        time.sleep(min(seconds, _POLL))
        return True
