"""This module reads and writes FORZEE.DAT: 135 pictures in the form of Borland's GetImage for
the EGA.
"""

from dataclasses import dataclass

from construct import Array, Bytes, Construct, ExprAdapter, Int16ul, this
from construct_typed import DataclassMixin, DataclassStruct, csfield

from formats.fields import Printable, TransferPadding
from formats.format import Format, FormatError, build_with, parse_with

# How many pictures in a row have each width and height.
_RUNS = (
    *((7, 7, 7), (7, 15, 15), (1, 50, 57), (52, 9, 9), (12, 50, 57)),  # the cards' parts
    *((2, 16, 16), (2, 41, 14), (2, 21, 14), (1, 15, 11)),  # cursor, buttons, screw
    *((11, 8, 11), (11, 15, 20), (1, 35, 10), (1, 60, 10)),  # LED digits, captions
    *((2, width, 10) for width in (83, 113, 45, 55, 103, 30, 30)),  # lamps
    *((2, 13, 10), (2, 13, 8), (2, 133, 10), (4, 40, 35), (1, 156, 74)),  # arrows to logo
)
SHAPES = tuple((width, height) for count, width, height in _RUNS for _ in range(count))
SIZE = 45622

_REGISTERS = bytes.fromhex("00 01 08 1c 24 05 26 07 38 39 3a 13 3c 27 3e 3f")
# An EGA register's bits are rgbRGB: a capital adds two thirds of the light, a small letter one.
PALETTE = tuple(
    int.from_bytes(
        170 * (register >> bit & 1) + 85 * (register >> bit + 3 & 1) for bit in (2, 1, 0)
    )
    for register in _REGISTERS
)

_PLANES = 4
_BITS_TO_BYTES = bytes.maketrans(b"01", b"\0\1")
_Extent: "Construct[int, int]" = ExprAdapter(
    Int16ul, decoder=lambda n, _: n + 1, encoder=lambda n, _: n - 1
)


@dataclass(frozen=True)
class Picture(Printable, DataclassMixin):
    width: int = csfield(_Extent)
    height: int = csfield(_Extent)
    planes: bytes = csfield(Bytes((this.width + 7) // 8 * _PLANES * this.height))
    filler: bytes = csfield(Bytes(2))

    def rows(self) -> list[bytes]:
        """Return each pixel's colour. A stored row is four planes, the highest bit's first."""
        count = 8 * len(self.planes)
        bits = f"{int.from_bytes(self.planes):0{count}b}".encode().translate(_BITS_TO_BYTES)
        stride = count // (_PLANES * self.height)
        planes = [int.from_bytes(bits[at : at + self.width]) for at in range(0, count, stride)]
        return [
            (a << 3 | b << 2 | c << 1 | d).to_bytes(self.width)
            for a, b, c, d in zip(*[iter(planes)] * _PLANES, strict=True)
        ]


@dataclass(frozen=True)
class Art(Printable, DataclassMixin):
    pictures: list[Picture] = csfield(Array(len(SHAPES), DataclassStruct(Picture)))
    transfer_padding: bytes = csfield(TransferPadding)


SCHEMA = DataclassStruct(Art)


def _check_shapes(art: Art) -> None:
    for number, (picture, shape) in enumerate(zip(art.pictures, SHAPES, strict=True)):
        if (picture.width, picture.height) != shape:
            raise FormatError(f"picture {number} is not {shape[0]} x {shape[1]}, as FORZEE's is")


def _parse(data: bytes) -> Art:
    if len(data) < SIZE:
        raise FormatError(f"it has {len(data):,} bytes, and FORZEE's pictures have {SIZE:,}")
    try:
        art = parse_with(SCHEMA, data)
    except FormatError as error:
        raise FormatError(f"it does not hold FORZEE's {len(SHAPES)} pictures: {error}") from error
    _check_shapes(art)
    return art


def _build(art: Art) -> bytes:
    data = build_with(SCHEMA, art)
    _check_shapes(art)
    return data


ART = Format("forzee-art", "FORZEE pictures", "FORZEE.DAT", "verified", _parse, _build)
