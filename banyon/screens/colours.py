"""These are the four colour numbers and their palettes. An army's value is its colour."""

from dosgames.ibmpc.video import Palette
from formats.banyon import PALETTE

BLACK, BLUE, RED, WHITE = range(4)
PALETTES = {
    "cga": (0x000000, 0x55FFFF, 0xFF5555, 0xFFFFFF),  # the only one of CGA's with blue, red, white
    "blue": PALETTE,
}


def ink_on(paper: int, palette: Palette) -> int:
    """Choose the colour for writing on this one. Only the deep blue is too dark for black."""
    return WHITE if paper == BLUE and palette == PALETTE else BLACK
