"""These functions add notices, a hint and the mouse pointer to a game's picture."""

import textwrap
from collections.abc import Sequence

from dosgames.ibmpc import romfont
from dosgames.ibmpc.canvas import Canvas, Rect, Sprite
from dosgames.ibmpc.video import Frame

_ARROW = """\
##
#o#
#oo#
#ooo#
#oooo#
#ooooo#
#oooooo#
#ooooooo#
#oooo####
#o##oo#
##  #oo#
    #oo#
     ##
""".splitlines()
_MARGIN = 6


def _darkest_and_brightest(frame: Frame) -> tuple[int, int]:
    """Return the two colours of the frame's palette that give the most contrast."""
    order = sorted(range(len(frame.palette)), key=lambda n: sum(frame.palette[n].to_bytes(3)))
    return order[0], order[-1]


def with_notices(frame: Frame, notices: Sequence[str]) -> Frame:
    """Return the frame with a box of text across its top."""
    if not notices:
        return frame
    canvas = Canvas((frame.width, frame.height), frame.palette)
    canvas.put(Sprite(frame.width, frame.height, frame.pixels), 0, 0)
    height = 14 if frame.height >= 350 else 8
    columns = (frame.width - 2 * _MARGIN) // romfont.WIDTH
    lines = [line for notice in notices for line in textwrap.wrap(notice, columns)]
    room = (frame.height - 2 * _MARGIN) // (height + 1)
    if len(lines) > room:  # the end matters most: it may hold a question
        lines[2 : 3 - room] = ["..."]
    dark, bright = _darkest_and_brightest(frame)
    box = Rect(0, 0, frame.width - 1, len(lines) * (height + 1) + 2 * _MARGIN - 2)
    canvas.fill(box, dark)
    canvas.outline(box.inset(2), bright)
    for i, line in enumerate(lines):
        canvas.write(_MARGIN, _MARGIN + i * (height + 1), line, bright, height)
    return canvas.frame()


def with_hint(frame: Frame, hint: str) -> Frame:
    """Return the frame with a strip of text added below it."""
    height, lines = 14 if frame.height >= 350 else 8, textwrap.wrap(hint, frame.width // 8)
    strip = Canvas((frame.width, len(lines) * (height + 1) + 3), frame.palette)
    dark, bright = _darkest_and_brightest(frame)
    strip.clear(dark)
    for i, line in enumerate(lines):
        strip.write(frame.width // 2 - 4 * len(line), 2 + i * (height + 1), line, bright, height)
    pixels = frame.pixels + strip.frame().pixels
    return frame._replace(height=frame.height + strip.height, pixels=pixels)


def with_pointer(frame: Frame, x: int, y: int) -> Frame:
    """Return the frame with the mouse driver's arrow, its tip at (x, y)."""
    colours = dict(zip("#o", _darkest_and_brightest(frame), strict=True))
    pixels = bytearray(frame.pixels)
    for v, row in enumerate(_ARROW, y - 1):
        for u, mark in enumerate(row, x - 1):
            if mark in colours and 0 <= u < frame.width and 0 <= v < frame.height:
                pixels[v * frame.width + u] = colours[mark]
    return frame._replace(pixels=bytes(pixels))
