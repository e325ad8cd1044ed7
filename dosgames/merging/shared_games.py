"""Which games a file without a journal shares with the record. Only the player can know.

Every answer gives ours + theirs - base, and the answers differ only in the base:

    add        The file has other games.                   The base is nothing.
    continued  It was brought in before, and played on.    The base is the file as it was then.
    higher     It is a copy of ours, played on.            The base is our latest state that fits.

A *row* is one player's counters in the file, and a *state* is a row that one of our players has
had. It *fits* if none of its counters is higher than the row's. A player's `files` are the rows
that were brought in earlier. The base is noted as an `Overlap`, and is counted only once.
"""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import NamedTuple

from msgspec.structs import replace

from dosgames.merging.counts import Counters, fits, grew, lower, plus
from dosgames.merging.knowledge import Knowledge, NewFacts
from dosgames.merging.merger import Answer, Counting, Question, Reading, Tallies
from dosgames.merging.outside_play import note_file, note_meeting, twin_number
from dosgames.merging.roster import Player, roster_of, summary
from dosgames.saves.bookkeeping import BroughtIn, Join, Outside, Overlap
from dosgames.saves.change import Counts, Credit
from dosgames.saves.fact import Tally

LABELS: dict[Counting, str] = {
    "continued": "Brought in before, played on since",
    "higher": "It shares its early games",
    "add": "It has other games",
}


class _Bases(NamedTuple):
    """What a row has in common with one of our players, under each answer."""

    continued: Counts | None  # None if no file that was brought in fits into the row.
    higher: Counts
    is_safe: bool  # "higher" can neither drop nor double a result that was played with us.


def _states(player: Player, known: Knowledge, counters: Counters) -> Iterator[Tally]:
    """Give the rows that a player has had on any device, without those of erased games."""
    roster = roster_of(known, counters)
    noted = [
        tally
        for snapshot in known.snapshots.values()
        for tally in snapshot.tallies
        if roster.id_of(tally.player) == player.id and fits(tally.counts, player.counts)
    ]
    yield from noted
    # Release 1.2 noted no rows, so those before the first noted one are worked out game by game.
    first_noted = min((tally.counts for tally in noted), key=sum, default=player.counts)
    counts, bests = player.brought_counts, counters.no_bests
    for fact in player.facts:
        if fact.id in known.waiting:
            return
        if isinstance(fact.change, Credit) and not isinstance(fact.change, BroughtIn):
            counts = plus(counts, fact.change.counts)
            bests = counters.better(bests, fact.change.bests)
            if not fits(counts, first_noted):
                return
            yield replace(player.tally, counts=counts, bests=bests)


def _largest(candidates: Iterable[Counts], zero: Counts) -> Counts:
    """Give the counts with the highest sum, or `zero` if there are none."""
    return max(candidates, key=sum, default=zero)


def _bases(row: Tally, player: Player, known: Knowledge, counters: Counters) -> _Bases:
    """Work out how many games a file's row would share with a player under each answer."""
    files = [replace(row, counts=file.gained, bests=file.records) for file in player.files.values()]
    fitting_files = [file.counts for file in files if grew(file, row, counters)]
    fitting = [s for s in _states(player, known, counters) if fits(s.counts, row.counts)]
    # The best scores help to pick a state, but they alone do not rule out a shared past.
    states = [s.counts for s in fitting if grew(s, row, counters)] or [s.counts for s in fitting]
    # The early states of a file that was brought in are unknown, so any part of it may be shared.
    in_files = _largest((lower(file.counts, row.counts) for file in files), counters.zero)
    higher = _largest([in_files, *states], counters.zero)

    has_results = any(
        isinstance(fact.change, Credit) and not isinstance(fact.change, Outside)
        for fact in player.facts
    )
    # Of a result of release 1.1 only the id is known, so the file may have it or not.
    has_uncounted_results = any(fact.change is None for fact in known.facts.values())
    # Two namesakes of whom each leads in some count may well be two people.
    is_one_history = higher == row.counts or any(file.counts == in_files for file in files)
    is_safe = (
        not has_uncounted_results
        and (higher == in_files or not has_results)
        and (is_one_history or not counters.has_players)
    )
    continued = _largest(fitting_files, counters.zero) if fitting_files else None
    return _Bases(continued, higher, is_safe)


