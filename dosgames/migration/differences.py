"""Adding to a file what a spare file has gained since its start. None is a fresh start."""

from collections import Counter
from dataclasses import replace
from typing import Any

from dosgames.migration.merge import is_unused
from formats.banyon import Scoreboard
from formats.crazy import TopTen
from formats.crazy.top_ten import recognisable
from formats.format import FormatError
from formats.forzee import Player, Stats
from formats.forzee.stats import COUNTERS, LARGEST_COUNT, SLOTS

_SUMS = [name for name in COUNTERS if not name.startswith("best_")]


def _credited(player: Player, before: Player, after: Player) -> Player:
    sums: dict[str, Any] = {
        name: (player[name] + after[name] - before[name]) % (LARGEST_COUNT + 1)
        for name in _SUMS
        if after[name] != before[name]
    }
    records = [(p.best_tourney_wins, p.best_tourney_losses) for p in (player, after)]
    wins, losses = zip(*[record for record in records if any(record)] or records, strict=True)
    return replace(
        player,
        **sums,
        best_score=max(player.best_score, after.best_score),
        best_tourney_wins=max(wins),
        best_tourney_losses=min(losses),
    )


def add_games(stats: Stats, start: Stats | None, spare: Stats) -> Stats:
    """Games go to the player of that name or, if played without a name, to that slot."""
    earlier = (start or Stats.new()).players
    for slot, before, after in zip(SLOTS, earlier, spare.players, strict=True):
        if after == before:
            continue
        fresh = Player.new(after.name)
        if after.name != before.name or any(after[name] < before[name] for name in _SUMS):
            before = fresh  # cleared meanwhile
        slots = (slot, *SLOTS)
        homes = [slot] if is_unused(fresh) else []
        homes += [s for s in slots if stats.player(s).name == after.name]
        if homes:
            stats = stats.with_player(homes[0], _credited(stats.player(homes[0]), before, after))
        elif unused := [s for s in slots if is_unused(stats.player(s))]:
            stats = stats.with_player(unused[0], after)
        else:
            raise FormatError(f"it has no unused slot for {after.name}")
    return stats


def add_scores(table: TopTen, start: TopTen | None, spare: TopTen) -> TopTen:
    new = Counter(spare.entries) - Counter(start.entries if start else ()) - Counter(table.entries)
    entries = [*table.entries, *(entry for entry in new.elements() if not entry.is_placeholder)]
    entries.sort(key=lambda entry: -entry.score)
    return recognisable(table.with_entries(entries[: len(table.entries)]))


def add_wins(board: Scoreboard, start: Scoreboard | None, spare: Scoreboard) -> Scoreboard:
    def total(count: int, before: int, after: int) -> int:
        return min(count + max(0, after - before), Scoreboard.HIGHEST)

    levels = zip(board.rows, (start or Scoreboard()).rows, spare.rows, strict=True)
    return board.edited(rows=[list(map(total, *level)) for level in levels])
