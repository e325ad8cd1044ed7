"""The one path by which a save is replaced.

1. The journal notes the new facts, and what the save is about to hold.
2. The save is replaced.
3. The journal marks the write as done.

After a kill between the steps, the save's digest shows whether it was replaced.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from dosgames.merging.knowledge import Knowledge
from dosgames.merging.merger import Target
from dosgames.saves.fact import Snapshot
from dosgames.storage import safe_write
from dosgames.storage.folder import digest
from dosgames.storage.line import Write, new_line
from dosgames.storage.stores import Stores
from dosgames.storage.view import View


class Replacement(NamedTuple):
    """What is to become of a save."""

    view: View
    target: Target[Any]
    data: bytes | None  # None removes the file.
    carried_out: Sequence[str]  # The ids of the waiting facts that it takes.
    layouts: dict[str, Any]  # The form of each save whose content may not show it.
    is_import: bool = False  # An import always backs the old content up.


def _note_found_content(stores: Stores, view: View, on_disk: Knowledge) -> None:
    """Note a content that no journal has, so that its backup is recognised if it is put back."""
    draft = view.draft
    found = draft.merger.snapshot(digest(view.file.data), view.file_tallies, draft.known)
    held = []
    if found.file not in on_disk.own:  # Our journal begins here, with what older ones have written.
        held = [fact for fact in on_disk.in_order() if fact.id in on_disk.done]
    done = tuple(fact.id for fact in held)
    stores.append(new_line(note=(*held, *view.concluded), done_elsewhere=done, found=found))


def _snapshots_from_elsewhere(view: View, on_disk: Knowledge) -> tuple[Snapshot, ...]:
    """Give the snapshots of imported records and conflict copies, for our journal to keep."""
    known = view.draft.known
    if known.snapshots is on_disk.snapshots or known.snapshots == on_disk.snapshots:
        return tuple(view.copies)
    imported = (s for key, s in known.snapshots.items() if on_disk.snapshots.get(key) != s)
    return (*imported, *view.copies)


def replace_save(stores: Stores, change: Replacement, on_disk: Knowledge) -> None:
    """Carry out a replacement. The caller holds the lock. Raises OSError or FormatError.

    `on_disk` is what the journals know so far. This installation's journal gets every fact that it
    lacks, so that it is whole even without the others.
    """
    view, new = change.view, change.data
    path, old = view.file.path, view.file.data
    merger, known = view.draft.merger, view.draft.known
    before = on_disk.snapshots.get((merger.format.dos_name, digest(old)))
    was_ours = before is not None and before.is_ours
    if new != old:
        # A content that we wrote can be made again from the journal, so it needs no backup.
        if old and (change.is_import or not was_ours):
            safe_write.back_up(path)
        if view.file.value and before is None and merger.is_mergeable:
            _note_found_content(stores, view, on_disk)

    is_ours = was_ours if new == old else not change.is_import
    after = merger.snapshot(digest(new), change.target.tallies, known, is_ours)
    noted = stores.own_journal().noted
    facts = tuple(known.facts[i] for i in known.facts.keys() - noted)
    staged = safe_write.stage(path, new) if new is not None and new != old else None
    write = Write(
        before=digest(old),
        after=after,
        staged=staged.name if staged else "",
        ids=tuple(change.carried_out),
    )
    line = new_line(
        note=tuple(sorted(facts, key=lambda fact: (fact.order, fact.id))),
        done_elsewhere=tuple(fact.id for fact in facts if fact.id in known.done),
        snapshots=_snapshots_from_elsewhere(view, on_disk),
        copies=tuple(copy.digest for copy in view.copies),
        layouts=change.layouts,
        write=write,
    )
    try:
        stores.append(line)
    except OSError:
        # If the line is on the disk after all, keep the staged file: after a crash it shows that
        # the save was not replaced.
        if staged and not stores.own_journal().pending:
            safe_write.remove(staged)
        raise
    if staged:
        safe_write.commit(staged, path)
    elif new != old:
        path.unlink()
    with suppress(OSError):  # Without this line, the save's digest shows that the write is done.
        stores.append(new_line(done=write.ids))
