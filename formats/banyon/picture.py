"""This module reads and writes BANYON.001 and .002, as inferred from their size: BASIC's BSAVE
of the four-colour CGA screen.
"""

from dataclasses import dataclass, field
from typing import Any, ClassVar

import construct as cs

from formats.fields import END_OF_FILE, TransferPadding
from formats.format import Format, FormatError, build_with, parse_with

# The file holds no palette. These are the armies' colours as the manual names them.
PALETTE = (0x000000, 0x5555FF, 0xFF5555, 0xFFFFFF)

_WIDTH, _HEIGHT = 320, 200
_SCREEN = 0x4000
_SHOWN = _SCREEN - 192  # up to the last pixel
_SHIFTS = (6, 4, 2, 0)
_PIXEL_AT = [bytes(byte >> shift & 3 for byte in range(256)) for shift in _SHIFTS]


class _Pixels(cs.Adapter):  # type: ignore[type-arg]
    """Pixels are four to a byte, leftmost in the high bits. BitsInteger is 100 times as slow."""

    def _decode(self, obj: bytes, context: Any, path: str) -> bytes:
        pixels = bytearray(4 * len(obj))
        for place, table in enumerate(_PIXEL_AT):
            pixels[place::4] = obj.translate(table)
        return bytes(pixels)

    def _encode(self, obj: bytes, context: Any, path: str) -> bytes:
        places = (int.from_bytes(obj[place::4]) << shift for place, shift in enumerate(_SHIFTS))
        return sum(places).to_bytes(len(obj) // 4)


def _demand(condition: Any, cause: str) -> "cs.Construct[Any, Any]":
    def check(this: Any) -> None:
        if not condition(this):
            raise FormatError(cause)

    return cs.Computed(check)


_Rows = cs.Array(_HEIGHT // 2, _Pixels(cs.Bytes(_WIDTH // 4)))
_EndOfFile = cs.Select(cs.OneOf(cs.Bytes(1), [END_OF_FILE]), cs.Bytes(0))
_SCHEMA = cs.Struct(
    "mark" / cs.Default(cs.Int8ul, 0xFD),
    _demand(cs.this.mark == 0xFD, "it is not a BSAVE file"),
    "segment" / cs.Default(cs.Int16ul, 0xB800),
    "offset" / cs.Default(cs.Int16ul, 0),
    _demand((cs.this.segment == 0xB800) & (cs.this.offset == 0), "it is not of the CGA screen"),
    "length" / cs.Default(cs.Int16ul, _SCREEN),
    # One byte more than the screen, and no ^Z, would give the same size of file.
    _demand(lambda this: _SHOWN <= this.length <= _SCREEN + 1, "it is not one whole screen"),
    "even_rows" / _Rows,
    "between" / cs.Default(cs.Bytes(192), bytes(192)),
    "odd_rows" / _Rows,
    "behind" / cs.Default(cs.Bytes(cs.this.length - _SHOWN), bytes(192)),
    "end_of_file" / cs.Default(_EndOfFile, END_OF_FILE),
    "padding" / cs.Default(TransferPadding, b""),
)


@dataclass(frozen=True)
class Picture:
    WIDTH: ClassVar[int] = _WIDTH
    HEIGHT: ClassVar[int] = _HEIGHT

    pixels: bytes = field(repr=False)  # a colour number, 0 to 3, for each; row by row
    _form: Any = field(default=None, repr=False, compare=False, kw_only=True)

    def __post_init__(self) -> None:
        if not isinstance(self.pixels, bytes) or len(self.pixels) != _WIDTH * _HEIGHT:
            raise FormatError(f"pixels is not {_WIDTH} x {_HEIGHT} bytes")
        if wrong := self.pixels.lstrip(b"\0\1\2\3"):
            at = len(self.pixels) - len(wrong)
            raise FormatError(f"pixels[{at}] is {wrong[0]}, and must be from 0 to 3")

    def rows(self) -> list[bytes]:
        return [self.pixels[at : at + _WIDTH] for at in range(0, _WIDTH * _HEIGHT, _WIDTH)]


def _parse(data: bytes) -> Picture:
    file = parse_with(_SCHEMA, data)
    pairs = zip(file.even_rows, file.odd_rows, strict=True)
    return Picture(b"".join(even + odd for even, odd in pairs), _form=file)


def _build(picture: Picture) -> bytes:
    rows = picture.rows()
    banks = {"even_rows": rows[0::2], "odd_rows": rows[1::2]}
    return build_with(_SCHEMA, {**(picture._form or {}), **banks})


PICTURE = Format("banyon-picture", "CGA picture", "BANYON.001", "inferred", _parse, _build)
