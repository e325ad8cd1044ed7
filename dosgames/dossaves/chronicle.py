"""The players' history, for a terminal and for a spreadsheet."""

import csv
import io
from collections.abc import Iterator, Mapping

from dosgames import history
from dosgames.dossaves.tables import columns
from dosgames.storage.record import Record
from dosgames.terminal import printable

_COLUMNS = "game time outcome player score cards level opponent map people turns".split()  # noqa: SIM905
_BEST = 3


def _when(game: history.Played) -> str:
    return f"{game.time.astimezone():%Y-%m-%d %H:%M}"


def lines(records: Mapping[str, Record]) -> Iterator[str]:
    for name, record in records.items():
        games = history.played(record.history())
        yield f"{name}: {record.folder}" + ": no game has been played to its end" * (not games)
        for group, members in history.grouped(games).items():
            yield f"    {group}: {'. '.join(history.summary(members, history.TERMS[name].success))}"
            best = (" ".join(game.brief.split()) for game in history.best(members)[:_BEST])
            yield f"        best: {'; '.join(best)}"
        if games:
            rows = ([_when(game), game.outcome, *game.facts.values()] for game in games)
            yield from (
                "",
                *(f"    {row}" for row in columns([["", "", *games[0].facts], *rows])),
                "",
            )


def _cell(value: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    if not isinstance(value, str):
        return value
    return "'" * value.lstrip().startswith(tuple("=+-@")) + printable(value)


def csv_text(records: Mapping[str, Record]) -> str:
    """Text is quoted, so that a semicolon in a name starts no cell either."""
    writer = csv.DictWriter(text := io.StringIO(), _COLUMNS, quoting=csv.QUOTE_NONNUMERIC)
    text.write(",".join(_COLUMNS) + "\r\n")
    for name, record in records.items():
        for game in history.played(record.history()):
            row = {"game": name, "time": _when(game), "outcome": game.outcome, **game.facts}
            writer.writerow({column: _cell(value) for column, value in row.items()})
    return text.getvalue()
