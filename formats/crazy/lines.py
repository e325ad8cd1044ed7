"""In a text layout, ten entries have the same fields and marks in order, however spaced."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import construct as cs
import msgspec

from formats.crazy.entry import DATE, FIELDS, PLACES, SCORE, TIME, Entry, blame
from formats.crazy.filling import Filling
from formats.crazy.spacing import Gap, Piece, Row
from formats.format import FormatError, build_with

HEAD = r"(?:\ufeff|∩╗┐)?(?:[ \t]*+[\r\n])*+"
TAIL = " \t\r\n\x1a\0"
BREAK = r"[\r\n](?:[ \t]*+[\r\n])*+"  # with the blank lines behind it
PATTERNS = {
    "name": r"[^\x00- ](?:[^\x00-\x1f]{0,38}?[^\x00- ])??",
    "score": SCORE,
    "date": DATE,
    "time": TIME,
    "rank": r"[0-9]{1,2}[.)]?(?![0-9])",
    "\n": BREAK,
    "\t": r"\t++",
    "end": rf"{BREAK}|(?=[{TAIL}]*+\Z)",
}


class _Rows(cs.Adapter):  # type: ignore[type-arg]
    """This field reads text as a head, ten rows of pieces and a tail."""

    def __init__(self, layout: "Lines") -> None:
        super().__init__(cs.GreedyString(layout.encoding))
        kinds, cut = layout.kinds, layout.cut
        self._head = re.compile(rf"{HEAD}(?:[^\r\n]*{BREAK}){{{layout.title}}}")
        # Only a space, or a column that all rows keep, tells the digits of a name from the score.
        apart = r" ++|(?=-)" if cut is None else rf" *(?<=(?<![^\r\n]).{{{cut}}}) *+"
        self._kinds = kinds
        self._pattern = re.compile(
            "".join(
                f"({apart if {before, kind} == {'name', 'score'} else ' *+'})"
                f"({PATTERNS.get(kind, re.escape(kind))})"
                for before, kind in pairwise(["", *kinds])
            )
        )

    def _decode(self, obj: str, context: Any, path: str) -> dict[str, Any]:
        body, rows, at = self._head.sub("", obj, count=1), [], 0
        for place in range(PLACES):
            if not (match := self._pattern.match(body, at)):
                raise FormatError(f"entry {place + 1} is not like the others")
            groups, at = match.groups(), match.end()
            rows.append([*map(Piece, self._kinds, map(len, groups[::2]), groups[1::2])])
        if body[at:].strip(TAIL):
            raise FormatError("it has more than ten entries")
        return {"head": obj.removesuffix(body), "rows": rows, "tail": body[at:]}

    def _encode(self, obj: dict[str, Any], context: Any, path: str) -> str:
        body = "".join(" " * spaces + text for row in obj["rows"] for _, spaces, text in row)
        return f"{obj['head']}{body}{obj['tail']}"


class Lines(msgspec.Struct, frozen=True, tag=True):
    encoding: str
    title: int  # lines before the first entry
    kinds: tuple[str, ...]  # an entry's fields and marks
    cut: int | None = None  # the column between a name and a score that may touch
    name: Filling = Filling()
    score: Filling = Filling()
    gaps: tuple[Gap, ...] | None = None  # None: irregular, so each row keeps its spaces

    @property
    def schema(self) -> "cs.Construct[Any, Any]":
        return _Rows(self)

    @property
    def description(self) -> str:
        names = {"\n": "/", "\t": "<tab>", "end": ""}
        shown = (f"<{k}>" if k in (*FIELDS, "rank") else names.get(k, k) for k in self.kinds)
        count = self.kinds.count("\n") + 1
        lines = "a line" if count == 1 else f"{count} lines"
        return f"text, {lines} for each entry: {' '.join(shown).strip()}"

    def _entry(self, row: Row) -> Entry:
        name, score, date, time = (row[self.kinds.index(field)].text for field in FIELDS)
        if "," in self.kinds and '"' not in self.kinds and re.fullmatch('".*,.*"', name):
            name = name[1:-1]  # a spreadsheet quotes only the names that need it
        return Entry(self.name.remove(name), int(score), date, time)

    def entries(self, file: Any) -> tuple[Entry, ...]:
        return tuple(map(self._entry, file["rows"]))

    def build(self, file: Any, entries: Sequence[Entry]) -> bytes:
        for place, entry in enumerate(entries):
            with blame(place, "name"):
                if not re.fullmatch(PATTERNS["name"], self.name.add(entry.name).strip(" ")):
                    raise FormatError("in a text file it cannot be empty or hold control codes")
        rows = list(map(self._holding, entries, file["rows"]))
        return build_with(self.schema, {**file, "rows": rows})

    def _holding(self, new: Entry, pieces: Row) -> Row:
        """Return the row with this entry. A field that keeps its value keeps its spelling."""
        row, old = list(pieces), self._entry(pieces)
        fillings = {"name": self.name, "score": self.score}
        for field in FIELDS:
            if (value := getattr(new, field)) != getattr(old, field):
                index = self.kinds.index(field)
                row[index] = row[index]._replace(text=fillings.get(field, Filling()).add(value))
        for index, gap in enumerate(self.gaps if self.gaps and new != old else ()):
            spaces = gap.spaces(row, index)
            row[index] = row[index]._replace(spaces=spaces if spaces >= 0 else 1)
        return row
