"""This module draws large letters and suits, as sprites of one colour."""

from collections.abc import Callable
from functools import cache
from math import hypot

from dosgames.ibmpc import romfont
from dosgames.ibmpc.canvas import TRANSPARENT, Sprite

_CAPITAL = slice(2, 14)  # ten rows of the VGA's font, and two for the tail of a Q


def _doubled(rows: list[bytes]) -> list[bytes]:
    """Double a shape's size.

    A corner takes the colour of the two pixels beside it, which rounds it.
    """
    blank = bytes([TRANSPARENT])
    padded = [blank + row + blank for row in (blank * len(rows[0]), *rows, blank * len(rows[0]))]
    return [
        bytes(
            near[x] if near[x] == row[x + side] != far[x] == row[x - side] else row[x]
            for x in range(1, len(row) - 1)
            for side in (-1, 1)
        )
        for above, row, below in zip(padded, padded[1:], padded[2:], strict=False)
        for near, far in ((above, below), (below, above))
    ]


@cache
def lettering(text: str, colour: int, doublings: int) -> Sprite:
    """Return capitals and digits as a sprite. Each is 8 x 12 pixels before it is doubled."""
    glyphs = (romfont.glyph(letter, 16, colour, TRANSPARENT)[_CAPITAL] for letter in text)
    rows = [b"".join(row) for row in zip(*glyphs, strict=True)]
    for _ in range(doublings):
        rows = _doubled(rows)
    return Sprite.from_rows(rows)


def _heart(x: float, y: float) -> bool:
    return hypot(x - 0.5, y + 0.5) < 0.5 or (y > -0.55 and x < min(0.95, 0.78 * (1 - y) ** 0.9))


def _stem(x: float, y: float) -> bool:
    return y > 0 and x < 0.07 + 0.36 * y**3


def _spade(x: float, y: float) -> bool:
    return (y < 0.65 and _heart(x, -(y + 0.18) / 0.82)) or _stem(x, y)


def _club(x: float, y: float) -> bool:
    leaves = hypot(x, y + 0.55), hypot(x - 0.55, y - 0.2), hypot(x, y) + 0.2
    return min(leaves) < 0.45 or _stem(x, y)


# Whether a point is inside: x from the middle (0) to the edge (1), y from the top (-1) down.
_SUITS: dict[str, Callable[[float, float], bool]] = {
    "♥": _heart,
    "♦": lambda x, y: (x / 0.9) ** 0.9 + abs(y) ** 0.9 < 1.05,
    "♠": _spade,
    "♣": _club,
}


@cache
def pip(suit: str, colour: int, width: int, height: int) -> Sprite:
    inside = _SUITS[suit]
    pixels = bytes(
        colour if inside(abs(2 * x + 1 - width) / width, (2 * y + 1) / height - 1) else TRANSPARENT
        for y in range(height)
        for x in range(width)
    )
    return Sprite(width, height, pixels)
