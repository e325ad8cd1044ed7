"""These fonts have small letters and narrow digits, for where the ROM's would not fit."""

from functools import cache, lru_cache

from dosgames.ibmpc.canvas import TRANSPARENT, Canvas, Sprite

# Under each character's name are its rows of pixels. "_" names the space.
SMALL = """\
0    1   2    3    4    5    6    7    8    9    +   %     ?   ,  ►   _
.##. .#. ###. ###. #..# #### .##. #### .##. .##. ... ##..# ##. .. #.. ..
#..# ##. ...# ...# #..# #... #... ...# #..# #..# .#. ##.#. ..# .. ##. ..
#..# .#. .##. .##. #### ###. ###. ..#. .##. .### ### ..#.. .#. .. ### ..
#..# .#. #... ...# ...# ...# #..# .#.. #..# ...# .#. .#.## ... .# ##. ..
.##. ### #### ###. ...# ###. .##. .#.. .##. .##. ... #..## .#. #. #.. ..

-   :
... .
... #
### .
... #
... .

A   B   C   D   E   F   G   H   I   J   K   L   M
.#. ##. .## ##. ### ### .## #.# ### ..# #.# #.. #...#
#.# #.# #.. #.# #.. #.. #.. #.# .#. ..# #.# #.. ##.##
### ##. #.. #.# ##. ##. #.# ### .#. ..# ##. #.. #.#.#
#.# #.# #.. #.# #.. #.. #.# #.# .#. #.# #.# #.. #...#
#.# ##. .## ##. ### #.. .## #.# ### .#. #.# ### #...#

N    O   P   Q   R   S   T   U   V   W     X   Y   Z
#..# ### ##. ### ##. .## ### #.# #.# #...# #.# #.# ###
##.# #.# #.# #.# #.# #.. .#. #.# #.# #...# #.# #.# ..#
#.## #.# ##. #.# ##. .#. .#. #.# #.# #.#.# .#. .#. .#.
#..# #.# #.. ### #.# ..# .#. #.# #.# ##.## #.# .#. #..
#..# ### #.. ..# #.# ##. .#. ### .#. #...# #.# .#. ###
"""
NARROW = """\
0    1   2    3    4    5    6    7    8    9
.##. .#. .##. ###. #..# #### .##. #### .##. .##.
#..# ##. #..# ...# #..# #... #... ...# #..# #..#
#..# .#. ...# ...# #..# ###. ###. ...# #..# #..#
#..# .#. ..#. .##. #### ...# #..# ..#. .##. .###
#..# .#. .#.. ...# ...# ...# #..# ..#. #..# ...#
#..# .#. #... ...# ...# #..# #..# .#.. #..# ...#
.##. ### #### ###. ...# .##. .##. .#.. .##. .##.
"""
BOLD = """\
0      1    2      3      4      5      6      7      8      9
.####. .##. .####. #####. ##.##. ###### .####. ###### .####. .####.
##..## ###. ##..## ....## ##.##. ##.... ##.... ....## ##..## ##..##
##..## .##. ....## ....## ##.##. #####. #####. ...##. ##..## ##..##
##..## .##. ..###. .####. ##.##. ....## ##..## ...##. .####. .#####
##..## .##. .##... ....## ###### ....## ##..## ..##.. ##..## ....##
##..## .##. ##.... ....## ...##. ##..## ##..## ..##.. ##..## ....##
.####. #### ###### #####. ...##. .####. .####. ..##.. .####. .####.
"""


@cache
def _glyphs(font: str) -> dict[str, list[str]]:
    blocks = ([line.split() for line in block.splitlines()] for block in font.split("\n\n"))
    return {name: pixels for block in blocks for name, *pixels in zip(*block, strict=True)}


def rows(text: str, font: str) -> list[str]:
    """Give the text's rows of pixels, with "#" for ink and "." for none."""
    glyphs = (_glyphs(font)[character] for character in text.replace(" ", "_"))
    return [".".join(row) for row in zip(*glyphs, strict=True)]


def sprite(lines: list[str], ink: int, paper: int = TRANSPARENT) -> Sprite:
    """Make a sprite from rows in which "#" is ink, "." is paper and " " is transparent."""
    colours = bytes.maketrans(b"#. ", bytes([ink, paper, TRANSPARENT]))
    return Sprite.from_rows([line.encode().translate(colours) for line in lines])


@lru_cache(maxsize=256)
def _small(text: str, ink: int) -> Sprite:
    return sprite(rows(text, SMALL), ink)


def width(text: str) -> int:
    return _small(text, 0).width


def write(canvas: Canvas, x: int, y: int, text: str, colour: int) -> None:
    """Write text in the small font, over what is there."""
    canvas.put(_small(text, colour), x, y)
