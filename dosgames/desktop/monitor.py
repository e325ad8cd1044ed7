"""The monitor shows any video mode in the window, enlarged to fit."""

import ctypes
import os
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager

import pyxel

from dosgames.desktop.report import Report
from dosgames.ibmpc.picture import Display, Size, enlarge
from dosgames.ibmpc.video import STANDARD_PALETTE, Frame

if sys.platform == "win32":
    from dosgames.desktop.win32 import WindowSystem
elif sys.platform == "darwin":
    from dosgames.desktop.macos import WindowSystem
else:
    from dosgames.desktop.sdl import WindowSystem

_POLL = 1 / 30
_SETTLE = 0.15  # seconds that a dragged window must keep its size before the picture is refitted
_TITLE_BAR = 40


class NoDisplayError(Exception):
    """There is no desktop to open a window on."""


@contextmanager
def _quiet() -> Iterator[None]:
    """Hide what C libraries print: without an audio device, a page of ALSA errors."""
    if sys.platform != "linux":
        yield
        return
    saved = {stream: os.dup(stream) for stream in (1, 2)}
    sink = os.open(os.devnull, os.O_WRONLY)
    try:
        for stream in saved:
            os.dup2(sink, stream)
        yield
    finally:
        for stream, original in saved.items():
            os.dup2(original, stream)
            os.close(original)
        os.close(sink)


def _set_icon(rows: Sequence[str]) -> None:
    """Set the window's icon from rows of hex digits, in which "." is transparent."""
    pyxel.colors[:] = STANDARD_PALETTE
    unused = next(digit for digit in "0123456789abcdef" if digit not in "".join(rows))
    pyxel.icon([row.replace(".", unused) for row in rows], 4, int(unused, 16))


class Monitor:
    def __init__(self, title: str, mode: Size, icon: Sequence[str], display: Display) -> None:
        """Open the window.

        `mode` is the game's main one. The icon is rows of hex digits; "." is transparent.
        """
        self._system = WindowSystem()
        self._title, self._mode = title, mode
        self._display = display._replace(fullscreen=False)
        self._frame: Frame | None = None
        self._resized: tuple[Size, float] | None = None
        self._extra_flips = 0
        with _quiet(), chdir("."):  # Pyxel's init moves to its caller's folder
            self._desktop = self._system.open_display()
            if self._desktop is None:
                raise NoDisplayError("there is no display to open a window on")
            self._size_given = self._size()
            try:  # one pixel of Pyxel's for each of the window's gives the most even rows
                rate = self._system.FRAMES_A_SECOND
                pyxel.init(*self._size_given, title, rate, pyxel.KEY_NONE, 1, capture_sec=0)
            except BaseException as error:  # Pyxel panics, and a panic is no Exception
                raise NoDisplayError(f"cannot open a window ({error})") from error
        _set_icon(icon)
        self._system.adopt_window()
        self._system.set_smallest_size(display.shape(mode))  # any smaller would drop whole rows
        self.adjust(display)

    @property
    def largest_scale(self) -> int:
        """Return the largest whole scale at which the window fits the desktop."""
        (width, height), desktop = self._display.shape(self._mode), self._desktop or (0, 0)
        return max(1, min(desktop[0] // width, (desktop[1] - _TITLE_BAR) // height))

    def _size(self) -> Size:
        """Return the size that the window should have, by the chosen scale or by the desktop."""
        width, height = self._display.shape(self._mode)
        if scale := self._display.scale:
            return width * scale, height * scale
        across, down = self._desktop or (0, 0)
        tenths = max(10, min(round(8 * down / height), 10 * across // width))  # 4/5 of the height
        return width * tenths // 10, height * tenths // 10

    def adjust(self, display: Display) -> None:
        """Apply the player's display settings, if they have changed."""
        if display == self._display:
            return
        if display.fullscreen != self._display.fullscreen:
            pyxel.fullscreen(display.fullscreen)
        self._display, self._frame = display, None
        if not display.fullscreen and self._size() != self._size_given:
            self._size_given = self._size()
            self._system.set_smallest_size(display.shape(self._mode))
            self._system.set_size(self._size_given)

    def _picture(self, mode: Size) -> tuple[int, int, int, int]:
        """Return the left, top, width and height of the picture on Pyxel's screen."""
        width, height = self._display.fit(mode, (pyxel.width, pyxel.height))
        return (pyxel.width - width) // 2, (pyxel.height - height) // 2, width, height

    def show(self, frame: Frame, title: str) -> bool:
        """Put a frame in place for the next flip. Return False if it is there already."""
        if title != self._title:
            self._title = title
            pyxel.title(title)
        if frame == self._frame:
            return False
        self._frame = frame
        left, top, width, height = self._picture((frame.width, frame.height))
        large = enlarge(frame, (width, height), self._display.picture)
        pyxel.colors[:] = large.palette
        rows = (large.pixels[at : at + width] for at in range(0, width * height, width))
        pixels = bytes(top * pyxel.width + left) + bytes(pyxel.width - width).join(rows)
        pixels = pixels.ljust(pyxel.width * pyxel.height, b"\0")
        ctypes.memmove(pyxel.screen.data_ptr(), pixels, len(pixels))
        return True

    def mouse(self, mode: Size) -> tuple[int, int]:
        """Return the pixel of the video mode under the mouse. It may lie outside the picture."""
        left, top, width, height = self._picture(mode)
        across, down = self._system.mouse()
        x = (2 * (across - left) + 1) * mode[0] // (2 * width)
        y = (2 * (down - top) + 1) * mode[1] // (2 * height)
        return x, y

    def flip(self) -> Report:
        """Show the picture and fetch input. If the window was closed, this ends the process."""
        self._extra_flips = max(0, self._extra_flips - 1)
        return self._system.flip()

    def follow_window(self) -> None:
        """Give Pyxel's screen the size of the window, once that has settled."""
        size = self._system.window_size()
        if size == (pyxel.width, pyxel.height) or min(size) < 16:
            self._resized = None
        elif self._resized is None or self._resized[0] != size:
            self._resized = (size, time.monotonic())
        elif time.monotonic() - self._resized[1] > _SETTLE:
            with self._system.size_held():  # or Pyxel would enlarge it by its present scale
                pyxel.resize(*size)
            self._frame = None
            self._extra_flips = 3  # a driver may need some flips to take up the new size

    def sleep(self, seconds: float) -> bool:
        """Sleep for up to that long, and return whether there may be input to fetch."""
        if self._extra_flips:
            time.sleep(min(seconds, _POLL))
            return True
        return self._system.wait_for_event(min(seconds, _SETTLE) if self._resized else seconds)
