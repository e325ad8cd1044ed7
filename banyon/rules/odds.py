"""These functions compute the chance of winning a battle."""

from functools import lru_cache
from math import comb, sqrt
from statistics import NormalDist

ROUND = 15 / 36  # the attacker's chance in one round
PRICE = (1 - ROUND) / ROUND  # attackers lost for each defender, on average
_EXACT_UP_TO = 120  # rounds; beyond, the bell curve is within a quarter of a percentage point


@lru_cache(maxsize=1 << 16)
def _wins_first(wins: int, losses: int) -> float:
    """Compute the chance that the attacker wins so many rounds before losing so many."""
    rounds = wins + losses - 1
    if losses < 1:
        return 0
    if rounds > _EXACT_UP_TO:
        return 1 - NormalDist(rounds * ROUND, sqrt(rounds * ROUND * (1 - ROUND))).cdf(wins - 0.5)
    return sum(
        comb(rounds, won) * ROUND**won * (1 - ROUND) ** (rounds - won)
        for won in range(wins, rounds + 1)
    )


def to_win(attackers: int, defenders: int) -> float:
    """Give the chance of an attacker who fights to the end, and so may forfeit the city."""
    return _wins_first(defenders, attackers - 1)


def to_win_safely(attackers: int, defenders: int) -> float:
    """Give the chance of an attacker who stops when the next loss would forfeit the city."""
    return _wins_first(defenders, attackers - 2)