def _base_for(counting: Counting, bases: _Bases, player: Player, zero: Counts) -> Counts:
    """Give the counts that the row and the player share under that answer, which count once."""
    if counting == "higher":
        return bases.higher
    if counting == "continued" and player.files:
        return bases.higher if bases.continued is None else bases.continued
    return zero


class _Match(NamedTuple):
    """The player of ours to whom a row of the file may belong."""

    player: Player
    bases: _Bases
    is_known: bool  # The record has every game of that row.


class BareFile:
    """A file that is brought in without a journal."""

    def __init__(self, rows: Tallies, digest: str, known: Knowledge, counters: Counters) -> None:
        self._rows = [row for row in rows if not counters.is_vacant(row)]
        self._digest, self._known, self._counters = digest, known, counters
        self._roster = roster_of(known, counters)
        self._matches = self._matched()

    def _is_known(self, row: Tally, player: Player) -> bool:
        """Whether that row was brought in before, or is one that our games have made.

        A scoreboard has so few numbers that another one may be equal to ours by chance.
        """
        for file in player.files.values():
            if file.gained == row.counts and file.records in (row.bests, self._counters.no_bests):
                return True
        makers = self._known.fingerprints.get(row.fingerprint, ())
        is_ours = player.id in map(self._roster.id_of, makers)
        return self._counters.has_players and is_ours and fits(row.counts, player.counts)

    def _matched(self) -> dict[Tally, _Match]:
        """Pair rows with players of their name. An earlier name needs shared games too."""
        candidates = []
        for row in self._rows:
            for player in self._roster.players.values():
                if row.name in player.names:
                    bases = _bases(row, player, self._known, self._counters)
                    match = _Match(player, bases, self._is_known(row, player))
                    if player.name == row.name or match.is_known or any(bases.higher):
                        candidates.append((row, match))

        def likelihood(candidate: tuple[Tally, _Match]) -> tuple[object, ...]:
            """Rank a pairing of a row with a player. The likeliest is the greatest."""
            row, (player, bases, is_known) = candidate
            is_namesake, is_in_slot = player.name == row.name, player.slot == row.slot
            return is_known, is_namesake, bases.is_safe, sum(bases.higher), is_in_slot

        matches: dict[Tally, _Match] = {}
        for row, match in sorted(candidates, key=likelihood, reverse=True):
            if row not in matches and all(m.player is not match.player for m in matches.values()):
                matches[row] = match
        return matches

    def _change_answer(self, row: Tally, player: Player, counting: Counting, new: NewFacts) -> None:
        """Note a new base for a row that was brought in before under another answer."""
        for fact_id, file in player.files.items():
            overlap = self._roster.overlaps.get(fact_id)
            if overlap and (file.source, file.gained) == (self._digest, row.counts):
                counts = overlap.alternatives.get(counting, overlap.counts)
                if counts != overlap.counts:
                    new.add(replace(overlap, counts=counts), fact_id=new.fresh_id())

    def _note_row(self, row: Tally, counting: Counting, is_given: bool, new: NewFacts) -> Tally:
        """Note one row of the file under that answer, and give the row with its player's id.

        A row that continues one of our players is joined to them, with the counts they share.
        `is_given` means that the player has chosen this answer, and we are not just trying it.
        """
        match = self._matches.get(row)
        salt = twin_number(row, self._rows)
        if match and match.is_known:
            files = match.player.files.values()
            is_same_file = any(file.source in (self._digest, "") for file in files)
            if is_given:
                self._change_answer(row, match.player, counting, new)
            if is_same_file or not (counting == "add" and is_given):
                return replace(row, player=match.player.id)
            salt += self._digest  # The player says that these are other games, however alike.
        is_new_to_us = row.fingerprint not in self._known.fingerprints
        tally = note_file(row, self._digest, new, row.fingerprint if is_new_to_us else "", salt)
        if match:
            base = _base_for(counting, match.bases, match.player, self._counters.zero)
            if match.player.name == row.name or any(base):
                new.add(Join(tuple(sorted((match.player.id, tally.player)))))
                alternatives: dict[str, Counts] = {
                    other: _base_for(other, match.bases, match.player, self._counters.zero)
                    for other in LABELS
                    if other != "continued" or match.player.files
                }
                new.add(Overlap(tally.player, tuple(match.player.files), base, alternatives))
        return tally

    def _answer(self, counting: Counting, is_given: bool, now: datetime) -> Answer:
        """Try out one way of counting, to give its facts and the totals that it would lead to."""
        new = NewFacts(self._known, now)
        tallies = tuple(self._note_row(row, counting, is_given, new) for row in self._rows)
        note_meeting(tallies, new)
        after = roster_of(new.known(), self._counters)
        disputed = [
            after.id_of(player)
            for row, tally in zip(self._rows, tallies, strict=True)
            if row in self._matches and any(self._matches[row].bases.higher)
            for player in (self._matches[row].player.id, tally.player)
        ]
        outcome = summary([after.players[p] for p in dict.fromkeys(disputed)], self._counters)
        return Answer(counting, LABELS[counting], outcome, new.facts, tallies)

    def read(self, given: Counting | None, now: datetime) -> Reading:
        """Give the file's facts, or a question if they depend on an answer that is not `given`."""
        in_doubt = [m for m in self._matches.values() if any(m.bases.higher) and not m.is_known]
        possible: list[Counting] = ["higher", "add"]
        if any(match.bases.continued is not None for match in in_doubt):
            possible.insert(0, "continued")
        if given in possible or not in_doubt:
            answer = self._answer(given or "higher", is_given=given is not None, now=now)
            return Reading(answer.facts, answer.tallies)
        answers = [self._answer(counting, is_given=False, now=now) for counting in possible]
        text = "Nothing shows whether the record has some of this file's games already."
        is_safe = given is None and all(match.bases.is_safe for match in in_doubt)
        default = "higher" if is_safe else ""
        return Reading(question=Question("shared games", "Shared games", text, answers, default))


