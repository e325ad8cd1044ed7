"""This module asks SDL for what Pyxel does not offer. On Linux, SDL is a library of its own."""

import ctypes
import os
import struct
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_void_p
from pathlib import Path

import pyxel

from dosgames.desktop.report import Report

# SDL's own numbers.
_INIT_VIDEO, _ADD, _GET, _NO_CHARACTER = 0x20, 0, 2, 1 << 30
_QUIT, _KEY_DOWN, _KEY_UP, _TEXT, _DROP, _END_OF_POLL = 0x100, 0x300, 0x301, 0x303, 0x1000, 0x7F00
_MOUSE_UP, _WHEEL, _AXIS, _PAD_DOWN, _PAD_UP, _PAD_ADDED = 0x402, 0x403, *range(0x650, 0x654)
_LAST_TYPE = 0xFFFF

_LARGEST = 16384
_UNSEEN_DRIVERS = (b"offscreen", b"dummy", b"evdev")
_LATIN = dict(enumerate(b"abcdefghijklmnopqrstuvwxyz1234567890", 4))  # by scan code
# Pyxel counts milliseconds in single precision, and its flip never returns after 2 ** 24 of them.
_LAST_FLIP = 4 * 3600 * 1000


def _key(event: bytes, report: Report) -> None:
    """Add an SDL key event to the report, with the code that an American keyboard would give."""
    is_down, is_repeat, scan_code, code = struct.unpack_from("12x??2xii", event)
    latin = _LATIN.get(scan_code)
    if latin and (latin <= ord("9") or 0xFF < code < _NO_CHARACTER):
        code = latin
    if not is_repeat:
        _change(code, is_down, report)


def _change(code: int, is_down: bool, report: Report) -> None:
    """Note in the report that a key or a button went down or up."""
    (report.pressed if is_down else report.released).append(code)
    (report.held.add if is_down else report.held.discard)(code)


class WindowSystem:
    """This class gives the monitor what it needs of the window and the desktop on Linux."""

    FRAMES_A_SECOND = 1000  # the window loop sets the pace, so Pyxel must not wait

    def __init__(self) -> None:
        self._library = library = ctypes.CDLL(None)  # importing Pyxel has loaded it
        self._window = c_void_p()
        self._report = Report()
        self._ticks: float = 0  # the most that SDL has counted
        library.SDL_GetCurrentVideoDriver.restype = ctypes.c_char_p
        library.SDL_GetTicks.restype = ctypes.c_uint32
        for name in ("GL_GetCurrentWindow", "GetWindowSurface", "CreateRGBSurfaceFrom"):
            getattr(library, f"SDL_{name}").restype = c_void_p
        library.SDL_AllocPalette.restype = c_void_p

    def open_display(self) -> tuple[int, int] | None:
        """Return the size of the desktop, or None if a window would not be seen."""
        if self._library.SDL_InitSubSystem(_INIT_VIDEO) != 0:
            return None
        if self._library.SDL_GetCurrentVideoDriver() in _UNSEEN_DRIVERS:
            return None
        bounds = (ctypes.c_int * 4)()
        self._library.SDL_GetDisplayUsableBounds(0, bounds)
        return bounds[2], bounds[3]

    def adopt_window(self) -> None:
        """Find the window that Pyxel has just opened, so that later calls can name it to SDL."""
        self._window = c_void_p(self._library.SDL_GL_GetCurrentWindow())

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
        """Keep the window from growing within this block, as it would when Pyxel's screen is
        resized.
        """
        self._library.SDL_SetWindowMaximumSize(self._window, *self.window_size())
        try:
            yield
        finally:
            self._library.SDL_SetWindowMaximumSize(self._window, _LARGEST, _LARGEST)

    def mouse(self) -> tuple[int, int]:
        """Return the mouse's place in the window. Pyxel's own answer can be out of date."""
        x, y = ctypes.c_int(), ctypes.c_int()
        self._library.SDL_GetMouseState(ctypes.byref(x), ctypes.byref(y))
        return x.value, y.value

    def flip(self) -> Report:
        """Fetch input and show the picture. Pyxel gets no input, so its shortcuts do nothing."""
        sdl, event = self._library, ctypes.create_string_buffer(56)
        report = self._report = Report(held=self._report.held, stick=self._report.stick)
        sdl.SDL_PumpEvents()
        if sdl.SDL_HasEvent(_QUIT):
            sys.exit()
        while sdl.SDL_PeepEvents(event, 1, _GET, _KEY_DOWN, _LAST_TYPE) > 0:
            self._note(event.raw, report)
        ticks = sdl.SDL_GetTicks()
        self._ticks = ticks if ticks >= self._ticks else float("inf")  # it wraps after 49 days
        if self._ticks < _LAST_FLIP:
            sdl.SDL_PeepEvents(struct.pack("I52x", _END_OF_POLL), 1, _ADD, 0, 0)  # nor later input
            pyxel.flip()
        else:
            sdl.SDL_FlushEvents(_QUIT + 1, _KEY_DOWN - 1)
            self._show_without_pyxel()
        return report

    def _note(self, event: bytes, report: Report) -> None:
        """Decode one raw SDL event into the report, or open a gamepad that was plugged in."""
        kind, device = struct.unpack_from("I4xi", event)
        if kind in (_KEY_DOWN, _KEY_UP):
            _key(event, report)
        elif kind == _TEXT:
            report.text += event[12:].partition(b"\0")[0].decode(errors="ignore")
        elif kind == _MOUSE_UP:
            report.released.append(pyxel.MOUSE_BUTTON_LEFT + event[16] - 1)
        elif kind == _WHEEL:
            report.wheel += struct.unpack_from("20xi", event)[0]
        elif kind in (_PAD_DOWN, _PAD_UP):
            _change(pyxel.GAMEPAD1_BUTTON_A + event[12], kind == _PAD_DOWN, report)
        elif kind == _AXIS and event[12] < 2:
            (x, y), (value,) = report.stick, struct.unpack_from("16xh", event)
            report.stick = (x, value) if event[12] else (value, y)
        elif kind == _PAD_ADDED:
            self._library.SDL_GameControllerOpen(device)
        elif kind == _DROP:
            (name,) = struct.unpack_from("8xP", event)
            report.dropped.append(Path(os.fsdecode(ctypes.string_at(name))))
            self._library.SDL_free(c_void_p(name))

    def _show_without_pyxel(self) -> None:
        """Copy Pyxel's screen to the window through SDL, for when Pyxel's own flip would hang."""
        sdl, size = self._library, (pyxel.width, pyxel.height)
        pixels, palette = pyxel.screen.data_ptr(), c_void_p(sdl.SDL_AllocPalette(256))
        picture = c_void_p(sdl.SDL_CreateRGBSurfaceFrom(pixels, *size, 8, size[0], 0, 0, 0, 0))
        colours = b"".join(colour.to_bytes(3) + b"\xff" for colour in pyxel.colors)
        sdl.SDL_SetPaletteColors(palette, colours, 0, len(pyxel.colors))
        sdl.SDL_SetSurfacePalette(picture, palette)
        sdl.SDL_UpperBlit(picture, None, c_void_p(sdl.SDL_GetWindowSurface(self._window)), None)
        sdl.SDL_UpdateWindowSurface(self._window)
        sdl.SDL_FreeSurface(picture)
        sdl.SDL_FreePalette(palette)
        sdl.SDL_ShowCursor(0)

    def wait_for_event(self, seconds: float) -> bool:
        """Sleep until something happens, leaving the event for the next flip."""
        return bool(self._library.SDL_WaitEventTimeout(None, round(seconds * 1000)))
