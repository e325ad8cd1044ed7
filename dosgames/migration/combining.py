"""Works out in memory what a save would hold with files and records from elsewhere."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from dosgames.merging.knowledge import Knowledge, NewFacts
from dosgames.merging.merger import Answer, Content, Counting, Question
from dosgames.migration.kinds import Found
from dosgames.saves.bookkeeping import Erasure, Undo
from dosgames.saves.fact import Fact
from dosgames.storage.folder import digest
from dosgames.storage.record import Record
from dosgames.storage.view import Draft, View


class Candidate(NamedTuple):
    """A file that may go into the destination."""

    found: Found
    record: Draft | None = None  # What the journals beside it know. Without that it is a bare file.


class Combined(NamedTuple):
    draft: Draft
    doubts: Sequence[Question] = ()  # The questions about shared games that came up.
    outcome: str = ""  # Then: what the answer that was assumed gives, in numbers.


class Combiner:
    def __init__(self, record: Record, view: View, given: Counting | None) -> None:
        """`given` is what the player has said beforehand about the games of a bare file."""
        self._record, self._view, self._given = record, view, given
        self._merger = view.draft.merger
        self.ours = view.draft
        if view.question and (adding := view.question.named("add")):
            # To merge is to keep everything, so the results that an older save lacks are added.
            known = record.knowledge().plus(adding.facts)
            self.ours = view.draft._replace(known=known, tallies=adding.tallies)

    @property
    def has_games(self) -> bool:
        """Whether the record holds anything for this save, apart from what is still waiting."""
        known = self.ours.known
        return any(i not in known.waiting for i in self._merger.content_ids(known))

    def merged(
        self, records: Sequence[Draft], bare: Sequence[Found], counting: Counting
    ) -> Combined:
        """Give the union of all. Where shared games are in doubt, `counting` is assumed."""
        draft, now = self.ours, self._record.now
        contents = [Content(found.value, digest(found.data)) for found in bare]
        on_disk, file = self._record.knowledge(), self._view.file
        name = self._merger.format.dos_name
        is_ours_bare = not (on_disk.has_snapshot_of(name) or on_disk.old_latest)
        if records and self.has_games and is_ours_bare:
            # Our own file has no journal, so it is the one to ask about.
            draft = draft._replace(known=on_disk, tallies=())
            contents.insert(0, Content(file.value, digest(file.data)))
        elif not self.has_games:
            draft = self._in_the_form_of_the_first(records, bare)

        for theirs in records:
            draft = draft._replace(known=draft.known.united(theirs.known))
            draft = draft.plus(self._redoing_imports(draft.known, theirs.known), now())
        doubts, outcome = [], ""
        for content in contents:
            facts, tallies, question = self._merger.bring_in(
                content, draft.known, now(), self._given
            )
            if question:
                doubts.append(question)
                answer = _assumed(question, counting)
                facts, tallies, outcome = answer.facts, answer.tallies, answer.outcome
            if content.value is draft.value:
                draft = draft._replace(tallies=tallies)
            draft = draft.plus(facts, now())
        while (question := self._merger.question(draft.known, now())) and question.named("higher"):
            doubts.append(question)
            answer = _assumed(question, counting)
            draft, outcome = draft.plus(answer.facts, now()), answer.outcome
        return Combined(self._with_unfinished_games(draft), doubts, outcome)

    def _redoing_imports(self, known: Knowledge, theirs: Knowledge) -> Sequence[Fact]:
        """Give the facts that bring a record's games back, if their import was once undone."""
        new = NewFacts(known, self._record.now())
        coming = theirs.facts_to_pass_on()
        for fact_id, erasure in known.erasures().items():
            if erasure.reason == "import undone" and any(i in coming for i in erasure.facts):
                new.add(Undo(fact_id))
                # That import may have replaced our games, but this one is a merge and keeps them.
                for replacement in sorted(known.undone_replacements() & set(erasure.facts)):
                    new.add(Undo(replacement))
        return new.facts

    def _in_the_form_of_the_first(self, records: Sequence[Draft], bare: Sequence[Found]) -> Draft:
        """Our file has nothing to keep, so the first of theirs gives the settings and layout."""
        for theirs in records:
            if theirs.value is not None:
                return self.ours._replace(value=theirs.value, tallies=theirs.tallies)
        return self.ours._replace(value=bare[0].value, tallies=()) if bare else self.ours

    def replaced(self, candidate: Candidate) -> Draft:
        """Give the save with only that file's games, and with the results that are waiting."""
        now, found, theirs = self._record.now(), candidate.found, candidate.record
        if not self._merger.is_mergeable:
            return self.ours._replace(value=found.value)
        known = self.ours.known
        new = NewFacts(known, now)
        their_facts = theirs.known if theirs else Knowledge()
        for fact_id, erasure in known.erasures().items():
            hits_theirs = any(erased in their_facts.facts for erased in erasure.facts)
            if hits_theirs and fact_id not in their_facts.facts:
                new.add(Undo(fact_id))
        known = new.known()
        ours = self._merger.content_ids(known)
        gone = tuple(i for i in ours if i not in their_facts.facts and i not in known.waiting)
        erasure = Erasure("replaced", gone, knew=(*known.erasures(), *their_facts.erasures()))
        erasing = Fact(new.fresh_id(), now, erasure, known.next_order)
        if theirs:
            draft = theirs._replace(known=known.united(theirs.known))
            kept = self._merger.content_ids(theirs.known)
        else:
            content = Content(found.value, digest(found.data))
            facts, tallies, _ = self._merger.bring_in(content, known.plus([erasing]), now, "add")
            draft = Draft(self._merger, known.plus(facts), found.value, tallies)
            kept = [fact.id for fact in facts]
        erasing = replace(erasing, change=replace(erasure, kept=tuple(kept)))
        return self._with_unfinished_games(draft.plus([erasing] if gone else [], now))

    def _with_unfinished_games(self, draft: Draft) -> Draft:
        """Keep room for whoever is in the middle of a first game."""
        games = self._record.stores.games()
        unfinished = [bytes(g.progress) for g in games if g.state in ("unfinished", "left")]
        new = NewFacts(draft.known, self._record.now())
        self._merger.keep_slots_for(unfinished, new)
        return draft.plus(new.facts, self._record.now())


def _assumed(question: Question, counting: Counting) -> Answer:
    """Of several files only some may have been brought in before. The others share early games."""
    return question.named(counting) or question.named("higher") or question.answers[0]
