"""The Banyon Wars' scoreboard and saved game, as the record merges them."""

from dosgames.merging.counted import CountedMerger
from dosgames.merging.counts import plus
from dosgames.merging.knowledge import Knowledge
from dosgames.merging.merger import Merger, Tallies, Target
from dosgames.merging.roster import roster_of
from dosgames.saves.banyon import ARMIES, LEVELS
from dosgames.saves.change import Counts
from dosgames.saves.fact import Tally
from formats.banyon import SAVE, SCOREBOARD, SavedGame, Scoreboard

_COLUMNS = len(ARMIES)


class _Counters:
    """The scoreboard is one row of counters: level by level, the wins of each army."""

    file = SCOREBOARD.dos_name
    has_players = False
    slots = 1
    zero: Counts = (0,) * (LEVELS * _COLUMNS)
    no_bests: Counts = ()
    largest = Scoreboard.HIGHEST

    def added(self, counts: Counts, more: Counts) -> Counts:
        """Add wins to the counts. Each count stops at the largest that the file can hold."""
        sums = plus(counts, more)
        return sums if max(sums) <= self.largest else tuple(min(n, self.largest) for n in sums)

    def better(self, bests: Counts, others: Counts) -> Counts:
        return ()

    def games(self, counts: Counts) -> int:
        return sum(counts)

    def is_vacant(self, tally: Tally) -> bool:
        return not any(tally.counts)

    def summary(self, name: str, counts: Counts) -> str:
        won = sum(counts[::_COLUMNS])
        return f"{won} won, {sum(counts) - won} lost"


class ScoreboardMerger(CountedMerger[Scoreboard]):
    format = SCOREBOARD
    counters = _Counters()

    def rows(self, value: Scoreboard | None) -> Tallies:
        """Give the whole scoreboard as one nameless row, since it has no players."""
        counts = tuple(wins for row in (value or Scoreboard()).rows for wins in row)
        return (Tally(player="", name="", slot=1, counts=counts),)

    def target(
        self, value: Scoreboard | None, tallies: Tallies, known: Knowledge
    ) -> Target[Scoreboard]:
        """Give the scoreboard that the file should hold, with the wins of all known facts."""
        wanted = roster_of(known, self.counters).tallies()
        if value is None and not wanted:
            return Target(None)
        counts = [max(0, wins) for wins in wanted[0].counts] if wanted else self.counters.zero
        rows = [counts[at : at + _COLUMNS] for at in range(0, len(counts), _COLUMNS)]
        return Target((value or Scoreboard()).edited(rows=rows), wanted)


class SavedGameMerger(Merger[SavedGame]):
    """Two saved games cannot become one, so BANYON.SAV takes only the edits of its own folder."""

    format = SAVE
