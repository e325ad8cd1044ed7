"""This module reads and writes ten fixed records, as Pascal's typed files and BASIC's random
files have them.
"""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import construct as cs
import msgspec

from formats.crazy.entry import NAME_LENGTH, PLACES, SCORE, Entry, blame
from formats.crazy.filling import Filling
from formats.fields import Real48, TransferPadding
from formats.format import FormatError, build_with

COUNTED, PADDED = "counted", "padded"


def _real(real: "cs.Construct[Any, Any]", exponent_at: int) -> "cs.Construct[Any, Any]":
    """With an exponent of 0 a real is zero, and its other bytes are leftovers to keep."""
    zero = cs.ExprValidator(cs.Bytes(real.sizeof()), lambda raw, _: raw[exponent_at] == 0)
    return cs.FixedSized(real.sizeof(), cs.Select(zero, real))


# BASIC's MKS$ is Pascal's real with the exponent last, and without the two lowest bytes.
_Mks = cs.Transformed(Real48, lambda b: b[3:] + bytes(2) + b[:3], 4, lambda b: b[3:] + b[:1], 4)
NUMBERS: dict[str, "cs.Construct[Any, Any]"] = {
    "32-bit integer": cs.Int32sl,
    "16-bit integer": cs.Int16sl,
    "6-byte real": _real(Real48, 0),
    "4-byte float": cs.Float32l,
    "4-byte MKS$ float": _real(_Mks, 3),
    "8-byte float": cs.Float64l,
}
_TEXT = cs.GreedyString("cp437")
FORMS = {COUNTED: cs.Prefixed(cs.Byte, _TEXT), PADDED: _TEXT, **NUMBERS}


class Padding(NamedTuple):
    """A padding says how a value is set in its string."""

    filling: Filling = Filling()
    width: int = 0
    right: bool = False
    indent: int = 0
    blank: str = " "

    def add(self, value: str | int) -> str:
        text = " " * self.indent + self.filling.add(value)
        return text.rjust(self.width) if self.right else text.ljust(self.width, self.blank)

    def remove(self, text: str) -> str:
        text = text.lstrip(" ") if self.right else text[self.indent :]
        return self.filling.remove(text.rstrip(self.blank))


class Column(NamedTuple):
    """A column is one field of the record."""

    field: str
    form: str
    size: int
    padding: Padding = Padding()

    @property
    def room(self) -> int:
        return self.size - (1 if self.form == COUNTED else 0) - self.padding.indent

    @property
    def schema(self) -> "cs.Construct[Any, Any]":
        cell = cs.Struct("stored" / FORMS[self.form], "leftover" / cs.GreedyBytes)
        return self.field / cs.FixedSized(self.size, cell)

    def decode(self, stored: str | float | bytes) -> str | int:
        if isinstance(stored, str):
            text = self.padding.remove(stored)
            return int(text) if self.field == "score" and re.fullmatch(SCORE, text) else text
        number = 0 if isinstance(stored, bytes) else stored
        if number % 1 != 0:  # true of infinity and NaN too
            raise FormatError(f"{number} is not a whole number")
        return int(number)

    def holding(self, value: str | int, cell: Any) -> Any:
        """Return the cell with this value. As in Pascal, what is behind a counted string stays."""
        if self.decode(cell["stored"]) == value:
            return cell
        if self.form in NUMBERS:
            return {"stored": value, "leftover": b""}
        if len(str(value)) > self.room:
            raise FormatError(f"{value!r} is longer than the file's {self.room} characters")
        stored = self.padding.add(value)
        end = len(build_with(FORMS[self.form], stored))
        return {"stored": stored, "leftover": build_with(self.schema, cell)[end:]}


class Records(msgspec.Struct, frozen=True, tag=True):
    columns: tuple[Column, ...]
    unused: int = 0  # bytes at the end of each record

    @property
    def schema(self) -> "cs.Construct[Any, Any]":
        record = cs.Struct(*(c.schema for c in self.columns), "unused" / cs.Bytes(self.unused))
        return cs.Struct("records" / cs.Array(PLACES, record), "padding" / TransferPadding)

    @property
    def description(self) -> str:
        fields = [
            f"{c.field} ({c.form if c.form in NUMBERS else f'{c.form} string of {c.room}'})"
            for c in self.columns
        ]
        size = sum(column.size for column in self.columns) + self.unused
        return f"ten records of {size} bytes: {', '.join(fields)}"

    def entries(self, file: Any) -> tuple[Entry, ...]:
        values: list[dict[str, Any]] = [
            {c.field: c.decode(record[c.field].stored) for c in self.columns}
            for record in file.records
        ]
        return tuple(Entry(**fields) for fields in values)

    def build(self, file: Any, entries: Sequence[Entry]) -> bytes:
        records = [dict(record) for record in file.records]
        for place, (record, entry) in enumerate(zip(records, entries, strict=True)):
            for column in self.columns:
                with blame(place, name := column.field):
                    record[name] = column.holding(getattr(entry, name), record[name])
        return build_with(self.schema, {"records": records, "padding": file.padding})


DEFAULT = Records(
    (
        Column("name", COUNTED, 1 + NAME_LENGTH),
        Column("score", "32-bit integer", 4),
        Column("date", COUNTED, 1 + 10),
        Column("time", COUNTED, 1 + 6),
    )
)
SIZE = PLACES * sum(column.size for column in DEFAULT.columns)
