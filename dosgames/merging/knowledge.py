"""All that a game's journals know together. It only grows, so a merge is a union.

A fact is one change with an id, such as a finished game. A snapshot describes one content of a
save, which is known by its digest. A fingerprint identifies the content of one row of a save.

A fact *waits* until it has been written into a save, and is then *done*. It is *erased* while an
erasure lists it. It is *withdrawn* if we concluded it from a save, and a journal has since arrived
that has the real games. It is *active* if it is neither erased nor withdrawn.
"""

import copy
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from msgspec.structs import replace

from dosgames.saves import AnyChange, GameResult
from dosgames.saves.bookkeeping import BroughtIn, Erasure, Imported, Outside, Undo
from dosgames.saves.change import Edit
from dosgames.saves.fact import Fact, Snapshot, derived_id


class OwnSnapshot(NamedTuple):
    """A content that the save has had in this folder, on this installation."""

    snapshot: Snapshot
    held: int  # The save then held the facts `Knowledge.applied[:held]`.


class OldSnapshot(NamedTuple):
    """A content that release 1.2 has noted. It knew the results in it, but not the counts."""

    file: str
    digest: str
    applied: Sequence[str]  # The ids of the facts that its journal has put into that save.
    held: int  # The save then held the facts `applied[:held]`.


def _position(fact: Fact) -> tuple[int, datetime, str]:
    """Give a fact's sort key, which is the same in every copy of the record."""
    return fact.order, fact.time, fact.id


def _undoes_an_import(fact: Fact) -> bool:
    return isinstance(fact.change, Erasure) and fact.change.reason == "import undone"


def _explains_more(snapshot: Snapshot, other: Snapshot) -> bool:
    """Whether a snapshot can withdraw a fact that another of the same content cannot."""
    has_more_rows = not snapshot.fingerprints.keys() <= other.fingerprints.keys()
    return has_more_rows or (snapshot.is_explained and not other.is_explained)


def _spared_from(erasure: Erasure, erasures: dict[str, Erasure]) -> set[str]:
    """Give the facts that an erasure must leave, since another one has kept them.

    Two devices may each replace their save with the other's, and both must not end up empty. Only
    a replacement keeps facts, and it overrules the replacements that it knew of.
    """
    if not erasure.kept:
        return set()
    unknown = (other for other_id, other in erasures.items() if other_id not in erasure.knew)
    return {fact_id for other in unknown for fact_id in other.kept}


