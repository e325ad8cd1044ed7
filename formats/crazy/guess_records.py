"""This module finds a record layout, by trying every way to tile a record with the four fields."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import islice, pairwise, takewhile
from typing import Any, NamedTuple

from formats.crazy.entry import (
    BEST_SCORE,
    DATE,
    FIELDS,
    NAME_LENGTH,
    PLACEHOLDERS,
    PLACES,
    TIME,
    check_entries,
    check_value,
)
from formats.crazy.filling import Filling
from formats.crazy.records import COUNTED, DEFAULT, FORMS, NUMBERS, PADDED, Column, Padding, Records
from formats.fields import is_transfer_padding
from formats.format import FormatError, parse_with

_LONGEST_STRING = 256
_FURTHEST_TEXT = 32  # from the start of its field
_LONGEST_DIGITS = 20
_ROUND_WIDTHS = (35, 40)
_ROOM = {"name": 1, "score": 2, "date": 10, "time": 6}
_CHARACTERS = re.compile(rb"[\0 -\xff]*")
_DIGITS = re.compile(rb"[- 0-9]*")
_CONTROL = re.compile(r"[\x00-\x1f]")


def _padding(field: str, texts: Sequence[str], counted: bool) -> Padding | None:
    """Return the padding that gives all ten texts."""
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


def _are_names(names: Sequence[str], counted: bool) -> bool:
    """Return whether these texts can be names.

    A few may be blank, and where a count vouches for them, hold control codes.
    """
    clean = [name for name in names if not _CONTROL.search(name)]
    return sum(map(bool, clean)) > PLACES // 2 and (counted or len(clean) == PLACES)


def default(data: bytes) -> Records:
    """Return the record that new files get, or raise FormatError if the file does not fit it."""
    file = parse_with(DEFAULT.schema, data)
    padding = _padding("name", [record.name.stored for record in file.records], True)
    name, *others = DEFAULT.columns
    layout = Records((name._replace(padding=padding or Padding()), *others))
    check_entries(entries := layout.entries(file))
    if not _are_names([entry.name for entry in entries], counted=True):
        raise FormatError("most of its names are blank or hold control codes")
    return layout


class _Tile(NamedTuple):
    column: Column
    values: Sequence[Any]


def _tile(field: str, form: str, cells: Sequence[bytes]) -> _Tile | None:
    """Return the column that these ten cells are, if they hold that field in that form."""
    with suppress(FormatError):
        stored = [parse_with(FORMS[form], cell) for cell in cells]
        padding = Padding() if form in NUMBERS else _padding(field, stored, form == COUNTED)
        if padding is None:
            return None
        column = Column(field, form, len(cells[0]), padding)
        values: list[Any] = [column.decode(item) for item in stored]
        for value in values:
            check_value(field, value)
        if form in NUMBERS and not any(values) and any(b"".join(cells)):
            return None  # a real with no exponent is zero, whatever its other bytes are
        if field != "name" or _are_names(values, form == COUNTED):
            return _Tile(column, values)
    return None


def _sizes(field: str, form: str, across: Sequence[bytes]) -> range:
    """Return the sizes worth trying, given the ten bytes at each offset from the field's start."""
    if form in NUMBERS:
        return range(size := NUMBERS[form].sizeof(), size + 1)
    start = bytes(column[0] for column in across[form == COUNTED : _FURTHEST_TEXT])
    if not re.match({"date": DATE, "time": TIME}.get(field, "").encode(), start):
        return range(0)
    if form == COUNTED:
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
        """Return the ways in which these fields fill the record from an offset."""
        found: list[tuple[_Tile, ...]] = []
        if start >= size:
            return found
        for field in sorted(fields):
            forms = FORMS if field == "score" else (COUNTED, PADDED)
            for form in forms:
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


def _is_credible(layout: Records, values: dict[str, Sequence[Any]]) -> bool:
    """Ten equal numbers are found in any constant bytes, such as halves of damaged scores."""
    scores = values["score"]
    for before, column in pairwise(layout.columns):
        if (before.form, column.form, column.field) == (COUNTED, PADDED, "score"):
            return False  # these digits are what an earlier score left behind
    if any(scores):
        is_possible = scores[0] > scores[-1] or abs(scores[0]) <= BEST_SCORE
        return is_possible and scores == sorted(scores, reverse=True)
    shape = [(column.field, column.size) for column in layout.columns]
    splits_default = shape[:2] == [("name", 1 + NAME_LENGTH + 2), ("score", 2)]
    # Only a fresh or an erased table has no score, and it has one name.
    return len(set(values["name"])) == 1 and not splits_default


def _is_roomy(layout: Records, field: str = "name", room: int = NAME_LENGTH) -> bool:
    return all(c.room >= room for c in layout.columns if c.field == field)


def _merit(layout: Records, values: dict[str, Sequence[Any]]) -> tuple[int, ...]:
    """Return what speaks for a layout, the weightiest first. Leftover bytes rarely show any."""
    scores = values["score"]
    return (
        scores[0] > scores[-1],
        not any(scores) and values["name"][0] in PLACEHOLDERS,
        any(scores),
        _is_roomy(layout),
        len(set(scores)),
        sum(column.form == COUNTED for column in layout.columns),
        *(len(set(values[field])) > 1 for field in ("date", "time", "name")),
        not layout.unused,
        _is_roomy(layout, "score", len(str(BEST_SCORE))),
    )


def layouts(data: bytes) -> list[Records]:
    """Return the record layouts that fit the file best."""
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
                    found.append((_merit(layout, values), layout, values["score"]))
    if not found:
        return []
    best, likeliest, scores = max(found, key=lambda each: each[0])
    # A name field shorter than the manual's is believed only on strong evidence.
    unsure = not _is_roomy(likeliest) and len(set(scores)) < 3
    return [each for merit, each, _ in found if merit == best or (unsure and _is_roomy(each))]
