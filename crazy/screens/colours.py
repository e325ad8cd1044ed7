"""This module holds the sixteen colours, as a program could set them in a VGA's palette."""

from dosgames.ibmpc.text import Style

PALETTE = (
    *(0x000000, 0x101868, 0x0A6B35, 0x00AAAA, 0xD01020, 0x5A1878, 0x8A4A14, 0xB8B8C0),
    *(0x064422, 0x2858D8, 0x70F090, 0x80E8FF, 0xF0A810, 0xFFD0A8, 0xFFFF55, 0xFFFFFF),
)
BLACK, NAVY, FELT, TEAL, RED, PURPLE, BROWN, GREY = range(8)
SHADE, BLUE, MINT, SKY, GOLD, SKIN, YELLOW, WHITE = range(8, 16)

TEXT = Style(WHITE, NAVY)
QUIET = Style(SKY, NAVY)
HEADING = Style(YELLOW, NAVY)
FRAME = Style(GOLD, NAVY)
BAR = Style(BLACK, TEAL)
ON_FELT = Style(WHITE, FELT)