class Knowledge:
    """The facts, and the contents that the saves are known to have had."""

    def __init__(self) -> None:
        self.facts: dict[str, Fact] = {}
        self.done: set[str] = set()  # The facts that some save has taken.
        self.waiting: dict[str, Fact] = {}  # The facts that a save has yet to take.
        self.snapshots: dict[tuple[str, str], Snapshot] = {}  # By DOS name and digest.
        self.old_snapshots: dict[tuple[str, str], OldSnapshot] = {}
        # The rows that our games made, each with every id that a journal has given its player.
        self.fingerprints: dict[str, frozenset[str]] = {}

        # These say how the saves in one folder came to be. They are not merged into another.
        self.own: dict[str, list[OwnSnapshot]] = {}  # By DOS name, oldest first.
        self.applied: list[str] = []  # The facts in the order in which the own saves took them.
        self.others_latest: dict[tuple[str, str], Snapshot] = {}  # By DOS name and journal.
        self.others_digests: set[str] = set()
        self.old_latest: list[OldSnapshot] = []  # One for each save in each journal of 1.2.
        self.seen_copies: set[str] = set()  # The digests of conflict copies that are dealt with.
        self.is_damaged = False  # A journal has lost lines, and we have not made up for that.

        self.next_order = 1
        self._explained: set[str] = set()  # The digests that need no conclusions.
        self._withdrawable: set[str] = set()  # The fingerprints and digests that facts name.
        self._active: list[Fact] | None = []
        self.cache: dict[str, Any] = {}  # What is worked out from the facts, such as the roster.

    def _drop_cache(self) -> None:
        """Drop what has been worked out from the facts, so that it is worked out again."""
        self._active = None
        self.cache = {}

    def add(self, facts: Iterable[Fact]) -> None:
        """Take in the facts that are new. One that changes a save waits until it is done."""
        for fact in facts:
            if fact.id in self.facts:
                continue
            self.facts[fact.id] = fact
            change = fact.change
            if change is not None and change.save and fact.id not in self.done:
                self.waiting[fact.id] = fact
            is_latest = fact.order >= self.next_order
            self.next_order = max(self.next_order, fact.order + 1)
            if not isinstance(change, GameResult | Edit):
                self._withdrawable.add(fact.concluded_from)
                if isinstance(change, Outside):
                    self._withdrawable.add(change.fingerprint)
                self._drop_cache()
            elif is_latest and self._active is not None:
                self._active.append(fact)  # This spares a long record a recount after each game.
            elif self._active is not None:
                self._drop_cache()

    def mark_done(self, ids: Iterable[str]) -> None:
        """Note that a save has taken these facts, so that they wait no longer."""
        for fact_id in ids:
            self.done.add(fact_id)
            self.waiting.pop(fact_id, None)

    def add_snapshot(self, snapshot: Snapshot) -> None:
        """Note a content that a save has had. It may withdraw facts that were concluded from it."""
        key, fingerprints = (snapshot.file, snapshot.digest), snapshot.fingerprints
        if earlier := self.snapshots.get(key):
            # One journal may have only found a content that another has made. Keep what both say.
            snapshot = replace(
                snapshot,
                is_explained=snapshot.is_explained or earlier.is_explained,
                fingerprints=earlier.fingerprints | snapshot.fingerprints,
            )
        self.snapshots[key] = snapshot
        for fingerprint, player in fingerprints.items():
            self._add_makers(fingerprint, frozenset({player}))
        if snapshot.is_explained:
            self._explained.add(snapshot.digest)
        if not self._withdrawable.isdisjoint((snapshot.digest, *snapshot.fingerprints)):
            self._drop_cache()

    def _add_makers(self, fingerprint: str, players: frozenset[str]) -> None:
        """Note the ids under which journals know the player whose games made that row."""
        self.fingerprints[fingerprint] = players.union(self.fingerprints.get(fingerprint, ()))

    def plus(self, facts: Sequence[Fact]) -> "Knowledge":
        """Give what would be known with these facts too. This object stays as it is."""
        if all(fact.id in self.facts for fact in facts):
            return self
        more = self._copy()
        more.add(facts)
        return more

    def united(self, other: "Knowledge") -> "Knowledge":
        """Give the union with another record. That record's edits are for its own saves."""
        both = self._copy()
        both.mark_done(other.done)
        both.mark_done(f.id for f in other.waiting.values() if isinstance(f.change, Edit))
        both.add(other.facts_to_pass_on().values())
        for key, snapshot in other.snapshots.items():
            ours = self.snapshots.get(key)
            if ours is None or _explains_more(snapshot, ours):
                both.add_snapshot(snapshot)
        for fingerprint, players in other.fingerprints.items():
            both._add_makers(fingerprint, players)
        both.old_snapshots = other.old_snapshots | self.old_snapshots
        return both

    def facts_to_pass_on(self) -> dict[str, Fact]:
        """Give the facts that another folder takes in a merge, by their ids.

        To undo an import concerns only this folder, so the undoing must not erase anything there.
        Instead it stays behind, together with all that the import had brought or replaced.
        """
        left_out = self.undone_replacements()
        for erasure in self.erasures().values():
            if erasure.reason == "import undone":
                left_out.update(erasure.facts)
        return {
            fact.id: fact
            for fact in self.facts.values()
            if fact.id not in left_out
            and not isinstance(fact.change, Imported)
            and not _undoes_an_import(fact)
        }

    def undone_replacements(self) -> set[str]:
        """Give the ids of the erasures by which imports replaced a save, and which are undone."""
        changes = (fact.change for fact in self.facts.values())
        replacements = {c.replaced for c in changes if isinstance(c, Imported) and c.replaced}
        return replacements - self.erasures().keys()

    def only(self, ids: Collection[str]) -> "Knowledge":
        """Give what was known when there were only these facts."""
        part = Knowledge()
        part.fingerprints, part._explained = self.fingerprints, self._explained
        part.add(self.facts[fact_id] for fact_id in ids if fact_id in self.facts)
        return part

    def with_lost_write(self, ids: Iterable[str]) -> "Knowledge":
        """Give what follows if the save has taken these facts, and the journal has lost that."""
        restored = self._copy()
        restored.mark_done(ids)
        restored.is_damaged = True
        return restored

    def _copy(self) -> "Knowledge":
        """Give a copy that can take more facts and snapshots while this one stays as it is."""
        twin = copy.copy(self)
        twin.facts, twin.waiting, twin.done = dict(self.facts), dict(self.waiting), set(self.done)
        twin.snapshots, twin.fingerprints = dict(self.snapshots), dict(self.fingerprints)
        twin._explained, twin._withdrawable = set(self._explained), set(self._withdrawable)
        twin._drop_cache()
        return twin

    def in_order(self) -> list[Fact]:
        """Give all facts, erased ones too, in an order that is the same in every copy."""
        return sorted(self.facts.values(), key=_position)

    def is_withdrawn(self, fact: Fact) -> bool:
        """Whether a fact was concluded from a save that a journal has since explained."""
        if isinstance(fact.change, Outside) and fact.change.fingerprint in self.fingerprints:
            return True
        return bool(fact.concluded_from) and fact.concluded_from in self._explained

    def is_concluded_from(self, digest: str) -> bool:
        """Whether some fact was concluded from the content with that digest."""
        return bool(digest) and digest in self._withdrawable

    def erasures(self) -> dict[str, Erasure]:
        """Give the erasures that are in force, by the ids of their facts."""
        if "erasures" not in self.cache:
            changes = [(fact, fact.change) for fact in self.facts.values()]
            undone = {change.erasure for _, change in changes if isinstance(change, Undo)}
            # To undo an import also undoes the erasures that it brought.
            for fact, change in changes:
                if (
                    _undoes_an_import(fact)
                    and fact.id not in undone
                    and isinstance(change, Erasure)
                ):
                    undone.update(change.facts)
            self.cache["erasures"] = {
                fact.id: change
                for fact, change in changes
                if isinstance(change, Erasure)
                and fact.id not in undone
                and not self.is_withdrawn(fact)
            }
        erasures: dict[str, Erasure] = self.cache["erasures"]
        return erasures

    def erased(self) -> set[str]:
        """Give the ids of the facts that are erased."""
        erasures, erased = self.erasures(), set[str]()
        for erasure in erasures.values():
            erased |= set(erasure.facts) - _spared_from(erasure, erasures)
        if erased:
            # The games from before a journal of release 1.2 go with their player's first fact.
            changes = ((fact.id, fact.change) for fact in self.facts.values())
            erased |= {i for i, c in changes if isinstance(c, BroughtIn) and c.career in erased}
        return erased

    def active(self) -> list[Fact]:
        """Give the facts that count, in order: those that are neither erased nor withdrawn."""
        if self._active is None:
            erased = self.erased()
            self._active = [
                fact
                for fact in self.in_order()
                if fact.id not in erased and not self.is_withdrawn(fact)
            ]
        return self._active

    def has_snapshot_of(self, file: str) -> bool:
        """Whether any journal has noted a content of that save, other than its absence."""
        return any(name == file and digest for name, digest in self.snapshots)

    def own_latest(self, file: str) -> Snapshot | None:
        """Give the last content of that save that this installation's journal has noted."""
        return self.own[file][-1].snapshot if file in self.own else None

    def latest_elsewhere(self, file: str) -> list[Snapshot]:
        """Give the last content of that save in each of the other journals."""
        return [last for (name, _), last in self.others_latest.items() if name == file]


