"""FORZEE's stats, as the record merges them."""

import dataclasses
from collections.abc import Sequence
from datetime import datetime
from typing import Any

import msgspec

from dosgames.merging import seating
from dosgames.merging.counted import CountedMerger
from dosgames.merging.counts import plus
from dosgames.merging.introductions import introduce
from dosgames.merging.knowledge import Knowledge, NewFacts
from dosgames.merging.merger import Question, Tallies, Target
from dosgames.merging.roster import Roster, roster_of
from dosgames.saves import AnyChange, forzee
from dosgames.saves.bookkeeping import Erasure, Met
from dosgames.saves.change import Counts
from dosgames.saves.fact import Fact, Tally, derived_id
from dosgames.saves.forzee import BESTS, SUMS, is_default_name, is_unused
from formats.forzee.stats import LARGEST_COUNT, SLOTS, STATS, Player, Stats

_WINS, _LOSSES = SUMS.index("wins"), SUMS.index("losses")


class _Counters:
    """A row of the stats has the counters of `SUMS` and the records of `BESTS`."""

    file = STATS.dos_name
    has_players = True
    slots = len(SLOTS)
    zero: Counts = (0,) * len(SUMS)
    no_bests: Counts = (0,) * len(BESTS)
    largest = LARGEST_COUNT

    def added(self, counts: Counts, more: Counts) -> Counts:
        """Add games to the counts. As in the original, a counter that passes 9999 becomes 0."""
        sums = plus(counts, more)
        if max(sums) <= LARGEST_COUNT:
            return sums
        pairs = zip(sums, more, strict=True)
        return tuple(0 if gain and count > LARGEST_COUNT else count for count, gain in pairs)

    def better(self, bests: Counts, others: Counts) -> Counts:
        """Join two sets of records. The best tourney takes the most wins and the fewest losses."""
        if bests == self.no_bests:
            return others
        score, wins, losses = bests
        other_score, other_wins, other_losses = others
        if not (wins or losses):
            wins, losses = other_wins, other_losses
        elif other_wins or other_losses:
            wins, losses = max(wins, other_wins), min(losses, other_losses)
        return max(score, other_score), wins, losses

    def games(self, counts: Counts) -> int:
        return counts[_WINS] + counts[_LOSSES]

    def is_vacant(self, tally: Tally) -> bool:
        return is_default_name(tally.name) and not any(tally.counts) and not any(tally.bests)

    def summary(self, name: str, counts: Counts) -> str:
        return f"{name} ({counts[_WINS]} won, {counts[_LOSSES]} lost)"


def _vacant_player(slot: int, taken_names: set[str]) -> Player:
    """Give a player as in a new file, under a default name that nobody else has."""
    defaults = (Stats.new().player(number) for number in (slot, *SLOTS))
    return next(player for player in defaults if player.name not in taken_names)


def _player_id(name: str, slot: int, shown: Tallies, roster: Roster) -> str | None:
    """Find whom a game means by a name and a slot. None means somebody new."""
    namesakes = [row for row in shown if row.name == name]
    if namesakes:
        return min(namesakes, key=lambda row: row.slot != slot).player
    if is_default_name(name) and all(row.slot != slot for row in shown):
        return None
    # A stored game may be that of a player who has since lost the slot or the name.
    players = list(roster.players.values())
    unseated = [player for player in players if player.name == name]
    renamed = [p for p in players if name in p.names and not is_default_name(name)]
    return next((player.id for player in (*unseated, *renamed)), None)


