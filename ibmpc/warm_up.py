"""Loads the graphics driver on another core while Python imports the game.

That is a third of a window's start, and C code that needs no interpreter lock. This module must
therefore import next to nothing.
"""

import _thread
import atexit
import ctypes
import os
import sys
from contextlib import suppress

INIT_VIDEO = 0x20

_busy = _thread.allocate_lock()


def _load_driver(library: ctypes.CDLL) -> None:
    try:
        if library.SDL_InitSubSystem(INIT_VIDEO) == 0 and library.SDL_GL_LoadLibrary(None) == 0:
            library.SDL_GL_UnloadLibrary()  # Pyxel chooses its own kind of GL; the driver stays
    finally:
        _busy.release()


def begin(first: list[str]) -> None:
    """`first` names modules to import before, as far as this Python has them."""
    if sys.platform == "linux":  # elsewhere SDL is out of reach, and bound to the main thread
        import pyxel  # noqa: F401 - it loads SDL

        for name in first:
            with suppress(ImportError):
                __import__(name)
        library = ctypes.CDLL(None)
        if hasattr(library, "SDL_InitSubSystem"):
            if not os.environ.get("XDG_RUNTIME_DIR"):  # Wayland cannot work, and would say so
                library.SDL_SetHint(b"SDL_VIDEODRIVER", b"x11,kmsdrm")
            _busy.acquire()
            atexit.register(finish)
            _thread.start_new_thread(_load_driver, (library,))


def finish() -> None:
    """SDL must not be used, nor the process ended, before this."""
    with _busy:
        pass
