"""This module turns a save that was changed outside our games, as in DOS, into facts.

A *row* is one player's name, counters and best scores, and a *state* is all the rows that a save
has had at some time. What a row has gained since a known state is noted as `PlayedInDos`, a row
without a predecessor as `BroughtIn`, and a row that is gone as an `Erasure`. To *note* a fact is
to add it to a `NewFacts`; nothing is written here.
"""

from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from dosgames.merging.counts import Counters, grew, minus, total
from dosgames.merging.knowledge import Knowledge, NewFacts
from dosgames.merging.merger import Tallies
from dosgames.merging.roster import Player, roster_of
from dosgames.saves import forzee
from dosgames.saves.bookkeeping import BroughtIn, Erasure, Join, Met, PlayedInDos
from dosgames.saves.fact import Tally


def note_meeting(tallies: Sequence[Tally], new: NewFacts) -> None:
    """Note that the rows of one file are different players, also those that share a name."""
    if len(tallies) > 1:
        new.add(Met(tuple(sorted(tally.player for tally in tallies))))
    for name in sorted({tally.name for tally in tallies}):
        namesakes = sorted(tally.player for tally in tallies if tally.name == name)
        if len(namesakes) > 1:
            new.add(Met(tuple(namesakes), share_a_name=True))


def note_file(
    row: Tally,
    source: str,
    new: NewFacts,
    fingerprint: str,
    salt: str = "",
    concluded_from: str = "",
    career: str = "",
) -> Tally:
    """Note a row as brought in, and give it with the id of its player, which is the fact's own.

    `source` is the digest of the row's file. The fact is withdrawn once a journal explains
    `fingerprint` or the digest `concluded_from`. `salt` gives equal rows different ids. `career`
    is the id of the player's first fact in a journal of release 1.2, if the row is older than that.
    """
    fact_id = new.unerased_id("brought in", row.fingerprint, salt + concluded_from)
    change = BroughtIn(
        name=row.name,
        slot=row.slot,
        gained=row.counts,
        total=row.counts,
        records=row.bests,
        fingerprint=fingerprint,
        source=source,
        career=career,
    )
    new.add(change, player=fact_id, fact_id=fact_id, concluded_from=concluded_from)
    return replace(row, player=fact_id)


def twin_number(row: Tally, rows: Iterable[Tally]) -> str:
    """Tell a row from earlier ones of the same file that are equal to it; empty for the first."""
    twins = [r for r in rows if r.slot < row.slot and r.fingerprint == row.fingerprint]
    return str(len(twins)) if twins else ""


