"""Text: ten entries with the same fields and marks in the same order, however they are spaced."""

import codecs
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise, permutations, product
from typing import Any

import construct as cs

from formats.crazy.entry import DATE, FIELDS, NAME_LENGTH, PLACES, SCORE, TIME, Entry, check_entries
from formats.crazy.layout import DOTTED_WIDTH, Filling, Reading
from formats.crazy.spacing import Gap, Piece, Row, spacings
from formats.fields import encode_text
from formats.format import FormatError, build_with, parse_with

_LONGEST_ENTRY = 400
_HEAD = re.compile(r"(?:\ufeff|∩╗┐)?(?:[ \t]*+[\r\n])*+")
_TAIL = " \t\r\n\x1a\0"
_BREAK = r"[\r\n](?:[ \t]*+[\r\n])*+"  # with the blank lines behind it
_PATTERNS = {
    "name": r"[^\x00- ](?:[^\x00-\x1f]{0,38}?[^\x00- ])??",
    "score": SCORE,
    "date": DATE,
    "time": TIME,
    "rank": r"[0-9]{1,2}[.)]?(?![0-9])",
    "\n": _BREAK,
    "\t": r"\t++",
    "end": rf"{_BREAK}|(?=[{_TAIL}]*+\Z)",
}
_MARK = r'["\n,;:|]|\t++|(?<= )-(?= )'
_SEPARATORS = frozenset(",;:|-")
_PUNCTUATION = _SEPARATORS | {'"'}
_WORDS = {"score": "|with", "date": r"|\bon", "time": r"|\bat"}  # as the screen has them


class _Rows(cs.Adapter):  # type: ignore[type-arg]
    """Text as a head, ten rows of pieces and a tail."""

    def __init__(self, encoding: str, kinds: Sequence[str], cut: int | None) -> None:
        super().__init__(cs.GreedyString(encoding))
        # Only a space, or a column that all rows keep, tells the digits of a name from the score.
        apart = r" ++|(?=-)" if cut is None else rf" *(?<=(?<![^\r\n]).{{{cut}}}) *+"
        self._kinds = kinds
        self._pattern = re.compile(
            "".join(
                f"({apart if {before, kind} == {'name', 'score'} else ' *+'})"
                f"({_PATTERNS.get(kind, re.escape(kind))})"
                for before, kind in pairwise(["", *kinds])
            )
        )

    def _decode(self, obj: str, context: Any, path: str) -> dict[str, Any]:
        body, rows, at = _HEAD.sub("", obj, count=1), [], 0
        for place in range(PLACES):
            if not (match := self._pattern.match(body, at)):
                raise FormatError(f"entry {place + 1} is not like the others")
            groups, at = match.groups(), match.end()
            rows.append([*map(Piece, self._kinds, map(len, groups[::2]), groups[1::2])])
        if body[at:].strip(_TAIL):
            raise FormatError("it has more than ten entries")
        return {"head": obj.removesuffix(body), "rows": rows, "tail": body[at:]}

    def _encode(self, obj: dict[str, Any], context: Any, path: str) -> str:
        body = "".join(" " * spaces + text for row in obj["rows"] for _, spaces, text in row)
        return f"{obj['head']}{body}{obj['tail']}"


@dataclass(frozen=True)
class Lines:
    encoding: str
    kinds: tuple[str, ...]  # an entry's fields and marks
    cut: int | None = None  # the column between a name and a score that may touch
    name: Filling = Filling()  # noqa: RUF009 (it is immutable)
    score: Filling = Filling()  # noqa: RUF009
    gaps: tuple[Gap, ...] | None = None  # None: irregular, so each row keeps its spaces

    @property
    def schema(self) -> "cs.Construct[Any, Any]":
        return _Rows(self.encoding, self.kinds, self.cut)

    @property
    def description(self) -> str:
        names = {"\n": "/", "\t": "<tab>", "end": ""}
        shown = (f"<{k}>" if k in (*FIELDS, "rank") else names.get(k, k) for k in self.kinds)
        count = self.kinds.count("\n") + 1
        lines = "a line" if count == 1 else f"{count} lines"
        return f"text, {lines} for each entry: {' '.join(shown).strip()}"

    def rows(self, data: bytes) -> list[Row]:
        return list(parse_with(self.schema, data)["rows"])

    def _entry(self, row: Row) -> Entry:
        name, score, date, time = (row[self.kinds.index(field)].text for field in FIELDS)
        if "," in self.kinds and '"' not in self.kinds and re.fullmatch('".*,.*"', name):
            name = name[1:-1]  # a spreadsheet quotes only the names that need it
        return Entry(self.name.remove(name), int(score), date, time)

    def read(self, data: bytes) -> tuple[Entry, ...]:
        return tuple(map(self._entry, self.rows(data)))

    def write(self, data: bytes, entries: Sequence[Entry]) -> bytes:
        file = parse_with(self.schema, data)
        for row, entry in zip(file["rows"], entries, strict=True):
            if (old := self._entry(row)) != entry:
                self._rewrite(row, old, entry)
        return build_with(self.schema, file)

    def _rewrite(self, row: list[Piece], old: Entry, new: Entry) -> None:
        fillings = {"name": self.name, "score": self.score}
        for field in FIELDS:
            if (value := getattr(new, field)) != getattr(old, field):
                index = self.kinds.index(field)
                row[index] = row[index]._replace(text=fillings.get(field, Filling()).add(value))
        for index, gap in enumerate(self.gaps or ()):
            spaces = gap.spaces(row, index)
            row[index] = row[index]._replace(spaces=spaces if spaces >= 0 else 1)


