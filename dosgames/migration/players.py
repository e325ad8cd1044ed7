"""Merging FORZEE's stats: which players are the same, and where the others find room."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from msgspec import structs

from dosgames.migration.merge import Doubt, Joined, Merged, Side, Tally, joined
from dosgames.saves.forzee import (
    SUMS,
    Credit,
    NewPlayer,
    Rename,
    Settings,
    careers,
    credited,
    find,
    is_unused,
    seated,
)
from dosgames.storage.journal import Entry
from formats.format import FormatError
from formats.forzee.stats import COUNTERS, LARGEST_COUNT, SLOTS, Player, Stats


class _Known(NamedTuple):
    """What a file and its journal say of one player."""

    player: Player
    names: set[str]  # the earlier ones too
    tally: Tally


def _known(side: Side[Stats]) -> dict[int, _Known]:
    """By slot."""
    stats, names = side.value, {slot: {side.value.player(slot).name} for slot in SLOTS}
    homes: dict[str, int | None] = {}
    for career in careers((entry.id, entry.change) for entry in side.entries.values()):
        if not career.is_cleared:
            if home := find(stats, career.names[-1], career.slot):
                names[home].update(career.names)
            homes |= {key: c.slot if c.stand_in else home for key, c in career.results.items()}

    def tally(slot: int) -> Tally:
        gains = {
            key: {name: n for name, n in entry.change.gain.items() if name in SUMS}
            for key, entry in side.entries.items()
            if isinstance(entry.change, Credit) and homes.get(key) == slot
        }
        return Tally(side, +Counter({name: stats.player(slot)[name] for name in SUMS}), gains)

    return {slot: _Known(stats.player(slot), names[slot], tally(slot)) for slot in SLOTS}


def _twins(ours: dict[int, _Known], theirs: _Known, add: bool) -> Iterator[tuple[int, Joined]]:
    """Our players who may be that one. A name that either has given up needs shared counts too."""
    for slot, mine in ours.items():
        both = joined(mine.tally, theirs.tally, add)
        if (
            mine.player.name == theirs.player.name
            or mine.tally.gains.keys() & theirs.tally.gains.keys()
            or (mine.names & theirs.names and both.is_one_history and both.overlap)
        ):
            yield slot, both


def _rehomed(theirs: Side[Stats], homes: dict[str, int], stats: Stats) -> Iterator[Entry]:
    """Their results under our names and slots, and without their changes to either."""
    for entry in theirs.entries.values():
        if isinstance(change := entry.change, Credit) and (slot := homes.get(entry.id)):
            name = stats.player(slot).name
            yield structs.replace(entry, change=structs.replace(change, player=name, slot=slot))
        elif isinstance(change, Rename | NewPlayer):
            yield structs.replace(entry, change=Settings())


def _with_counts(ours: Player, theirs: Player, counts: Counter[str]) -> Player:
    sums: dict[str, Any] = {name: min(counts[name], LARGEST_COUNT) for name in SUMS}
    bests = {name: theirs[name] for name in COUNTERS if name not in SUMS}
    both = replace(credited(ours, bests), **sums)
    is_theirs = ours.name == theirs.name and all(both[name] == theirs[name] for name in COUNTERS)
    return theirs if is_theirs and both != ours else both


def merge_players(ours: Side[Stats], theirs: Side[Stats], add: bool) -> Merged[Stats]:
    stats, doubt, unmatched, newcomers = ours.value, Doubt.NONE, _known(ours), []
    homes: dict[str, int] = {}  # of their results
    for slot, one in _known(theirs).items():
        if is_unused(one.player):
            continue
        twins = sorted(
            _twins(unmatched, one, add),
            key=lambda twin: (not twin[1].is_one_history, -twin[1].overlap, twin[1].doubt),
        )
        home, twin = twins[0] if twins else (0, None)
        if twin is None or (twin.doubt and not (add or twin.is_one_history)):
            doubt = max(doubt, Doubt.HARMLESS) if twin else doubt  # namesakes: both are kept
            newcomers.append((slot, one))
        else:
            doubt, mine = max(doubt, twin.doubt), unmatched.pop(home).player
            stats = stats.with_player(home, _with_counts(mine, one.player, twin.counts))
            homes |= dict.fromkeys(one.tally.gains, home)
    without_room = []
    for slot, one in newcomers:
        try:
            stats, home = seated(stats, one.player, slot)
            homes |= dict.fromkeys(one.tally.gains, home)
        except FormatError:
            without_room.append(one.player.name)
    entries = {entry.id: entry for entry in _rehomed(theirs, homes, stats)}
    return Merged(stats, doubt, tuple(without_room), entries)
