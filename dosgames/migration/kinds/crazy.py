"""Crazy Cards' one file, the top ten."""

from contextlib import suppress
from dataclasses import asdict
from glob import escape
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from dosgames.merging.top_ten import TopTenMerger
from dosgames.migration.kinds.json_form import Fields, JsonForm, as_typed
from dosgames.migration.kinds.kind import Kind
from dosgames.migration.kinds.printout import Printout, Table
from dosgames.storage.folder import content, find_file, list_files
from dosgames.storage.save import Save
from formats.crazy import TOP_TEN, Entry, TopTen
from formats.crazy.table import Layout
from formats.crazy.top_ten import recognisable
from formats.format import FormatError
from formats.typed_json import convert


def _table_in(path: Path) -> TopTen | None:
    """Give the top ten in a file, or None if it cannot be read as one."""
    with suppress(FormatError):
        return TOP_TEN.parse(content(path) or b"")
    return None


class _TopTenSave(Save[TopTen]):
    """No file of the original is known, so both its name and its layout are inferred."""

    merger = TopTenMerger()

    def could_be(self, path: Path) -> bool:
        """Whether that is CRAZY.SCO, or any other CRAZY.* that holds a top ten."""
        name = path.name.upper()
        is_other = name.startswith("CRAZY.") and name not in ("CRAZY.EXE", "CRAZY.DOC")
        return name == TOP_TEN.dos_name or (is_other and _table_in(path) is not None)

    def locate(self, folder: Path) -> Path:
        """Give the top ten under its usual name, or else another, or else where it would be."""
        others = filter(self.could_be, list_files(folder, "CRAZY."))
        return find_file(folder, TOP_TEN.dos_name) or next(others, folder / TOP_TEN.dos_name)

    def opened(self, path: Path, data: bytes, layout: Any) -> TopTen:
        """Parse the table, and settle its layout by the journal or a backup if that is in doubt.

        In an erased table every score is 0, which can hide where the scores are stored.
        """
        table = TOP_TEN.parse(data)
        if table.doubt:
            with suppress(msgspec.ValidationError):
                table = table.settled_by(msgspec.convert(layout, Layout))
        if table.doubt:
            for backup in path.parent.glob(f"{escape(path.name)}*.orig"):
                if (earlier := _table_in(backup)) and not earlier.doubt:
                    table = table.settled_by(earlier.stored_as)
        return table

    def layout(self, value: TopTen) -> Any:
        """Give the table's layout as plain JSON values, for the journal to remember."""
        if value.doubt:
            raise FormatError(value.doubt)
        return msgspec.json.decode(msgspec.json.encode(value.stored_as))


class _JsonEntry(Struct, forbid_unknown_fields=True):
    name: str
    score: int
    date: str
    time: str


class _JsonTable(Struct, forbid_unknown_fields=True):
    entries: list[_JsonEntry]


class _TopTenJson(JsonForm[TopTen]):
    def fields(self, value: TopTen) -> Fields:
        return {"entries": [asdict(entry) for entry in value.entries]}

    def edited(self, old: TopTen | None, fields: Fields) -> TopTen:
        """Give a table with the edited entries, sorted by score, in the old table's layout."""
        known = [entry.name for entry in old.entries] if old else []
        rows = sorted(convert(fields, _JsonTable).entries, key=lambda row: -row.score)
        entries = [Entry(as_typed(row.name, known), row.score, row.date, row.time) for row in rows]
        return recognisable(old.with_entries(entries) if old else TopTen.new(entries))


class _TopTenPrintout(Printout[TopTen]):
    def tables(self, value: TopTen, size: int) -> list[Table]:
        rows = ([n, e.name, e.score, e.date, e.time] for n, e in enumerate(value.entries, 1))
        return [[[f"layout: {value.layout}"]], [["", "name", "score", "date", "time"], *rows]]


class CrazyTopTen(Kind[TopTen]):
    format = TOP_TEN
    is_save = True
    save = _TopTenSave()
    json_form = _TopTenJson()
    printout = _TopTenPrintout()

    @property
    def detail(self) -> str:
        """The names and scores, which tell this top ten from others in a list."""
        scores = (f"{e.name} {e.score}" for e in self.value.entries if not e.is_placeholder)
        return ", ".join(scores) or "no scores"

    @property
    def is_fresh(self) -> bool:
        return all(entry.is_placeholder for entry in self.value.entries)