def rival_files_question(known: Knowledge, counters: Counters, now: datetime) -> Question | None:
    """Ask about two files that different devices have each brought in for the same player."""
    roster = roster_of(known, counters)
    if not roster.rivals:
        return None
    player, one, other = roster.rivals[0]
    small_id, large_id = sorted((one, other), key=lambda i: (sum(player.files[i].gained), i))
    small, large = player.files[small_id], player.files[large_id]
    row = replace(player.tally, counts=large.gained, bests=large.records)
    states = [s.counts for s in _states(player, known, counters) if grew(s, row, counters)]
    if large.career:  # It is a save of release 1.2 less its journal's results, so shares none.
        states = []
    in_both = lower(small.gained, large.gained)
    bases: dict[Counting, Counts] = {}
    if fits(small.gained, large.gained):
        bases["continued"] = small.gained
    bases["higher"] = _largest([in_both, *(s for s in states if s != row.counts)], counters.zero)
    bases["add"] = counters.zero

    # The base is a part of the larger file, so it is noted for that one. An earlier answer about
    # that file still holds, as far as it goes beyond this one.
    answered = roster.overlaps.get(large_id, Overlap(large_id, (), counters.zero))
    answers = []
    for counting, base in bases.items():
        new = NewFacts(known, now)
        at_least = tuple(map(max, base, answered.counts))
        # A file that fits into the base cannot change it, so it needs no question of its own.
        in_base = (i for i, file in player.files.items() if fits(file.gained, at_least))
        rivals = {small_id, *answered.rivals, *in_base} - {large_id}
        new.add(Overlap(large_id, tuple(sorted(rivals)), at_least), fact_id=new.fresh_id())
        after = roster_of(new.known(), counters).players[player.id]
        outcome = summary([after], counters)
        answers.append(Answer(counting, LABELS[counting], outcome, new.facts))
    first, second = (counters.summary(file.name, file.gained) for file in (small, large))
    text = f"Two devices have each brought in a file: {first}, and {second}. What is the second?"
    default = "higher" if bases["higher"] == small.gained else ""
    return Question("shared games", "Shared games", text, answers, default)
