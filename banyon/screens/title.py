"""Our own title picture shows the atoll at sunset."""

import math
from collections.abc import Sequence
from itertools import pairwise

from banyon.screens import fonts
from banyon.screens.colours import BLACK, BLUE, RED, WHITE
from dosgames.ibmpc import romfont
from dosgames.ibmpc.canvas import TRANSPARENT, Canvas, Sprite

_HORIZON, _BOTTOM = 118, 159
_SUN_X, _SUN_RADIUS = 166, 52
# Skylines, as x and the height above the horizon.
_VOLCANO = (
    (0, 9),
    (16, 15),
    (34, 30),
    (46, 47),
    (51, 44),
    (57, 44),
    (61, 46),
    (72, 28),
    (90, 14),
    (112, 8),
    (136, 0),
)
_HILLS = ((204, 0), (222, 9), (234, 7), (252, 19), (262, 17), (280, 8), (300, 11), (320, 5))
_SHIP = """\
..............brrr............
..............brr.............
......b.....wwwwwww...........
....wwwww...wwwwwwww..........
....wwwwww..wwwwwwww..........
....wwwwww..wwwwwww...b.......
....wwwww.....b.......bw......
......b....wwwwwwwww..bww.....
...wwwwwww.wwwwwwwwww.bwww....
...wwwwwwwwbwwwwwwwww.bwwww...
...wwwwwwwwbwwwwwwwww.bwwwww..
...wwwwwwwwbwwwwwwwww.bwwwwww.
...wwwwwww.wwwwwwwww..b......b
bbbb..b.......b.......b...bbb.
brrrbbbbbbbbbbbbbbbbbbbbbbrb..
.brrrrrrrrrrrrrrrrrrrrrrrrb...
.brrrbrrrbrrrbrrrbrrrbrrrb....
..brrrrrrrrrrrrrrrrrrrrrb.....
.wwbbbwwwbbbbwwwbbbbwwbbwww...
"""


def stars(canvas: Canvas, down_to: int) -> None:
    for i in range(2 * down_to // 3):
        x, y = i * i * 37 % 317, i * 29 % down_to
        canvas.line(x, y, x, y, BLUE if i % 3 else WHITE)


def _sky(canvas: Canvas) -> None:
    stars(canvas, 71)
    for height in (1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 13, 15, 16, 18, 20, 22, 25, 28, 32, 37, 43):
        canvas.line(0, _HORIZON - height, 319, _HORIZON - height, RED)
    for height in range(1, 42):
        half = round(math.sqrt(_SUN_RADIUS**2 - (1.2 * height + 2) ** 2))  # pixels are 1.2 tall
        if height not in (3, 7, 12, 18):
            canvas.line(_SUN_X - half, _HORIZON - height, _SUN_X + half, _HORIZON - height, WHITE)


def _island(canvas: Canvas, skyline: Sequence[tuple[int, int]]) -> None:
    for (x1, h1), (x2, h2) in pairwise(skyline):
        for x in range(x1, x2):
            top = _HORIZON - h1 - (h2 - h1) * (x - x1) // (x2 - x1)
            canvas.line(x, top, x, _HORIZON, BLACK)
        canvas.line(x1, _HORIZON - h1, x2, _HORIZON - h2, RED)


def _lava(canvas: Canvas) -> None:
    for stream in (
        ((53, 75), (50, 84), (52, 90), (45, 101)),
        ((56, 75), (60, 86), (59, 93), (67, 104)),
    ):
        for start, end in pairwise(stream):
            canvas.line(*start, *end, RED)
    for i in range(22):
        x, y = 54 + (i * 7 % 11 - 5) * (2 + i) // 9, 71 - i * 2 // 3
        canvas.line(x, y, x, y - i % 2, WHITE if i % 4 == 0 else RED)


def _sea(canvas: Canvas) -> None:
    canvas.line(0, _HORIZON + 1, 319, _HORIZON + 1, BLUE)
    for depth in range(1, _BOTTOM - _HORIZON, 2):
        y, length = _HORIZON + depth + 1, 3 + depth // 3
        for x in range(depth * depth * 7 % 41 - 41, 320, 26 + depth):
            canvas.line(x, y, x + length, y, BLUE)
        half, sway = _SUN_RADIUS - depth - depth * 5 % 9, depth * 7 % 11 - 5
        canvas.line(_SUN_X - half + sway, y, _SUN_X + half + sway, y, RED)
        canvas.line(_SUN_X - half // 2 - sway, y, _SUN_X + half // 2 - sway, y, WHITE)


def lettering(canvas: Canvas, text: str, y: int, size: tuple[int, int], shadow: int = RED) -> None:
    """Write the ROM's letters enlarged and centred, in white over a shadow."""
    across, down = size
    glyphs = zip(*(romfont.glyph(letter, 14, ord("#"), ord(" ")) for letter in text), strict=True)
    wide = (
        b"".join(row).decode().replace("#", "#" * across).replace(" ", " " * across)
        for row in glyphs
    )
    lines = [row for row in wide for _ in range(down)]
    left = (canvas.width - len(lines[0])) // 2
    for offset, colour in ((2, shadow), (1, shadow), (0, WHITE)):
        if offset < across:
            canvas.put(fonts.sprite(lines, colour), left + offset, y + offset)


def draw(canvas: Canvas) -> None:
    canvas.clear(BLACK)
    _sky(canvas)
    _island(canvas, _VOLCANO)
    _island(canvas, _HILLS)
    _lava(canvas)
    _sea(canvas)
    colours = bytes.maketrans(b"brw.", bytes([BLACK, RED, WHITE, TRANSPARENT]))
    rows = _SHIP.encode().translate(colours).split(b"\n")[:-1]
    canvas.put(Sprite.from_rows(rows), 62, 132)
    canvas.put(Sprite.from_rows(rows), 22, 122)
    canvas.put(Sprite.from_rows([row[::-1] for row in rows]), 250, 128)
    lettering(canvas, "THE", 3, (2, 1))
    lettering(canvas, "BANYON WARS", 13, (3, 3))
