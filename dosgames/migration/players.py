"""Merging FORZEE's stats: which players are the same, and where the others find room."""

from collections import Counter
from dataclasses import replace
from typing import Any

from dosgames.migration.merge import Doubt, Merged, Side, Tally, joined
from dosgames.saves.forzee import SUMS, Credit, NewPlayer, Rename, credited, find, is_unused, seated
from formats.format import FormatError
from formats.forzee.stats import COUNTERS, LARGEST_COUNT, SLOTS, Player, Stats


def _tallies(side: Side[Stats]) -> dict[int, Tally]:
    """By slot. A result follows its player through a rename, and goes when that is cleared."""
    stats, results = side.value, dict[str, dict[str, Credit]]()
    for entry in side.entries.values():
        match change := entry.change:
            case Credit():
                name = stats.player(change.slot).name if change.stand_in else change.player
                results.setdefault(name, {})[entry.id] = change
            case Rename():
                results[change.name] = results.pop(change.old_name, {})
            case NewPlayer():
                results.pop(change.old_name, None)
    tallies = {}
    for slot, player in zip(SLOTS, stats.players, strict=True):
        mine = results.get(player.name, {}).items()
        gains = {
            result: {name: n for name, n in change.gain.items() if name in SUMS}
            for result, change in mine
            if find(stats, player.name, change.slot) == slot
        }
        tallies[slot] = Tally(side, +Counter({name: player[name] for name in SUMS}), gains)
    return tallies


def _with_counts(ours: Player, theirs: Player, counts: Counter[str]) -> Player:
    sums: dict[str, Any] = {name: min(counts[name], LARGEST_COUNT) for name in SUMS}
    bests = {name: theirs[name] for name in COUNTERS if name not in SUMS}
    both = replace(credited(ours, bests), **sums)
    is_theirs = ours.name == theirs.name and all(both[name] == theirs[name] for name in COUNTERS)
    return theirs if is_theirs and both != ours else both


def merge_players(ours: Side[Stats], theirs: Side[Stats], add: bool) -> Merged[Stats]:
    stats, doubt, unmatched, newcomers = ours.value, Doubt.NONE, _tallies(ours), []
    for slot, tally in _tallies(theirs).items():
        if is_unused(player := theirs.value.player(slot)):
            continue
        twins = {
            home: joined(mine, tally, add)
            for home, mine in unmatched.items()
            if stats.player(home).name == player.name or mine.gains.keys() & tally.gains.keys()
        }
        home = min(twins, key=lambda s: (twins[s].doubt, not twins[s].is_one_history), default=None)
        if home is None:
            newcomers.append((slot, player))
        elif (twin := twins[home]).doubt and not (add or twin.is_one_history):
            doubt = max(doubt, Doubt.HARMLESS)  # namesakes: both are kept
            newcomers.append((slot, player))
        else:
            doubt = max(doubt, twin.doubt)
            stats = stats.with_player(home, _with_counts(stats.player(home), player, twin.counts))
            del unmatched[home]
    without_room = []
    for slot, player in newcomers:
        try:
            stats = seated(stats, player, slot)[0]
        except FormatError:
            without_room.append(player.name)
    return Merged(stats, doubt, tuple(without_room))
