"""A game in progress, with all that its turns need."""

from dataclasses import dataclass
from random import Random

from banyon.files import Files
from banyon.flow.console import Console
from banyon.rules.war import War


class Leaving(BaseException):
    """The player leaves this game, from however deep in its menus."""


class NewGame(Leaving):
    pass


class Quit(Leaving):
    pass


@dataclass
class Table:
    console: Console
    files: Files
    rng: Random
    war: War  # the state that closing the window keeps

    def advance(self, war: War, *marked: int) -> None:
        """Go on to this state, and let the screen follow."""
        self.war = self.console.war = war
        self.console.marked = marked
