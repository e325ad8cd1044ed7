"""This module reads and writes BANYON.SCR and ATLANTIS.SCR: a line of counts for each level, 1
to 7 and "?".
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar

import construct as cs

from formats.banyon import basic
from formats.banyon.basic import Number, all_checked, listed, reprint
from formats.format import Format, FormatError, build_with, parse_with

_LEVELS = 8
_BANYON_COLUMNS, _ATLANTIS_COLUMNS = 3, 2


def _columns(this: Any) -> int:
    if this.numbers not in (_LEVELS * _BANYON_COLUMNS, _LEVELS * _ATLANTIS_COLUMNS):
        raise FormatError(f"it has {this.numbers} numbers, not 8 lines of 3 or of 2")
    return int(this.numbers) // _LEVELS


_SCHEMA = cs.Struct(
    "byte_order_mark" / basic.ByteOrderMark,
    "numbers" / basic.NumbersAhead,
    "rows" / cs.Array(_LEVELS, cs.Array(_columns, Number)),
    "last_line_end" / basic.Separator,
    "padding" / basic.Padding,
)


@dataclass(frozen=True)
class Scoreboard:
    """A row has Banyon's three counts (inferred: wins of each army) or Atlantis's won and lost.

    A new one is built in that game's own form. A count out of range raises FormatError.
    """

    HIGHEST: ClassVar[int] = 9_999_999  # beyond it, BASIC prints an exponent

    rows: Sequence[Sequence[int]] = ((0,) * _BANYON_COLUMNS,) * _LEVELS
    _form: Any = field(default=None, repr=False, compare=False, kw_only=True)

    def __post_init__(self) -> None:
        given = enumerate(listed("rows", self.rows))
        rows = tuple(all_checked(f"rows[{i}]", row, 0, self.HIGHEST) for i, row in given)
        if len(rows) != _LEVELS:
            raise FormatError(f"rows has {len(rows)} levels, and must have {_LEVELS}")
        if len(rows[0]) not in (_BANYON_COLUMNS, _ATLANTIS_COLUMNS):
            raise FormatError(f"rows[0] has {len(rows[0])} counts, and must have 3 or 2")
        for i, row in enumerate(rows):
            if len(row) != len(rows[0]):
                raise FormatError(f"rows[{i}] has {len(row)} counts, unlike rows[0]")
        object.__setattr__(self, "rows", rows)

    @property
    def is_atlantis(self) -> bool:
        return len(self.rows[0]) == _ATLANTIS_COLUMNS

    def edited(self, **fields: Any) -> "Scoreboard":
        """Return a copy with other `rows`, and all other bytes kept."""
        return replace(self, **fields)


def _parse(data: bytes) -> Scoreboard:
    file = parse_with(_SCHEMA, data)
    for level, (first, *others) in enumerate(file.rows):
        if (level and not first.starts_line) or any(other.starts_line for other in others):
            raise FormatError("its numbers are not 8 lines of 3 or of 2")
    basic.check_ending(file.rows[1][0].separator, file.last_line_end)
    return Scoreboard([[count.value for count in row] for row in file.rows], _form=file)


def _build(board: Scoreboard) -> bytes:
    form = board._form or {
        "byte_order_mark": b"",
        "rows": [[basic.FIRST], *[[basic.ON_NEW_LINE]] * (_LEVELS - 1)],
        "last_line_end": basic.LAST_LINE_END,
        "padding": b"",
    }
    lines, columns = form["rows"], len(board.rows[0])
    if len(lines[0]) != columns:
        rest = [basic.IN_NEXT_ZONE] if board.is_atlantis else [basic.AFTER_COMMA] * 2
        lines = [[line[0], *rest] for line in lines]
    rows = list(map(reprint, lines, board.rows))
    return build_with(_SCHEMA, {**form, "numbers": _LEVELS * columns, "rows": rows})


SCOREBOARD = Format(
    "banyon-scoreboard", "Banyon Wars scoreboard", "BANYON.SCR", "verified", _parse, _build
)
