"""The stats file as the game uses it: each change is saved at once, and changes only itself."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from dosgames.launcher.game import Session
from dosgames.migration.locate import locate_stats
from formats.forzee.stats import SLOTS, STATS, Player, Stats


class Records:
    def __init__(self, session: Session) -> None:
        self._file = session.open(STATS, locate_stats)
        self._report = session.store.report
        self._load()

    def reload(self, in_mid_game: bool) -> bool:
        """True if someone else is playing now. A game in progress holds on to its player."""
        before = (self.slot, self.player.name)
        self.refresh()
        if not in_mid_game or self.player.name != before[1]:
            self._load()
        return (self.slot, self.player.name) != before

    def _load(self) -> None:
        self.stats = self._file.read() or Stats.new()
        # Ours, whatever another copy of the game on this folder chooses.
        self.slot, self.tourney = self.stats.current_player, not self.stats.game_mode
        if self.slot not in SLOTS:
            self._report(
                f"{self._file.path.name} names player {self.slot} as current, but there are only "
                f"1 to 8. Playing as player 1 until you pick one with USE."
            )
            self.slot = SLOTS[0]

    def take_up(self, slot: int, name: str, tourney: bool) -> None:
        """Go on as the player of an unfinished game, wherever the file has that player now."""
        self.refresh()
        self.tourney = tourney
        found = [s for s in (slot, *SLOTS) if self.stats.player(s).name == name]
        if found:
            self.slot = found[0]
        else:
            self._report(
                f"{name} is no longer in the stats. This game counts for {self.player.name}."
            )

    def refresh(self) -> None:
        self.stats = self._file.read() or self.stats

    @property
    def player(self) -> Player:
        return self.stats.player(self.slot)

    def set(self, **settings: Any) -> None:
        self.stats = self._file.update(lambda stats: replace(stats or self.stats, **settings))

    def use(self, slot: int) -> None:
        self.slot = slot
        self.set(current_player=slot)

    def switch_mode(self) -> None:
        self.tourney = not self.tourney
        self.set(game_mode=int(not self.tourney))

    def change_player(
        self, slot: int, change: Callable[[Player], Player], once: str | None = None
    ) -> None:
        def changed(on_disk: Stats | None) -> Stats:
            stats = on_disk or self.stats
            return stats.with_player(slot, change(stats.player(slot)))

        self.stats = self._file.update(changed, once)

    def start_afresh(self, slot: int, name: str) -> None:
        self.change_player(slot, lambda _: Player.new(name))

    def close(self) -> None:
        """The original always leaves a stats file behind."""
        if self._file.read() is None:
            self.set()