class NewFacts:
    """Collects the facts that we conclude, with ids that every computer gives them alike."""

    def __init__(self, known: Knowledge, now: datetime) -> None:
        self._known, self._now = known, now
        self.facts: list[Fact] = []

    def unerased_id(self, *parts: object) -> str:
        """Derive an id from these parts. What was erased and comes again gets another one."""
        fact_id = derived_id(*parts)
        while fact_id in self._known.facts and fact_id in self.known().erased():
            fact_id = derived_id(fact_id)
        return fact_id

    def fresh_id(self) -> str:
        """Give an id for a decision of the player's, who may take the same one again later."""
        return derived_id(self._now, self._known.next_order, len(self.facts))

    def add(
        self, change: AnyChange, player: str = "", fact_id: str = "", concluded_from: str = ""
    ) -> str:
        """Add a fact unless it is known, and give its id."""
        fact_id = fact_id or derived_id(change, player, concluded_from)
        if fact_id not in self._known.facts and all(fact.id != fact_id for fact in self.facts):
            order = self._known.next_order + len(self.facts)
            self.facts.append(Fact(fact_id, self._now, change, order, player, concluded_from))
        return fact_id

    def known(self) -> Knowledge:
        """Give what is known with the facts collected so far."""
        return self._known.plus(self.facts)
