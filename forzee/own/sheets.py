"""This module reads our pictures, font and tunes from the text files beside it."""

import re
from functools import cache
from itertools import pairwise
from pathlib import Path

from formats.forzee.stroke_font import Font, Glyph
from forzee.resources import pictures
from forzee.rules.cards import DECK, Suit

_FOLDER = Path(__file__).parent
_COLOURS = bytes.maketrans(b"0123456789abcdef.-", bytes([*range(16), 8, 15]))
# The inverted pictures are not stored: each is its upright one, turned round.
_UPRIGHT = {
    **{pictures.index(card, True): pictures.index(card, False) for card in DECK},
    **{
        role(suit, True): role(suit, False)
        for role in (pictures.small_suit, pictures.pip)
        for suit in Suit
        if suit is not Suit.DIAMONDS
    },
}


def _uncommented(path: Path) -> str:
    return re.sub(r";.*", "", path.read_text("ascii"))


@cache
def _grids() -> dict[int, str]:
    text = "\n".join(map(_uncommented, (_FOLDER / "pictures").glob("*.txt")))
    parts = re.split(r"\[(\d+)\].*", text)
    return dict(zip(map(int, parts[1::2]), parts[2::2], strict=True))


def picture(number: int) -> list[bytes]:
    if number in _UPRIGHT:
        return [row[::-1] for row in reversed(picture(_UPRIGHT[number]))]
    return [row.encode().translate(_COLOURS) for row in _grids()[number].split()]


def _glyph(width: str, strokes: list[str]) -> Glyph:
    lines = []
    for stroke in strokes:
        points = [(int(x), int(y)) for x, y in (point.split(",") for point in stroke.split(">"))]
        lines += list(pairwise(points)) or [(points[0], points[0])]
    return Glyph(int(width), tuple(lines))


def font() -> Font:
    rows = filter(None, map(str.split, _uncommented(_FOLDER / "font.txt").splitlines()))
    return {chr(int(code)): _glyph(width, strokes) for code, width, *strokes in rows}


def tunes() -> dict[str, str]:
    return dict(re.findall(r"(\w+) *= *(.+)", _uncommented(_FOLDER / "tunes.txt")))
