"""The window as a monitor: it stretches any video mode to 4:3, with hard pixel edges."""

import ctypes
import os
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager
from functools import lru_cache
from typing import NamedTuple

import pyxel

from dosgames.ibmpc import sdl
from dosgames.ibmpc.keyboard import is_alt_down
from dosgames.ibmpc.video import STANDARD_PALETTE, Frame

_FULL_SPEED = 1000  # frames a second: the window loop sets the pace, so Pyxel must not wait
_POLL = 1 / 30
_SETTLE = 0.15  # seconds that a dragged window must keep its size before the picture is refitted
_TITLE_BAR = 40
_BLACK_BARS = 16  # a palette entry behind the sixteen that a video mode can have


class NoDisplayError(Exception):
    """There is no desktop to open a window on."""


class WindowOptions(NamedTuple):
    mode: tuple[int, int]  # the game's main video mode
    icon: Sequence[str]  # rows of hex digits in the standard palette; "." is transparent
    scale: int | None = None
    fullscreen: bool = False
    square_pixels: bool = False


@lru_cache(maxsize=8)
def _sources(count: int, available: int) -> list[int]:
    """For each of `count` pixels, the nearest of the `available` ones."""
    return [(2 * i + 1) * available // (2 * count) for i in range(count)]


def stretch(frame: Frame, width: int, height: int) -> list[bytes]:
    """The frame's rows at another size."""
    wide = frame.pixels
    if width != frame.width:
        columns = bytearray(width * frame.height)
        if width % frame.width == 0:
            for i in range(factor := width // frame.width):
                columns[i::factor] = frame.pixels
        else:
            for x, source in enumerate(_sources(width, frame.width)):
                columns[x::width] = frame.pixels[source :: frame.width]
        wide = bytes(columns)
    rows = [wide[at : at + width] for at in range(0, len(wide), width)]
    return [rows[source] for source in _sources(height, frame.height)]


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


class Monitor:
    def __init__(self, title: str, options: WindowOptions) -> None:
        self._sdl = sdl.connect()
        self._title = title
        self._frame: Frame | None = None
        self._resized: tuple[tuple[int, int], float] | None = None
        width, height = options.mode
        self._shape = (640, height * 640 // width if options.square_pixels else 480)
        with _quiet(), chdir("."):  # Pyxel's init moves to its caller's folder
            self._open(options)
        if self._sdl is not None:
            self._sdl.set_smallest_size(self._shape)  # any smaller would drop whole rows
        self._fullscreen = options.fullscreen
        self._encores = 0
        if options.fullscreen:
            pyxel.fullscreen(True)

    def _open(self, options: WindowOptions) -> None:
        (width, height), scale = self._shape, options.scale
        if self._sdl is not None:
            desktop = self._sdl.open_display()
            if desktop is None:
                raise NoDisplayError("there is no display to open a window on")
            fitting = min(desktop[0] // width, (desktop[1] - _TITLE_BAR) // height)
            scale = scale or max(1, min(2, fitting))
            # One pixel of Pyxel's for each of the window's gives the most even rows.
            width, height, scale = width * scale, height * scale, 1
        try:
            pyxel.init(
                width, height, self._title, _FULL_SPEED, pyxel.KEY_NONE, scale, capture_sec=0
            )
        except BaseException as error:  # Pyxel panics, and a panic is no Exception
            raise NoDisplayError(f"cannot open a window ({error})") from error
        self._set_icon(options.icon)

    @staticmethod
    def _set_icon(rows: Sequence[str]) -> None:
        pyxel.colors[:] = STANDARD_PALETTE
        unused = next(digit for digit in "0123456789abcdef" if digit not in "".join(rows))
        pyxel.icon([row.replace(".", unused) for row in rows], 4, int(unused, 16))

    def _picture(self) -> tuple[int, int, int, int]:
        """Left, top, width and height of the picture on Pyxel's screen."""
        across, down = self._shape
        width = min(pyxel.width, pyxel.height * across // down)
        height = min(pyxel.height, pyxel.width * down // across)
        return (pyxel.width - width) // 2, (pyxel.height - height) // 2, width, height

    def show(self, frame: Frame, title: str) -> bool:
        """Put a frame in place for the next flip; False if it is there already."""
        if title != self._title:
            self._title = title
            pyxel.title(title)
        if frame == self._frame:
            return False
        if self._frame is None or frame.palette != self._frame.palette:
            pyxel.colors[:] = [*frame.palette, *[0] * (_BLACK_BARS + 1 - len(frame.palette))]
        self._frame = frame
        left, top, width, height = self._picture()
        bar = bytes([_BLACK_BARS])
        rows = (bar * (pyxel.width - width)).join(stretch(frame, width, height))
        pixels = (bar * (top * pyxel.width + left) + rows).ljust(pyxel.width * pyxel.height, bar)
        ctypes.memmove(pyxel.screen.data_ptr(), pixels, len(pixels))
        return True

    def mouse(self, mode: tuple[int, int]) -> tuple[int, int]:
        """The pixel of the video mode under the mouse; it may lie outside the picture."""
        left, top, width, height = self._picture()
        across, down = self._sdl.mouse() if self._sdl else (pyxel.mouse_x, pyxel.mouse_y)
        x = (2 * (across - left) + 1) * mode[0] // (2 * width)
        y = (2 * (down - top) + 1) * mode[1] // (2 * height)
        return x, y

    def flip(self) -> None:
        """Show the picture and fetch input. If the window was closed, this ends the process."""
        if self._sdl is not None:
            self._fullscreen = self._sdl.is_fullscreen()  # the desktop can switch it too
        pyxel.flip()
        self._encores = max(0, self._encores - 1)
        if pyxel.KEY_RETURN in pyxel.input_keys and is_alt_down():
            self._fullscreen = not self._fullscreen
            pyxel.fullscreen(self._fullscreen)
        if pyxel.btn(pyxel.KEY_ALT):  # Pyxel's shortcuts would restart the game, or litter
            pyxel.set_btn(pyxel.KEY_ALT, False)

    def follow_window(self) -> None:
        """Give Pyxel's screen the size of the window, once that has settled."""
        if self._sdl is None:
            return
        size = self._sdl.window_size()
        if size == (pyxel.width, pyxel.height) or min(size) < 16:
            self._resized = None
        elif self._resized is None or self._resized[0] != size:
            self._resized = (size, time.monotonic())
        elif time.monotonic() - self._resized[1] > _SETTLE:
            with self._sdl.size_held():  # or Pyxel would enlarge it by its present scale
                pyxel.resize(*size)
            self._frame = None
            self._encores = 3  # a driver may need some flips to take up the new size

    def sleep(self, seconds: float) -> bool:
        """Rest for up to that long; True if there may be input to fetch."""
        if self._sdl is None or self._encores:
            time.sleep(min(seconds, _POLL))
            return True
        return self._sdl.wait_for_event(min(seconds, _SETTLE) if self._resized else seconds)
