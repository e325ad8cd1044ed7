"""Crazy Cards' file."""

from contextlib import suppress
from dataclasses import asdict
from glob import escape
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from dosgames.merging.top_ten import TopTenMerger
from dosgames.migration.kinds.kind import Fields, Kind, Table, as_typed
from dosgames.storage.folder import content, find_file, list_files
from formats.crazy import TOP_TEN, Entry, TopTen
from formats.crazy.table import Layout
from formats.crazy.top_ten import recognisable
from formats.format import FormatError
from formats.typed_json import convert


class _Entry(Struct, forbid_unknown_fields=True):
    name: str
    score: int
    date: str
    time: str


class _Document(Struct, forbid_unknown_fields=True):
    entries: list[_Entry]


def _table_in(path: Path) -> TopTen | None:
    with suppress(FormatError):
        return TOP_TEN.parse(content(path) or b"")
    return None


class CrazyTopTen(Kind[TopTen]):
    format = TOP_TEN
    merger = TopTenMerger()
    is_save = True

    @classmethod
    def marks_folder(cls, path: Path) -> bool:
        """The file's name is inferred too, so any CRAZY.* that holds a top ten will do."""
        name = path.name.upper()
        is_other = name.startswith("CRAZY.") and name not in ("CRAZY.EXE", "CRAZY.DOC")
        return name == TOP_TEN.dos_name or (is_other and _table_in(path) is not None)

    @classmethod
    def locate(cls, folder: Path) -> Path:
        others = filter(cls.marks_folder, list_files(folder, "CRAZY."))
        return find_file(folder, TOP_TEN.dos_name) or next(others, folder / TOP_TEN.dos_name)

    @classmethod
    def opened(cls, path: Path, data: bytes, layout: Any) -> TopTen:
        """In an erased table every score is 0, which can hide where the scores are stored."""
        table = TOP_TEN.parse(data)
        with suppress(msgspec.ValidationError):
            table = table.settled_by(msgspec.convert(layout, Layout)) if table.doubt else table
        for backup in path.parent.glob(f"{escape(path.name)}*.orig") if table.doubt else ():
            if (earlier := _table_in(backup)) and not earlier.doubt:
                table = table.settled_by(earlier.stored_as)
        return table

    @classmethod
    def layout(cls, value: TopTen) -> Any:
        if value.doubt:
            raise FormatError(value.doubt)
        return msgspec.json.decode(msgspec.json.encode(value.stored_as))

    @property
    def detail(self) -> str:
        scores = (f"{e.name} {e.score}" for e in self.value.entries if not e.is_placeholder)
        return ", ".join(scores) or "no scores"

    @property
    def is_fresh(self) -> bool:
        return all(entry.is_placeholder for entry in self.value.entries)

    def tables(self) -> list[Table]:
        rows = ([n, e.name, e.score, e.date, e.time] for n, e in enumerate(self.value.entries, 1))
        return [[[f"layout: {self.value.layout}"]], [["", "name", "score", "date", "time"], *rows]]

    def fields(self) -> Fields:
        return {"entries": [asdict(entry) for entry in self.value.entries]}

    @classmethod
    def edited(cls, old: TopTen | None, fields: Fields) -> TopTen:
        known = [entry.name for entry in old.entries] if old else []
        rows = sorted(convert(fields, _Document).entries, key=lambda row: -row.score)
        entries = [Entry(as_typed(row.name, known), row.score, row.date, row.time) for row in rows]
        return recognisable(old.with_entries(entries) if old else TopTen.new(entries))
