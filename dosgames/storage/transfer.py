"""What moves from one record into another, without any save."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from dosgames.saves.fact import Fact
from dosgames.storage.journal import Journal
from dosgames.storage.reader import Reader
from dosgames.storage.stored_game import GameTimes, StoredGame, latest_times


class Transfer(Struct, frozen=True, kw_only=True):
    """Taking one in a second time changes nothing."""

    facts: tuple[Fact, ...] = ()
    done: tuple[str, ...] = ()  # Those of the facts that a save has taken already.
    games: tuple[StoredGame, ...] = ()
    finished: GameTimes = {}
    deleted: GameTimes = {}
    layouts: dict[str, Any] = {}
    moved_in: tuple[str, ...] = ()


def everything_in(journals: Iterable[Journal], games: Iterable[StoredGame]) -> Transfer:
    """Give all of a store that has never written a save, as a fallback store has not."""
    journals = list(journals)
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
