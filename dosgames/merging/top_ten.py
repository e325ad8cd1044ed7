"""Crazy Cards' top ten, as the record merges it.

An entry has a name, a score, a date and a time, so it is known wherever it turns up. No question
about shared games is needed.

A score is a `Result` if it was played with us, and `Found` if we only saw it in a file. A *layout*
is one of the file's forms. Some cannot store every name, so a name has several *spellings*.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from dosgames.merging.knowledge import Knowledge, NewFacts
from dosgames.merging.merger import Content, Counting, Merger, Reading, Tallies, Target
from dosgames.merging.older_save import Earlier, find_earlier, read_older_save
from dosgames.saves import AnyChange
from dosgames.saves.bookkeeping import Erasure
from dosgames.saves.crazy import FRESH, Erase, Found, Result, spellings
from dosgames.saves.fact import Fact, derived_id
from formats.crazy import TOP_TEN, Entry, TopTen
from formats.crazy.entry import PLACES
from formats.crazy.top_ten import recognisable
from formats.format import FormatError

_Scores = dict[str, Entry]  # By the ids of their facts.


def _pop_match(entry: Entry, others: list[Entry]) -> Entry | None:
    """Remove the same score from `others` and give it. A file may have shortened its name."""
    for other in others:
        if (other.score, other.date, other.time) == (entry.score, entry.date, entry.time) and (
            other.name in (entry.name, *spellings(entry.name))
            or entry.name in spellings(other.name)
        ):
            others.remove(other)
            return other
    return None


def _entry_of(fact: Fact) -> Entry | None:
    """Give the entry that a fact puts into the top ten, if it has one."""
    change = fact.change
    if isinstance(change, Found) or (isinstance(change, Result) and change.save):
        return change.entry
    return None


def _scores(facts: Iterable[Fact]) -> _Scores:
    """Give the scores of these facts, best first. Of equal ones the earlier stands higher.

    A save can arrive before its journal, so an entry that we found may turn out to be a result.
    """
    entries = [(fact, entry) for fact in facts if (entry := _entry_of(fact))]
    # An entry that is found after its erasure gets the next id. If the erasure is then withdrawn
    # or undone, the entry is there under both.
    successors = {derived_id(fact.id) for fact, _ in entries if isinstance(fact.change, Found)}
    entries = [(fact, entry) for fact, entry in entries if fact.id not in successors]
    results = [entry for fact, entry in entries if isinstance(fact.change, Result)]
    scores = {
        fact.id: entry
        for fact, entry in entries
        if isinstance(fact.change, Result) or not _pop_match(entry, results)
    }
    return dict(sorted(scores.items(), key=lambda item: -item[1].score))


def _erased_results(known: Knowledge) -> list[Entry]:
    """Give the entries of the games that were played with us and have been erased since."""
    facts = (known.facts[i] for i in known.erased() if i in known.facts)
    return [f.change.entry for f in facts if isinstance(f.change, Result) and f.change.save]


def _live_scores(known: Knowledge) -> _Scores:
    """Give the scores that count. To erase a result also erases the entry that we took it for."""
    erased = _erased_results(known)

    def is_erased_too(change: AnyChange | None) -> bool:
        """Whether a found entry is that of an erased result. Each result is matched only once."""
        if not isinstance(change, Found) or change.is_restored:
            return False
        return _pop_match(change.entry, erased) is not None

    return _scores(fact for fact in known.active() if not is_erased_too(fact.change))


def _real_entries(table: TopTen | None) -> list[Entry]:
    return [entry for entry in table.entries if not entry.is_placeholder] if table else []


def _absent(scores: _Scores, table: TopTen | None) -> _Scores:
    """Give those of the scores that a table does not have."""
    entries = _real_entries(table)
    return {fact_id: entry for fact_id, entry in scores.items() if not _pop_match(entry, entries)}


def _note_found(
    table: TopTen | None, accounted: Iterable[Entry], new: NewFacts, digest: str = ""
) -> None:
    """Note the entries of a table that are not among those accounted for.

    An erased score comes back only until a journal explains the content with that `digest`.
    """
    others, copies = list(accounted), Counter[Entry]()
    for entry in _real_entries(table):
        copies[entry] += 1
        if not _pop_match(entry, others):
            is_restored = _pop_match(entry, _erased_results(new.known())) is not None
            source = digest if is_restored else ""
            fact_id = new.unerased_id("found", entry, copies[entry], is_restored, source)
            new.add(Found(entry, is_restored), fact_id=fact_id, concluded_from=source)


def _filled(table: TopTen, entries: Sequence[Entry], blanks: Sequence[Entry]) -> TopTen:
    """Give the table with the best ten of these. If those are the ones it has, it is unchanged."""
    best = sorted([*entries, *blanks], key=lambda entry: -entry.score)[:PLACES]
    if Counter(best) == Counter(table.entries):
        return table
    # As in the original, a new score stands below the ones that it equals.
    places = {entry: place for place, entry in enumerate(table.entries)}
    best.sort(key=lambda entry: (-entry.score, places.get(entry, PLACES)))
    return table.with_entries(best)


class TopTenMerger(Merger[TopTen]):
    format = TOP_TEN
    is_mergeable = True

    def _note_new_entries(self, table: TopTen | None, new: NewFacts, digest: str = "") -> Tallies:
        """Note the table's entries that the record lacks. A top ten has no rows to give back."""
        known = new.known()
        _note_found(table, _live_scores(known).values(), new, digest)
        return ()

    def read(
        self,
        content: Content[TopTen],
        copies: Sequence[Content[TopTen]],
        known: Knowledge,
        now: datetime,
    ) -> Reading:
        """Explain the folder's own top ten by noting its new entries, and any erasing in DOS.

        A table that lacks scores which it should still have may be an older save.
        """
        file, table = TOP_TEN.dos_name, content.value
        if earlier := find_earlier(file, content.digest, known):
            return self._read_older(content, earlier, known, now)
        if table is None or (file, content.digest) in known.snapshots:
            return Reading()
        new = NewFacts(known, now)
        is_of_release_1_2 = (file, content.digest) in known.old_snapshots
        is_synced = bool(copies or known.latest_elsewhere(file) or len(known.old_latest) > 1)

        # A score that the table once held is missed only if it would still be among the ten.
        seen = set(known.applied) if file in known.own else known.facts
        facts = (f for f in known.active() if f.id in seen and f.id not in known.waiting)
        held = _scores(facts)
        absent = _absent(held, table)
        lowest = table.entries[-1].score
        if not is_of_release_1_2 and any(entry.score > lowest for entry in absent.values()):
            has_blanks = any(entry.name == "Open" for entry in table.entries)
            if has_blanks and len(absent) == len(held):  # It was erased in DOS.
                new.add(Erasure("changed outside", tuple(absent)), concluded_from=content.digest)
            elif not is_synced:
                return self._read_older(content, Earlier((), held=(), since=absent), known, now)

        # On another device the table may still have entries that were erased here.
        accounted = _scores(known.in_order()) if is_synced else _live_scores(new.known())
        _note_found(table, accounted.values(), new, content.digest)
        self._erase_if_due(known, new)
        return Reading(new.facts)

    def _erase_if_due(self, known: Knowledge, new: NewFacts) -> None:
        """Erase the entries just found, if they were erased in our game but not yet in the file."""
        changes = (fact.change for fact in known.waiting.values())
        seen = {entry for change in changes if isinstance(change, Erase) for entry in change.seen}
        erased = known.erased()
        due = tuple(f.id for f in new.facts if _entry_of(f) in seen and f.id not in erased)
        if due:
            new.add(Erasure("cleared", due))

    def _read_older(
        self, content: Content[TopTen], earlier: Earlier, known: Knowledge, now: datetime
    ) -> Reading:
        """Explain a top ten that has gone back to an earlier state, as a restored backup has."""

        def note_new_entries(new: NewFacts) -> Tallies:
            return self._note_new_entries(content.value, new, content.digest)

        return read_older_save(
            self, content, earlier, known, now, note_new_entries, note_new_entries
        )

    def read_copy(
        self, copy: Content[TopTen], rival: str, known: Knowledge, now: datetime
    ) -> Reading | None:
        """Note those entries of a conflict copy that the record has never had."""
        new = NewFacts(known, now)
        if (TOP_TEN.dos_name, copy.digest) not in known.snapshots:
            _note_found(copy.value, _scores(known.in_order()).values(), new)
        return Reading(new.facts)

    def bring_in(
        self, content: Content[TopTen], known: Knowledge, now: datetime, counting: Counting | None
    ) -> Reading:
        """Note the new entries of an imported top ten. Entries are unique, so nothing is asked."""
        new = NewFacts(known, now)
        self._note_new_entries(content.value, new)
        return Reading(new.facts)

    def facts_for(self, change: AnyChange, fact_id: str, shown: Tallies, new: NewFacts) -> None:
        """Add a game's change to `new`. Erasing the table also erases the facts of its scores."""
        if isinstance(change, Erase) and (scores := self.content_ids(new.known())):
            new.add(Erasure("cleared", tuple(scores)), fact_id=derived_id(fact_id))
        new.add(change, fact_id=fact_id)

    def _blanks(self, table: TopTen, known: Knowledge) -> list[Entry]:
        """Give ten entries for the places without a score."""
        blanks = [entry for entry in table.entries if entry.is_placeholder]
        erases = [fact.change for fact in known.active() if isinstance(fact.change, Erase)]
        if not erases:
            return [*blanks, *FRESH]
        # An erasure leaves alone a table that it has not seen.
        was_erased = not set(table.entries).isdisjoint(erases[-1].seen)
        return [*(() if was_erased else blanks), *[erases[-1].blank] * PLACES]

    def target(self, value: TopTen | None, tallies: Tallies, known: Knowledge) -> Target[TopTen]:
        """Give the table that the file should hold, and the scores that it cannot store."""
        scores = _live_scores(known)
        if value is None and not scores and not known.waiting:
            return Target(None)
        table = value or TopTen.new(FRESH)
        blanks, in_table = self._blanks(table, known), _real_entries(table)
        as_spelt = {fact_id: _pop_match(entry, in_table) for fact_id, entry in scores.items()}
        entries: list[Entry] = []
        left_out = {}
        for place, (fact_id, entry) in enumerate(scores.items()):
            if len(entries) == PLACES:
                break
            if spelt := as_spelt[fact_id]:
                entries.append(spelt)
                continue
            below = [e for e in list(as_spelt.values())[place + 1 :] if e]
            try:
                entries.append(self._spelt_to_fit(entry, table, entries, [*below, *blanks]))
            except FormatError as error:
                left_out[fact_id] = str(error)
        return Target(_filled(table, entries, blanks), left_out=left_out)

    def _spelt_to_fit(
        self, entry: Entry, table: TopTen, above: list[Entry], below: list[Entry]
    ) -> Entry:
        """Give the entry with as much of its name as the layout can hold. Raises FormatError."""
        for name in spellings(entry.name):
            with suppress(FormatError):
                spelt = replace(entry, name=name)
                recognisable(_filled(table, [*above, spelt], below))
                return spelt
        recognisable(_filled(table, [*above, entry], below))  # This raises the cause.
        return entry

    def shown(self, value: TopTen | None, tallies: Tallies, known: Knowledge) -> TopTen | None:
        """Give the table that the game shows, with the scores that the file cannot store."""
        table, _, left_out = self.target(value, tallies, known)
        if table is None or not left_out:
            return table
        waiting = (entry for i in left_out if (entry := _entry_of(known.facts[i])))
        return _filled(table, [*_real_entries(table), *waiting], self._blanks(table, known))

    def describe(self, known: Knowledge) -> str:
        """List the best names and scores in a line, to tell the player what the save holds."""
        best = list(_live_scores(known).values())[:PLACES]
        return ", ".join(f"{entry.name} {entry.score}" for entry in best) or "no scores"

    def size(self, known: Knowledge) -> dict[str, int]:
        """Count the games played with us, and the scores that were only found in a file."""
        found = (i for i in _live_scores(known) if isinstance(known.facts[i].change, Found))
        results = (fact for fact in known.facts.values() if isinstance(fact.change, Result))
        return {"game": len([*results]), "score": len([*found])}

    def content_ids(self, known: Knowledge) -> list[str]:
        """Give the ids of the facts that hold a score, which are what erasing the table erases."""
        return [fact.id for fact in known.active() if _entry_of(fact)]
