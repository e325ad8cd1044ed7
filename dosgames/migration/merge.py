"""Joining two files of one kind. Merging the same file again changes nothing."""

import re
from collections import Counter

from formats.crazy import TopTen
from formats.forzee import Player, Stats
from formats.forzee.stats import COUNTERS, SLOTS


def _identity(player: Player) -> tuple[object, ...]:
    return (player.name, *(player[name] for name in COUNTERS))


def is_unused(player: Player) -> bool:
    name, *counters = _identity(player)
    return not any(counters) and re.fullmatch(r"(Player [1-8])?", str(name)) is not None


def merge_players(ours: Stats, theirs: Stats) -> tuple[Stats, list[Player]]:
    """Their players in our unused slots, in their own where free; and those without room."""
    present = Counter(map(_identity, ours.players))
    without_room = []
    for slot, player in zip(SLOTS, theirs.players, strict=True):
        present[_identity(player)] -= 1
        if present[_identity(player)] < 0 and not is_unused(player):
            free = next((s for s in (slot, *SLOTS) if is_unused(ours.player(s))), None)
            if free is None:
                without_room.append(player)
            else:
                ours = ours.with_player(free, player)
    return ours, without_room


def merge_top_tens(ours: TopTen, theirs: TopTen) -> TopTen:
    """The best ten of both, in our layout. Of equal scores ours stand first."""
    new = Counter(e for e in theirs.entries if not e.is_placeholder) - Counter(ours.entries)
    entries = sorted([*ours.entries, *new.elements()], key=lambda e: (-e.score, e.is_placeholder))
    return ours.with_entries(entries[: len(ours.entries)]) if new else ours
