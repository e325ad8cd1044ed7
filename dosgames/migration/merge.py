"""Joining two files of one kind. Merging the same file again changes nothing."""

import re
from collections import Counter

from formats.banyon import Scoreboard
from formats.crazy import TopTen
from formats.forzee import Player, Stats
from formats.forzee.stats import COUNTERS, SLOTS

_RISING = [name for name in COUNTERS if name != "best_tourney_losses"]  # which falls as it improves


def is_unused(player: Player) -> bool:
    has_played = any(player[name] for name in COUNTERS)
    return not has_played and re.fullmatch(r"(Player [1-8])?", player.name) is not None


def _includes(newer: Player, older: Player) -> bool:
    """Whether they are one player, at the same time or a later one."""
    return newer.name == older.name and all(newer[name] >= older[name] for name in _RISING)


def merge_players(ours: Stats, theirs: Stats) -> tuple[Stats, list[Player]]:
    """Their players in the place of older copies, or in unused slots; and those without room."""
    without_room = []
    for slot, player in zip(SLOTS, theirs.players, strict=True):
        if is_unused(player) or any(_includes(mine, player) for mine in ours.players):
            continue
        older = [s for s in (slot, *SLOTS) if _includes(player, ours.player(s))]
        if homes := older or [s for s in (slot, *SLOTS) if is_unused(ours.player(s))]:
            ours = ours.with_player(homes[0], player)
        else:
            without_room.append(player)
    return ours, without_room


def merge_scoreboards(ours: Scoreboard, theirs: Scoreboard) -> Scoreboard:
    """The higher of each two counts. A sum would count twice the games that both copies share."""
    levels = zip(ours.rows, theirs.rows, strict=True)
    return ours.edited(rows=[list(map(max, *level)) for level in levels])


def merge_top_tens(ours: TopTen, theirs: TopTen) -> TopTen:
    """The best ten of both, in our layout. Of equal scores ours stand first."""
    new = Counter(e for e in theirs.entries if not e.is_placeholder) - Counter(ours.entries)
    entries = sorted([*ours.entries, *new.elements()], key=lambda e: (-e.score, e.is_placeholder))
    return ours.with_entries(entries[: len(ours.entries)]) if new else ours
