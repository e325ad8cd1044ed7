"""Ten fixed records, as Pascal's typed files and BASIC's random files have them."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import construct as cs

from formats.crazy.entry import (
    NAME_LENGTH,
    PLACES,
    SCORE,
    Entry,
    blame,
    check_entries,
)
from formats.crazy.layout import Filling, Reading
from formats.fields import Real48, TransferPadding
from formats.format import FormatError, build_with, parse_with

COUNTED, PADDED = "counted", "padded"
_CONTROL = re.compile(r"[\x00-\x1f]")


def _from_microsoft(bits: int, context: Any) -> float:
    exponent, negative, fraction = bits >> 24, bits >> 23 & 1, bits & 0x7FFFFF
    value = math.ldexp(0x800000 | fraction, exponent - 152) if exponent else 0.0
    return -value if negative else value


def _to_microsoft(value: float, context: Any) -> int:
    half, exponent = math.frexp(abs(value))
    fraction = int(half * 0x1000000) & 0x7FFFFF
    return (exponent + 128) << 24 | (value < 0) << 23 | fraction if value else 0


NUMBERS: dict[str, "cs.Construct[Any, Any]"] = {
    "32-bit integer": cs.Int32sl,
    "16-bit integer": cs.Int16sl,
    "6-byte real": Real48,
    "4-byte float": cs.Float32l,
    "4-byte MKS$ float": cs.ExprAdapter(cs.Int32ul, _from_microsoft, _to_microsoft),
    "8-byte float": cs.Float64l,
}
_TEXT = cs.GreedyString("cp437")
FORMS = {COUNTED: cs.Prefixed(cs.Byte, _TEXT), PADDED: _TEXT, **NUMBERS}


class Padding(NamedTuple):
    """How a value is set in its string."""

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


def find_padding(field: str, texts: Sequence[str], counted: bool) -> Padding | None:
    """The padding that gives all ten texts."""
    filling, width = Filling.of(field, texts), min(map(len, texts))
    indent = min(len(text) - len(text.lstrip(" ")) for text in texts)
    choices = [Padding(filling, width, indent=indent)]
    if field == "score" or any(text.startswith(" ") for text in texts):
        choices.insert(0, Padding(filling, width, right=True))
    if not counted:
        choices.append(Padding(filling, width, blank="\0"))
    elif indent <= 1:  # STR$ leaves a space for the sign
        choices.insert(0, Padding(filling, indent=indent))
    for padding in choices:
        values = [padding.remove(text) for text in texts]
        if [*map(padding.add, values)] == [*texts] and not any(
            value.endswith((" ", "\0")) for value in values
        ):
            return padding
    return Padding(filling) if counted else None


class Column(NamedTuple):
    """A field of the record."""

    field: str
    form: str
    size: int
    padding: Padding = Padding()

    @property
    def room(self) -> int:
        return self.size - (self.form == COUNTED) - self.padding.indent

    def decode(self, stored: str | float) -> str | int:
        if not isinstance(stored, str):
            if stored % 1 != 0:  # true of infinity and NaN too
                raise FormatError(f"{stored} is not a whole number")
            return int(stored)
        text = self.padding.remove(stored)
        return int(text) if self.field == "score" and re.fullmatch(SCORE, text) else text

    def encode(self, value: str | int, old: bytes) -> bytes:
        """Like Pascal, this leaves what lies behind a counted string."""
        if self.form in NUMBERS:
            return build_with(FORMS[self.form], value)
        if len(str(value)) > self.room:
            raise FormatError(f"{value!r} is longer than the file's {self.room} characters")
        new = build_with(FORMS[self.form], self.padding.add(value))
        return new + old[len(new) :]


@dataclass(frozen=True)
class Records:
    columns: tuple[Column, ...]
    unused: int = 0  # bytes at the end of each record

    @property
    def schema(self) -> "cs.Construct[Any, Any]":
        """Each field is parsed to its value and its bytes, and built from the bytes."""
        fields = (c.field / cs.RawCopy(cs.FixedSized(c.size, FORMS[c.form])) for c in self.columns)
        record = cs.Struct(*fields, "unused" / cs.Bytes(self.unused))
        return cs.Struct("records" / cs.Array(PLACES, record), "padding" / TransferPadding)

    @property
    def description(self) -> str:
        fields = [
            f"{c.field} ({c.form if c.form in NUMBERS else f'{c.form} string of {c.room}'})"
            for c in self.columns
        ]
        size = sum(column.size for column in self.columns) + self.unused
        return f"ten records of {size} bytes: {', '.join(fields)}"

    def read(self, data: bytes) -> tuple[Entry, ...]:
        return self.entries(parse_with(self.schema, data).records)

    def entries(self, records: Sequence[Any]) -> tuple[Entry, ...]:
        values: list[dict[str, Any]] = [
            {c.field: c.decode(record[c.field].value) for c in self.columns} for record in records
        ]
        return tuple(Entry(**fields) for fields in values)

    def write(self, data: bytes, entries: Sequence[Entry]) -> bytes:
        schema = self.schema
        file = parse_with(schema, data)
        for place, (record, entry) in enumerate(zip(file.records, entries, strict=True)):
            for column in self.columns:
                stored, value = record[column.field], getattr(entry, column.field)
                if column.decode(stored.value) != value:
                    with blame(place, column.field):
                        stored.data = column.encode(value, stored.data)
        return build_with(schema, file)


DEFAULT = Records(
    (
        Column("name", COUNTED, 1 + NAME_LENGTH),
        Column("score", "32-bit integer", 4),
        Column("date", COUNTED, 1 + 10),
        Column("time", COUNTED, 1 + 6),
    )
)
BLANK = bytes(PLACES * sum(column.size for column in DEFAULT.columns))


def are_names(names: Sequence[str], counted: bool) -> bool:
    """A few may be blank, and where a count vouches for them, hold control codes."""
    clean = [name for name in names if not _CONTROL.search(name)]
    return sum(map(bool, clean)) > PLACES // 2 and (counted or len(clean) == PLACES)


def read_default(data: bytes) -> Reading:
    """Raises FormatError unless the file fits the record that new files get."""
    records = parse_with(DEFAULT.schema, data).records
    names = [record.name.value for record in records]
    name, *others = DEFAULT.columns
    layout = Records(
        (name._replace(padding=find_padding("name", names, True) or Padding()), *others)
    )
    entries = layout.entries(records)
    check_entries(entries)
    if not are_names([entry.name for entry in entries], counted=True):
        raise FormatError("most of its names are blank or hold control codes")
    return Reading(layout, entries)
