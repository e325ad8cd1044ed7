"""This module has what every video mode has in common, and the adapters' standard colours."""

from enum import IntEnum
from io import BytesIO
from typing import NamedTuple, Protocol

import png

Palette = tuple[int, ...]  # 0xRRGGBB for each colour number


class Colour(IntEnum):
    """These are the sixteen text colours, as indices into STANDARD_PALETTE."""

    BLACK = 0
    BLUE = 1
    GREEN = 2
    CYAN = 3
    RED = 4
    MAGENTA = 5
    BROWN = 6
    LIGHT_GREY = 7
    DARK_GREY = 8
    LIGHT_BLUE = 9
    LIGHT_GREEN = 10
    LIGHT_CYAN = 11
    LIGHT_RED = 12
    LIGHT_MAGENTA = 13
    YELLOW = 14
    WHITE = 15


STANDARD_PALETTE: Palette = (
    *(0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA),
    *(0x555555, 0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF),
)


class Frame(NamedTuple):
    """A frame is one finished picture: a colour number for each pixel, row by row."""

    width: int
    height: int
    pixels: bytes
    palette: Palette

    def to_png(self) -> bytes:
        colours = [tuple(colour.to_bytes(3)) for colour in self.palette]
        writer = png.Writer(self.width, self.height, palette=colours, compression=3)
        starts = range(0, len(self.pixels), self.width)
        writer.write_packed(file := BytesIO(), (self.pixels[at : at + self.width] for at in starts))
        return file.getvalue()


class Screen(Protocol):
    """A screen is a video mode with its contents."""

    @property
    def blinks(self) -> bool:
        """Return whether the picture depends on the blink phase."""

    def frame(self, phase: int = 0) -> Frame:
        """Return the picture. In phase 0 blinking text is visible and the cursor is not."""
