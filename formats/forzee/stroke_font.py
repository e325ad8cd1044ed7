"""This module reads a stroked font in Borland's CHR format, as FORZEE.EXE holds one."""

from typing import Any, NamedTuple

from construct import Array, Bytes, Const, ExprAdapter, Int8ul, Int16ul, Padded, Struct, this

from formats.format import FormatError

Point = tuple[int, int]  # y goes up from the baseline

_COUNT = 96
_STROKES_SIZE = 0x9BE - 0x130


class Glyph(NamedTuple):
    width: int
    lines: tuple[tuple[Point, Point], ...]


Font = dict[str, Glyph]


def _glyph(width: int, strokes: bytes) -> Glyph:
    """A stroke is X then Y, each 7 bits with a flag: none ends, X moves, both draw."""
    lines: list[tuple[Point, Point]] = []
    pen = (0, 0)
    for x, y in zip(strokes[::2], strokes[1::2], strict=False):
        if x < 0x80:
            return Glyph(width, tuple(lines))
        point = ((x & 0x3F) - (x & 0x40), (y & 0x3F) - (y & 0x40))
        if y & 0x80:
            lines.append((pen, point))
        pen = point
    raise FormatError("a character of its font has no end")


def _font(raw: Any, context: Any) -> Font:
    places = enumerate(zip(raw.offsets, raw.widths, strict=True), raw.first[0])
    return {chr(code): _glyph(width, raw.strokes[at:]) for code, (at, width) in places}


StrokeFont = ExprAdapter(
    Struct(
        "banner" / Padded(128, Const(b"PK\x08\x08")),
        Const(b"+"),
        "count" / Const(_COUNT, Int16ul),
        Bytes(1),
        "first" / Const(b" "),
        "metrics" / Bytes(11),
        "offsets" / Array(this.count, Int16ul),
        "widths" / Array(this.count, Int8ul),
        "strokes" / Bytes(_STROKES_SIZE),
    ),
    decoder=_font,
    encoder=lambda font, _: font,
)
