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
    """Give the history of these games as lines for a terminal."""
    for name, record in records.items():
        games = history.played(record.history())
        heading = f"{name}: {record.folder}"
        yield heading if games else f"{heading}: no game has been played to its end"
        for group, members in history.grouped(games).items():
            yield f"    {group}: {'. '.join(history.summary(members, history.TERMS[name].success))}"
            best = (" ".join(game.brief.split()) for game in history.best(members)[:_BEST])
            yield f"        best: {'; '.join(best)}"
        if games:
            rows = ([_when(game), game.outcome, *game.cells.values()] for game in games)
            yield from (
                "",
                *(f"    {row}" for row in columns([["", "", *games[0].cells], *rows])),
                "",
            )


def _cell(value: object) -> object:
    """Give a value as it can safely go into a spreadsheet, which would run a formula."""
    if not isinstance(value, str):
        return value
    is_like_a_formula = value.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{printable(value)}" if is_like_a_formula else printable(value)


def csv_text(records: Mapping[str, Record]) -> str:
    """Give every game as a row of CSV. Text is quoted, so a semicolon starts no cell either."""
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS, quoting=csv.QUOTE_NONNUMERIC)
    text.write(",".join(_COLUMNS) + "\r\n")
    for name, record in records.items():
        for game in history.played(record.history()):
            row = {"game": name, "time": _when(game), "outcome": game.outcome, **game.cells}
            writer.writerow({column: _cell(value) for column, value in row.items()})
    return text.getvalue()
