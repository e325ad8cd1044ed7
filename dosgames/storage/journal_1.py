"""Turns a journal of release 1.2 into today's facts. Nothing else knows that version.

It knew players only by name and slot, and it noted no counts. The ids that we give its players
come from the ids of their facts, so that they are the same in every copy of it.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Literal

from msgspec import Struct

from dosgames.merging.knowledge import OldSnapshot
from dosgames.saves import AnyChange, crazy, forzee
from dosgames.saves.bookkeeping import Erasure, Join, Met
from dosgames.saves.fact import Fact, Time, derived_id
from dosgames.storage.line import Line, StagedName, new_line
from dosgames.storage.stored_game import GameTimes

_UNDATED = datetime(1980, 1, 1, tzinfo=UTC)


class Entry(Struct, frozen=True, gc=False):
    """A change as releases up to 1.2 noted it."""

    id: str
    time: Time
    change: AnyChange | None

    def __post_init__(self) -> None:
        Fact(self.id, self.time, self.change)  # This refuses a time that no fact can have.


class OldWrite(Struct, frozen=True, gc=False):
    file: str
    before: str
    after: str
    staged: StagedName = ""
    ids: tuple[str, ...] = ()
    anew: bool = False  # The save was replaced, and holds none of the earlier changes.
    brings: tuple[Entry, ...] = ()  # The changes that an import brought along.


class OldLine(Struct, gc=False):
    version: Literal[1]
    note: tuple[Entry, ...] = ()
    write: OldWrite | None = None
    done: tuple[str, ...] | None = None
    failed: bool = False
    finished: GameTimes | None = None
    deleted: GameTimes | None = None
    layouts: dict[str, Any] | None = None
    took: tuple[str, ...] = ()


@dataclass
class _Career:
    """The facts of one FORZEE player. The first one's id is the player's."""

    ids: list[str] = field(default_factory=list)


class Upgrade:
    """Is given the lines of one such journal in turn."""

    def __init__(self) -> None:
        self._facts: dict[str, Fact] = {}
        self._done: list[str] = []
        self._careers: list[_Career] = []
        self._seats: dict[tuple[int, str], _Career] = {}  # By slot and name.
        self._scores: list[str] = []  # The results in the top ten since it was last erased.
        self._applied: dict[str, list[str]] = {}  # By DOS name.
        self._erasures: dict[str, str] = {}  # By the id of the change that made each.
        self.pending: OldWrite | None = None
        self.snapshots: list[OldSnapshot] = []  # Oldest first.

    def _add(self, fact_id: str, time: Time, change: AnyChange | None, player: str = "") -> None:
        self._facts.setdefault(fact_id, Fact(fact_id, time, change, len(self._facts), player))

    def _career(self, slot: int, name: str) -> _Career:
        """Give the career of the player with that slot and name, and begin one if there is none."""
        key = slot, name.rstrip(" ")
        if key not in self._seats:
            self._careers.append(_Career())
            self._seats[key] = self._careers[-1]
        return self._seats[key]

    def _clear(self, ids: list[str], entry: Entry) -> None:
        """Erase the facts that an entry has cleared. Release 1.2 noted no erasures of its own."""
        if ids:
            self._erasures[entry.id] = derived_id(entry.id)
            self._add(derived_id(entry.id), entry.time, Erasure("cleared", tuple(ids)))

    def note(self, entries: Iterable[Entry]) -> None:
        """Turn the entries that have not been seen yet into facts."""
        for entry in entries:
            if entry.id not in self._facts:
                self._note(entry)

    def _note(self, entry: Entry) -> None:
        """Turn one entry into a fact. A player's id is that of the first entry of their career."""
        change, career = entry.change, None
        if isinstance(change, forzee.Games):
            career = self._career(change.slot, change.player)
        elif isinstance(change, forzee.Naming):
            old = self._seats.pop((change.slot, change.old_name), _Career())
            career = self._career(change.slot, change.name)
            if isinstance(change, forzee.NewPlayer):
                self._clear(old.ids, entry)
            else:
                career.ids[:0] = old.ids
        elif isinstance(change, crazy.Erase):
            self._clear(self._scores, entry)
            self._scores = []
        elif isinstance(change, crazy.Result) and change.save:
            self._scores.append(entry.id)
        if career:
            career.ids.append(entry.id)
        self._add(entry.id, entry.time, change, career.ids[0] if career else "")

    def add(self, line: OldLine) -> None:
        """Take in one old line: how the last write ended, its entries, and any write it begins."""
        if line.failed or line.write or line.done is not None:
            self.settle(took_place=not line.failed)
        self.note(line.note)
        self._done += line.done or ()
        self.pending = line.write or self.pending

    def settle(self, took_place: bool) -> None:
        """Say whether the pending write took place."""
        write, self.pending = self.pending, None
        if write is None:
            return
        applied = self._applied.setdefault(write.file, [])
        self.snapshots.append(OldSnapshot(write.file, write.before, applied, len(applied)))
        if not took_place:
            return
        # An import left an empty change under the id of each rename that it did not take over.
        self.note(entry for entry in write.brings if entry.change != forzee.Settings())
        if write.anew:
            if dropped := tuple(sorted(set(applied) - set(write.ids))):
                time = self._facts[dropped[0]].time if dropped[0] in self._facts else _UNDATED
                self._add(derived_id(dropped, write.after), time, Erasure("replaced", dropped))
            applied = self._applied[write.file] = []
        for fact_id in write.ids:
            applied.append(fact_id)
            if fact_id in self._erasures:
                applied.append(self._erasures[fact_id])
        self._done += write.ids
        self.snapshots.append(OldSnapshot(write.file, write.after, applied, len(applied)))

    def line(self) -> Line:
        """Give all facts as one line of today's. It is called once, after the last line."""
        time = max((fact.time for fact in self._facts.values()), default=_UNDATED)
        # A copy that has merged with another may know a player's facts in another order.
        for career in self._careers:
            if len(career.ids) > 1:
                join = Join(tuple(sorted(career.ids)))
                self._add(derived_id(join), time, join)
        names = [name for _, name in self._seats]
        players = [c.ids[0] for (_, name), c in self._seats.items() if names.count(name) == 1]
        if len(players) > 1:
            self._add(derived_id(Met(tuple(players))), time, Met(tuple(players)))
        return new_line(note=tuple(self._facts.values()), done_elsewhere=tuple(self._done))


def upgraded(entries: Iterable[Entry]) -> tuple[Fact, ...]:
    """Give the facts for changes that an old release kept outside a journal."""
    upgrade = Upgrade()
    upgrade.note(entries)
    return upgrade.line().note
