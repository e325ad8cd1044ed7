"""The few things that Pyxel does not offer, asked of its SDL library.

Only on Linux is SDL a library of its own. Elsewhere `connect` gives None and the window does
without: it polls for input, and leaves the scaling of a resized window to Pyxel.
"""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_INIT_VIDEO = 0x20
_FULLSCREEN = 0x01
_LARGEST = 16384
_UNSEEN_DRIVERS = (b"offscreen", b"dummy", b"evdev")


class Sdl:
    def __init__(self, library: ctypes.CDLL) -> None:
        self._library = library
        library.SDL_GetCurrentVideoDriver.restype = ctypes.c_char_p
        library.SDL_GL_GetCurrentWindow.restype = ctypes.c_void_p

    def open_display(self) -> tuple[int, int] | None:
        """The size of the desktop; None if a window would not be seen."""
        if self._library.SDL_InitSubSystem(_INIT_VIDEO) != 0:
            return None
        if self._library.SDL_GetCurrentVideoDriver() in _UNSEEN_DRIVERS:
            return None
        bounds = (ctypes.c_int * 4)()
        self._library.SDL_GetDisplayUsableBounds(0, bounds)
        return bounds[2], bounds[3]

    @property
    def _window(self) -> ctypes.c_void_p:
        return ctypes.c_void_p(self._library.SDL_GL_GetCurrentWindow())

    def window_size(self) -> tuple[int, int]:
        width, height = ctypes.c_int(), ctypes.c_int()
        self._library.SDL_GetWindowSize(self._window, ctypes.byref(width), ctypes.byref(height))
        return width.value, height.value

    def is_fullscreen(self) -> bool:
        return bool(self._library.SDL_GetWindowFlags(self._window) & _FULLSCREEN)

    def set_smallest_size(self, size: tuple[int, int]) -> None:
        self._library.SDL_SetWindowMinimumSize(self._window, *size)

    @contextmanager
    def size_held(self) -> Iterator[None]:
        """The window cannot grow meanwhile."""
        self._library.SDL_SetWindowMaximumSize(self._window, *self.window_size())
        try:
            yield
        finally:
            self._library.SDL_SetWindowMaximumSize(self._window, _LARGEST, _LARGEST)

    def mouse(self) -> tuple[int, int]:
        """Within the window. Pyxel goes by the window's place, which can be out of date."""
        x, y = ctypes.c_int(), ctypes.c_int()
        self._library.SDL_GetMouseState(ctypes.byref(x), ctypes.byref(y))
        return x.value, y.value

    def wait_for_event(self, seconds: float) -> bool:
        """Sleep until something happens, leaving the event for Pyxel."""
        return bool(self._library.SDL_WaitEventTimeout(None, round(seconds * 1000)))


def connect() -> Sdl | None:
    """The SDL that importing Pyxel has loaded."""
    if sys.platform == "linux":
        library = ctypes.CDLL(None)
        if hasattr(library, "SDL_WaitEventTimeout"):
            return Sdl(library)
    return None
