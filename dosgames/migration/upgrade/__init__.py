"""Turns what releases 1.0 and 1.1 stored into today's record. Nothing else knows their files.

They kept everything in the per-user folder, under a *key* made from the data folder's path:

    playing/GAME/KEY/   the unfinished and the erased games
    saves/KEY/          Banyon's list of saved games, and scores that a top ten could not hold
    spare/KEY/          a *spare*: the copy of a save that took the results while it was unwritable
    ledger/KEY/         for each save, the ids of the counted results, and how its spare began
"""

from dosgames.migration.upgrade.moving import adopt, has_counted, left_behind, move_in
from dosgames.migration.upgrade.replays import from_replay

__all__ = ["adopt", "from_replay", "has_counted", "left_behind", "move_in"]
