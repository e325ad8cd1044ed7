"""A game's files, as the game sees them."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from dosgames.saves import AnyChange
from dosgames.storage.folder import find_file, read_file
from dosgames.storage.record import Record
from formats.format import Format, FormatError, T, describe


class Files:
    def __init__(self, record: Record, options: argparse.Namespace) -> None:
        self._record, self._options = record, options
        self.brought: dict[str, bytes] = {}  # the files of options, as a replay has them

    def read(self, kind: Format[T]) -> T | None:
        return self._record.read(kind)

    def is_unreadable(self, kind: Format[T]) -> bool:
        return self._record.is_unreadable(kind)

    def change(self, change: AnyChange) -> bool:
        return self._record.change(change)

    def changes(self) -> Sequence[AnyChange]:
        return [fact.change for fact in self._record.knowledge().in_order() if fact.change]

    def resource(self, kind: Format[T], instead: str) -> T | None:
        path = find_file(self._record.folder, kind.dos_name)
        if path is None or path in self._record.paths():  # a save may go by its name
            return None
        try:
            return kind.parse(read_file(path))
        except (OSError, FormatError) as error:
            self.report(f"{path.name} is left as it is: {describe(error)}. {instead}".strip())
            return None

    def option(self, name: str) -> bytes:
        if f"--{name}" not in self.brought:
            self.brought[f"--{name}"] = read_file(Path(getattr(self._options, name)))
        return self.brought[f"--{name}"]

    def report(self, message: str) -> None:
        self._record.report(message)
