"""A save that is older than this installation's journal: somebody may have put it back."""

from collections.abc import Callable
from datetime import datetime

from dosgames.merging.knowledge import Knowledge, NewFacts, OwnSnapshot
from dosgames.merging.merger import Answer, AnyMerger, Question, Reading, Tallies
from dosgames.saves.bookkeeping import Erasure, Undo
from dosgames.saves.fact import Snapshot


def earlier_own(file: str, digest: str, known: Knowledge) -> OwnSnapshot | None:
    """Find that content among the earlier ones of this installation's own save.

    If another journal has had it too, a sync client may have delivered it, and nobody is asked.
    """
    latest = known.own_latest(file)
    if latest is None or latest.digest == digest:
        return None
    if not digest:
        return OwnSnapshot(Snapshot(file, digest), held=0)
    if digest in known.others_digests:
        return None
    return next((own for own in reversed(known.own[file]) if own.snapshot.digest == digest), None)


def undo_erasures_since(earlier: OwnSnapshot, known: Knowledge, new: NewFacts) -> None:
    """Bring back what a save held before it was erased, since the player has it in hand again."""
    held = set(known.applied[: earlier.held])
    for fact_id, erasure in known.erasures().items():
        if fact_id not in held and not held.isdisjoint(erasure.facts):
            new.add(Undo(fact_id))


def read_older_save(
    merger: AnyMerger,
    earlier: OwnSnapshot,
    known: Knowledge,
    now: datetime,
    add_growth: Callable[[NewFacts], Tallies],
    make_exact: Callable[[NewFacts], Tallies],
) -> Reading:
    """Ask whether the results since `earlier` are added or left out, if that makes a difference.

    `add_growth` notes what the file has gained since `earlier`. `make_exact` notes what is needed
    for the facts to give the file as it is.
    """
    adding = NewFacts(known, now)
    undo_erasures_since(earlier, known, adding)
    added_tallies = add_growth(adding)

    leaving = NewFacts(known, now)
    undo_erasures_since(earlier, known, leaving)
    since = set(known.applied[earlier.held :])
    missing = tuple(i for i in merger.content_ids(leaving.known()) if i in since)
    if missing:
        leaving.add(Erasure("left out", missing), fact_id=leaving.fresh_id())
    left_tallies = make_exact(leaving)

    with_all, without = merger.describe(adding.known()), merger.describe(leaving.known())
    if with_all == without:
        return Reading(adding.facts, added_tallies)
    file = merger.format.dos_name
    if earlier.snapshot.digest:
        text = f"{file} is older than your history. It lacks results that the journal has."
    else:
        text = f"{file} is gone, but the journal still has its results."
    answers = [
        Answer("add", "Add the missing results", with_all, adding.facts, added_tallies),
        Answer("leave out", "Leave them out", without, leaving.facts, left_tallies),
    ]
    return Reading(leaving.facts, left_tallies, Question("older save", "Older save", text, answers))
