"""The way back from an erasure. The menu and `dossaves undo` both show this one list."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import NamedTuple

from dosgames.merging.erasures import undoables
from dosgames.storage.game_list import GameList
from dosgames.storage.record import Record
from dosgames.storage.stored_game import StoredGame

MOST_LISTED = 20


class WayBack(NamedTuple):
    """Something that was erased, or an import."""

    id: str  # It is short enough to type, and stays the same when the list changes.
    time: datetime
    what: str  # What happened, such as "Erased".
    holds: str  # The games or scores in question, in a line.
    undo: Callable[[], bool]  # It gives True if that is done. Otherwise the player is told why.


def ways_back(
    record: Record, games: GameList, describe: Callable[[StoredGame], str]
) -> list[WayBack]:
    """Give the latest erasures, the latest first. `describe` says in a few words what a game is."""
    draft = record.view(record.merged_save).draft
    found = [
        WayBack(u.id[:6], u.time, u.what, u.holds, partial(record.add_facts, u.undoing))
        for u in undoables(draft.known, draft.merger, record.now())
    ]
    for game in games.games():
        if game.state == "erased":
            undo = partial(games.mark, game, "unfinished")
            found.append(
                WayBack(game.id[:6].lower(), game.time, "Erased game", describe(game), undo)
            )
    return sorted(found, key=lambda way: way.time, reverse=True)[:MOST_LISTED]
