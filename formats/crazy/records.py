"""Ten fixed records: every way to tile a record with the four fields is tried."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import islice, takewhile
from typing import Any, NamedTuple

import construct as cs

from formats.crazy.entry import (
    BEST_SCORE,
    DATE,
    FIELDS,
    NAME_LENGTH,
    PLACES,
    SCORE,
    TIME,
    Entry,
    blame,
    check_entries,
    check_value,
)
from formats.crazy.layout import Filling, Reading
from formats.fields import Real48, TransferPadding, is_transfer_padding
from formats.format import FormatError, build_with, parse_with

_COUNTED, _PADDED = "counted", "padded"
_LONGEST_STRING = 256
_FURTHEST_TEXT = 32  # from the start of its field
_LONGEST_DIGITS = 20
_ROUND_WIDTHS = (35, 40)
_ROOM = {"name": 1, "score": len(str(BEST_SCORE)), "date": 10, "time": 6}
_CHARACTERS = re.compile(rb"[\0 -\xff]*")
_DIGITS = re.compile(rb"[- 0-9]*")
_CONTROL = re.compile(r"[\x00-\x1f]")


def _from_microsoft(bits: int, context: Any) -> float:
    exponent, negative, fraction = bits >> 24, bits >> 23 & 1, bits & 0x7FFFFF
    value = math.ldexp(0x800000 | fraction, exponent - 152) if exponent else 0.0
    return -value if negative else value


def _to_microsoft(value: float, context: Any) -> int:
    half, exponent = math.frexp(abs(value))
    fraction = int(half * 0x1000000) & 0x7FFFFF
    return (exponent + 128) << 24 | (value < 0) << 23 | fraction if value else 0


_NUMBERS: dict[str, "cs.Construct[Any, Any]"] = {
    "32-bit integer": cs.Int32sl,
    "16-bit integer": cs.Int16sl,
    "6-byte real": Real48,
    "4-byte float": cs.Float32l,
    "4-byte MKS$ float": cs.ExprAdapter(cs.Int32ul, _from_microsoft, _to_microsoft),
    "8-byte float": cs.Float64l,
}
_TEXT = cs.GreedyString("cp437")
_FORMS = {_COUNTED: cs.Prefixed(cs.Byte, _TEXT), _PADDED: _TEXT, **_NUMBERS}


class _Padding(NamedTuple):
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


def _padding(field: str, texts: Sequence[str], counted: bool) -> _Padding | None:
    """The padding that gives all ten texts."""
    filling, width = Filling.of(field, texts), min(map(len, texts))
    indent = min(len(text) - len(text.lstrip(" ")) for text in texts)
    choices = [_Padding(filling, width, indent=indent)]
    if field == "score" or any(text.startswith(" ") for text in texts):
        choices.insert(0, _Padding(filling, width, right=True))
    if not counted:
        choices.append(_Padding(filling, width, blank="\0"))
    elif indent <= 1:  # STR$ leaves a space for the sign
        choices.insert(0, _Padding(filling, indent=indent))
    for padding in choices:
        values = [padding.remove(text) for text in texts]
        if [*map(padding.add, values)] == [*texts] and not any(
            value.endswith((" ", "\0")) for value in values
        ):
            return padding
    return _Padding(filling) if counted else None


class _Column(NamedTuple):
    """A field of the record."""

    field: str
    form: str
    size: int
    padding: _Padding = _Padding()

    @property
    def room(self) -> int:
        return self.size - (self.form == _COUNTED) - self.padding.indent

    def decode(self, stored: str | float) -> str | int:
        if not isinstance(stored, str):
            if stored % 1 != 0:  # true of infinity and NaN too
                raise FormatError(f"{stored} is not a whole number")
            return int(stored)
        text = self.padding.remove(stored)
        return int(text) if self.field == "score" and re.fullmatch(SCORE, text) else text

    def encode(self, value: str | int, old: bytes) -> bytes:
        """Like Pascal, this leaves what lies behind a counted string."""
        if self.form in _NUMBERS:
            return build_with(_FORMS[self.form], value)
        if len(str(value)) > self.room:
            raise FormatError(f"{value!r} is longer than the file's {self.room} characters")
        new = build_with(_FORMS[self.form], self.padding.add(value))
        return new + old[len(new) :]


@dataclass(frozen=True)
class Records:
    columns: tuple[_Column, ...]
    unused: int = 0  # bytes at the end of each record

    @property
    def schema(self) -> "cs.Construct[Any, Any]":
        """Each field is parsed to its value and its bytes, and built from the bytes."""
        fields = (c.field / cs.RawCopy(cs.FixedSized(c.size, _FORMS[c.form])) for c in self.columns)
        record = cs.Struct(*fields, "unused" / cs.Bytes(self.unused))
        return cs.Struct("records" / cs.Array(PLACES, record), "padding" / TransferPadding)

    @property
    def description(self) -> str:
        fields = [
            f"{c.field} ({c.form if c.form in _NUMBERS else f'{c.form} string of {c.room}'})"
            for c in self.columns
        ]
        size = sum(column.size for column in self.columns) + self.unused
        return f"ten records of {size} bytes: {', '.join(fields)}"

    def read(self, data: bytes) -> tuple[Entry, ...]:
        records = parse_with(self.schema, data).records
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
        _Column("name", _COUNTED, 1 + NAME_LENGTH),
        _Column("score", "32-bit integer", 4),
        _Column("date", _COUNTED, 1 + 10),
        _Column("time", _COUNTED, 1 + 6),
    )
)
BLANK = bytes(PLACES * sum(column.size for column in DEFAULT.columns))


def _are_names(names: Sequence[str], counted: bool) -> bool:
    """A few may be blank, and where a count vouches for them, hold control codes."""
    clean = [name for name in names if not _CONTROL.search(name)]
    return sum(map(bool, clean)) > PLACES // 2 and (counted or len(clean) == PLACES)


def read_default(data: bytes) -> Reading:
    """Raises FormatError unless the file fits the record that new files get."""
    names = [record.name.value for record in parse_with(DEFAULT.schema, data).records]
    name, *others = DEFAULT.columns
    layout = Records((name._replace(padding=_padding("name", names, True) or _Padding()), *others))
    entries = layout.read(data)
    check_entries(entries)
    if not _are_names([entry.name for entry in entries], counted=True):
        raise FormatError("most of its names are blank or hold control codes")
    return Reading(layout, entries)


class _Tile(NamedTuple):
    column: _Column
    values: Sequence[Any]


def _tile(field: str, form: str, cells: Sequence[bytes]) -> _Tile | None:
    """The column that these ten cells are, if they hold that field in that form."""
    with suppress(FormatError):
        stored = [parse_with(_FORMS[form], cell) for cell in cells]
        padding = _Padding() if form in _NUMBERS else _padding(field, stored, form == _COUNTED)
        if padding is None:
            return None
        column = _Column(field, form, len(cells[0]), padding)
        values: list[Any] = [column.decode(item) for item in stored]
        for value in values:
            check_value(field, value)
        if form in _NUMBERS and not any(values) and len(set(cells)) > 1:
            return None  # a real with no exponent is zero, whatever its other bytes are
        if field != "name" or _are_names(values, form == _COUNTED):
            return _Tile(column, values)
    return None


def _sizes(field: str, form: str, across: Sequence[bytes]) -> range:
    """The sizes worth trying, given the ten bytes at each offset from the field's start."""
    if form in _NUMBERS:
        return range(size := _NUMBERS[form].sizeof(), size + 1)
    start = bytes(column[0] for column in across[form == _COUNTED : _FURTHEST_TEXT])
    if not re.match({"date": DATE, "time": TIME}.get(field, "").encode(), start):
        return range(0)
    if form == _COUNTED:
        # A count that is also a letter or a digit is taken for the start of a padded string.
        count, is_fixed = max(across[0]), len(set(across[0])) == 1
        if 0 < count < ord(" ") or (is_fixed and count in _ROUND_WIDTHS):
            return range(1 + max(count, _ROOM[field]), _LONGEST_STRING + 1)
        return range(0)
    if 0 in across[0] or not b"".join(across[:_FURTHEST_TEXT]).strip(b" "):
        return range(0)
    allowed = _DIGITS if field == "score" else _CHARACTERS
    run = takewhile(allowed.fullmatch, across[: _LONGEST_DIGITS if field == "score" else None])
    return range(_ROOM[field], len(list(run)) + 1)


