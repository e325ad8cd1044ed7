"""A canvas is a page of pixels to draw on, as in the PC's graphics modes."""

import re
from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from dosgames.ibmpc import romfont
from dosgames.ibmpc.video import Frame, Palette

CGA = (320, 200)
EGA = (640, 350)
TRANSPARENT = 255
_AS_THEY_ARE = bytes(range(256))
_SMALL = 1024  # pixels
_HOLES = bytes(TRANSPARENT) + b"\xff"  # turns pixels into a mask


class Rect(NamedTuple):
    """A Rect is a rectangle that includes both of its corners."""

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

    def within(self, other: "Rect") -> "Rect":
        """Return the part that both rectangles share.

        If there is none, a side is shorter than 1.
        """
        x1, y1 = max(self.x1, other.x1), max(self.y1, other.y1)
        return Rect(x1, y1, min(self.x2, other.x2), min(self.y2, other.y2))


class Sprite:
    """A sprite is a picture to put on a canvas: a colour or TRANSPARENT per pixel, row by row."""

    def __init__(self, width: int, height: int, pixels: bytes) -> None:
        if len(pixels) != width * height:
            raise ValueError(f"{len(pixels)} pixels do not make {width} x {height}")
        self.width, self.height, self.pixels = width, height, pixels

    @classmethod
    def from_rows(cls, rows: Sequence[bytes]) -> "Sprite":
        return cls(len(rows[0]), len(rows), b"".join(rows))


@lru_cache(maxsize=512)
def _lettering(text: str, height: int, colour: int) -> Sprite:
    """Return text in the ROM font as a sprite with a transparent background."""
    glyphs = (romfont.glyph(character, height, colour, TRANSPARENT) for character in text)
    return Sprite.from_rows([b"".join(row) for row in zip(*glyphs, strict=True)])


@lru_cache(maxsize=2048)
def _runs(sprite: Sprite, pitch: int, colours: bytes) -> list[tuple[int, int, bytes]]:
    """Return the start, end and pixels of each opaque stretch of a sprite, to draw it quickly.

    The offsets are for a canvas as wide as `pitch`.
    """
    runs = []
    for y, at in enumerate(range(0, len(sprite.pixels), sprite.width)):
        for run in re.finditer(b"[^\xff]+", sprite.pixels[at : at + sprite.width]):
            runs.append((y * pitch + run.start(), y * pitch + run.end(), run[0].translate(colours)))
    return runs


def _slope(rise: int, run: int) -> Iterator[int]:
    """Yield how far a line has risen at each step. Recorded screens rely on single precision."""
    slope = array("f", [abs(rise) / run])[0]
    for height in array("f", (slope * step for step in range(run + 1))):
        yield int(height + 0.5) if rise > 0 else -int(height + 0.5)


