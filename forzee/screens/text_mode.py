"""This module draws the two text-mode screens: the boss's directory listing and the exit notice."""

from dosgames.ibmpc.text import EGA_FONT, ROWS, Style, TextScreen
from dosgames.ibmpc.video import Colour
from forzee.resources.words import Words

_LIT = Style(Colour.WHITE, Colour.LIGHT_GREY)
_SHADED = Style(Colour.BLACK, Colour.LIGHT_GREY)


def boss_screen(words: Words) -> TextScreen:
    """Return the directory listing, with the cursor where the first prompt goes."""
    screen = TextScreen(EGA_FONT)
    command, volume, directory = words.boss_head
    for row, line in enumerate([command, "", volume, directory, "", *words.boss_listing], 3):
        screen.write(0, row, line)
    screen.cursor = (0, ROWS - 1)
    return screen


def exit_screen(words: Words) -> TextScreen:
    screen = TextScreen(EGA_FONT)
    screen.write(8, 2, words.exit_top, _LIT)
    for row, line in enumerate(words.exit_rows, 3):
        screen.write(8, row, "└" if row == 20 else "│", _LIT)
        screen.write(9, row, line, _SHADED)
    screen.cursor = (0, 23)
    return screen
