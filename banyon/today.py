"""A day's war has a map of its own, and the same start, level and opponent for everybody."""

from random import Random

from banyon import map_maker
from banyon.progress import Progress, View
from banyon.rules import war
from dosgames.saves.banyon import Result

OPPONENT = "classic"
_LEVEL, _MOST_ARMIES = 3, 4
_MAPS = 10**9  # A player can type the number of any of these.


def deal(seed: int, view: View) -> Progress:
    """Deal the day's war, and draw its lots."""
    rng, days_map = Random(seed), map_maker.make(seed % _MAPS)
    start = war.deal(days_map.atoll, _LEVEL, _MOST_ARMIES, rng)
    game = Progress(days_map, start, opponent=OPPONENT, view=view)
    game.begin(rng)
    return game


def dice(seed: int, turns: int) -> Random:
    """Give the generator for the turn after so many. No earlier choice changes its numbers."""
    return Random((turns + 1) << 32 | seed)


def outcome(result: Result, seed: int) -> str:
    if result.ending != "conquest":
        return f"{result.ending} in turn {result.turns}."
    return f"{'won' if result.winner == 'cronons' else 'lost'} in {result.turns} turns."