def _tilings(records: Sequence[bytes]) -> list[tuple[_Tile, ...]]:
    size = len(records[0])
    across = [bytes(column) for column in zip(*records, strict=True)]
    used = max(len(record.rstrip(b"\0 \r\n")) for record in records)

    @cache
    def column(field: str, form: str, start: int, end: int) -> _Tile | None:
        return _tile(field, form, [record[start:end] for record in records])

    @cache
    def ends(field: str, form: str, start: int) -> range:
        sizes = _sizes(field, form, across[start : start + _LONGEST_STRING])
        return range(start + sizes.start, min(start + sizes.stop, size + 1))

    @cache
    def tile(start: int, fields: frozenset[str]) -> list[tuple[_Tile, ...]]:
        """The ways in which these fields fill the record from an offset."""
        found: list[tuple[_Tile, ...]] = []
        for field in sorted(fields) if start < size else ():
            for form in _FORMS if field == "score" else (_COUNTED, _PADDED):
                stops = ends(field, form, start)
                if others := fields - {field}:
                    found += [
                        (first, *rest)
                        for end in stops
                        for rest in tile(end, others)
                        if (first := column(field, form, start, end))
                    ]
                else:  # the last field takes all that it can; blank bytes may be left over
                    lasts = (column(field, form, start, end) for end in stops[::-1] if end >= used)
                    found += [(last,) for last in islice(filter(None, lasts), 1)]
        return found

    return tile(0, frozenset(FIELDS))


