"""The few things that Pyxel does not offer, asked of SDL. On Linux that is a library of its own."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager

_INIT_VIDEO = 0x20
_LARGEST = 16384
_UNSEEN_DRIVERS = (b"offscreen", b"dummy", b"evdev")
_KEY_DOWN, _KEY_UP, _END_OF_POLL, _LAST_TYPE = 0x300, 0x301, 0x7F00, 0xFFFF
_ADD, _GET = 0, 2
_ENTER, _F11, _ALT_KEYS, _ALT_HELD = 13, 68, (226, 230), 0x300
_NO_CHARACTER = 1 << 30  # plus its scan code, this is the code of a key such as F11
_LATIN = dict(enumerate(b"abcdefghijklmnopqrstuvwxyz1234567890", 4))  # by scan code


class _Event(ctypes.Structure):
    """An SDL_Event, with the fields that a key has."""

    _fields_ = (
        ("type", ctypes.c_uint32),
        ("time_window_and_state", ctypes.c_uint32 * 3),
        ("scan_code", ctypes.c_int32),
        ("code", ctypes.c_int32),
        ("modifiers", ctypes.c_uint16),
        ("rest", ctypes.c_uint8 * 30),
    )


def _sifted(event: _Event) -> list[_Event]:
    if event.type not in (_KEY_DOWN, _KEY_UP):
        return [event]
    latin = _LATIN.get(event.scan_code)
    if event.code == _ENTER and event.modifiers & _ALT_HELD:
        event.code = _NO_CHARACTER + _F11
    elif latin and (latin <= ord("9") or 0xFF < event.code < _NO_CHARACTER):
        event.code = latin
    return [] if event.scan_code in _ALT_KEYS else [event]


class WindowSystem:
    def __init__(self) -> None:
        self._library = library = ctypes.CDLL(None)  # importing Pyxel has loaded it
        self._window = ctypes.c_void_p()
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

    def adopt_window(self) -> None:
        self._window = ctypes.c_void_p(self._library.SDL_GL_GetCurrentWindow())

    def window_size(self) -> tuple[int, int]:
        width, height = ctypes.c_int(), ctypes.c_int()
        self._library.SDL_GetWindowSize(self._window, ctypes.byref(width), ctypes.byref(height))
        return width.value, height.value

    def set_size(self, size: tuple[int, int]) -> None:
        self._library.SDL_SetWindowSize(self._window, *size)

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

    def sift_keys(self) -> None:
        """Hide Alt from Pyxel, whose Alt+R restarts the process, and give all keys Latin codes."""
        events = []
        self._library.SDL_PumpEvents()
        self._library.SDL_FlushEvent(_END_OF_POLL)
        while (
            self._library.SDL_PeepEvents(ctypes.byref(event := _Event()), 1, _GET, 0, _LAST_TYPE)
            > 0
        ):
            events += _sifted(event)
        for event in [*events, _Event(_END_OF_POLL)]:  # so that Pyxel fetches no unsifted ones
            self._library.SDL_PeepEvents(ctypes.byref(event), 1, _ADD, 0, 0)

    def wait_for_event(self, seconds: float) -> bool:
        """Sleep until something happens, leaving the event for Pyxel."""
        return bool(self._library.SDL_WaitEventTimeout(None, round(seconds * 1000)))
