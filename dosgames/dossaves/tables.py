"""A file's content for people."""

from collections.abc import Iterator, Mapping, Sequence

from dosgames.games import TITLES
from dosgames.migration.kinds import Found
from dosgames.migration.kinds.printout import Table
from dosgames.storage.undo import WayBack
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


def erasures(by_game: Mapping[str, Sequence[WayBack]]) -> Iterator[str]:
    """Give the lines of `dossaves undo`: each game's erasures with their ids."""
    if not any(by_game.values()):
        yield "Nothing has been erased."
        return
    for game, ways in by_game.items():
        if ways:
            yield TITLES[game]
            rows = [[w.id, f"{w.time.astimezone():%Y-%m-%d %H:%M}", w.what, w.holds] for w in ways]
            yield from (f"    {line}" for line in columns(rows))
    yield "To undo one, add its id to this command. What you have played since is kept."


def columns(rows: Table) -> Iterator[str]:
    """Give a table as lines. A column is aligned right if its last row has a number."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    pads = [str.rjust if isinstance(cell, int) else str.ljust for cell in rows[-1]]
    for row in cells:
        yield "  ".join(pad(c, n) for c, n, pad in zip(row, widths, pads, strict=True)).rstrip()
