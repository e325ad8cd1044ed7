"""Stroked text, rasterised to the pixel as Borland's BGI does it."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from formats.forzee.stroke_font import Font, Point
from forzee.colours import BLACK
from ibmpc.canvas import TRANSPARENT, Canvas, Sprite

_THIRDS = {4: 3, 5: 4, 6: 5, 7: 6, 10: 12}  # each BGI size's scale, in thirds
_HEIGHT = 8  # units from the top of a capital to the foot of a descender


class Effect(Enum):
    """Where the shadow is stamped, and where the text."""

    PLAIN = (), ((0, 0),)
    SHADOW = ((1, 1),), ((0, 0),)
    BOLD = (), ((0, 0), (1, 0))
    HEAVY = ((1, 1), (2, 1)), ((0, 0), (1, 0))


class Text(NamedTuple):
    text: str
    x: int
    y: int
    size: int
    colour: int
    align: str = "LT"  # Left or Centre, then Top or Centre
    effect: Effect = Effect.SHADOW
    shadow: int = BLACK


def _scaled(units: int, size: int) -> int:
    return int(units * _THIRDS[size] / 3)


def _line(start: Point, end: Point) -> Iterator[Point]:
    (x, y), (x2, y2) = (start, end) if start[1] <= end[1] else (end, start)
    across, down, way = abs(x2 - x), y2 - y, 1 if x2 >= x else -1
    major, minor = max(across, down), min(across, down)
    for step in range(major + 1):
        aside = (2 * step * minor + major) // (2 * major or 1)
        yield (x + way * step, y + aside) if across >= down else (x + way * aside, y + step)


class Lettering:
    def __init__(self, font: Font) -> None:
        self._font = font
        self._stamps: dict[tuple[str, int, int], tuple[Sprite, int, int] | None] = {}

    def advance(self, text: str, size: int) -> int:
        """How far the pen moves. Each character's share is rounded down."""
        return sum(_scaled(self._font[c].width, size) for c in text if c in self._font)

    def origin(self, text: Text) -> Point:
        """The pen's start on the baseline."""
        x, height = text.x, _scaled(_HEIGHT, text.size)
        if text.align[0] == "C":  # by the unrounded width, so centred text sits a little left
            units = sum(self._font[c].width for c in text.text if c in self._font)
            x += 1 - _scaled(units, text.size) // 2
        return x, text.y + (height if text.align[1] == "T" else height // 2)

    def draw(self, canvas: Canvas, text: Text) -> None:
        x, y = self.origin(text)
        for colour, offsets in zip((text.shadow, text.colour), text.effect.value, strict=True):
            pen = x
            for character in text.text if offsets else "":
                key = (character, text.size, colour)
                if key not in self._stamps:
                    self._stamps[key] = self._stamp(*key)
                if stamp := self._stamps[key]:
                    sprite, left, top = stamp
                    for right, down in offsets:
                        canvas.put(sprite, pen + left + right, y + top + down)
                pen += self.advance(character, text.size)

    def _stamp(self, character: str, size: int, colour: int) -> tuple[Sprite, int, int] | None:
        glyph = self._font.get(character)
        if glyph is None or not glyph.lines:
            return None
        points = {
            point
            for line in glyph.lines
            for point in _line(*((_scaled(u, size), -_scaled(v, size)) for u, v in line))
        }
        columns, rows = zip(*points, strict=True)
        left, top = min(columns), min(rows)
        width, height = max(columns) - left + 1, max(rows) - top + 1
        pixels = bytearray([TRANSPARENT]) * (width * height)
        for x, y in points:
            pixels[(y - top) * width + x - left] = colour
        return Sprite(width, height, bytes(pixels)), left, top
