"""This module rasterises stroked text to the pixel, as Borland's BGI does it."""

from enum import Enum
from typing import NamedTuple

from dosgames.ibmpc.canvas import TRANSPARENT, Canvas, Sprite
from formats.forzee.stroke_font import Font, Glyph, Point
from forzee.colours import BLACK

TALL = 0  # our own size: as narrow as 4 and as high as 5
_THIRDS = {TALL: 3, 4: 3, 5: 4, 6: 5, 7: 6, 10: 12}  # each BGI size's scale, in thirds
_INK = 1
_HEIGHT = 8  # units from the top of a capital to the foot of a descender


class Effect(Enum):
    """An effect says where the shadow is stamped, and where the text."""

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


def _raised(units: int, size: int) -> int:
    return _scaled(units, 5 if size == TALL else size)


def _line(start: Point, end: Point) -> list[Point]:
    (x, y), (x2, y2) = (start, end) if start[1] <= end[1] else (end, start)
    across, down, way = abs(x2 - x), y2 - y, 1 if x2 >= x else -1
    if across > down:
        return [
            (x + way * i, y + (2 * i * down + across) // (2 * across)) for i in range(across + 1)
        ]
    return [
        (x + way * ((2 * i * across + down) // (2 * down or 1)), y + i) for i in range(down + 1)
    ]


class _Stamp(NamedTuple):
    sprite: Sprite
    left: int  # from the pen
    top: int
    advance: int


def _stamp(glyph: Glyph, size: int) -> _Stamp:
    points: list[Point] = []
    for (u1, v1), (u2, v2) in glyph.lines:
        start, end = (
            (_scaled(u1, size), -_raised(v1, size)),
            (_scaled(u2, size), -_raised(v2, size)),
        )
        points += _line(start, end)
    columns, rows = zip(*points or [(0, 0)], strict=True)
    left, top = min(columns), min(rows)
    width, height = max(columns) - left + 1, max(rows) - top + 1
    pixels = bytearray([TRANSPARENT]) * (width * height)
    for x, y in points:
        pixels[(y - top) * width + x - left] = _INK
    return _Stamp(Sprite(width, height, bytes(pixels)), left, top, _scaled(glyph.width, size))


class Lettering:
    def __init__(self, font: Font) -> None:
        self._font = font
        self._stamps: dict[tuple[str, int], _Stamp] = {}

    def advance(self, text: str, size: int) -> int:
        """Return how far the pen moves. Each character's share is rounded down."""
        return sum(_scaled(self._font[c].width, size) for c in text if c in self._font)

    def origin(self, text: Text) -> Point:
        """Return where the pen starts on the baseline."""
        x, height = text.x, _raised(_HEIGHT, text.size)
        if text.align[0] == "C":  # by the unrounded width, so centred text sits a little left
            units = sum(self._font[c].width for c in text.text if c in self._font)
            x += 1 - _scaled(units, text.size) // 2
        return x, text.y + (height if text.align[1] == "T" else height // 2)

    def draw(self, canvas: Canvas, text: Text) -> None:
        pen, baseline = self.origin(text)
        placed = []
        for character in filter(self._font.__contains__, text.text):
            if (character, text.size) not in self._stamps:
                self._stamps[character, text.size] = _stamp(self._font[character], text.size)
            sprite, left, top, advance = self._stamps[character, text.size]
            placed.append((sprite, pen + left, baseline + top))
            pen += advance
        for colour, offsets in zip((text.shadow, text.colour), text.effect.value, strict=True):
            with canvas.recoloured(_INK, colour):
                for right, down in offsets:
                    for sprite, x, y in placed:
                        canvas.put(sprite, x + right, y + down)
