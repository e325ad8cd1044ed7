"""What the per-user folder keeps for a data folder is filed under that folder's path.

A note of the path lies with it, so that the player can be told when a rename leaves it behind.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dosgames.storage import safe_write
from dosgames.storage.folder import folder_key, list_files, read_file
from formats.format import FormatError

_NOTE = "folder.txt"


class LeftBehind(NamedTuple):
    folder: str  # the data folder that is gone
    path: Path
    new_place: Path  # where it must lie to belong to the present data folder


class Home:
    """The places of one game on one data folder."""

    def __init__(self, user: Path, game: str, folder: Path) -> None:
        self._game, self._folder = game, folder
        key = folder_key(folder)
        self.playing, self.saves = user / "playing" / game / key, user / "saves" / key

    @property
    def is_new(self) -> bool:
        return not os.path.exists(self.playing / _NOTE)  # noqa: PTH110 - this one never raises

    def note_folder(self) -> None:
        if self.is_new:
            self.playing.mkdir(parents=True, exist_ok=True)
            path = os.fsencode(os.path.realpath(self._folder))
            safe_write.write_atomically(self.playing / _NOTE, path, durable=False)

    def left_behind(self) -> Iterator[LeftBehind]:
        """The game's files that belong to data folders which are no longer there."""
        for note in sorted(self.playing.parent.glob(f"*/{_NOTE}")):
            with suppress(OSError, FormatError, UnicodeError):
                folder = os.fsdecode(read_file(note))
                if note.parent != self.playing and not Path(folder).exists():
                    for path in sorted(note.parent.glob("*.json")):
                        yield LeftBehind(folder, path, self.playing / path.name)
                    for path in list_files(self.saves.with_name(note.parent.name), self._game):
                        yield LeftBehind(folder, path, self.saves / path.name)
