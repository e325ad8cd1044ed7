"""This module guesses a top ten's layout, which is the first step of parsing it.

Every plausible layout is tried, and those that account for the whole file are kept. If they find
different tables, the file is refused. If they would write different bytes, it is only read.
"""

import codecs
import re
from dataclasses import replace
from functools import lru_cache

from formats.crazy import guess_lines, guess_records, records
from formats.crazy.entry import BEST_SCORE, NAME_LENGTH, PLACES, SCORE
from formats.crazy.table import Layout, TopTen
from formats.format import Format, FormatError

_LARGEST_TABLE = 16 << 10  # four strings of 255 in each record make 10 KB
_DOUBT = "several layouts fit it, and its entries do not show how a new score is stored"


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


def _sense(table: TopTen) -> tuple[bool, int]:
    """Rate how much sense a reading makes.

    Misread bytes rarely give a placeholder, or many different scores.
    """
    return any(e.is_placeholder for e in table.entries), len({e.score for e in table.entries})


def _default_or_better(data: bytes) -> list[Layout]:
    """Where it finds only numbers for names, the default may be reading the scores."""
    table = TopTen.read(data, guess_records.default(data))
    if all(re.fullmatch(SCORE, entry.name.strip()) for entry in table.entries):
        rivals = guess_records.layouts(data)
        if rivals and _sense(TopTen.read(data, rivals[0])) > _sense(table):
            return list(rivals)
    return [table.stored_as]


def _layouts(data: bytes) -> list[Layout]:
    try:
        return _default_or_better(data)
    except FormatError as error:
        if found := guess_lines.layouts(data) or guess_records.layouts(data):
            return list(found)
        if len(data) == records.SIZE:
            raise FormatError(f"no layout fits it; as the usual record, {error}") from error
        raise FormatError(
            "no layout makes it exactly ten entries, each a name, a score, a date and a time,"
            " with scores that are multiples of ten in falling order"
        ) from error


def _trial(table: TopTen) -> tuple[bytes | None, ...]:
    """Return what the table's layout would write for the extremes that a game can bring."""
    first, *rest = table.entries
    trials: list[bytes | None] = []
    for name, score in (("W" * NAME_LENGTH, BEST_SCORE), ("W", rest[-1].score + 10)):
        try:
            entries = [replace(first, name=name, score=score), *rest]
            trials.append(table.stored_as.build(table.form, entries))
        except FormatError:
            trials.append(None)
    return tuple(trials)


@lru_cache(maxsize=8)  # a game parses the same bytes again each time that it looks
def _guess(data: bytes) -> TopTen:
    first, *others = (TopTen.read(data, layout) for layout in _layouts(data))
    if rival := next((other for other in others if other.entries != first.entries), None):
        raise FormatError(f"it can be read in two ways: as {first.layout}, or as {rival.layout}")
    differ = others and len(set(map(_trial, (first, *others)))) > 1
    return replace(first, doubt=_DOUBT) if differ else first


def _parse(data: bytes) -> TopTen:
    _check_dates(data)
    return _guess(bytes(data))


def recognisable(table: TopTen) -> TopTen:
    """Return the table, unless its names would mislead the guess when its file is next opened."""
    if _parse(table.build()).entries != table.entries:
        raise FormatError("with those names, the file would be taken for another layout")
    return table


TOP_TEN = Format(
    "crazy-top-ten", "Crazy Cards top ten", "CRAZY.SCO", "inferred", _parse, TopTen.build
)
