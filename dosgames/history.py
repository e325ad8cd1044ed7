"""A player's history in words and figures, for the menu and for `dossaves history`."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from dosgames.merging.results import NamedResult
from dosgames.saves import banyon, crazy, forzee

ALL = "All games"
_CARDS = 52
_LEVELS = "1234567?"


class Played(NamedTuple):
    """One finished game, as the history shows it."""

    time: datetime
    groups: tuple[str, ...]  # The lists that it is in, such as its player's or its level's.
    outcome: str
    is_success: bool
    height: int  # The height of its bar in a chart.
    merit: tuple[int, ...]  # The best game has the highest.
    brief: str  # A description of about 25 characters.
    as_best: str  # How a list of the best games names it. Empty for a lost war or a joker.
    cells: dict[str, object]  # Its values in a table, by their columns.


class Terms(NamedTuple):
    """The words in which one game's history is told."""

    success: str
    chart: str  # The caption of its chart.
    goal: int = 0  # The height of a line across the chart.


TERMS = {
    "forzee": Terms("won", "Points; the line is 300", 300),
    "crazy": Terms("finished", "Points; boxes are the Joker"),
    "banyon": Terms("won", "Turns: wins up, losses down"),
}


def _forzee_game(time: datetime, game: forzee.Result, player: str) -> Played:
    outcome = "won" if game.won else "lost"
    helped = ", helped" if game.helped else ""
    return Played(
        time=time,
        groups=(player,),
        outcome=outcome,
        is_success=game.won,
        height=game.score,
        merit=(game.score,),
        brief=f"{outcome:4} {game.score:4} points{helped}",
        as_best=f"{game.score} points{helped}",
        cells={"player": player, "score": game.score, "helped": "yes" if game.helped else ""},
    )


def _crazy_game(time: datetime, game: crazy.Result) -> Played:
    is_finished = game.joker_at is None
    ending = f"{game.score:4} points" if is_finished else f"Joker at {game.joker_at:2}"
    return Played(
        time=time,
        groups=(ALL, game.name),
        outcome="finished" if is_finished else "joker",
        is_success=is_finished,
        height=game.score,
        merit=(is_finished, game.score),
        brief=f"{ending} {game.name}",
        as_best=f"{game.score} points, {game.name}" if is_finished else "",
        cells={"player": game.name, "score": game.score, "cards": game.joker_at or _CARDS},
    )


def _banyon_war(time: datetime, war: banyon.Result) -> Played:
    """Describe a war from the Cronons' side. Wars of several people form groups of their own."""
    level = _LEVELS[war.level - 1]
    groups: tuple[str, ...]
    if war.players > 1:
        won = war.winner == "cronons"
        groups = (f"{war.players} people, as Cronons",)
        outcome, brief = f"{war.winner} won", f"{war.winner.title()} won in {war.turns} turns"
    else:
        won = war.winner == "cronons" and war.ending == "conquest"
        groups = (ALL, f"Against {war.opponent}", f"Level {level}", f"Map: {war.map}")
        verdict = "won" if won else "lost"
        outcome = verdict if war.ending == "conquest" else war.ending
        brief = f"{verdict:4} L{level} {war.opponent} {war.map}"
    difficulty = 0 if level == "?" else war.level
    return Played(
        time=time,
        groups=groups,
        outcome=outcome,
        is_success=won,
        height=war.turns if won else -war.turns,
        merit=(won, war.opponent == "hard", difficulty, -war.turns),
        brief=brief,
        as_best=f"level {level} in {war.turns} turns" if won else "",
        cells={
            "level": level,
            "opponent": war.opponent,
            "map": war.map,
            "people": war.players,
            "turns": war.turns,
        },
    )


def played(results: Sequence[NamedResult]) -> list[Played]:
    """Describe each result as the history shows it."""
    games = []
    for result in results:
        match change := result.change:
            case forzee.Result():
                games.append(_forzee_game(result.time, change, result.player))
            case crazy.Result():
                games.append(_crazy_game(result.time, change))
            case banyon.Result():
                games.append(_banyon_war(result.time, change))
    return games


def grouped(games: Sequence[Played]) -> dict[str, list[Played]]:
    """Give each group's games. The main group of the latest game is first; the rest go by name."""
    groups: dict[str, list[Played]] = {}
    for game in games:
        for name in game.groups:
            groups.setdefault(name, []).append(game)
    names = sorted(groups, key=lambda name: (name != games[-1].groups[0], name))
    return {name: groups[name] for name in names}


def best(games: Iterable[Played]) -> list[Played]:
    """Give the games with the best one first."""
    return sorted(games, key=lambda game: game.merit, reverse=True)


def summary(games: Sequence[Played], success: str) -> Iterator[str]:
    """Give two lines: how many games succeeded, and the present and the longest streak."""
    runs = groupby(game.is_success for game in games)
    streaks = [len(list(run)) if is_success else 0 for is_success, run in runs]
    successes = sum(streaks)
    count = "1 game" if len(games) == 1 else f"{len(games)} games"
    yield f"{count}, {successes} {success} ({successes / len(games):.0%})"
    yield f"{success.title()} in a row: {streaks[-1]} now, {max(streaks)} at best"
