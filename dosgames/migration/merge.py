"""Joining the counts of two files, which do not say whether they share their early games.

Two things can tell: the journals, and that a file holds no result that is newer than it.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import datetime
from enum import IntEnum
from typing import Any, Generic, NamedTuple

from dosgames.storage.journal import Entry
from formats.format import T


class Side(NamedTuple, Generic[T]):
    """A file, with what is known of its past."""

    value: T
    entries: Mapping[str, Entry]  # the changes that it is known to hold, oldest first
    horizon: datetime  # whatever else it holds is no newer than this
    sources: frozenset[str]  # the digests of files that were merged into it
    has_untold: bool = False  # it holds results that we counted before there was a journal


class Doubt(IntEnum):
    NONE = 0
    HARMLESS = 1  # taking the higher counts drops no result that we have counted
    RISKY = 2


class Merged(NamedTuple, Generic[T]):
    value: T
    doubt: Doubt = Doubt.NONE
    without_room: tuple[str, ...] = ()
    entries: Mapping[str, Entry] = {}  # those of the other file that read differently in ours


class Tally(NamedTuple):
    """The counts of one player or one scoreboard, and what each known result added to them."""

    side: Side[Any]
    total: Counter[Any]
    gains: Mapping[str, Mapping[Any, int]]

    def sum(self, ids: Iterable[str]) -> Counter[Any]:
        """Never more than there is: the player may have put an older file back."""
        counts = Counter[Any]()
        for result in ids:
            counts.update(self.gains[result])
        return counts & self.total

    def split(self, other: "Tally") -> tuple[Counter[Any], list[str]]:
        """What the other cannot hold, and the results that it may hold unknown to its journal."""
        ours = [result for result in self.gains if result not in other.side.entries]
        unsure = [r for r in ours if self.side.entries[r].time <= other.side.horizon]
        return self.sum(set(ours).difference(unsure)), unsure


class Joined(NamedTuple):
    counts: Counter[Any]
    doubt: Doubt
    is_one_history: bool  # one side may be a later state of the other
    overlap: int  # the counts that both sides may hold


def joined(ours: Tally, theirs: Tally, add: bool) -> Joined:
    (our_own, unsure), (their_own, _) = ours.split(theirs), theirs.split(ours)
    shared = ours.sum(ours.gains.keys() & theirs.gains.keys()) & theirs.total
    our_rest, their_rest = ours.total - our_own, theirs.total - their_own
    added, higher = (
        ours.total + theirs.total - shared,
        (our_rest | their_rest) + our_own + their_own,
    )
    overlap = (ours.total + theirs.total - higher).total()
    if added == higher or our_rest == their_rest:
        return Joined(higher, Doubt.NONE, True, overlap)
    is_all_known = unsure and ours.sum(unsure) == our_rest
    if is_all_known and not ours.sum(unsure[:1]) <= their_rest:  # a copy would hold our first game
        return Joined(added, Doubt.NONE, False, shared.total())
    is_risky = any(their_rest[count] >= our_rest[count] for count in ours.sum(unsure))
    is_risky |= ours.side.has_untold
    is_one_history = bool(shared) or our_rest <= their_rest or their_rest <= our_rest
    doubt = Doubt.RISKY if is_risky and not their_rest <= our_rest else Doubt.HARMLESS
    return Joined(added if add else higher, doubt, is_one_history, overlap)
