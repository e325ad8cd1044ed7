"""This module reads a top ten in a known layout, and builds it from its fields."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from formats.crazy.entry import Entry, blame, check_entries
from formats.crazy.lines import Lines
from formats.crazy.records import DEFAULT, SIZE, Records
from formats.format import FormatError, parse_with

Layout = Records | Lines


@dataclass(frozen=True)
class TopTen:
    """A top ten is made by `TOP_TEN.parse` or `TopTen.new`.

    Its entries are checked when it is built.
    """

    entries: tuple[Entry, ...]
    stored_as: Layout = field(repr=False)
    form: Any = field(repr=False, compare=False)  # spaces, marks and leftover bytes
    doubt: str | None = None  # why other entries cannot be written, if so

    @classmethod
    def read(cls, data: bytes, layout: Layout) -> "TopTen":
        form = parse_with(layout.schema, data)
        return cls(layout.entries(form), layout, form)

    @classmethod
    def new(cls, entries: Iterable[Entry]) -> "TopTen":
        """Return a table in the default layout."""
        return cls.read(bytes(SIZE), DEFAULT).with_entries(entries)

    @property
    def layout(self) -> str:
        """Describe the layout in one line for people."""
        return self.stored_as.description + (" (one of several that fit)" if self.doubt else "")

    def with_entries(self, entries: Iterable[Entry]) -> "TopTen":
        """Return other entries in the same layout. Bytes that no changed field owns are kept."""
        return replace(self, entries=tuple(entries))

    def settled_by(self, known: Layout) -> "TopTen":
        """Return this table without its doubt, if a layout that the file once had fits."""
        with suppress(FormatError):
            if self.doubt and (table := self.read(self.build(), known)).entries == self.entries:
                return table
        return self

    def build(self) -> bytes:
        check_entries(self.entries)
        if self.doubt and self.entries != self.stored_as.entries(self.form):
            raise FormatError(self.doubt)
        data = self.stored_as.build(self.form, self.entries)
        for place, read in enumerate(self.read(data, self.stored_as).entries):
            with blame(place, "name"):  # only a name can look like padding, or like another field
                if read != self.entries[place]:
                    raise FormatError(f"it would be read back as {read.name!r}")
        return data
