"""What the saves that count games have in common: FORZEE's stats and Banyon's scoreboard.

Such a save has only sums, so its games cannot be told apart. To explain a content that no journal
has noted, we look for a *state*: the rows that the save is known to have had at some time. A state
*fits* if playing on can have turned it into that content. The difference is then noted as games
that were played in DOS. If no state fits, the player may have to be asked.
"""

from collections.abc import Sequence
from datetime import datetime

from dosgames.merging.counts import Counters, total
from dosgames.merging.knowledge import Knowledge, NewFacts, OldSnapshot, OwnSnapshot
from dosgames.merging.merger import Content, Counting, Merger, Question, Reading, Tallies
from dosgames.merging.older_save import (
    Earlier,
    add_or_leave_out,
    earlier_at,
    find_earlier,
    read_older_save,
    undo_erasures_since,
)
from dosgames.merging.outside_play import UnknownSave
from dosgames.merging.roster import roster_of, summary
from dosgames.merging.shared_games import BareFile, rival_files_question
from formats.format import T


def _held_by(old: OldSnapshot, known: Knowledge) -> Knowledge:
    """Give what was known when a save of release 1.2 had that content."""
    return known.only(old.applied[: old.held])


def _without_waiting(known: Knowledge) -> Knowledge:
    """Give what is known without the facts that no save has taken yet."""
    return known.only([fact_id for fact_id in known.facts if fact_id not in known.waiting])