class StatsMerger(CountedMerger[Stats]):
    format = STATS
    counters = _Counters()

    def rows(self, value: Stats | None) -> Tallies:
        """Give the eight slots as rows of counts and bests, as yet without the players' ids."""
        players = zip(SLOTS, (value or Stats.new()).players, strict=True)
        return tuple(
            Tally("", p.name, slot, tuple(p[n] for n in SUMS), tuple(p[n] for n in BESTS))
            for slot, p in players
        )

    def introduce(self, known: Knowledge, tallies: Tallies, now: datetime) -> Sequence[Fact]:
        """Give the facts that follow when players from different records first meet."""
        return introduce(known, tallies, self.counters, now)

    def facts_for(self, change: AnyChange, fact_id: str, shown: Tallies, new: NewFacts) -> None:
        """Add a game's change to `new`, under the id of the player whom its name and slot mean.

        A new player in a used slot also erases the facts of the one who was there.
        """
        roster = roster_of(new.known(), self.counters)
        newcomer = derived_id("player", fact_id)
        if isinstance(change, forzee.Games):
            player = _player_id(change.player, change.slot, shown, roster) or newcomer
            new.add(change, player, fact_id)
        elif isinstance(change, forzee.Naming):
            old = _player_id(change.old_name, change.slot, shown, roster)
            player = old if old and isinstance(change, forzee.Rename) else newcomer
            if old and isinstance(change, forzee.NewPlayer):
                cleared = tuple(fact.id for fact in roster.players[old].facts)
                new.add(Erasure("cleared", cleared), player=old, fact_id=derived_id(fact_id))
            new.add(change, player, fact_id)
            name = change.name.rstrip(" ")
            namesakes = [row.player for row in shown if row.name == name and row.player != old]
            if namesakes:
                new.add(Met(tuple(sorted((player, *namesakes))), share_a_name=True))
        else:
            new.add(change, fact_id=fact_id)

    def keep_slots_for(self, games: Sequence[bytes], new: NewFacts) -> None:
        """Give the players of unfinished games a claim to a slot, if the slots are all taken."""
        for progress in games:
            try:
                game = msgspec.json.decode(progress, type=forzee.Game)
            except msgspec.DecodeError:
                continue  # The list of games tells the player of that.
            name, slot = game.player, game.slot
            roster = roster_of(new.known(), self.counters)
            player = next((p for p in roster.players.values() if name in p.names), None)
            is_full = len(roster.players) >= len(SLOTS)
            if is_full and not (player and player.has_games):
                new.add(forzee.FirstGame(slot, name), player.id if player else new.fresh_id())

    def target(self, value: Stats | None, tallies: Tallies, known: Knowledge) -> Target[Stats]:
        """Give the stats that the file should hold, and the waiting facts that find no slot."""
        roster = roster_of(known, self.counters)
        value = self.edited(value, known)
        if value is None and not roster.players:
            return Target(None)
        stats = value or Stats.new()
        rows = seating.seated(roster, tallies)
        holders = {tally.slot: roster.id_of(tally.player) for tally in tallies}
        for row in rows:
            player = stats.player(row.slot)
            is_typed_anew = holders.get(row.slot) != row.player
            if player.name != row.name or (is_typed_anew and roster.players[row.player].was_named):
                player = player.renamed(row.name)
            numbers: dict[str, Any] = dict(
                zip((*SUMS, *BESTS), (*row.counts, *row.bests), strict=True)
            )
            stats = stats.with_player(row.slot, dataclasses.replace(player, **numbers))
        names = {row.name for row in rows}
        for slot in sorted(set(SLOTS) - {row.slot for row in rows}):
            player = stats.player(slot)
            if not is_unused(player) or (player.name and player.name in names):
                others = {p.name for p in stats.players if is_unused(p) and p is not player}
                stats = stats.with_player(slot, _vacant_player(slot, names | others))
        left_out = {
            fact.id: f"it has no free slot for {player.name}"
            for player in seating.without_slot(roster, tallies)
            for fact in player.facts
            if fact.id in known.waiting and not player.stays_out
        }
        return Target(stats, rows, left_out)

    def player_names(self, known: Knowledge) -> dict[str, str]:
        """Give the name under which the history shows each fact, by the fact's id.

        A namesake gets a number, and a cleared player is marked if the name is in use.
        """
        roster = roster_of(known, self.counters)
        names = seating.shown_names(roster)
        labels = {}
        for player_id, name in names.items():
            holders = [other for other in names if names[other] == name]
            number = holders.index(player_id) + 1
            labels[player_id] = name if number == 1 else f"{name} ({number})"
        erasures = known.erasures().values()
        cleared = {i for erasure in erasures if erasure.reason == "cleared" for i in erasure.facts}
        with_erased = known.only(known.facts.keys() - known.erasures().keys())
        by_fact = {}
        for player in roster_of(with_erased, self.counters).players.values():
            label = labels.get(player.id, player.name)
            for fact in player.facts:
                is_replaced = fact.id in cleared and label in labels.values()
                by_fact[fact.id] = f"{label} (cleared)" if is_replaced else label
        return by_fact

    def without_room(self, tallies: Tallies, known: Knowledge) -> str | None:
        """Say which players get no slot, unless the player has agreed that they stay out."""
        players = seating.without_slot(roster_of(known, self.counters), tallies)
        names = ", ".join(player.name for player in players if not player.stays_out)
        if not names:
            return None
        return (
            f"it has no unused slot for {names}. Their games are kept, "
            "and FORZEE asks at its next start who stays out"
        )

    def question(self, known: Knowledge, now: datetime) -> Question | None:
        """Give the next open question: first about shared games, and then about who gets a slot."""
        return super().question(known, now) or seating.slots_question(known, self.counters, now)
