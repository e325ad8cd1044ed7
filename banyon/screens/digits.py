"""Narrow digits, because four of the ROM's would not fit in a grid."""

from functools import cache

from dosgames.ibmpc.canvas import TRANSPARENT, Sprite

SMALL = """\
.##. .#. ###. ###. #..# #### .##. #### .##. .##. ...
#..# ##. ...# ...# #..# #... #... ...# #..# #..# .#.
#..# .#. .##. .##. #### ###. ###. ..#. .##. .### ###
#..# .#. #... ...# ...# ...# #..# .#.. #..# ...# .#.
.##. ### #### ###. ...# ###. .##. .#.. .##. .##. ...
"""
NARROW = """\
.##. .#. .##. ###. #..# #### .##. #### .##. .##.
#..# ##. #..# ...# #..# #... #... ...# #..# #..#
#..# .#. ...# ...# #..# ###. ###. ...# #..# #..#
#..# .#. ..#. .##. #### ...# #..# ..#. .##. .###
#..# .#. .#.. ...# ...# ...# #..# ..#. #..# ...#
#..# .#. #... ...# ...# #..# #..# .#.. #..# ...#
.##. ### #### ###. ...# .##. .##. .#.. .##. .##.
"""
BOLD = """\
.####. .##. .####. #####. ##.##. ###### .####. ###### .####. .####.
##..## ###. ##..## ....## ##.##. ##.... ##.... ....## ##..## ##..##
##..## .##. ....## ....## ##.##. #####. #####. ...##. ##..## ##..##
##..## .##. ..###. .####. ##.##. ....## ##..## ...##. .####. .#####
##..## .##. .##... ....## ###### ....## ##..## ..##.. ##..## ....##
##..## .##. ##.... ....## ...##. ##..## ##..## ..##.. ##..## ....##
.####. #### ###### #####. ...##. .####. .####. ..##.. .####. .####.
"""


@cache
def _rows(font: str) -> list[dict[str, str]]:
    return [dict(zip("0123456789+", row.split(), strict=False)) for row in font.splitlines()]


def rows(text: str, font: str) -> list[str]:
    """The text's pixels: "#" for ink and "." for none."""
    return [".".join(row[character] for character in text) for row in _rows(font)]


def sprite(lines: list[str], ink: int, paper: int = TRANSPARENT) -> Sprite:
    """In the lines "#" is ink, "." is paper and " " is left as it is."""
    colours = bytes.maketrans(b"#. ", bytes([ink, paper, TRANSPARENT]))
    return Sprite.from_rows([line.encode().translate(colours) for line in lines])
