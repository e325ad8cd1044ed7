"""A top ten, and the one idea by which it is recognised.

Every plausible layout is tried, and those that account for the whole file are kept. If they find
different tables, the file is refused. If they would write different bytes, it is only read.
"""

import codecs
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache

from formats.crazy import lines, records, tiling
from formats.crazy.entry import (
    BEST_SCORE,
    FIELDS,
    NAME_LENGTH,
    PLACES,
    Entry,
    blame,
    check_entries,
)
from formats.crazy.layout import Layout, Reading
from formats.format import Format, FormatError

_LARGEST_TABLE = 16 << 10  # four strings of 255 in each record make 10 KB


@dataclass(frozen=True)
class TopTen:
    """Ten entries, and the file that they came from. Made by `TOP_TEN.parse` or `TopTen.new`."""

    entries: tuple[Entry, ...]
    doubt: str | None = None  # why other entries cannot be written, if so
    _data: bytes = field(default=records.BLANK, repr=False)
    _layout: Layout = field(default=records.DEFAULT, repr=False)
    _stored: tuple[Entry, ...] = field(default=(), repr=False)  # the entries in _data

    @classmethod
    def new(cls, entries: Iterable[Entry]) -> "TopTen":
        """A table in the default layout. Like `with_entries`, it is checked when it is built."""
        return cls(tuple(entries))

    @property
    def layout(self) -> str:
        """The layout, in one line for people."""
        return self._layout.description + (" (one of several that fit)" if self.doubt else "")

    def with_entries(self, entries: Iterable[Entry]) -> "TopTen":
        """Other entries in the same layout. Bytes that no changed field owns are kept."""
        return replace(self, entries=tuple(entries))

    def settled_by(self, earlier: "TopTen") -> "TopTen":
        """This table without its doubt, if an earlier state of the file shows the layout."""
        if self.doubt and not earlier.doubt:
            with suppress(FormatError):
                if earlier._layout.read(self._data) == self._stored:
                    return replace(self, doubt=None, _layout=earlier._layout)
        return self


def _check_dates(data: bytes) -> None:
    """Nearly every file that is no top ten is refused here, at the cost of one short search."""
    if len(data) > _LARGEST_TABLE:
        raise FormatError(f"it has {len(data):,} bytes, too many for a top ten")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.replace(b"\0", b"")
    # A search that starts with a literal is many times faster.
    count = len(re.findall(rb"-[0-3][0-9]-[0-9]{4}", data))
    if count < PLACES:
        raise FormatError(f"a top ten has ten dates like 01-31-1995, and it has {count or 'none'}")


def _readings(data: bytes) -> list[Reading]:
    try:
        return [records.read_default(data)]
    except FormatError as error:
        if found := lines.readings(data) or tiling.readings(data):
            return found
        if len(data) == len(records.BLANK):
            raise FormatError(f"no layout fits it; as the usual record, {error}") from error
        raise FormatError(
            "no layout makes it exactly ten entries, each a name, a score, a date and a time,"
            " with scores that are multiples of ten in falling order"
        ) from error


def _trial(reading: Reading, data: bytes) -> tuple[bytes | None, ...]:
    """What a layout would write for the extremes that a game can bring."""
    first, *rest = reading.entries
    trials: list[bytes | None] = []
    for name, score in (("W" * NAME_LENGTH, BEST_SCORE), ("W", rest[-1].score + 10)):
        try:
            entries = [replace(first, name=name, score=score), *rest]
            trials.append(reading.layout.write(data, entries))
        except FormatError:
            trials.append(None)
    return tuple(trials)


@lru_cache(maxsize=8)  # a game parses the same bytes again each time that it looks
def _recognise(data: bytes) -> TopTen:
    first, *others = _readings(data)
    if rival := next((other for other in others if other.entries != first.entries), None):
        raise FormatError(
            f"it can be read in two ways: as {first.layout.description},"
            f" or as {rival.layout.description}"
        )
    doubt = None
    trial = _trial(first, data) if others else ()
    if any(_trial(other, data) != trial for other in others):
        doubt = "several layouts fit it, and its entries do not show how a new score is stored"
    return TopTen(first.entries, doubt, data, first.layout, first.entries)


def _parse(data: bytes) -> TopTen:
    _check_dates(data)
    return _recognise(bytes(data))


def _misread(data: bytes, entries: tuple[Entry, ...]) -> str | None:
    """Why a file that was just written would not give these entries back, if so."""
    try:
        read = _parse(data).entries
    except FormatError as error:
        return f"the file could not be read back ({error})"
    for wanted, got in zip(entries, read, strict=True):
        for name in FIELDS:
            if getattr(wanted, name) != getattr(got, name):
                return f"{getattr(wanted, name)!r} would be read back as {getattr(got, name)!r}"
    return None


def _build(table: TopTen) -> bytes:
    check_entries(table.entries)
    layout, source = table._layout, table._data
    if table.entries == table._stored:
        return source
    if table.doubt:
        raise FormatError(table.doubt)
    data = layout.write(source, table.entries)
    if cause := _misread(data, table.entries):
        # Only a name can look like padding or like another field: find the first that does.
        entries = [replace(entry, name="Name") for entry in table.entries]
        for place, entry in enumerate(table.entries):
            entries[place] = entry
            with blame(place, "name"):
                if _misread(layout.write(source, entries), tuple(entries)):
                    raise FormatError(cause)
    return data


TOP_TEN = Format("crazy-top-ten", "Crazy Cards top ten", "CRAZY.SCO", "inferred", _parse, _build)