def _encoding(data: bytes) -> str:
    """Code page 437, unless a modern editor has saved the same characters as Unicode."""
    marks = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
    encoding = marks.get(data[:2], "utf-8")
    with suppress(UnicodeDecodeError, FormatError):
        encode_text(data.decode(encoding).removeprefix("\ufeff"))
        return "cp437" if data.isascii() else encoding
    return "cp437"


def _entry_texts(text: str) -> list[str]:
    lines = re.split(_BREAK, _HEAD.sub("", text, count=1).rstrip(_TAIL))
    each, over = divmod(len(lines), PLACES)
    if over or each > len(FIELDS):
        return []
    texts = ["\n".join(lines[at : at + each]) for at in range(0, len(lines), each)]
    return texts if max(map(len, texts)) <= _LONGEST_ENTRY else []


def _templates(texts: Sequence[str]) -> Iterator[tuple[tuple[str, ...], int | None]]:
    """The pieces of each entry taken alone. A name may look like marks, so all ten propose."""
    ranked = all(re.match(rf" *{n}[.)]?[ ,;\t]", text) for n, text in enumerate(texts, 1))
    for order, rank in product(permutations(FIELDS), range(1 + ranked)):
        gaps = [rf"(?: *+(?:{_MARK}{_WORDS.get(field, '')})){{0,5}} *+" for field in (*order, "")]
        fields = "".join(f"({gap})({_PATTERNS[f]})" for gap, f in zip(gaps, order, strict=False))
        pattern = re.compile(rf"(?: *+{_PATTERNS['rank']}){{{rank}}}{fields}({gaps[-1]})")
        for match in filter(None, map(pattern.fullmatch, texts)):
            kinds = ["rank"] * rank
            for gap, field in zip(match.groups()[::2], (*order, "end"), strict=True):
                kinds += [*re.findall(r"\w+|[^ ]", re.sub("\t+", "\t", gap)), field]
            yield from product(_without_name_marks(kinds), (None, *_cuts(match, order)))


def _without_name_marks(kinds: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """The marks on either side of a name may also be its first and last characters."""
    at = kinds.index("name")
    before, after = (int(kinds[side] in _PUNCTUATION) for side in (at - 1, at + 1))
    for start, end in product(range(at - before, at + 1), range(at + 1, at + 2 + after)):
        shorter = (*kinds[:start], "name", *kinds[end:])
        if shorter.count('"') % 2 == 0:
            yield shorter


def _cuts(match: re.Match[str], order: Sequence[str]) -> list[int]:
    """The columns at which this entry's name and score might meet."""
    name, score = order.index("name"), order.index("score")
    between = 2 * max(name, score) + 1
    if abs(name - score) > 1 or match[between].strip(" "):
        return []
    line = match.string.rfind("\n", 0, match.start(between)) + 1
    cuts = [at - line for at in match.span(between)]
    if score < name:
        return cuts
    start = max(match.start(between - 2) - line, 0)  # of the name's column
    return [cut for cut in (*cuts, start + NAME_LENGTH) if cut >= start + DOTTED_WIDTH]


def _layouts(plain: Lines, data: bytes) -> list[Lines]:
    """The layout with the filling and the spacing that the file shows."""
    rows = plain.rows(data)
    name, score = (
        Filling.of(field, [row[plain.kinds.index(field)].text for row in rows])
        for field in ("name", "score")
    )
    filled = replace(plain, name=name, score=score)
    return [replace(filled, gaps=gaps) for gaps in spacings(rows)] or [filled]


def _hides_a_field(kinds: Sequence[str], entries: Sequence[Entry]) -> bool:
    """Whether what was taken for the names holds a column of numbers, or an empty one."""
    return any(
        all(re.search(f"^[0-9]+ *[{mark}]|[{mark}] *[0-9]+$|^[{mark}]+$", e.name) for e in entries)
        for mark in {",", ";", "|"}.intersection(kinds)
    )


def _merit(layout: Lines, entries: Sequence[Entry]) -> tuple[int, ...]:
    """One player may fill the table, under a name that looks like a mark, a score or a date."""
    varies = [len({getattr(entry, field) for entry in entries}) > 1 for field in FIELDS]
    separators = [kind for kind in layout.kinds if kind in _SEPARATORS]
    gaps = len(FIELDS) - 1 - layout.kinds.count("\n")
    is_even = not separators or separators == separators[:1] * gaps
    return (
        varies[1],
        varies[0] or is_even,
        len(layout.kinds),
        layout.gaps is not None,
        layout.cut is None,
        sum(varies[2:]),
    )


def readings(data: bytes) -> list[Reading]:
    """The text layouts that fit the file best."""
    encoding = _encoding(data)
    texts = _entry_texts(data.decode(encoding))
    found: dict[object, tuple[tuple[int, ...], list[Lines], tuple[Entry, ...]]] = {}
    for kinds, cut in dict.fromkeys(_templates(texts) if texts else ()):
        with suppress(FormatError):
            layouts = _layouts(Lines(encoding, kinds, cut), data)
            check_entries(entries := layouts[0].read(data))
            found.setdefault((kinds, entries), (_merit(layouts[0], entries), layouts, entries))
    best = max((merit for merit, _, _ in found.values()), default=None)
    return [
        Reading(layout, entries)
        for merit, layouts, entries in found.values()
        for layout in layouts
        if merit == best and not _hides_a_field(layout.kinds, entries)
    ]
