"""A game in progress as one value."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from forzee.rules.cards import Cards, Generator
from forzee.rules.scoring import Box
from forzee.screens.table import Table


class Stage(StrEnum):
    """What comes next."""

    NEW_GAME = auto()
    DEAL = auto()
    TOSS = auto()
    CHOOSE = auto()
    CONFIRM = auto()
    CANT_WIN = auto()
    COUNT = auto()
    RESULT = auto()


@dataclass
class Progress:
    generator: Generator
    edition: str = ""
    slot: int = 1  # of the player, whose name is on the table
    games: int = 0  # begun so far; it tells the results of a tourney apart
    table: Table = field(default_factory=Table)
    stage: Stage = Stage.NEW_GAME
    deck: Cards = ()
    cursor: str = ""  # the name of the button that the keyboard's cursor is on
    box: Box = Box.ACES  # the one chosen last
    may_be_double_tap: bool = False  # Enter drew the cards, and no other key has come since
    warned: bool = False  # that this game cannot be won

    @property
    def is_worth_keeping(self) -> bool:
        """Not before the first move, and not once the last result has been counted."""
        table = self.table
        if table.tourney and any(table.standing):
            return not (self.stage is Stage.RESULT and table.ends_tourney)
        if self.stage in (Stage.DEAL, Stage.TOSS):
            return bool(table.sheet.scores or table.tossed)
        return self.stage not in (Stage.NEW_GAME, Stage.RESULT)

    def summary(self) -> str:
        table = self.table
        tourney = " The tourney stands at {} won and {} lost.".format(*table.standing)
        points = f"{table.name} has {table.sheet.grand_total} points."
        return points + tourney * table.tourney
