"""One file in the folder that a migration fills, and the ways in which candidates can get there."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from dosgames.merging.knowledge import NewFacts
from dosgames.merging.merger import Answer, Counting, Question
from dosgames.migration import upgrade
from dosgames.migration.combining import Candidate, Combined, Combiner
from dosgames.migration.identify import recognise_content
from dosgames.migration.kinds import Found
from dosgames.saves.bookkeeping import Erasure, Imported
from dosgames.storage import safe_write
from dosgames.storage.folder import find_file, read_file
from dosgames.storage.record import Record
from dosgames.storage.view import Draft
from formats.format import FormatError, describe

Candidates = Mapping[int, Candidate]  # By their numbers in the list that the player sees.


class Step(NamedTuple):
    """What becomes of a file."""

    outcome: str  # What was done, or would be.
    data: bytes | None = None  # The new content, if it changes.
    conflict: str | None = None  # What went wrong, or was left out.
    takes: Sequence[Candidate] = ()
    draft: Draft | None = None  # What the record will know, if the file is a save.
    is_merged: bool = False


LEFT = Step("left as it is")
REPLACED = "replaced, with a backup beside it"


class Way(NamedTuple):
    """An answer to the question of what a file shall hold."""

    numbers: tuple[int, ...]  # The candidates that it takes.
    step: Step
    replaces: bool = False
    # These three are for a merge in which only the player knows which games the files share.
    countings: tuple[Counting, ...] = ()  # The answers that lead to it.
    gives: str = ""  # Its outcome in numbers.
    is_safe: bool = False  # No result that was played with us can vanish or double by it.

    @property
    def merges(self) -> bool:
        return self.step.is_merged

    @property
    def counting(self) -> Counting | None:
        return self.countings[0] if self.countings else None


class Destination:
    """Making one reads the file that is there. Only `carry_out` writes."""

    def __init__(
        self,
        record: Record,
        dos_name: str,
        kind: type[Found],
        journals: Sequence[Draft] = (),
        counting: Counting | None = None,
    ) -> None:
        """`journals` are records that came without this save. Every merge takes them too."""
        self.record, self._kind, self._journals = record, kind, journals
        self.path = kind.save.locate(record.folder) if kind.save else record.folder / dos_name
        self.path = find_file(record.folder, self.path.name) or self.path
        self._data: bytes | None = None
        self.present: Found | None = None
        self.obstacle: str | None = None  # Why it cannot be changed in any way.
        if self.path.exists() or self.path.is_symlink():
            self._read()
        self.is_mergeable = kind.save is not None and kind.save.merger.is_mergeable
        if kind.is_save:
            view = record.view(dos_name)
            self._view = view._replace(file=view.file._replace(data=self._data))
            self._size = view.draft.merger.size(view.draft.known)
            self._combiner = Combiner(record, self._view, counting)
            self._had_games = self._combiner.has_games

    def _read(self) -> None:
        """Read and recognise the file that is there, or find why it must not be touched."""
        try:
            self._data = read_file(self.path)
            self.present = recognise_content(self.path, self._data)
        except (OSError, FormatError) as error:
            self.obstacle = describe(error)
        if self._data and not (self._kind.is_save and (self.present or self._kind).is_save):
            advice = "programs and pictures are never replaced, so move it away first"
            self.obstacle = f"{self.holds}; {advice}"

    @property
    def is_taken(self) -> bool:
        """Whether something is in the way. An empty file, or one without results, is not."""
        if self._data and not (self.present and self.present.is_fresh):
            return True
        return self.is_mergeable and self._combiner.has_games

    def _can_merge(self) -> bool:
        """Whether the file can take part in a merge. A damaged one can, if the journal knows it."""
        if self.obstacle or not self.is_mergeable:
            return False
        is_damaged = bool(self._data) and self._view.file.is_unreadable
        return not is_damaged or self.record.knowledge().has_snapshot_of(self._kind.format.dos_name)

    @property
    def has_journals(self) -> bool:
        """Whether a journal has come for this save without the save itself."""
        return bool(self._journals)

    @property
    def holds(self) -> str:
        """What is in the way, as a clause for a question."""
        if not self._data:
            return "it is gone, but its journal has results"
        summary = self.present.summary if self.present else "not recognised"
        return f"it holds other data ({summary})"

    def ways(self, candidates: Candidates) -> Iterator[Way]:
        """Give the ways to merge them all, if that can be done, and then to take each alone."""
        merges: list[Way] = []
        has_rivals = self.is_taken or len(candidates) > 1 or bool(self._journals)
        has_rivals |= any(c.record and c.found.data == self._data for c in candidates.values())
        if has_rivals and self._can_merge():
            with suppress(FormatError):  # The layout of a top ten may not allow it.
                merges = self._merges(candidates)
        yield from merges
        for number, candidate in candidates.items():
            if candidate.found.data == self._data and not (candidate.record and merges):
                if len(candidates) > 1 or not any(way.step.data for way in merges):
                    yield Way((number,), Step("already there", takes=[candidate]))
            elif not self.obstacle:
                yield Way((number,), self.taking_alone(candidate), replaces=self.is_taken)

    def taking_alone(self, candidate: Candidate) -> Step:
        """Give the step by which the file gets just that candidate's content."""
        outcome = REPLACED if self.is_taken and self._data else "copied"
        if not self._kind.is_save:
            return Step(outcome, candidate.found.data, takes=[candidate])
        if self.is_taken or not self.is_mergeable:
            draft = self._combiner.replaced(candidate)
        else:
            draft = self._combined([candidate], "add").draft
        return self._with_draft(Step(outcome, takes=[candidate]), draft)

    def _combined(self, candidates: Sequence[Candidate], counting: Counting) -> Combined:
        """Merge the candidates in memory, assuming that answer about shared games."""
        records = [candidate.record for candidate in candidates if candidate.record]
        bare = [candidate.found for candidate in candidates if not candidate.record]
        return self._combiner.merged([*records, *self._journals], bare, counting)

    def _with_draft(self, step: Step, draft: Draft) -> Step:
        """Give a step with the content that a draft comes to. Raises FormatError."""
        value = draft.target().value
        data = None if value is None else draft.merger.format.build(value)
        conflict = draft.merger.without_room(draft.tallies, draft.known)
        return step._replace(
            data=None if data == self._data else data, conflict=conflict, draft=draft
        )

    def _merge(self, candidates: Candidates, counting: Counting) -> tuple[Way, Sequence[Question]]:
        """Give the way to merge under one answer about shared games, and the doubts that it met."""
        draft, doubts, gives = self._combined(list(candidates.values()), counting)
        outcome = "merged, with a backup beside it" if self._data else "merged"
        step = self._with_draft(Step(outcome, takes=[*candidates.values()], is_merged=True), draft)
        if step.data is None:
            step = step._replace(outcome="has it all already")
        return Way(tuple(candidates), step, gives=gives), doubts

    def _merges(self, candidates: Candidates) -> list[Way]:
        """Give one way or, if the answers about shared games differ, one for each outcome."""
        higher, doubts = self._merge(candidates, "higher")
        if not doubts:
            return [higher]
        has_uncounted = upgrade.has_counted(self.record, self._kind.format.dos_name)
        is_safe = not has_uncounted and all(doubt.default == "higher" for doubt in doubts)
        countings: list[Counting] = ["higher", "add"]
        if any(doubt.named("continued") for doubt in doubts):
            countings.insert(0, "continued")
        by_content: dict[bytes | None, Way] = {}
        for counting in countings:
            way = higher if counting == "higher" else self._merge(candidates, counting)[0]
            way = by_content.get(way.step.data, way)
            way = way._replace(countings=(*way.countings, counting))
            by_content[way.step.data] = way._replace(is_safe=is_safe and "higher" in way.countings)
        return list(by_content.values()) if len(by_content) > 1 else [higher]

    def follow_up(self, step: Step) -> Question | None:
        """Give the question that a step leaves open, such as who gets no slot."""
        return step.draft and step.draft.merger.question(step.draft.known, self.record.now())

    def answered(self, step: Step, answer: Answer) -> Step:
        """Give a step as it is after the answer to its `follow_up`."""
        if step.draft is None:
            return step
        return self._with_draft(step, step.draft.plus(answer.facts, self.record.now()))

    def gains(self, step: Step) -> dict[str, int]:
        """Count what a step adds, under nouns such as "game"."""
        if step.draft is None:
            return {}
        before, after = self._size, step.draft.merger.size(step.draft.known)
        return {noun: after[noun] - before[noun] for noun in after if after[noun] != before[noun]}

    def brings_erased_games(self, step: Step) -> bool:
        """Whether a record that is merged still counts games that have been erased here."""
        if step.draft is None:
            return False
        records = [candidate.record for candidate in step.takes if candidate.record]
        erased = step.draft.known.erased()
        theirs = (r.merger.content_ids(r.known) for r in (*records, *self._journals))
        return bool(erased) and any(not erased.isdisjoint(ids) for ids in theirs)

    def erases(self, step: Step) -> bool:
        """Whether a merge takes games away, or leaves out some because they are erased here."""
        return min(self.gains(step).values(), default=0) < 0 or self.brings_erased_games(step)

    def foreseen(self, step: Step) -> Step:
        """Give a step as it would end, without carrying it out."""
        try:
            if step.data:
                safe_write.check_writable(self.path)
        except OSError as error:
            return Step("not written", conflict=describe(error))
        return step

    def carry_out(self, step: Step) -> None:
        """Write the file and note its facts. Raises OSError or FormatError."""
        if step.draft is None:
            if step.data:
                safe_write.put(self.path, step.data, self._data)
            return
        ours, both = self._view.draft.known, step.draft.known
        if step.data or both.facts.keys() - ours.facts.keys() or both.snapshots != ours.snapshots:
            self.record.put(self._view, self._with_way_back(step.draft))

    def _with_way_back(self, draft: Draft) -> Draft:
        """Note what an import brings into a save that has games, so that it can be undone."""
        ours = self._view.draft.known.facts
        brought = [fact for fact in draft.known.facts.values() if fact.id not in ours]
        if not (brought and self.is_mergeable and self._had_games):
            return draft
        replacements = (
            fact.id
            for fact in brought
            if isinstance(fact.change, Erasure) and fact.change.reason == "replaced"
            if not ours.keys().isdisjoint(fact.change.facts)
        )
        new = NewFacts(draft.known, self.record.now())
        new.add(Imported(tuple(fact.id for fact in brought), next(replacements, "")))
        return draft.plus(new.facts, self.record.now())
