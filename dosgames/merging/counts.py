"""Arithmetic on the counters of a save, and what each kind of save says about its own."""

import operator
from collections.abc import Iterable
from typing import Protocol

from dosgames.saves.change import Counts
from dosgames.saves.fact import Tally


def plus(one: Counts, other: Counts) -> Counts:
    return tuple(map(operator.add, one, other))


def minus(one: Counts, other: Counts) -> Counts:
    return tuple(map(operator.sub, one, other))


def lower(one: Counts, other: Counts) -> Counts:
    """Give the lower of the two numbers for each counter."""
    return tuple(map(min, one, other))


def fits(earlier: Counts, later: Counts) -> bool:
    """Whether playing on can have turned one into the other."""
    return all(map(operator.le, earlier, later))


def total(tallies: Iterable[Tally]) -> int:
    """Give a number that grows with every game, so that the latest of some states is largest."""
    return sum(sum(tally.counts) for tally in tallies)


class Counters(Protocol):
    """How one kind of save counts."""

    file: str  # The DOS name.
    has_players: bool  # Otherwise it is one row without a name.
    slots: int
    zero: Counts
    no_bests: Counts
    largest: int

    def added(self, counts: Counts, more: Counts) -> Counts:
        """Give the counters after more games, with the original's overflow."""

    def better(self, bests: Counts, others: Counts) -> Counts:
        """Give the records that two sets of games hold together."""

    def games(self, counts: Counts) -> int:
        """Give the number of games in these counters."""

    def is_vacant(self, tally: Tally) -> bool:
        """Whether a row of a file is nobody's."""

    def summary(self, name: str, counts: Counts) -> str:
        """Say what a row holds, such as "Ada (3 won, 9 lost)"."""


def grew(earlier: Tally, later: Tally, counters: Counters) -> bool:
    """Whether playing on can have turned one row into the other."""
    keeps_bests = counters.better(later.bests, earlier.bests) == later.bests
    return keeps_bests and fits(earlier.counts, later.counts)
