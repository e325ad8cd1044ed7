"""This module finds a text layout: each entry proposes its fields and marks, and all must fit."""

import codecs
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import permutations, product

from msgspec.structs import replace

from formats.crazy.entry import DATE, FIELDS, NAME_LENGTH, PLACES, Entry, check_entries
from formats.crazy.filling import DOTTED_WIDTH, Filling
from formats.crazy.lines import BREAK, HEAD, PATTERNS, TAIL, Lines
from formats.crazy.spacing import Row, spacings
from formats.format import DamagedError, FormatError, parse_with

_LONGEST_ENTRY = 400
_MARK = r'["\n,;:|]|\t++|(?<= )-(?= )'
_SEPARATORS = frozenset(",;:|-")
_PUNCTUATION = _SEPARATORS | {'"'}
_WORDS = {"score": "|with", "date": r"|\bon", "time": r"|\bat"}  # as the screen has them


def _encoding(data: bytes) -> str:
    """Return the encoding: code page 437, unless a modern editor has saved the file as Unicode."""
    marks = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
    encoding = marks.get(data[:2], "utf-8")
    with suppress(UnicodeDecodeError):
        if not data.decode(encoding).isascii():
            return encoding
    return "cp437"


def _entry_texts(text: str) -> tuple[int, list[str]]:
    """Return the number of title lines, and each entry's text.

    Above a name's own line a title is ambiguous.
    """
    lines = re.split(BREAK, re.sub(HEAD, "", text, count=1).rstrip(TAIL))
    each, title = divmod(len(lines), PLACES)
    if not 0 < each <= (1 if title else len(FIELDS)) or re.search(DATE, " ".join(lines[:title])):
        return 0, []
    texts = ["\n".join(lines[at : at + each]) for at in range(title, len(lines), each)]
    return title, texts if max(map(len, texts)) <= _LONGEST_ENTRY else []


def _templates(texts: Sequence[str]) -> Iterator[tuple[tuple[str, ...], int | None]]:
    """Yield the pieces of each entry alone. A name may look like marks, so all ten propose."""
    ranked = all(re.match(rf" *{n}[.)]?[ ,;\t]", text) for n, text in enumerate(texts, 1))
    for order, rank in product(permutations(FIELDS), (0, 1) if ranked else (0,)):
        gaps = [rf"(?: *+(?:{_MARK}{_WORDS.get(field, '')})){{0,5}} *+" for field in (*order, "")]
        fields = "".join(f"({gap})({PATTERNS[f]})" for gap, f in zip(gaps, order, strict=False))
        pattern = re.compile(rf"(?: *+{PATTERNS['rank']}){{{rank}}}{fields}({gaps[-1]})")
        for match in filter(None, map(pattern.fullmatch, texts)):
            kinds = ["rank"] if rank else []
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
    """Return the columns at which this entry's name and score might meet."""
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


def _layouts(plain: Lines, rows: Sequence[Row]) -> list[Lines]:
    """Return the layout with the filling and each spacing that the file shows."""
    name, score = (
        Filling.of(field, [row[plain.kinds.index(field)].text for row in rows])
        for field in ("name", "score")
    )
    filled = replace(plain, name=name, score=score)
    return [replace(filled, gaps=gaps) for gaps in spacings(rows)] or [filled]


def _hides_a_field(kinds: Sequence[str], entries: Sequence[Entry]) -> bool:
    """Return whether the supposed names hold a column of numbers, or an empty one."""
    return any(
        all(re.search(f"^[0-9]+ *[{mark}]|[{mark}] *[0-9]+$|^[{mark}]+$", e.name) for e in entries)
        for mark in {",", ";", "|"}.intersection(kinds)
    )


def _merit(layout: Lines, entries: Sequence[Entry]) -> tuple[int, ...]:
    """Rate a layout.

    One player may fill the table, under a name that looks like a mark, a score or a date.
    """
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


def layouts(data: bytes) -> list[Lines]:
    """Return the text layouts that fit the file best."""
    encoding = _encoding(data)
    title, texts = _entry_texts(data.decode(encoding))
    templates = dict.fromkeys(_templates(texts) if texts else ())
    if templates:
        for letter in "".join(texts):
            if not letter.encode("cp437", "ignore"):
                raise DamagedError(f"it has the letter {letter!r}, which DOS lacks. Replace that")
    found: dict[object, tuple[tuple[int, ...], list[Lines], tuple[Entry, ...]]] = {}
    for kinds, cut in templates:
        with suppress(FormatError):
            plain = Lines(encoding, title, kinds, cut)
            file = parse_with(plain.schema, data)
            spaced = _layouts(plain, file["rows"])
            check_entries(entries := spaced[0].entries(file))
            found.setdefault((kinds, entries), (_merit(spaced[0], entries), spaced, entries))
    best = max((merit for merit, _, _ in found.values()), default=None)
    return [
        layout
        for merit, spaced, entries in found.values()
        for layout in spaced
        if merit == best and not _hides_a_field(layout.kinds, entries)
    ]