class UnknownSave:
    """The rows of a save whose content no journal has noted, to be compared with known states."""

    def __init__(self, rows: Tallies, digest: str, known: Knowledge, counters: Counters) -> None:
        self._rows, self._digest = rows, digest
        self._known, self._counters = known, counters

    def _paired(self, state: Tallies) -> dict[Tally, Tally]:
        """Find the row that each row of an earlier state has grown into, where there is one."""
        tests: list[Callable[[Tally, Tally], bool]] = [
            lambda old, row: (old.name, old.slot) == (row.name, row.slot),
            lambda old, row: old.name == row.name,
            # The original cannot rename a player, but an editor or another device can.
            lambda old, row: any(old.counts) and replace(old, player="", name=row.name) == row,
        ]
        pairs: dict[Tally, Tally] = {}
        for is_same_player in tests:
            for old in state:
                for row in self._rows:
                    is_free = old not in pairs and row not in pairs.values()
                    if is_free and is_same_player(old, row) and grew(old, row, self._counters):
                        pairs[old] = row
        return pairs

    def _lost(self, state: Tallies) -> list[Tally]:
        """Give the used rows of an earlier state that no row of this save is paired with."""
        pairs = self._paired(state)
        return [old for old in state if old not in pairs and not self._counters.is_vacant(old)]

    def surviving(self, state: Tallies) -> Tallies:
        """Give those rows of a state from which a row of the save can have grown."""
        return tuple(self._paired(state))

    def latest_that_fits(self, states: Iterable[Tallies]) -> Tallies | None:
        """Give the latest of these states from which the save can have grown."""
        latest_first = sorted(states, key=total, reverse=True)
        return next((state for state in latest_first if not self._lost(state)), None)

    def is_explained_by_new_button(self, state: Tallies) -> bool:
        """Whether the original's NEW button explains all that the save has lost since `state`."""
        by_slot = {row.slot: row for row in self._rows}
        for old in self._lost(state):
            row = by_slot[old.slot]
            is_new = row.name != old.name or not any(row.counts)
            if not is_new or self._counters.is_vacant(row):
                return False
        return True

    def _marks_for_withdrawal(self, row: Tally) -> tuple[str, str]:
        """Give the fingerprint or else the digest by which a journal can explain a row.

        If this installation has once made that row itself, the fingerprint is known already. Then
        only a journal that has written this very save can explain it.
        """
        own = self._known.own.get(self._counters.file, ())
        was_made_here = any(row.fingerprint in mine.snapshot.fingerprints for mine in own)
        return ("", self._digest) if was_made_here else (row.fingerprint, "")

    def _note_gain(
        self, old: Tally, row: Tally, new: NewFacts, fingerprint: str, digest: str = ""
    ) -> None:
        """Note what a row has gained over an old one, if anything, as games played in DOS."""
        if (old.counts, old.bests) == (row.counts, row.bests):
            return
        change = PlayedInDos(
            name=row.name,
            slot=row.slot,
            gained=minus(row.counts, old.counts),
            total=row.counts,
            records=row.bests,
            fingerprint=fingerprint,
        )
        fact_id = new.unerased_id("played", old.player, old.fingerprint, row.fingerprint + digest)
        new.add(change, player=old.player, fact_id=fact_id, concluded_from=digest)

    def _note_unexplained_rows(self, explained: dict[Tally, str], new: NewFacts) -> Tallies:
        """Note the rows that are not explained yet as brought in. Give all rows with their ids."""
        tallies = []
        for row in self._rows:
            if row in explained:
                tallies.append(replace(row, player=explained[row]))
            elif not self._counters.is_vacant(row):
                salt = twin_number(row, self._rows)
                fingerprint, digest = self._marks_for_withdrawal(row)
                tally = note_file(
                    row, self._digest, new, fingerprint, salt=salt, concluded_from=digest
                )
                tallies.append(tally)
                self._clear_if_due(tally, new)
        note_meeting(tallies, new)
        return tuple(tallies)

    def _clear_if_due(self, tally: Tally, new: NewFacts) -> None:
        """Clear a row's player if NEW was pressed for them, and no save has taken that yet.

        A player who has more games now than when NEW was pressed is left alone.
        """
        for fact in self._known.waiting.values():
            change = fact.change
            if (
                isinstance(change, forzee.NewPlayer)
                and (change.old_name, change.slot) == (tally.name, tally.slot)
                and self._counters.games(tally.counts) <= change.old_games
                and tally.player not in self._known.erased()
            ):
                new.add(Erasure("cleared", (tally.player,)))

    def _erase(self, players: Iterable[Player], new: NewFacts) -> None:
        """Erase players whom the save has lost, but not the results that it cannot have seen."""
        known = self._known
        seen = set(known.applied) if self._counters.file in known.own else known.facts
        facts = (fact.id for player in players for fact in player.facts)
        ids = tuple(i for i in facts if i in seen and i not in known.waiting)
        if ids:
            new.add(Erasure("changed outside", ids), concluded_from=self._digest)

    def note_growth(self, state: Tallies, new: NewFacts) -> Tallies:
        """Note how the save differs from an earlier state. Give its rows with their ids."""
        pairs, lost = self._paired(state), self._lost(state)
        for old, row in pairs.items():
            self._note_gain(old, row, new, *self._marks_for_withdrawal(row))
            if row.name != old.name:
                rename = forzee.Rename(row.slot, row.name, old.name)
                new.add(rename, player=old.player, concluded_from=self._digest)
        roster = roster_of(self._known, self._counters)
        lost_ids = {roster.id_of(old.player) for old in lost}
        self._erase((p for p in roster.players.values() if p.id in lost_ids), new)
        return self._note_unexplained_rows({row: old.player for old, row in pairs.items()}, new)

    def _owners(self, held: Knowledge) -> tuple[dict[Tally, list[Player]], list[Player]]:
        """Share out the players of some facts among the rows. Also give those without a row."""
        owners: dict[Tally, list[Player]] = {}
        without_row = []
        for player in roster_of(held, self._counters).players.values():
            if player.is_stand_in:
                rows = [row for row in self._rows if row.slot == player.slot]
            else:
                rows = [row for row in self._rows if row.name == player.name]
            if rows:
                row = next((row for row in rows if row.slot == player.slot), rows[0])
                owners.setdefault(row, []).append(player)
            else:
                without_row.append(player)
        return owners, without_row

    def note_remainder(self, held: Knowledge, new: NewFacts) -> Tallies:
        """Note what is needed for the facts in `held` to give exactly this save.

        This is for a save of which we know the results, but no earlier counts: one of release
        1.2, or one whose journal is damaged. Give its rows with their ids.
        """
        counters = self._counters
        owners, without_row = self._owners(held)
        self._erase(without_row, new)
        for row, players in owners.items():
            first = players[0]
            if len(players) > 1:
                new.add(Join(tuple(sorted(player.id for player in players))))
            counts, bests = counters.zero, counters.no_bests
            for player in players:
                counts = counters.added(counts, player.counts)
                bests = counters.better(bests, player.bests)
            if any(player.files for player in players):
                old = Tally(first.id, row.name, row.slot, counts, bests)
                self._note_gain(old, row, new, fingerprint="")
            elif (counts, bests) != (row.counts, row.bests) or first.is_stand_in:
                # Every copy of the folder must give the remainder one id, whatever was played or
                # renamed there. So it has the first name, and only the records that it has set.
                remainder = Tally(
                    player="",
                    name=row.name if first.is_stand_in else first.names[0],
                    slot=row.slot,
                    counts=minus(row.counts, counts),
                    bests=counters.no_bests if bests == row.bests else row.bests,
                )
                career = first.facts[0].id
                brought = note_file(remainder, source="", new=new, fingerprint="", career=career)
                new.add(Join(tuple(sorted((first.id, brought.player)))))
                self._clear_if_due(replace(brought, name=row.name), new)
        return self._note_unexplained_rows(
            {row: players[0].id for row, players in owners.items()}, new
        )
