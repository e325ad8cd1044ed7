"""A file's content for people."""

from collections.abc import Iterator

from dosgames.migration.kinds.kind import Found, Table
from dosgames.terminal import printable


def identity(found: Found) -> list[str]:
    """Where and what it is, its release, and how sure we are of its format."""
    unlisted = "none, it is a player's own file" if found.is_save else "not in the catalogue"
    return [
        found.file.location + " (deleted)" * found.file.deleted,
        f"    {found.summary}",
        f"    release: {found.release.title if found.release else unlisted}",
        f"    evidence: {found.evidence}{found.caveat}",
    ]


def columns(rows: Table) -> Iterator[str]:
    """Text to the left and numbers to the right, as in the last row."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    pads = [str.rjust if isinstance(cell, int) else str.ljust for cell in rows[-1]]
    for row in cells:
        yield "  ".join(pad(c, n) for c, n, pad in zip(row, widths, pads, strict=True)).rstrip()
