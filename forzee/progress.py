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
    table: Table = field(default_factory=Table)
    stage: Stage = Stage.NEW_GAME
    deck: Cards = ()
    cursor: str = ""  # the name of the button that the keyboard's cursor is on
    box: Box = Box.ACES  # the one chosen last
    warned: bool = False  # that this game cannot be won
