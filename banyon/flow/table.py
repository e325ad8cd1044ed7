"""A game in progress, with all that its turns need."""

from msgspec import structs

from banyon.files import Files
from banyon.flow.console import Console
from banyon.progress import Position, Progress
from banyon.rules.war import War


class Leaving(BaseException):
    """The player leaves this game, from however deep in its menus."""


class NewGame(Leaving):
    pass


class Quit(Leaving):
    pass


class Table:
    def __init__(self, console: Console, files: Files, progress: Progress) -> None:
        self.console, self.files, self.progress = console, files, progress
        self.rng = progress.generator()

    @property
    def war(self) -> War:
        return self.progress.position.war

    def keep(self, war: War, **changes: object) -> None:
        """Go on to this state, with the dice as they now stand."""
        position, dice = Position.of(war, self.progress.position.map), self.rng.getstate()[1]
        self.progress = structs.replace(self.progress, position=position, dice=dice, **changes)

    def advance(self, war: War, *marked: int, **changes: object) -> None:
        """Keep this state, and let the screen follow."""
        self.keep(war, **changes)
        self.console.war, self.console.marked = war, marked
