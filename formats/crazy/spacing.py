"""This module describes the spaces in a text layout: which columns a program kept when it wrote
its lines.
"""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from formats.crazy.entry import BEST_SCORE, NAME_LENGTH

_ZONE = 14  # a comma in BASIC's PRINT moves to the next multiple of this column
_NARROW = 2  # more spaces than this are there to fill a column
_FULL = {"name": NAME_LENGTH, "score": len(str(BEST_SCORE))}


class Piece(NamedTuple):
    """A piece is a field or a mark, with the spaces before it."""

    kind: str
    spaces: int
    text: str


Row = Sequence[Piece]


def _column(row: Row, index: int) -> int:
    """Return the column at which the spaces before a piece begin."""
    place = 0
    for kind, spaces, text in row[:index]:
        place = 0 if kind == "\n" else place + spaces + len(text)
    return place


class Gap(NamedTuple):
    """The spaces before a piece bring themselves, and the texts that they pad, to a width."""

    width: int = 0
    pads_previous: bool = False
    pads_next: bool = False
    sign: bool = False  # BASIC prints a space in place of a plus
    zone: bool = False

    def spaces(self, row: Row, index: int) -> int:
        kind, _, text = row[index]
        if self.zone:
            start = _column(row, index)
            follows_score = index > 0 and row[index - 1].kind == "score"
            end = start + 1 if follows_score else start
            sign_space = 1 if kind == "score" and text[0] != "-" else 0
            return end - end % _ZONE + _ZONE - start + sign_space
        spaces = self.width
        if self.pads_previous:
            spaces -= len(row[index - 1].text)
        if self.pads_next:
            spaces -= len(text)
        if self.sign and text[0] == "-":
            spaces -= 1
        return spaces


def _has_room(gap: Gap, row: Row, index: int) -> bool:
    """Return whether the longest name and the best score would stay within the gap's width."""
    full = [piece._replace(text="9" * _FULL.get(piece.kind, 1)) for piece in row]
    return gap.spaces(full, index) >= 0


def _gap(rows: Sequence[Row], index: int, sides: dict[str, str], narrow: bool) -> Gap | None:
    """Return the gap before a piece, given the side at which name and score are aligned."""
    first = rows[0]
    kind = first[index].kind
    left, right = sides.get(first[index - 1].kind) == "left", sides.get(kind) == "right"
    sign = sides.get(kind) == "sign"
    gap = Gap(0, left, right, sign)
    gap = gap._replace(width=first[index].spaces - gap.spaces(first, index))
    spaces = [row[index].spaces for row in rows]

    def fits(gap: Gap) -> bool:
        return spaces == [gap.spaces(row, index) for row in rows]

    roomy = _has_room(gap, first, index)
    holds_name = left and first[index - 1].kind == "name" and roomy and fits(gap)
    from_zone = index > 0 and (_column(first, index) - len(first[index - 1].text)) % _ZONE <= 1
    may_be_zone = max(spaces) > _NARROW and (from_zone or not fits(gap))
    if may_be_zone and not holds_name and fits(Gap(zone=True)):
        return Gap(zone=True)
    # A column that is too narrow is believed only if texts of several lengths are padded to it.
    padded = [at for at, pads in ((index - 1, left), (index, right)) if pads]
    is_shown = narrow and all(len({len(row[at].text) for row in rows}) > 1 for at in padded)
    return gap if fits(gap) and (roomy or is_shown) else None


def _likely_sides(rows: Sequence[Row], name_side: str) -> list[str]:
    """Ten scores of one length show their alignment only by the spaces around them."""
    index = [piece.kind for piece in rows[0]].index("score")
    if len({len(row[index].text) for row in rows}) > 1:
        return ["none", "sign", "right", "left"]
    before, after = rows[0][index].spaces, rows[0][index + 1].spaces
    follows_name = rows[0][index - 1].kind == "name" and name_side == "left"
    precedes_name = rows[0][index + 1].kind == "name" and name_side == "right"
    plain = (before <= _NARROW or follows_name) and (after <= _NARROW or precedes_name)
    likely = {"right": before > 1, "left": after > 1, "none": plain}
    return [side for side, is_likely in likely.items() if is_likely]


def spacings(rows: Sequence[Row]) -> list[tuple[Gap, ...]]:
    """Return the rules that give all these spaces, likeliest first, or none if irregular."""
    found: list[tuple[Gap, ...]] = []
    dotted = any(p.kind == "name" and p.text.endswith("..") for row in rows for p in row)
    rank_side = "right" if rows[0][0].spaces > rows[-1][0].spaces else "none"
    name_sides = ("left", "none", "right") if dotted else ("left", "right", "none")
    for narrow, name_side in product((False, True), name_sides):
        for score_side in _likely_sides(rows, name_side):
            sides = {"name": name_side, "score": score_side, "rank": rank_side}
            gaps = [_gap(rows, index, sides, narrow) for index in range(len(rows[0]))]
            if None not in gaps:
                found.append(tuple(gap for gap in gaps if gap is not None))
        if found:
            break
    return list(dict.fromkeys(found))
