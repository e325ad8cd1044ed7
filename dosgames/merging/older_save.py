"""A save that lacks games which the journal has: somebody may have put it there on purpose."""

from collections.abc import Callable, Collection
from datetime import datetime
from typing import Any, NamedTuple

from dosgames.merging.knowledge import Knowledge, NewFacts, OwnSnapshot
from dosgames.merging.merger import Answer, AnyMerger, Content, Question, Reading, Tallies
from dosgames.saves.bookkeeping import Erasure, Undo


class Earlier(NamedTuple):
    """An earlier state of the save in this folder."""

    tallies: Tallies
    held: Collection[str]  # The ids of the facts that it held.
    since: Collection[str]  # The ids of those that the save has taken since.


def earlier_at(own: OwnSnapshot, known: Knowledge) -> Earlier:
    """Split the applied facts into those that an own snapshot held and those that came since."""
    applied = known.applied
    return Earlier(own.snapshot.tallies, set(applied[: own.held]), set(applied[own.held :]))


def _earlier_in_1_2(file: str, digest: str, known: Knowledge) -> Earlier | None:
    """Find that content among the earlier ones in a journal of release 1.2.

    That release did not say whose a journal is, so this works only if there is just one. An empty
    `digest` means that the save is gone, and so holds nothing.
    """
    latest = [old for old in known.old_latest if old.file == file]
    if len(latest) != 1 or not latest[0].digest or (file, digest) in known.snapshots:
        return None
    old = known.old_snapshots.get((file, digest))
    if digest and (old is None or old == latest[0]):
        return None
    held = set(old.applied[: old.held]) if digest and old else set()
    return Earlier((), held, since={*latest[0].applied, *known.applied} - held)


def find_earlier(file: str, digest: str, known: Knowledge) -> Earlier | None:
    """Find that content among the earlier ones of this installation's own save.

    If another journal has had it too, a sync client may have delivered it, and nobody is asked.
    """
    latest = known.own_latest(file)
    if (latest and latest.digest == digest) or (digest and digest in known.others_digests):
        return None
    if latest and not digest:
        return Earlier((), held=(), since=set(known.applied))
    for own in reversed(known.own.get(file, [])):
        if own.snapshot.digest == digest:
            return earlier_at(own, known)
    return None if known.latest_elsewhere(file) else _earlier_in_1_2(file, digest, known)


def undo_erasures_since(earlier: Earlier, known: Knowledge, new: NewFacts) -> None:
    """Bring back what a save held before it was erased, since the player has it in hand again."""
    for fact_id, erasure in known.erasures().items():
        if fact_id not in earlier.held and any(i in earlier.held for i in erasure.facts):
            new.add(Undo(fact_id))


def add_or_leave_out(
    merger: AnyMerger,
    text: str,
    adding: NewFacts,
    added: Tallies,
    leaving: NewFacts,
    left: Tallies,
) -> Reading:
    """Ask which of two readings of a save is meant, unless they come to the same.

    `adding` and `added` are the facts and the save's rows if the missing results are added.
    `leaving` and `left` are those if they are left out.
    """
    with_all, without = merger.describe(adding.known()), merger.describe(leaving.known())
    if with_all == without:
        return Reading(adding.facts, added)
    answers = [
        Answer("add", "Add the missing results", with_all, adding.facts, added),
        Answer("leave out", "Leave them out", without, leaving.facts, left),
    ]
    return Reading(leaving.facts, left, Question("older save", "Missing results", text, answers))


def read_older_save(
    merger: AnyMerger,
    content: Content[Any],
    earlier: Earlier,
    known: Knowledge,
    now: datetime,
    add_growth: Callable[[NewFacts], Tallies],
    make_exact: Callable[[NewFacts], Tallies],
) -> Reading:
    """Ask whether the results since `earlier` are added or left out.

    `add_growth` notes what the file has gained since `earlier`. `make_exact` notes what is needed
    for the facts to give the file as it is.
    """
    adding = NewFacts(known, now)
    undo_erasures_since(earlier, known, adding)
    added = add_growth(adding)

    leaving = NewFacts(known, now)
    undo_erasures_since(earlier, known, leaving)
    missing = tuple(i for i in merger.content_ids(leaving.known()) if i in earlier.since)
    if missing:
        leaving.add(Erasure("left out", missing), fact_id=leaving.fresh_id())
    left = make_exact(leaving)

    file = merger.format.dos_name
    if content.digest:
        text = f"{file} is older than your history. It lacks results that the journal has."
    elif known.has_snapshot_of(file):
        text = f"{file} is gone, but the journal still has its results."
    else:
        text = (
            f"{file} is gone, and the journal has only the games that you played with us. "
            "If you still have the file or a backup of it, decide later and put it back."
        )
    return add_or_leave_out(merger, text, adding, added, leaving, left)
