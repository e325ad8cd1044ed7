"""What a game tells the launcher, and what it gets back."""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from dosgames.ibmpc.pc import PC, Flow
from dosgames.migration import differences
from dosgames.storage.folder import read_file
from dosgames.storage.store import SaveFile, Store
from formats.format import Format, T

_ADD_RESULTS: dict[str, Any] = {
    "forzee-stats": differences.add_games,
    "crazy-top-ten": differences.add_scores,
    "banyon-scoreboard": differences.add_wins,
}


class StartError(Exception):
    """The game cannot start. The message is one line for the player."""


@dataclass
class Session:
    """One run of a game."""

    pc: PC
    store: Store
    options: argparse.Namespace
    seed: int | None  # None: as random as the original
    # The files that this play starts from, by name, for --record. A replay brings its own.
    files: dict[str, bytes] = field(default_factory=dict)

    def open(
        self,
        kind: Format[T],
        locate: Callable[[Path], Path | None] | None = None,
        per_user: bool = False,
    ) -> SaveFile[T]:
        """One of the player's files. Open them all before the first key, for --record."""
        store = self.store
        if per_user:
            store = store._replace(folder=store.own, user=store.own)
        file = SaveFile(store, kind, locate, _ADD_RESULTS.get(kind.name))
        file.catch_up()
        if (content := file.content()) is not None:
            self.files[kind.dos_name] = content
        return file

    def read_option(self, name: str) -> bytes:
        """The file that the option --NAME names. Raises OSError or FormatError."""
        if f"--{name}" not in self.files:
            self.files[f"--{name}"] = read_file(getattr(self.options, name))
        return self.files[f"--{name}"]


@dataclass(frozen=True)
class Game:
    command: str
    title: str
    description: str
    mode: tuple[int, int]  # its main video mode
    icon: Sequence[str]  # 16 rows of 16 hex digits in the standard palette; "." is transparent
    is_game_file: Callable[[Path], bool]  # asked of files whose names start with the command
    saves: Sequence[Format[Any]]  # what it writes in the data folder
    play: Callable[[Session], Flow]  # before its first wait it may raise StartError
    add_options: Callable[[argparse.ArgumentParser], object] = lambda parser: None
    # Its own options as --record writes them.
    recorded_args: Callable[[argparse.Namespace], list[str]] = lambda options: []
    searches_path: bool = False
