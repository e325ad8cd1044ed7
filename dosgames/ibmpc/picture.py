"""This module enlarges a frame for the window, and decides its shape and how its pixels look."""

from enum import StrEnum, auto
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from dosgames.ibmpc.video import Frame, Palette

Size = tuple[int, int]


class Picture(StrEnum):
    SHARP = auto()
    WHOLE = auto()  # every pixel is the same size, so the shape may not be quite right
    SMOOTH = auto()
    CRT = auto()


class Display(NamedTuple):
    """These settings say how the player wants the window."""

    scale: int | None = None  # None: four fifths of the desktop's height
    fullscreen: bool = False
    square_pixels: bool = False
    picture: Picture = Picture.SHARP

    def shape(self, mode: Size) -> Size:
        """Return the window's size at scale 1."""
        return 640, mode[1] * 640 // mode[0] if self.square_pixels else 480

    def fit(self, mode: Size, room: Size) -> Size:
        """Return the largest size that a picture of this video mode can have in `room`."""
        across, down = self.shape(mode)
        width = min(room[0], room[1] * across // down)
        height = min(room[1], room[0] * down // across)
        if self.picture is Picture.WHOLE:
            return width - width % mode[0] or width, height - height % mode[1] or height
        return width, height


@lru_cache(maxsize=8)
def _sources(count: int, available: int, shift: float) -> list[int]:
    """Return which of the `available` pixels each of `count` enlarged ones is copied from.

    `shift` moves the point that is sampled, in source pixels.
    """
    places = ((2 * i + 1) * available / (2 * count) + shift for i in range(count))
    return [max(0, min(int(place), available - 1)) for place in places]


def _stretch(frame: Frame, size: Size, right: float = 0, down: float = 0) -> list[bytes]:
    """Return the frame's rows at a new size, sampled `right` and `down` of each pixel's centre."""
    width, height = size
    columns = bytearray(width * frame.height)
    if width % frame.width == 0 and not right:
        for i in range(factor := width // frame.width):
            columns[i::factor] = frame.pixels
    else:
        for x, source in enumerate(_sources(width, frame.width, right)):
            columns[x::width] = frame.pixels[source :: frame.width]
    rows = [bytes(columns[at : at + width]) for at in range(0, len(columns), width)]
    return [rows[source] for source in _sources(height, frame.height, down)]


@lru_cache(maxsize=4)
def _mixtures(palette: Palette) -> Palette:
    """Return a palette of 256 in which colour 16 a + b is halfway between a and b, in light."""
    colours = [colour.to_bytes(3) for colour in (*palette, *[0] * (16 - len(palette)))]
    return tuple(
        int.from_bytes(round(((x * x + y * y) / 2) ** 0.5) for x, y in zip(a, b, strict=True))
        for a, b in product(colours, repeat=2)
    )


def enlarge(frame: Frame, size: Size, picture: Picture = Picture.SHARP) -> Frame:
    """Return the frame at this size.

    The soft pictures mix two samples of each pixel. Colour 0 must be black.
    """
    if picture in (Picture.SHARP, Picture.WHOLE):
        return Frame(*size, b"".join(_stretch(frame, size)), frame.palette)
    shift = 0.3 if picture is Picture.SMOOTH else 0
    first, second = _stretch(frame, size, -0.3, -shift), _stretch(frame, size, 0.3, shift)
    if picture is Picture.CRT:  # scan lines, evenly spaced so that they make no moiré
        pitch = max(2, round(size[1] / frame.height))
        second[pitch - 1 :: pitch] = [bytes(size[0])] * (size[1] // pitch)
    pixels = int.from_bytes(b"".join(first)) << 4 | int.from_bytes(b"".join(second))
    return Frame(*size, pixels.to_bytes(size[0] * size[1]), _mixtures(frame.palette))
