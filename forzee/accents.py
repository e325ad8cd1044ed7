"""This module adds the rest of code page 437 to a stroked font, so that every name can be read."""

import unicodedata

from formats.forzee.stroke_font import Font, Glyph

# Strokes from the point above the middle of a letter.
_MARKS = {
    "\N{COMBINING ACUTE ACCENT}": (((0, 0), (1, 1)),),
    "\N{COMBINING GRAVE ACCENT}": (((0, 0), (-1, 1)),),
    "\N{COMBINING CIRCUMFLEX ACCENT}": (((-1, 0), (0, 1)), ((0, 1), (1, 0))),
    "\N{COMBINING DIAERESIS}": (((-1, 0), (-1, 0)), ((1, 0), (1, 0))),
    "\N{COMBINING TILDE}": (((-1, 0), (0, 1)), ((0, 1), (1, 0)), ((1, 0), (2, 1))),
    "\N{COMBINING RING ABOVE}": (((0, 0), (0, 1)), ((0, 1), (1, 1)), ((1, 1), (1, 0))),
}
_CEDILLA = ((2, 0), (1, -2))
_STAND_INS = {"ß": "ss", "æ": "ae", "Æ": "AE"}
_SMALL_HEIGHT = 4


def _side_by_side(glyphs: list[Glyph]) -> Glyph:
    lines, pen = [], 0
    for glyph in glyphs:
        lines += [((x1 + pen, y1), (x2 + pen, y2)) for (x1, y1), (x2, y2) in glyph.lines]
        pen += glyph.width
    return Glyph(pen, tuple(lines))


def _composed(font: Font, character: str) -> Glyph:
    """Make a glyph from a plain letter and an accent, or else from letters that stand in."""
    parts = unicodedata.normalize("NFD", character)
    letter, accent = parts[0], parts[1:]
    if letter not in font:
        return _side_by_side([font[other] for other in _STAND_INS.get(character, "?")])
    width, lines = font[letter]
    if accent not in _MARKS:
        return Glyph(width, (*lines, _CEDILLA))
    if letter == "i":  # the accent takes the place of the dot
        lines = tuple(line for line in lines if min(y for _, y in line) <= _SMALL_HEIGHT)
    x, y = (
        (width - 2) // 2,
        max(y for line in lines for _, y in line) + (2 if letter.islower() else 1),
    )
    mark = (((x + x1, y + y1), (x + x2, y + y2)) for (x1, y1), (x2, y2) in _MARKS[accent])
    return Glyph(width, (*lines, *mark))


def with_accents(font: Font) -> Font:
    return font | {c: _composed(font, c) for c in bytes(range(128, 256)).decode("cp437")}
