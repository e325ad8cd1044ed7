"""Graphics modes: a page of pixels to draw on."""

import ctypes
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

import pyxel

from dosgames.ibmpc import romfont
from dosgames.ibmpc.video import Frame, Palette

CGA = (320, 200)
EGA = (640, 350)
TRANSPARENT = 255


class Rect(NamedTuple):
    """A rectangle that includes both of its corners."""

    x1: int
    y1: int
    x2: int
    y2: int

    @property
    def width(self) -> int:
        return self.x2 - self.x1 + 1

    @property
    def height(self) -> int:
        return self.y2 - self.y1 + 1

    def holds(self, x: int, y: int) -> bool:
        return self.x1 <= x <= self.x2 and self.y1 <= y <= self.y2

    def inset(self, by: int) -> "Rect":
        return Rect(self.x1 + by, self.y1 + by, self.x2 - by, self.y2 - by)


class Sprite:
    """A picture to put on a canvas: a colour number or TRANSPARENT for each pixel, row by row."""

    def __init__(self, width: int, height: int, pixels: bytes) -> None:
        if len(pixels) != width * height:
            raise ValueError(f"{len(pixels)} pixels do not make {width} x {height}")
        self.width, self.height = width, height
        self.image = pyxel.Image(width, height)
        ctypes.memmove(self.image.data_ptr(), pixels, len(pixels))

    @classmethod
    def from_rows(cls, rows: Sequence[bytes]) -> "Sprite":
        return cls(len(rows[0]), len(rows), b"".join(rows))


@cache
def _character(character: str, height: int, colour: int) -> Sprite:
    return Sprite.from_rows(romfont.glyph(character, height, colour, TRANSPARENT))


class Canvas:
    """A screen in a graphics mode."""

    blinks = False

    def __init__(self, size: tuple[int, int], palette: Palette) -> None:
        self.width, self.height = size
        self.palette = palette
        self._image = pyxel.Image(*size)

    def frame(self, phase: int = 0) -> Frame:
        return Frame(self.width, self.height, bytes(self._image.data_ptr()), self.palette)

    def clear(self, colour: int) -> None:
        self._image.cls(colour)

    def fill(self, rect: Rect, colour: int) -> None:
        self._image.rect(rect.x1, rect.y1, rect.width, rect.height, colour)

    def outline(self, rect: Rect, colour: int) -> None:
        self._image.rectb(rect.x1, rect.y1, rect.width, rect.height, colour)

    def line(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        self._image.line(x1, y1, x2, y2, colour)

    def put(self, sprite: Sprite, x: int, y: int) -> None:
        self._image.blt(x, y, sprite.image, 0, 0, sprite.width, sprite.height, TRANSPARENT)

    def get(self, rect: Rect) -> bytes:
        """The pixels of a rectangle, row by row."""
        part = pyxel.Image(rect.width, rect.height)
        part.blt(0, 0, self._image, rect.x1, rect.y1, rect.width, rect.height)
        return bytes(part.data_ptr())

    def write(self, x: int, y: int, text: str, colour: int, height: int = 8) -> None:
        """Text in the ROM font of that height, over what is there."""
        for i, character in enumerate(text):
            self.put(_character(character, height, colour), x + romfont.WIDTH * i, y)

    @contextmanager
    def recoloured(self, colour: int, drawn_as: int) -> Iterator[None]:
        self._image.pal(colour, drawn_as)
        try:
            yield
        finally:
            self._image.pal(colour, colour)

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        self._image.clip(rect.x1, rect.y1, rect.width, rect.height)
        try:
            yield
        finally:
            self._image.clip()
