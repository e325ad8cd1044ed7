"""Crazy Cards' file."""

from dataclasses import asdict

from msgspec import Struct

from dosgames.migration.differences import add_scores
from dosgames.migration.kinds.kind import Fields, Kind, Table, as_typed
from dosgames.migration.locate import locate_top_ten
from dosgames.migration.merge import merge_top_tens
from formats.crazy import TOP_TEN, Entry, TopTen
from formats.crazy.top_ten import recognisable
from formats.typed_json import convert


class _Entry(Struct, forbid_unknown_fields=True):
    name: str
    score: int
    date: str
    time: str


class _Document(Struct, forbid_unknown_fields=True):
    entries: list[_Entry]


class CrazyTopTen(Kind[TopTen]):
    format = TOP_TEN
    is_save = True
    locate = locate_top_ten
    add_results = add_scores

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

    @staticmethod
    def merged(ours: TopTen, theirs: TopTen) -> tuple[TopTen, list[str]]:
        return recognisable(merge_top_tens(ours, theirs)), []

    def fields(self) -> Fields:
        return {"entries": [asdict(entry) for entry in self.value.entries]}

    @classmethod
    def edited(cls, old: TopTen | None, fields: Fields) -> TopTen:
        known = [entry.name for entry in old.entries] if old else []
        rows = sorted(convert(fields, _Document).entries, key=lambda row: -row.score)
        entries = [Entry(as_typed(row.name, known), row.score, row.date, row.time) for row in rows]
        return recognisable(old.with_entries(entries) if old else TopTen.new(entries))
