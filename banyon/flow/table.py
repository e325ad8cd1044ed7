"""A game in progress, with all that its turns need."""

from typing import Any

from msgspec import structs

from banyon.files import Files
from banyon.flow.console import Console
from banyon.progress import LONGEST_HISTORY, Order, Position, Progress
from banyon.rules.war import HUMAN, War
from banyon.screens.board import Marks


class NewGame(BaseException):
    """The player leaves this game for another, from however deep in its menus."""

    def __init__(self, loaded: Progress | None = None) -> None:
        self.loaded = loaded


class Quit(BaseException):
    """The player leaves the program."""


class Table:
    """The progress is stored before each wait: once for a key, and as the screen shows it."""

    def __init__(self, console: Console, files: Files, progress: Progress) -> None:
        self.console, self.files, self.progress = console, files, progress
        self.rng = progress.generator()
        self.war = progress.position.war
        self._stored: Progress | None = None
        session = console.session
        if progress.opponent and session.options.opponent is None:  # a game keeps its opponent
            session.settings.override({"opponent": progress.opponent})
        self.note(opponent=progress.opponent or session.settings["opponent"])

    @property
    def order(self) -> Order:
        return self.progress.order

    def store(self) -> None:
        self.note(marker=self.console.marker, speed=self.console.speed)
        if self.war.turn == HUMAN:
            self.note(opponent=self.console.session.settings["opponent"])
        if self.progress != self._stored:
            self.console.session.keep(self.progress)
            self._stored = self.progress

    def finish(self) -> None:
        self.console.before_wait = lambda: None
        self.console.session.finish()

    def note(self, **changes: Any) -> None:
        """Change the progress, but neither the war nor the dice."""
        self.progress = structs.replace(self.progress, **changes)

    def amend(self, **changes: Any) -> None:
        """Change the order that the player is giving."""
        self.note(order=structs.replace(self.order, **changes))

    def advance(self, war: War, **changes: Any) -> None:
        """Go on to this state with the dice as they now stand, and let the screen follow."""
        changes.setdefault("order", Order())
        if war.turns > self.war.turns or (war.winner and not self.war.winner):
            changes["history"] = (*self.progress.history, war.city_counts())[-LONGEST_HISTORY:]
            if self.war.turn == HUMAN:
                changes.update(held=tuple(war.cities(HUMAN)), placings=())
        position = Position.of(war, self.progress.position.map)
        self.note(position=position, dice=self.rng.getstate()[1], **changes)
        self.war = self.console.war = war
        self.console.marks = Marks()
