"""The finished games among the facts, each under the name that its player has now."""

from datetime import datetime
from typing import NamedTuple

from dosgames.merging.knowledge import Knowledge
from dosgames.merging.merger import AnyMerger
from dosgames.saves import GameResult


class NamedResult(NamedTuple):
    id: str
    time: datetime
    change: GameResult
    player: str  # It is empty in a game whose players have no ids.


def named_results(known: Knowledge, merger: AnyMerger) -> list[NamedResult]:
    """Give the results, oldest first.

    To clear a player or a top ten does not undo the games, so those stay. Only results that the
    player has chosen to leave out, or whose import is undone, are missing.
    """
    erasures = known.erasures().values()
    left_out = {i for e in erasures if e.reason in ("left out", "import undone") for i in e.facts}
    names = merger.player_names(known)
    results = [
        NamedResult(fact.id, fact.time, fact.change, names.get(fact.id, ""))
        for fact in known.in_order()
        if isinstance(fact.change, GameResult) and fact.id not in left_out
    ]
    return sorted(results, key=lambda result: result.time)
