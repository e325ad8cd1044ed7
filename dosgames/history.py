"""A player's history: the journal's results, in the groups that each game tells apart."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from dosgames.merging.results import NamedResult
from dosgames.saves import banyon, crazy, forzee

ALL = "All games"


class Played(NamedTuple):
    time: datetime
    groups: tuple[str, ...]
    outcome: str
    is_success: bool
    height: int  # of its bar in a chart
    merit: tuple[int, ...]  # the best game has the highest
    brief: str  # in 25 characters
    facts: dict[str, object]  # by their columns in a table


class Terms(NamedTuple):
    success: str
    chart: str
    goal: int = 0  # a line across the chart


TERMS = {
    "forzee": Terms("won", "Points; the line is 300", 300),
    "crazy": Terms("finished", "Points; boxes are the Joker"),
    "banyon": Terms("won", "Turns: wins up, losses down"),
}


def _forzee(time: datetime, game: forzee.Result, name: str) -> Played:
    outcome = "won" if game.won else "lost"
    facts: dict[str, object] = {"player": name, "score": game.score}
    brief = f"{outcome:4} {game.score:4} points"
    return Played(time, (name,), outcome, game.won, game.score, (game.score,), brief, facts)


def _crazy(time: datetime, game: crazy.Result) -> Played:
    finished = game.joker_at is None
    facts: dict[str, object] = {"player": game.name, "score": game.score}
    facts["cards"] = game.joker_at or 52
    brief = f"{game.score:4} points " if finished else f"Joker at {game.joker_at:2} "
    outcome, merit = "finished" if finished else "joker", (finished, game.score)
    return Played(
        time, (ALL, game.name), outcome, finished, game.score, merit, brief + game.name, facts
    )


def _banyon(time: datetime, war: banyon.Result) -> Played:
    level, won = "1234567?"[war.level - 1], war.winner == "cronons" and war.ending == "conquest"
    outcome: str = "won" if won else "lost" if war.ending == "conquest" else war.ending
    facts: dict[str, object] = {"level": level, "opponent": war.opponent, "map": war.map}
    facts |= {"people": war.players, "turns": war.turns}
    groups: tuple[str, ...] = (ALL, f"Against {war.opponent}", f"Level {level}", f"Map: {war.map}")
    brief = f"{'won' if won else 'lost':4} L{level} {war.opponent} {war.map}"
    if war.players > 1:
        groups, outcome = (f"{war.players} people, as Cronons",), f"{war.winner} won"
        won, brief = war.winner == "cronons", f"{war.winner.title()} won in {war.turns} turns"
    merit = (won, war.opponent == "hard", war.level % 8, -war.turns)
    return Played(time, groups, outcome, won, war.turns if won else -war.turns, merit, brief, facts)


def played(results: Sequence[NamedResult]) -> list[Played]:
    """Describe each result as the history shows it."""
    games = []
    for result in results:
        match change := result.change:
            case forzee.Result():
                games.append(_forzee(result.time, change, result.player))
            case crazy.Result():
                games.append(_crazy(result.time, change))
            case banyon.Result():
                games.append(_banyon(result.time, change))
    return games


def grouped(games: Sequence[Played]) -> dict[str, list[Played]]:
    """The group of the latest game comes first."""
    groups: dict[str, list[Played]] = {}
    for game in games:
        for name in game.groups:
            groups.setdefault(name, []).append(game)
    return {
        name: groups[name] for name in sorted(groups, key=lambda n: (n != games[-1].groups[0], n))
    }


def best(games: Iterable[Played]) -> list[Played]:
    return sorted(games, key=lambda game: game.merit, reverse=True)


def summary(games: Sequence[Played], success: str) -> Iterator[str]:
    runs = [len([*run]) * ok for ok, run in groupby(game.is_success for game in games)]
    count = f"{len(games)} game{'s' * (len(games) > 1)}"
    yield f"{count}, {sum(runs)} {success} ({sum(runs) / len(games):.0%})"
    yield f"{success.title()} in a row: {runs[-1]} now, {max(runs)} at best"
