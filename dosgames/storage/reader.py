"""Adds up the journals of one record into a `Knowledge`, and keeps that up to date."""

from collections.abc import Callable, Mapping

from dosgames.merging.knowledge import Knowledge, OwnSnapshot
from dosgames.saves.fact import Snapshot
from dosgames.storage.journal import Journal, PendingWrite
from dosgames.storage.line import Line, Write

TookPlace = Callable[[PendingWrite], bool]


class _Cursor:
    """Feeds one journal's lines to a `Knowledge`, and remembers how far it has come."""

    def __init__(self, name: str, journal: Journal, is_own: bool, is_trusted: bool) -> None:
        self.journal = journal
        self._name, self._is_own = name, is_own
        # A damaged journal may have lost facts, so its snapshots do not vouch for a content.
        self._is_trusted = is_trusted
        self._lines_read = 0
        self._write: Write | None = None
        self._unapplied: list[str] = []  # The noted facts that the own save has not taken yet.

    def read_old_lines(self, known: Knowledge, took_place: TookPlace) -> None:
        """Add to `known` what the journal's lines of release 1.2 say, as today's facts."""
        line, snapshots = self.journal.upgraded(took_place)
        known.mark_done(line.done_elsewhere)
        known.add(line.note)
        if self._is_trusted:
            known.old_snapshots |= {(old.file, old.digest): old for old in snapshots}
            known.old_latest += {old.file: old for old in snapshots}.values()

    def read_new_lines(self, known: Knowledge) -> None:
        """Add to `known` the lines that the journal has gained since the last call."""
        for line in self.journal.lines[self._lines_read :]:
            self._read(line, known)
        self._lines_read = len(self.journal.lines)

    def _read(self, line: Line, known: Knowledge) -> None:
        """Add one line's facts and snapshots to `known`, and settle the write before it."""
        if line.write or line.failed or line.done is not None:
            self.settle(known, took_place=not line.failed)
            self._write = line.write
        known.mark_done(line.done or line.done_elsewhere)
        known.add(line.note)
        for snapshot in line.snapshots:
            known.add_snapshot(snapshot)
        known.seen_copies.update(line.copies)
        if self._is_own:
            noted = known.applied if line.found else self._unapplied
            noted += (fact.id for fact in line.note)
        if line.found:
            self._add_content(line.found, known)

    def settle(self, known: Knowledge, took_place: bool) -> None:
        """Say whether the last write took place."""
        write, self._write = self._write, None
        if write and took_place:
            known.mark_done(write.ids)
            known.applied += (i for i in self._unapplied if i not in known.waiting)
            self._unapplied = [i for i in self._unapplied if i in known.waiting]
            self._add_content(write.after, known)

    def _add_content(self, snapshot: Snapshot, known: Knowledge) -> None:
        """Note a content as the latest that this journal has seen its save have, if trusted."""
        if not self._is_trusted:
            return
        known.add_snapshot(snapshot)
        if self._is_own:
            own = OwnSnapshot(snapshot, held=len(known.applied))
            known.own.setdefault(snapshot.file, []).append(own)
        else:
            known.others_latest[snapshot.file, self._name] = snapshot
            known.others_digests.add(snapshot.digest)


def unnoticed_damage(journals: Mapping[str, Journal]) -> set[str]:
    """Give the digests of the damaged rows that no journal has made up for."""
    damage = {row for journal in journals.values() for row in journal.damage}
    return damage.difference(*(journal.noticed for journal in journals.values()))


class Reader:
    def __init__(self, took_place: TookPlace) -> None:
        self._took_place = took_place
        self._known = Knowledge()
        self._cursors: list[_Cursor] = []
        self._basis: object = None  # All that `_known` rests on, except for lines added since.

    def read(self, journals: Mapping[str, Journal], own: str = "") -> Knowledge:
        """Give what these journals know. `own` is the key of this installation's."""
        damage = unnoticed_damage(journals)
        guesses = {
            name: (len(journal.lines), self._took_place(journal.pending))
            for name, journal in journals.items()
            if journal.pending
        }
        basis = dict(journals), own, damage, guesses
        if basis == self._basis:
            for cursor in self._cursors:
                cursor.read_new_lines(self._known)
            return self._known

        self._basis, self._known, self._cursors = basis, Knowledge(), []
        self._known.is_damaged = bool(damage)
        # The own journal is read first, so that other journals cannot hide what waited in it.
        for name, journal in sorted(journals.items(), key=lambda item: item[0] != own):
            is_trusted = damage.isdisjoint(journal.damage)
            cursor = _Cursor(name, journal, is_own=name == own, is_trusted=is_trusted)
            if journal.is_old:
                cursor.read_old_lines(self._known, self._took_place)
            cursor.read_new_lines(self._known)
            if name in guesses:
                cursor.settle(self._known, took_place=guesses[name][1])
            if journal.is_last_write_in_doubt and not is_trusted:
                # The save shows what it has. To add these as well might count them twice.
                self._known.mark_done(list(self._known.waiting))
            self._cursors.append(cursor)
        return self._known
