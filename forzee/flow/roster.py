"""The roster holds the eight players' stats, and knows who is playing."""

import re

from dosgames.contract.given import Files
from dosgames.saves import AnyChange
from dosgames.saves.forzee import NewPlayer, Rename, Result, Settings, find
from formats.forzee.stats import SLOTS, STATS, Stats
from forzee.screens.table import Table


class Roster:
    """The roster keeps its own player, even if another copy of the game chooses a different one."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self._becomes_current = False  # as soon as the stats have a slot for the player
        self._load()

    def _load(self) -> None:
        """Read the stats, and take the player and the mode that they name."""
        self.stats = self._files.read(STATS) or Stats.new()
        self.slot, self.tourney = self.stats.current_player, not self.stats.game_mode
        if self.slot not in SLOTS:
            self._files.report(
                f"{STATS.dos_name} names player {self.slot} as current, but there are only "
                f"1 to 8. Playing as player 1 until you pick one with USE."
            )
            self.slot = SLOTS[0]
        self.name = self.stats.player(self.slot).name

    def refresh(self) -> bool:
        """Read the stats again, and follow the player to another slot or name.

        Return False if the stats no longer have that player.
        """
        self.stats, name = self._files.read(STATS) or self.stats, self.name
        if not find(self.stats, name, self.slot):
            for change in self._files.changes():
                if isinstance(change, Rename) and (change.old_name, change.slot) == (
                    name,
                    self.slot,
                ):
                    name = change.name
        if slot := find(self.stats, name, self.slot):
            self.slot, self.name = slot, name
        return slot is not None

    def reload(self, in_mid_game: bool) -> bool:
        """Read the stats after an import, and return whether someone else is playing now.

        A game in progress holds on to its player.
        """
        before = self.slot, self.name
        had_none = find(self.stats, self.name, self.slot) is None
        if in_mid_game and (self.refresh() or had_none):
            return False
        self._load()
        return (self.slot, self.name) != before

    def resume_as(self, slot: int, name: str, tourney: bool) -> None:
        """Take the player and the mode of a stored game that is being resumed."""
        self.slot, self.name, self.tourney = slot, name, tourney
        if not self.refresh():
            self._files.report(f"{name} is no longer in the stats, and will get an unused slot.")

    def make_current(self) -> None:
        """Save the player and the mode in the stats file, so that the next start has them too."""
        self._becomes_current = not self.refresh()
        if self._becomes_current:
            return
        mode = int(not self.tourney)
        if (self.stats.current_player, self.stats.game_mode) != (self.slot, mode):
            self.set(current_player=self.slot, game_mode=mode)

    def follow_result(self) -> None:
        """Read the stats after a result, which gives a slot to a player who had none."""
        if self.refresh() and self._becomes_current:
            self.make_current()

    @property
    def best_score(self) -> int:
        return self.stats.player(self.slot).best_score

    def scores(self) -> list[int]:
        """Return the scores of the current player's games in the history."""
        results = self._files.results_of(self.name)
        return [result.score for result in results if isinstance(result, Result)]

    def _change(self, change: AnyChange) -> None:
        self._files.change(change)
        self.refresh()

    def set(self, **settings: int) -> None:
        """Save these settings in the stats file."""
        self._change(Settings(**settings))

    def use(self, slot: int) -> None:
        """Make the player in this slot the current one."""
        self.slot, self.name = slot, self.stats.player(slot).name
        self.set(current_player=slot)

    def switch_mode(self) -> None:
        """Switch between single games and tourneys, and save that."""
        self.tourney = not self.tourney
        self.set(game_mode=int(not self.tourney))

    def replace_player(self, slot: int, name: str) -> None:
        """Put a new player with empty stats in this slot."""
        old = self.stats.player(slot)
        self.name = name.rstrip(" ") if slot == self.slot else self.name
        self._change(NewPlayer(slot, name, old.name, old.wins + old.losses))

    def rename(self, slot: int, name: str) -> None:
        """Give the player in this slot another name, and keep the stats."""
        self.name = name if slot == self.slot else self.name
        self._change(Rename(slot, name, self.stats.player(slot).name))

    def result(self, table: Table, helped: bool) -> Result:
        """Return the finished game on the table as a result for the current player."""
        self.refresh()
        sheet, is_nameless = table.sheet, re.fullmatch("Player [1-8]", self.name) is not None
        return Result(
            player=self.name,
            slot=self.slot,
            stand_in=is_nameless and self._files.is_unreadable(STATS),
            score=sheet.grand_total,
            won=sheet.is_won,
            forzees=sheet.forzees,
            bonus=bool(sheet.bonus),
            tourney=(table.standing.wins, table.standing.losses) if table.ends_tourney else None,
            helped=helped,
        )

    def close(self) -> None:
        """Write a stats file if there is none, since the original always leaves one behind."""
        if self._files.read(STATS) is None and not self._files.is_unreadable(STATS):
            self.set()
