"""A file's content for people."""

from collections.abc import Iterator

from dosgames.migration.kinds import Found
from dosgames.migration.kinds.printout import Table
from dosgames.terminal import printable


def identity(found: Found) -> list[str]:
    """Give the lines that say where and what a file is, and how sure we are of its format."""
    unlisted = "none, it is a player's own file" if found.is_save else "not in the catalogue"
    return [
        f"{found.file.location} (deleted)" if found.file.deleted else found.file.location,
        f"    {found.summary}",
        f"    release: {found.release.title if found.release else unlisted}",
        f"    evidence: {found.evidence}{found.caveat}",
    ]


def columns(rows: Table) -> Iterator[str]:
    """Give a table as lines. A column is aligned right if its last row has a number."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    pads = [str.rjust if isinstance(cell, int) else str.ljust for cell in rows[-1]]
    for row in cells:
        yield "  ".join(pad(c, n) for c, n, pad in zip(row, widths, pads, strict=True)).rstrip()
