"""This module draws pictures in text mode: each cell becomes a redefined character in two
colours.
"""

from collections import Counter
from functools import cache

from crazy.screens.colours import PALETTE, SHADE, WHITE
from dosgames.ibmpc import romfont
from dosgames.ibmpc.canvas import Canvas
from dosgames.ibmpc.romfont import WIDTH
from dosgames.ibmpc.text import VGA_FONT, Cell, Style

Tiles = list[list[Cell]]


def canvas(columns: int, rows: int, paper: int) -> Canvas:
    blank = Canvas((columns * WIDTH, rows * VGA_FONT), PALETTE)
    blank.clear(paper)
    return blank


@cache
def _cell(pixels: bytes) -> Cell:
    """Turn one cell's pixels into a character in two colours.

    A third colour, which only a card in mid-turn has, is shown as the paper.
    """
    colours = sorted(colour for colour, _ in Counter(pixels).most_common(2))
    if len(colours) == 1:
        return Cell(" ", Style(paper=colours[0]))
    # A VGA has 256 characters for the dark inks and 256 for the bright ones. Use both.
    ink, paper = colours[::-1] if SHADE <= colours[1] < WHITE else colours
    bits = pixels.translate(bytes(b"01"[colour == ink] for colour in range(256)))
    return Cell(romfont.define(int(bits, 2).to_bytes(VGA_FONT)), Style(ink, paper))


def tiles(picture: Canvas) -> Tiles:
    pixels, width = picture.frame().pixels, picture.width
    rows = [pixels[at : at + width] for at in range(0, len(pixels), width)]
    return [
        [
            _cell(b"".join(row[x : x + WIDTH] for row in rows[y : y + VGA_FONT]))
            for x in range(0, width, WIDTH)
        ]
        for y in range(0, len(rows), VGA_FONT)
    ]
