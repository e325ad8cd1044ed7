"""Pyxel's images are the reference: the recorded screens were drawn on them."""

import ctypes
import random
from contextlib import ExitStack

import pyxel

from dosgames.ibmpc.canvas import TRANSPARENT, Canvas, Rect, Sprite

WIDTH, HEIGHT = 200, 120


def test_every_kind_of_drawing_gives_pyxels_pixels():
    dice = random.Random(1)
    canvas, image = Canvas((WIDTH, HEIGHT), ()), pyxel.Image(WIDTH, HEIGHT)

    def rect():
        x, y = dice.randrange(-40, WIDTH + 9), dice.randrange(-40, HEIGHT + 9)
        return Rect(x, y, x + dice.randrange(-3, 150), y + dice.randrange(-3, 90))

    for turn in range(4000):
        area, colour, kind = rect(), dice.randrange(16), dice.choice("fopplllg")
        box = (area.x1, area.y1, area.width, area.height)
        with ExitStack() as stack:
            if turn % 3 == 0:
                stack.enter_context(canvas.clipped(clip := rect()))
                image.clip(clip.x1, clip.y1, clip.width, clip.height)
            if turn % 5 == 0:
                stack.enter_context(canvas.recoloured(colour, 3))
                image.pal(colour, 3)
            if kind == "f":
                canvas.fill(area, colour)
                image.rect(*box, colour)
            elif kind == "o":
                canvas.outline(area, colour)
                image.rectb(*box, colour)
            elif kind == "l":
                canvas.line(*area[:2], *(end := rect()[:2]), colour)
                image.line(*area[:2], *end, colour)
            elif min(size := box[2:]) > 0:
                other = pyxel.Image(*size)
                if kind == "g":
                    other.blt(0, 0, image, *box)
                    assert canvas.get(area) == bytes(other.data_ptr())
                else:
                    inks = [0, colour, TRANSPARENT if turn % 2 else 9]
                    pixels = bytes(dice.choices(inks, k=size[0] * size[1]))
                    ctypes.memmove(other.data_ptr(), pixels, len(pixels))
                    canvas.put(Sprite(*size, pixels), area.x1, area.y1)
                    image.blt(area.x1, area.y1, other, 0, 0, *size, TRANSPARENT)
        image.clip()
        image.pal()
        is_same = canvas.frame().pixels == bytes(image.data_ptr())
        assert is_same, (turn, kind, area)
