"""This module has the character shapes of the CGA (8x8), EGA (8x14) and VGA (8x16) video ROMs."""

from functools import cache
from pathlib import Path

WIDTH = 8
# Code page 437 as the screen shows it: the control codes have pictures too.
CHARACTERS = (
    "\0☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼"
    + bytes(range(32, 127)).decode("ascii")
    + "⌂"
    + bytes(range(128, 256)).decode("cp437")
)
_CODES = {chr(code): code for code in range(128)} | {c: i for i, c in enumerate(CHARACTERS)}
_PRIVATE_USE = 0xF0000
_defined: list[bytes] = []


@cache
def define(rows: bytes) -> str:
    """Add a shape, as a program could on an EGA or VGA, and return the character that shows it.

    `rows` has a byte for each row.
    """
    _defined.append(rows)
    return chr(_PRIVATE_USE + len(_defined) - 1)


@cache
def _sheet(height: int) -> bytes:
    """Return the font of this height: 256 characters, with a byte for each row."""
    return (Path(__file__).parent / "fonts" / f"8x{height}.bin").read_bytes()


@cache
def glyph(character: str, height: int, ink: int, paper: int) -> tuple[bytes, ...]:
    """Return a character's rows of pixels. One that the ROM lacks shows as a question mark."""
    start, own = _CODES.get(character, ord("?")) * height, ord(character) - _PRIVATE_USE
    rows = _defined[own] if 0 <= own < len(_defined) else _sheet(height)[start : start + height]
    colours = bytes.maketrans(b"10", bytes([ink, paper]))
    return tuple(f"{row:08b}".encode().translate(colours) for row in rows)
