"""A game's description."""

import argparse
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol

from dosgames.contract.choices import SOUND, Choice
from dosgames.contract.given import Files, Games, P, Settings
from dosgames.contract.keys import Keys
from dosgames.ibmpc.pc import PC


class StartError(Exception):
    """The game cannot start. The message is one line for the player."""


class Look(NamedTuple):
    """The style of the launcher's boxes. Each colour is 0xRRGGBB, or the screen's nearest."""

    paper: int = 0x0000AA
    ink: int = 0xFFFFFF
    accent: int = 0xFFFF55
    bar: int = 0x00AAAA  # behind the title and the chosen line
    bar_ink: int = 0x000000
    edge: int = 0x55FFFF
    double_edge: bool = True
    capitals: bool = False


class Play(Protocol):
    """A running game. If the player picks another in the menu, it is closed and started anew."""

    async def run(self) -> None: ...

    def keys(self) -> Sequence[Keys[Any]]:
        """Give the key tables that are in force, for the menu's list of keys."""


class Coach(Protocol):
    """A running game's coach, which the menu offers."""

    @property
    def can_hint(self) -> bool: ...

    def hint(self) -> None:
        """Show the best move on the game's own screen."""

    @property
    def can_review(self) -> bool: ...

    def review(self) -> Iterator[Sequence[str]]:
        """Work out the review of the last game in short steps. The last one gives its text."""


class Storing(NamedTuple, Generic[P]):
    """Converts between a game's progress and its schema in `dosgames.saves`."""

    schema: type[Any]
    store: Callable[[P], Any]
    restore: Callable[[Any], P]  # raises FormatError for what is against the rules
    summary: Callable[[P], str]  # a sentence or two, best within 36 characters
    # What tells a game from the others in a list, within 33 characters. Without it, the summary.
    brief: Callable[[P], str] | None = None


@dataclass(frozen=True)
class Game:
    """All that the launcher needs to know to start a game."""

    command: str
    title: str
    description: str
    mode: tuple[int, int]  # its main video mode
    icon: Sequence[str]  # 16 rows of 16 hex digits in the standard palette; "." is transparent
    start: Callable[[PC, Settings, Files, Games[Any]], Play]  # may raise StartError
    storing: Storing[Any]
    look: Look
    # Given the result of a day's game and its seed, it words the outcome without giving cards away.
    day_outcome: Callable[[Any, int], str]
    sound: Choice = SOUND
    choices: Sequence[Choice] = ()
    coach: Callable[[Any], Coach] | None = None  # It is given the game's `Play`.
    coach_choices: Sequence[Choice] = ()  # Those of `choices` that are on the coach's page.
    add_options: Callable[[argparse.ArgumentParser], object] = lambda parser: None
    # Its own options as --record writes them.
    recorded_args: Callable[[argparse.Namespace], list[str]] = lambda options: []
