"""Works out which results wait in a spare: the copy of a save that 1.0 and 1.1 played on."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from dosgames.merging.counted import CountedMerger
from dosgames.merging.counts import grew
from dosgames.merging.merger import AnyMerger
from dosgames.saves import AnyChange, banyon, crazy, forzee
from dosgames.storage.folder import digest
from dosgames.storage.journal_1 import Entry
from formats.banyon import SavedGame, Scoreboard
from formats.crazy import TopTen
from formats.forzee.stats import COUNTERS, SLOTS, Player, Stats

EXTRA_SCORES = "crazy-extra.sco"  # A top ten with the scores that the real one could not hold.


def _gained(before: Player, after: Player) -> dict[str, int]:
    """Give how far each sum has grown, and the best records as they are now."""
    gain = {name: after[name] for name in COUNTERS}
    for name in forzee.SUMS:
        gain[name] -= before[name]
    return {name: number for name, number in gain.items() if number > 0}


def _stats_changes(start: Stats | None, spare: Stats) -> Iterator[AnyChange]:
    """Give the changes that lead from the stats as they were at the start to the spare."""
    earlier = start or Stats.new()
    for slot, before, after in zip(SLOTS, earlier.players, spare.players, strict=True):
        if after.name != before.name or any(after[name] < before[name] for name in forzee.SUMS):
            yield forzee.NewPlayer(slot, after.name, before.name, before.wins + before.losses)
            before = Player.new(after.name)
        if any(after[name] != before[name] for name in COUNTERS):
            yield forzee.Gain(
                player=after.name,
                slot=slot,
                stand_in=start is None and forzee.is_unused(before),
                counters=_gained(before, after),
            )
    names = forzee.Settings.__struct_fields__
    if settings := {name: spare[name] for name in names if spare[name] != earlier[name]}:
        yield forzee.Settings(**settings)


def _top_ten_changes(start: TopTen | None, spare: TopTen) -> Iterator[AnyChange]:
    """Give the erasures first, which show as new blank entries, and then the new scores."""
    before = start.entries if start else ()
    new = Counter(spare.entries) - Counter(before)
    for entry in reversed(new):
        if entry.is_placeholder and entry.name == "Open":
            yield crazy.Erase(before, entry.date, entry.time)
    for entry in new.elements():
        if not entry.is_placeholder:
            yield crazy.Result(entry.name, entry.score, entry.date, entry.time)


def _scoreboard_changes(start: Scoreboard | None, spare: Scoreboard) -> Iterator[AnyChange]:
    """Give the wins that the spare has gained over the scoreboard as it was at the start."""
    rows = zip((start or Scoreboard()).rows, spare.rows, strict=True)
    for level, (old_row, new_row) in enumerate(rows, 1):
        for army, old_wins, new_wins in zip(banyon.ARMIES, old_row, new_row, strict=True):
            if new_wins > old_wins:
                yield banyon.Gain(level, army, new_wins - old_wins)


def _changes(start: Any, spare: Any) -> Iterator[AnyChange]:
    """Give the changes that turn `start` into `spare`. None stands for no file at the start."""
    if isinstance(spare, Stats):
        yield from _stats_changes(start, spare)
    elif isinstance(spare, TopTen):
        yield from _top_ten_changes(start, spare)
    elif isinstance(spare, Scoreboard):
        yield from _scoreboard_changes(start, spare)
    elif isinstance(spare, SavedGame):
        yield banyon.Save(banyon.Deployment.of(spare), start and banyon.Deployment.of(start))


def waiting_in(name: object, start: Any, spare: Any, time: datetime) -> list[Entry]:
    """Give what a spare has gained since its start.

    The ids come from `name` and from the changes, so that moving them in twice adds nothing.
    """
    return [
        Entry(digest(ascii((name, number, change)).encode())[:16], time, change)
        for number, change in enumerate(_changes(start, spare))
    ]


def has_grown_from(merger: AnyMerger, present: Any, start: Any) -> bool:
    """Whether a save may be a later state of what it was when its spare was begun.

    If not, other saves have come to lie at that path, and the spare is not for them.
    """
    if not merger.is_mergeable:
        return True
    if start is None:
        return False
    if isinstance(merger, CountedMerger):
        rows, counters = merger.rows(present), merger.counters
        return all(
            any(row.name == old.name and grew(old, row, counters) for row in rows)
            for old in merger.rows(start)
            if not counters.is_vacant(old)
        )
    # In a top ten, an entry can only have been pushed out by better ones.
    lost = (entry for entry in start.entries if entry not in present.entries)
    return all(entry.score <= present.entries[-1].score for entry in lost)
