"""Notices the end of a game, at which the page offers to download the saves."""

from dosgames.storage.game_list import GameList


class GameOver:
    """A game is over from when its result is counted until play goes on."""

    def __init__(self, games: GameList) -> None:
        self._games, self._results = games, games.results_counted
        self._is_over = False
        self._last_progress: bytes | None = None  # A tourney stays in play between its games.

    def change(self) -> bool | None:
        """Give True after a new result, False once play goes on, and otherwise None."""
        progress = bytes(self._games.playing.progress) if self._games.playing else None
        if self._results != self._games.results_counted:
            self._results, self._last_progress = self._games.results_counted, progress
            self._is_over = True
            return True
        if self._is_over and progress not in (None, self._last_progress):
            self._is_over = False
            return False
        return None
