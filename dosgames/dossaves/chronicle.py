"""The players' history, for a terminal and for a spreadsheet."""

import csv
import io
from collections.abc import Iterator, Mapping, Sequence

from dosgames import history
from dosgames.dossaves.tables import columns
from dosgames.storage.record import Record
from dosgames.terminal import printable

_COLUMNS = "game time outcome player score cards level opponent map people turns helped".split()  # noqa: SIM905
_BEST = 3


def _when(game: history.Played) -> str:
    return f"{game.time.astimezone():%Y-%m-%d %H:%M}"


def _summaries(games: Sequence[history.Played], success: str) -> Iterator[str]:
    """Sum up each group of games. Groups that have the very same games share one summary."""
    by_members: dict[tuple[int, ...], tuple[list[str], list[history.Played]]] = {}
    for name, members in history.grouped(games).items():
        names, _ = by_members.setdefault(tuple(map(id, members)), ([], members))
        names.append(name)
    for names, members in by_members.values():
        yield f"    {', '.join(names)}: {'. '.join(history.summary(members, success))}"
        if best := [game.as_best for game in history.best(members) if game.as_best][:_BEST]:
            yield f"        best: {'; '.join(best)}"


def lines(records: Mapping[str, Record]) -> Iterator[str]:
    """Give the history of these games as lines for a terminal."""
    for name, record in records.items():
        games = history.played(record.history())
        if not games:
            yield f"{name}: {record.folder}: no game has been played to its end"
            continue
        yield f"{name}: {record.folder}"
        yield from _summaries(games, history.TERMS[name].success)
        rows = ([_when(game), game.outcome, *game.cells.values()] for game in games)
        yield ""
        yield from (f"    {row}" for row in columns([["", "", *games[0].cells], *rows]))
        yield ""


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
