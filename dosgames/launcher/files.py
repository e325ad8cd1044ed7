"""A game's saves and original files, as the game sees them: `Files` of the contract."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from dosgames.saves import AnyChange, GameResult
from dosgames.storage.folder import find_file, read_file
from dosgames.storage.record import Record
from formats.format import Format, FormatError, T, describe


class Files:
    def __init__(self, record: Record, options: argparse.Namespace) -> None:
        self._record, self._options = record, options
        self.brought: dict[str, bytes] = {}  # The files that options name, under "--NAME".

    def read(self, kind: Format[T]) -> T | None:
        """Give a save with the changes that wait for it, or None if there is nothing to show."""
        return self._record.read(kind)

    def is_unreadable(self, kind: Format[T]) -> bool:
        """Whether there is such a save, but nothing shows what it holds."""
        return self._record.is_unreadable(kind)

    def change(self, change: AnyChange) -> bool:
        """Make a change to a save. True if it is safe on the disk, in the save or the journal."""
        return self._record.change(change)

    def changes(self) -> Sequence[AnyChange]:
        """Give every change that the journals know, the oldest first."""
        return [fact.change for fact in self._record.knowledge().in_order() if fact.change]

    def results_of(self, player: str) -> Sequence[GameResult]:
        """Give the finished games that the history lists under a player's present name."""
        return [result.change for result in self._record.history() if result.player == player]

    def resource(self, kind: Format[T], instead: str) -> T | None:
        """Give the original's pictures or program, if the folder has that file.

        If it cannot be used, the player is told, in a notice that ends with `instead`.
        """
        path = find_file(self._record.folder, kind.dos_name)
        if path is None or path in self._record.paths():  # FORZEE.DAT may hold the stats.
            return None
        try:
            return kind.parse(read_file(path))
        except (OSError, FormatError) as error:
            self.report(f"{path.name} is left as it is: {describe(error)}. {instead}".strip())
            return None

    def option(self, name: str) -> bytes:
        """Give the content of the file that --NAME names, and keep it for a replay to carry."""
        if f"--{name}" not in self.brought:
            self.brought[f"--{name}"] = read_file(Path(getattr(self._options, name)))
        return self.brought[f"--{name}"]

    def report(self, message: str) -> None:
        """Tell the player, on the screen and on the terminal."""
        self._record.report(message)
