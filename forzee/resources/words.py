"""This module names the roles of the game's texts."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from forzee.buttons import Control
from forzee.device import Device
from forzee.lettering import Text
from forzee.rules.cards import Cards

HELP_PAGES = 5


class Hint(Enum):
    TOSS = auto()
    SCORE = auto()
    CONFIRM_BY_MOUSE = auto()
    CONFIRM_BY_KEY = auto()


class Question(Enum):
    """The questions are the yes/no boxes, in the order of their texts in FORZEE.EXE."""

    QUIT_GAME = auto()
    QUIT_TOURNEY = auto()
    TO_TOURNEYS = auto()
    TO_GAMES = auto()
    CANT_WIN = auto()
    GAME_WON = auto()
    GAME_LOST = auto()
    ROUND_WON = auto()  # a game of a tourney that goes on
    ROUND_LOST = auto()
    TOURNEY_WON = auto()
    TOURNEY_LOST = auto()
    GAME_OVER = auto()
    TOURNEY_OVER = auto()
    CHANGE_PLAYER = auto()  # ours


class Guide(NamedTuple):
    """A guide has the texts that explain an edition. Each is laid out only when it is shown."""

    title_lines: Callable[[], Sequence[Text]]
    title_prompt: Callable[[Device], Sequence[Text]]  # it goes with the title's button
    title_cards: Cards
    help_page: Callable[[int, Device], Sequence[Text]]  # from 0
    help_text: Callable[[int, Device], Sequence[str]]  # a page's heading, then its paragraphs
    help_side: Callable[[], Sequence[Text]]
    stats_side: Callable[[], Sequence[Text]]


class Words(NamedTuple):
    title: str
    moment: str
    labels: Mapping[Control, str]
    total_labels: Sequence[str]  # two for each of the five totals
    hints: Mapping[Hint, Sequence[str]]
    questions: Mapping[Question, tuple[str, str]]  # heading, question
    mouse_title: str
    help_title: str
    page_label: str
    stats_title: str
    stats_labels: Sequence[Sequence[str]]  # two or three lines for each of the 15 boxes
    name_prompt: str
    name_warning: str
    boss_head: Sequence[str]  # the command, the volume, the directory
    boss_listing: Sequence[str]  # 14 entries and their total
    exit_top: str
    exit_rows: Sequence[str]  # the 18 rows below the top, with the right and bottom borders
