"""The erasures and imports that the player can undo, and the facts that undo each."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from dosgames.merging.knowledge import Knowledge, NewFacts
from dosgames.merging.merger import AnyMerger
from dosgames.saves.bookkeeping import Erasure, Imported, Undo
from dosgames.saves.fact import Fact

_WHAT_HAPPENED = {
    "cleared": "Erased",
    "replaced": "Replaced",
    "changed outside": "Lost outside the game",
    "left out": "Left out",
    "import undone": "Import undone",
}


class Undoable(NamedTuple):
    id: str
    time: datetime
    what: str  # Such as "Erased".
    holds: str  # The games or scores in question.
    undoing: Sequence[Fact]  # To note these facts undoes it, and keeps what was played since.


def undoables(known: Knowledge, merger: AnyMerger, now: datetime) -> list[Undoable]:
    """Give what can be undone, the latest first. What concerns no game or score is left out."""
    erasures = known.erasures()
    undone_imports = {i for e in erasures.values() if e.reason == "import undone" for i in e.facts}
    imports = {
        fact.id: fact.change
        for fact in known.facts.values()
        if isinstance(fact.change, Imported) and fact.id not in undone_imports
    }
    # The erasure by which an import has replaced a save is undone with that import.
    erasures_of_imports = {change.replaced for change in imports.values()}

    found = []
    for fact in known.in_order():
        new = NewFacts(known, now)
        if fact.id in erasures and fact.id not in erasures_of_imports:
            what, ids = _WHAT_HAPPENED[erasures[fact.id].reason], erasures[fact.id].facts
            new.add(Undo(fact.id))
        elif imported := imports.get(fact.id):
            what, ids = "Merged in", imported.facts
            if imported.replaced in erasures:
                what, ids = "Replaced by an import", erasures[imported.replaced].facts
            new.add(Erasure("import undone", (fact.id, *imported.facts)), fact_id=new.fresh_id())
        else:
            continue
        part = known.only(ids)
        if any(merger.size(part).get(noun) for noun in ("game", "score")):
            found.append(Undoable(fact.id, fact.time, what, merger.describe(part), new.facts))
    return found[::-1]