class Canvas:
    """A canvas is a screen in a graphics mode."""

    blinks = False

    def __init__(self, size: tuple[int, int], palette: Palette) -> None:
        self.width, self.height = size
        self.palette = palette
        self._pixels = bytearray(self.width * self.height)
        self._whole = self._clip = Rect(0, 0, self.width - 1, self.height - 1)
        self._colours = _AS_THEY_ARE  # what each is drawn as

    def _starts(self, rect: Rect) -> range:
        """Return the offset in the pixels at which each row of a rectangle begins."""
        first = rect.y1 * self.width + rect.x1
        return range(first, first + rect.height * self.width, self.width)

    def frame(self, phase: int = 0) -> Frame:
        return Frame(self.width, self.height, bytes(self._pixels), self.palette)

    def clear(self, colour: int) -> None:
        self._pixels[:] = bytes([self._colours[colour]]) * len(self._pixels)

    def fill(self, rect: Rect, colour: int) -> None:
        rect = rect.within(self._clip)
        width, starts, ink = rect.width, self._starts(rect), self._colours[colour : colour + 1]
        if width == 1 and starts:
            self._pixels[starts[0] : starts[-1] + 1 : self.width] = ink * len(starts)
        elif width > 1:
            pixels, row = self._pixels, ink * width
            for at in starts:
                pixels[at : at + width] = row

    def outline(self, rect: Rect, colour: int) -> None:
        x1, y1, x2, y2 = rect
        if x1 <= x2 and y1 <= y2:
            for side in ((x1, y1, x2, y1), (x1, y2, x2, y2), (x1, y1, x1, y2), (x2, y1, x2, y2)):
                self.fill(Rect(*side), colour)

    def line(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        """Draw a line that includes both of its ends."""
        if x1 == x2 or y1 == y2:
            self.fill(Rect(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)), colour)
            return
        if abs(x2 - x1) > abs(y2 - y1):
            (x1, y1), (x2, y2) = sorted([(x1, y1), (x2, y2)])
            points = [(x, y1 + rise) for x, rise in enumerate(_slope(y2 - y1, x2 - x1), x1)]
        else:
            (y1, x1), (y2, x2) = sorted([(y1, x1), (y2, x2)])
            points = [(x1 + rise, y) for y, rise in enumerate(_slope(x2 - x1, y2 - y1), y1)]
        for x, y in points:
            if self._clip.holds(x, y):
                self._pixels[y * self.width + x] = self._colours[colour]

    def put(self, sprite: Sprite, x: int, y: int) -> None:
        """Draw a sprite with its top left corner at (x, y)."""
        x1, y1, x2, y2 = self._clip
        is_inside = x1 <= x <= x2 + 1 - sprite.width and y1 <= y <= y2 + 1 - sprite.height
        if is_inside and 0 < len(sprite.pixels) <= _SMALL:  # a screen has hundreds of letters
            pixels, at = self._pixels, y * self.width + x
            for start, end, run in _runs(sprite, self.width, self._colours):
                pixels[at + start : at + end] = run
        else:
            self._blend(sprite, x, y)

    def _blend(self, sprite: Sprite, x: int, y: int) -> None:
        """Draw a sprite that is large or partly clipped, which `put` cannot do in stretches."""
        rect = Rect(x, y, x + sprite.width - 1, y + sprite.height - 1).within(self._clip)
        width, height, pixels, new = rect.width, rect.height, self._pixels, sprite.pixels
        if width < 1 or height < 1:
            return
        if width * height < len(new):
            first = (rect.y1 - y) * sprite.width + rect.x1 - x
            rows = range(first, first + height * sprite.width, sprite.width)
            new = b"".join([new[at : at + width] for at in rows])
        starts, drawn = self._starts(rect), new.translate(self._colours)
        if TRANSPARENT in new:  # one long number for all pixels is far quicker than a loop
            old = int.from_bytes(b"".join([pixels[at : at + width] for at in starts]))
            holes = int.from_bytes(new.translate(_HOLES))
            drawn = (old & holes | int.from_bytes(drawn) & ~holes).to_bytes(len(new))
        for at, start in zip(starts, range(0, len(new), width), strict=True):
            pixels[at : at + width] = drawn[start : start + width]

    def get(self, rect: Rect) -> bytes:
        """Return the pixels of a rectangle, row by row. Those outside the canvas are 0."""
        if rect.within(self._whole) == rect:
            return b"".join([self._pixels[at : at + rect.width] for at in self._starts(rect)])
        part = Canvas((rect.width, rect.height), self.palette)
        part.put(Sprite(self.width, self.height, bytes(self._pixels)), -rect.x1, -rect.y1)
        return part.frame().pixels

    def write(self, x: int, y: int, text: str, colour: int, height: int = 8) -> None:
        """Draw text in the ROM font of that height, over what is there."""
        if text:
            self.put(_lettering(text, height, colour), x, y)

    @contextmanager
    def recoloured(self, colour: int, drawn_as: int) -> Iterator[None]:
        """Draw one colour as another within this block."""
        before = self._colours
        self._colours = before[:colour] + bytes([drawn_as]) + before[colour + 1 :]
        try:
            yield
        finally:
            self._colours = before

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        """Confine drawing to a rectangle within this block."""
        self._clip = rect.within(self._whole)
        try:
            yield
        finally:
            self._clip = self._whole
