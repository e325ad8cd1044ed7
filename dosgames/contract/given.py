"""The three things that a game gets beside its PC."""

import argparse
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from typing import Generic, NamedTuple, Protocol, TypeVar

from dosgames.contract.keys import Scheme
from dosgames.saves import AnyChange, State
from formats.format import Format, T

P = TypeVar("P")  # a game's progress


class Settings(Protocol):
    seed: int | None  # None: as random as the original
    options: argparse.Namespace  # with the game's own; a flag that was not given is None

    @property
    def scheme(self) -> Scheme: ...

    def __getitem__(self, name: str) -> str: ...

    def is_on(self, name: str) -> bool: ...

    def set(self, name: str, value: str) -> None:
        """And remember it."""

    def step(self, name: str, by: int = 1) -> None:
        """Set the next value, as the menu does."""

    def override(self, values: Mapping[str, str]) -> None:
        """For this run only."""


class Files(Protocol):
    """Trouble with a save raises nothing: the player is told, and the change waits."""

    def read(self, kind: Format[T]) -> T | None:
        """A save with the changes that wait for it; None if there is nothing to show."""

    def is_unreadable(self, kind: Format[T]) -> bool:
        """Whether there is such a save, but `read` cannot use it."""

    def change(self, change: AnyChange) -> bool:
        """True if it is safe on the disk, in the save or in the journal."""

    def changes(self) -> Sequence[AnyChange]:
        """All that the journal knows, oldest first."""

    def resource(self, kind: Format[T], instead: str) -> T | None:
        """Pictures or a program. If they cannot be used, the notice ends with `instead`."""

    def option(self, name: str) -> bytes:
        """The file that --NAME names; a replay brings its own. Raises OSError or FormatError."""

    def report(self, message: str) -> None:
        """Tell the player, on the screen and on the terminal."""


class Listed(NamedTuple, Generic[P]):
    id: str  # empty for the one that `Games.game_in_dos_save` gives
    state: State
    time: datetime | None
    progress: P


class Games(Protocol[P]):
    """The place for the game in play, in the list of stored games."""

    # Given the stored games: one that only the original's save holds. The list shows it too.
    game_in_dos_save: Callable[[Sequence[Listed[P]]], P | None]

    @property
    def resumes_at_once(self) -> bool:
        """Whether `offer` will give a game unasked, so that the player wants no title."""

    @property
    def was_offered(self) -> bool:
        """Whether `offer` had a game to offer."""

    @property
    def is_keeping(self) -> bool: ...

    async def offer(self) -> P | None:
        """At the start: the game that the player takes up, if any."""

    def keep(self, progress: P) -> None:
        """After each move, and before its result is counted. It is cheap if nothing changed."""

    def count(self, result: AnyChange) -> None:
        """Once, wherever a kill falls. Afterwards finish, or keep a progress that is past it."""

    def finish(self, state: State | None = None) -> None:
        """The game in play is over, or else stays in the list in that state."""

    def add(self, progress: P, state: State = "saved") -> bool:
        """Put a game of its own in the list, unless it is there. True if it is on the disk."""

    def listed(self) -> Sequence[Listed[P]]:
        """Newest first, without those in play. The game of `game_in_dos_save` is the first."""

    def take(self, game: Listed[P]) -> P | None:
        """Leave the game in play in the list, and play this one; of a saved game, a copy.

        None, with a notice, if another copy of the program has taken it meanwhile.
        """

    def erase(self, game: Listed[P]) -> None:
        """It stays in the list as one of the last that were given up or erased."""