def _is_roomy(layout: Records) -> bool:
    return all(column.room >= NAME_LENGTH for column in layout.columns if column.field == "name")


def _is_credible(layout: Records, values: dict[str, Sequence[Any]]) -> bool:
    """Ten equal numbers are found in any constant bytes, such as halves of damaged scores."""
    scores = values["score"]
    if any(scores):
        is_possible = scores[0] > scores[-1] or abs(scores[0]) <= BEST_SCORE
        return is_possible and scores == sorted(scores, reverse=True)
    shape = [(column.field, column.size) for column in layout.columns]
    splits_default = shape[:2] == [("name", 1 + NAME_LENGTH + 2), ("score", 2)]
    # Only a fresh or an erased table has no score, and it has one name.
    return len(set(values["name"])) == 1 and not splits_default


def _merit(layout: Records, values: dict[str, Sequence[Any]]) -> tuple[int, ...]:
    """Leftover bytes can pass for a field, but hardly for one with counts or varied values."""
    scores = values["score"]
    return (
        any(scores),
        _is_roomy(layout),
        len(set(scores)),
        sum(column.form == _COUNTED for column in layout.columns),
        *(len(set(values[field])) > 1 for field in ("date", "time", "name")),
        not layout.unused,
    )


def readings(data: bytes) -> list[Reading]:
    """The record layouts that fit the file best."""
    found = []
    for size in range(len(data) // PLACES, 0, -1):
        if len(data) - PLACES * size > 128:
            break
        records = [data[place * size : (place + 1) * size] for place in range(PLACES)]
        dated = all(re.search(DATE.encode(), record) for record in records)
        if dated and is_transfer_padding(data[PLACES * size :], len(data)):
            for tiles in _tilings(records):
                columns = tuple(tile.column for tile in tiles)
                layout = Records(columns, size - sum(column.size for column in columns))
                values = {tile.column.field: tile.values for tile in tiles}
                if _is_credible(layout, values):
                    found.append((_merit(layout, values), layout, values))
    best = max((merit for merit, _, _ in found), default=())
    # A name field shorter than the manual's is believed only on strong evidence.
    unsure = bool(best) and not best[1] and best[2] < 3
    return [
        Reading(layout, tuple(map(Entry, *(values[field] for field in FIELDS))))
        for merit, layout, values in found
        if merit == best or (unsure and _is_roomy(layout))
    ]
