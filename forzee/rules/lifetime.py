"""How finished games add up: the WINS and LOSSES counters, and a player's lifetime stats."""

from dataclasses import replace
from typing import Any, NamedTuple

from formats.forzee.stats import LARGEST_COUNT, Player
from forzee.rules.sheet import Sheet

TOURNEY_GOAL = 4
_LARGEST_SCORE = 32767


class Standing(NamedTuple):
    wins: int = 0
    losses: int = 0

    def after(self, won: bool) -> "Standing":
        return Standing((self.wins + won) % 1000, (self.losses + (not won)) % 1000)

    @property
    def decides_tourney(self) -> bool:
        return TOURNEY_GOAL in self


def _counted(player: Player, amounts: dict[str, int]) -> Player:
    """A counter that passes 9999 becomes 0, not the remainder."""
    sums = {name: player[name] + amount for name, amount in amounts.items() if amount}
    changes: dict[str, Any] = {name: n if n <= LARGEST_COUNT else 0 for name, n in sums.items()}
    return replace(player, **changes)


def after_game(player: Player, sheet: Sheet) -> Player:
    side = "wins" if sheet.is_won else "losses"
    amounts = {
        side: 1,
        f"{side}_{'with' if sheet.has_forzee else 'without'}_forzee": 1,
        f"{side}_{'with' if sheet.bonus else 'without'}_bonus": 1,
        "total_forzees": sheet.forzees,
    }
    best = max(player.best_score, min(sheet.grand_total, _LARGEST_SCORE))
    return replace(_counted(player, amounts), best_score=best)


def after_tourney(player: Player, result: Standing) -> Player:
    """The best record takes the most wins and the fewest losses, each on its own."""
    wins, losses = result
    if (player.best_tourney_wins, player.best_tourney_losses) != (0, 0):
        wins = max(wins, player.best_tourney_wins)
        losses = min(losses, player.best_tourney_losses)
    side = "tourneys_won" if result.wins == TOURNEY_GOAL else "tourneys_lost"
    return replace(_counted(player, {side: 1}), best_tourney_wins=wins, best_tourney_losses=losses)
