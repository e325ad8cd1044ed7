"""A `Transfer` carries the contents of one store of journals into another, and touches no save.

It is used, for example, to empty the fallback store, which takes the results while a game's own
folder cannot be written.
"""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from dosgames.saves.fact import Fact
from dosgames.storage.journal import Journal
from dosgames.storage.reader import Reader
from dosgames.storage.stored_game import GameTimes, StoredGame, latest_times


class Transfer(Struct, frozen=True, kw_only=True):
    """The facts, games and notes of a store. Taking them in a second time changes nothing."""

    facts: tuple[Fact, ...] = ()
    done: tuple[str, ...] = ()  # Those of the facts that a save has taken already.
    games: tuple[StoredGame, ...] = ()
    finished: GameTimes = {}  # When each stored game was played to its end.
    deleted: GameTimes = {}  # When each stored game was deleted.
    layouts: dict[str, Any] = {}  # The form of each save whose content may not show it.
    moved_in: tuple[str, ...] = ()  # The marks of the stores that were emptied into this one.


def everything_in(journals: Iterable[Journal], games: Iterable[StoredGame]) -> Transfer:
    """Gather a store's journals and games. It must never have written a save, like a fallback."""
    journals = list(journals)
    # The reader asks whether an interrupted write has reached its save. Here none can have.
    known = Reader(lambda write: False).read({str(n): j for n, j in enumerate(journals)})
    return Transfer(
        facts=tuple(known.facts.values()),
        done=tuple(known.done),
        games=tuple(games),
        finished=latest_times(*(journal.finished for journal in journals)),
        deleted=latest_times(*(journal.deleted for journal in journals)),
        layouts={name: layout for j in journals for name, layout in j.layouts.items()},
        moved_in=tuple(mark for journal in journals for mark in journal.moved_in),
    )