class CountedMerger(Merger[T]):
    """The rules for a save of counters. A subclass gives its `counters`, `rows` and `target`."""

    is_mergeable = True
    counters: Counters

    def rows(self, value: T | None) -> Tallies:
        """Give every row of a save, without the ids of players. No file has only vacant rows."""
        raise NotImplementedError

    def _unknown_save(self, content: Content[T], known: Knowledge) -> UnknownSave:
        """Wrap a content's rows, so that they can be compared with the states that are known."""
        return UnknownSave(self.rows(content.value), content.digest, known, self.counters)

    def read(
        self, content: Content[T], copies: Sequence[Content[T]], known: Knowledge, now: datetime
    ) -> Reading:
        """Explain the folder's own save: as a known content, or by what it gained outside.

        A save that lacks results which the journal has may leave a question for the player.
        """
        file = self.format.dos_name
        if earlier := find_earlier(file, content.digest, known):
            return self._read_older(content, earlier, known, now)
        if content.value is None:
            return Reading()
        if snapshot := known.snapshots.get((file, content.digest)):
            return Reading(tallies=snapshot.tallies)

        save, new = self._unknown_save(content, known), NewFacts(known, now)
        if held := self._held_without_counts(content, known):
            return Reading(new.facts, save.note_remainder(held, new))

        # A conflict copy went another way than this save, so the save has not grown from it.
        copy_digests = {copy.digest for copy in copies}
        own = known.own_latest(file)
        latest = [own, *known.latest_elsewhere(file)]
        state = save.latest_that_fits(
            s.tallies for s in latest if s and s.digest not in copy_digests
        )
        if state is not None:
            return Reading(new.facts, save.note_growth(state, new))

        last = own.tallies if own else max((s.tallies for s in latest if s), key=total, default=())
        return self._read_with_losses(content, copies, last, known, now)

    def _read_with_losses(
        self,
        content: Content[T],
        copies: Sequence[Content[T]],
        last: Tallies,
        known: Knowledge,
        now: datetime,
    ) -> Reading:
        """Explain a save that cannot have grown from any journal's latest state, such as `last`.

        A player was replaced in DOS, or the save grew from an earlier state, or it is another file.
        """
        file, copy_digests = self.format.dos_name, {copy.digest for copy in copies}
        save, new = self._unknown_save(content, known), NewFacts(known, now)
        if not copies and save.is_explained_by_new_button(last):
            return Reading(new.facts, save.note_growth(last, new))
        if state := self._earlier_state(save, copy_digests, known):
            if not copies and (mine := self._own_snapshot_with(state, known)):
                return self._read_older(content, earlier_at(mine, known), known, now)
            return Reading(new.facts, save.note_growth(state, new))
        adding = NewFacts(known, now)
        added = save.note_growth(save.surviving(last), adding)
        if copies:  # A sync client has put another device's save here.
            return Reading(adding.facts, added)
        text = f"{file} has been replaced or edited. It lacks results that the journal has."
        left = save.note_growth(last, new)
        return add_or_leave_out(self, text, adding=adding, added=added, leaving=new, left=left)

    def _held_without_counts(self, content: Content[T], known: Knowledge) -> Knowledge | None:
        """Give the facts that a save must hold, if no journal has noted rows to compare it with.

        That is so after release 1.2, after damage to a journal, and at first. Otherwise give None.
        """
        file = self.format.dos_name
        if old := known.old_snapshots.get((file, content.digest)):
            return _held_by(old, known)
        if known.is_damaged:
            return _without_waiting(known)
        if known.has_snapshot_of(file):
            return None
        candidates = {
            roster_of(held, self.counters).tallies(): held
            for held in (_held_by(old, known) for old in known.old_latest if old.file == file)
        }
        state = self._unknown_save(content, known).latest_that_fits(candidates)
        return _without_waiting(known) if state is None else candidates[state]

    def _earlier_state(
        self, save: UnknownSave, copy_digests: set[str], known: Knowledge
    ) -> Tallies:
        """Give the latest state with games that fits into a save, from all that any journal has."""
        states = (
            snapshot.tallies
            for (file, digest), snapshot in known.snapshots.items()
            if file == self.format.dos_name
            and digest not in copy_digests
            and total(snapshot.tallies)
        )
        return save.latest_that_fits(states) or ()

    def _own_snapshot_with(self, state: Tallies, known: Knowledge) -> OwnSnapshot | None:
        """Find a state among those that only this installation has had."""
        for own in reversed(known.own.get(self.format.dos_name, [])):
            if state and own.snapshot.tallies == state:
                return None if own.snapshot.digest in known.others_digests else own
        return None

    def _read_older(
        self, content: Content[T], earlier: Earlier, known: Knowledge, now: datetime
    ) -> Reading:
        """Explain a save that has gone back to an earlier state, as a restored backup has."""
        save = self._unknown_save(content, known)

        def add_growth(new: NewFacts) -> Tallies:
            """Note what the save has gained since the earlier state."""
            if earlier.tallies or not earlier.held:
                return save.note_growth(earlier.tallies, new)
            return save.note_remainder(known.only(earlier.held), new)  # It is of release 1.2.

        def make_exact(new: NewFacts) -> Tallies:
            """Note what makes the journal's counts equal to the save's."""
            return save.note_remainder(_without_waiting(new.known()), new)

        return read_older_save(self, content, earlier, known, now, add_growth, make_exact)

    def read_copy(
        self, copy: Content[T], rival: str, known: Knowledge, now: datetime
    ) -> Reading | None:
        """Explain a conflict copy by a state that it grew from. Give None if there is none."""
        file = self.format.dos_name
        if snapshot := known.snapshots.get((file, copy.digest)):
            return Reading(tallies=snapshot.tallies)
        save, new = self._unknown_save(copy, known), NewFacts(known, now)
        if old := known.old_snapshots.get((file, copy.digest)):
            return Reading(new.facts, save.note_remainder(_held_by(old, known), new))
        # A copy may be read long after it was made, so it can have grown from any state.
        latest = [known.own_latest(file), *known.latest_elsewhere(file)]
        states = [s.tallies for s in latest if s and s.digest != rival]
        state = save.latest_that_fits([*states, self._earlier_state(save, {rival}, known)])
        return Reading(new.facts, save.note_growth(state, new)) if state else None

    def bring_in(
        self, content: Content[T], known: Knowledge, now: datetime, counting: Counting | None
    ) -> Reading:
        """Explain an imported file that has no journal. `counting` says which games it shares."""
        if self.counters.has_players and counting != "add":
            for own in reversed(known.own.get(self.format.dos_name, [])):
                if own.snapshot.digest == content.digest:  # It is a backup of our own save.
                    new = NewFacts(known, now)
                    undo_erasures_since(earlier_at(own, known), known, new)
                    return Reading(new.facts, own.snapshot.tallies)
        file = BareFile(self.rows(content.value), content.digest, known, self.counters)
        return file.read(counting, now)

    def question(self, known: Knowledge, now: datetime) -> Question | None:
        """Give the question of how many games two imported files share, if that is open."""
        return rival_files_question(known, self.counters, now)

    def fingerprints(self, tallies: Tallies, known: Knowledge) -> dict[str, str]:
        """Give the fingerprints of the rows that our games have made, each with its player.

        A snapshot keeps them, so that such a row is recognised when it turns up elsewhere.
        """
        roster = roster_of(known, self.counters)
        own = known.own_latest(self.format.dos_name)
        unchanged = own.tallies if own else ()
        return {
            tally.fingerprint: tally.player
            for tally in tallies
            if not self.counters.is_vacant(tally)
            and tally not in unchanged
            and not roster.was_found_outside(tally)
        }

    def describe(self, known: Knowledge) -> str:
        """Say in a line who has played and how, to tell the player what the save holds."""
        players = roster_of(known, self.counters).players.values()
        return summary([p for p in players if any(p.counts)], self.counters)

    def size(self, known: Knowledge) -> dict[str, int]:
        """Count the games and any players, to tell the player how much the save holds."""
        players = roster_of(known, self.counters).players.values()
        size = {"game": sum(self.counters.games(player.counts) for player in players)}
        if self.counters.has_players:
            size["player"] = len(players)
        return size

    def content_ids(self, known: Knowledge) -> list[str]:
        """Give the ids of the players' facts, which show whether there are games to keep."""
        players = roster_of(known, self.counters).players.values()
        return [fact.id for player in players for fact in player.facts]
