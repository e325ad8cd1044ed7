"""The character shapes of the CGA (8x8), EGA (8x14) and VGA (8x16) video ROMs."""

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


@cache
def _sheet(height: int) -> bytes:
    return (Path(__file__).parent / "fonts" / f"8x{height}.bin").read_bytes()


@cache
def glyph(character: str, height: int, ink: int, paper: int) -> tuple[bytes, ...]:
    """A character's rows of pixels; one that the ROM lacks shows as a question mark."""
    start = _CODES.get(character, ord("?")) * height
    colours = bytes.maketrans(b"10", bytes([ink, paper]))
    return tuple(
        f"{row:08b}".encode().translate(colours) for row in _sheet(height)[start : start + height]
    )
