"""The three things that a game is given beside its PC: settings, files and stored games."""

import argparse
from collections.abc import Awaitable, Callable, Mapping, Sequence
from datetime import datetime
from typing import Generic, NamedTuple, Protocol, TypeVar

from dosgames.contract.keys import Scheme
from dosgames.saves import AnyChange, GameResult, State
from dosgames.saves.day import Day
from formats.format import Format, T

P = TypeVar("P")  # The type of a game's progress.
# It makes a day's game from that day's seed. No setting may change what is dealt.
Deal = Callable[[int], Awaitable[P]]

# A game says this after the player has erased something.
WAY_BACK = 'The menu has the way back: "Undo an erasure".'


class Settings(Protocol):
    """The player's settings. Each is known by its name in a `Choice`."""

    seed: int | None  # With None, a game is as random as its original.
    options: argparse.Namespace  # The command line. A flag that was not given is None.

    @property
    def scheme(self) -> Scheme:
        """Which key tables are in force."""

    def __getitem__(self, name: str) -> str:
        """Give a setting's value."""

    def is_on(self, name: str) -> bool:
        """Whether a setting that can be on or off is on."""

    def set(self, name: str, value: str) -> None:
        """Change a setting, and remember it for later runs."""

    def step(self, name: str, by: int = 1) -> None:
        """Change a setting to its next value, as the menu does."""

    def override(self, values: Mapping[str, str]) -> None:
        """Change settings for this run only."""

    def set_default(self, name: str, value: str) -> None:
        """Give a setting the value that it has for as long as the player has chosen none."""


class Files(Protocol):
    """The game's saves and original files. Trouble with a save never raises: the change waits."""

    def read(self, kind: Format[T]) -> T | None:
        """Give a save with the changes that wait for it, or None if there is nothing to show."""

    def is_unreadable(self, kind: Format[T]) -> bool:
        """Whether there is such a save, but `read` cannot use it."""

    def change(self, change: AnyChange) -> bool:
        """Make a change to a save. True if it is safe on the disk, in the save or the journal."""

    def changes(self) -> Sequence[AnyChange]:
        """Give every change that the journals know, the oldest first."""

    def results_of(self, player: str) -> Sequence[GameResult]:
        """Give the finished games that the history lists under a player's present name."""

    def resource(self, kind: Format[T], instead: str) -> T | None:
        """Give the original's pictures or program, if the folder has that file.

        If it cannot be used, the player is told, in a notice that ends with `instead`.
        """

    def option(self, name: str) -> bytes:
        """Give the content of the file that --NAME names. Raises OSError or FormatError.

        A replay brings its own copy of that file.
        """

    def report(self, message: str) -> None:
        """Tell the player, on the screen and on the terminal."""


class Listed(NamedTuple, Generic[P]):
    """A game in the list of stored games."""

    id: str  # empty for the one that `Games.game_in_dos_save` gives
    state: State
    time: datetime | None
    progress: P
    day: Day | None = None


class Games(Protocol[P]):
    """The list of stored games, of which one can be in play."""

    # Given the stored games: one that only the original's save holds. The list shows it too.
    game_in_dos_save: Callable[[Sequence[Listed[P]]], P | None]
    # It is called before the menu deletes a game, so that the original's save can drop it too.
    before_delete: Callable[[Listed[P]], None]

    @property
    def resumes_at_once(self) -> bool:
        """Whether `offer` will give a game unasked, so that the player wants no title."""

    @property
    def was_offered(self) -> bool:
        """Whether `offer` had a game to offer."""

    @property
    def is_keeping(self) -> bool:
        """Whether a game is in play."""

    @property
    def day(self) -> Day | None:
        """The day of the game in play, if it is a day's game. `count` drops a practice result."""

    async def offer(self, deal: Deal[P]) -> P | None:
        """Offer the unfinished games at the start, and give the one that the player takes up.

        If the player has asked for a day's game, give that. It is already in play.
        """

    async def may_give_up(self) -> bool:
        """Ask before a day's first try is given up. A game that asks anyway has no need of it."""

    def keep(self, progress: P) -> None:
        """Store the game in play: after each move, and before its result is counted.

        It is cheap if nothing has changed.
        """

    def count(self, result: AnyChange) -> None:
        """Count the result of the game in play. It counts once, wherever a kill falls.

        Afterwards the game must call `finish`, or `keep` with a progress that is past the result.
        """

    def finish(self, state: State | None = None) -> None:
        """End the game in play, or leave it in the list in that state."""

    def add(self, progress: P, state: State = "saved") -> bool:
        """Put a game in the list beside the one in play. True if it is on the disk."""

    def listed(self) -> Sequence[Listed[P]]:
        """Give the games that nobody is playing, newest first. `game_in_dos_save` is first."""

    def take(self, game: Listed[P]) -> P | None:
        """Leave the game in play in the list, and play this one; of a saved game, a copy.

        None, with a notice, if another copy of the program has taken it meanwhile.
        """

    def erase(self, game: Listed[P]) -> None:
        """Mark a game as erased. It stays in the list for a while, in case that was a slip."""
