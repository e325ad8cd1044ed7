"""What each key means at each question."""

from enum import Enum, auto
from typing import NamedTuple

from dosgames.contract.keys import ANY_KEY, CLICK, Keys, Row, Scheme
from dosgames.ibmpc.events import Key


class Command(Enum):
    NEW_GAME = auto()
    NEW_PLAYER = auto()
    TOP_TEN = auto()
    ERASE = auto()
    HELP = auto()
    SOUND = auto()
    EXIT = auto()
    GO_ON = auto()
    UP = auto()
    DOWN = auto()
    TAKE_LINE = auto()
    HIGHER = auto()
    LOWER = auto()
    NEXT = auto()
    BACK = auto()
    RUB_OUT = auto()
    TYPE = auto()


C = Command
MENU_LINES = (C.NEW_GAME, C.NEW_PLAYER, C.TOP_TEN, C.ERASE, C.HELP, C.SOUND, C.EXIT)


class Controls(NamedTuple):
    menu: Keys[Command]
    name: Keys[Command]
    guess: Keys[Command]
    next_hand: Keys[Command]
    game_over: Keys[Command]
    erase: Keys[Command]
    page: Keys[Command]
    has_mouse: bool  # a click on a <KEY> is that key
    has_title: bool


_IN_PLAY = (Row("S", C.SOUND, "Sound on or off"), Row([Key.ESC], C.BACK, "Give up"))
_UNLISTED = tuple(row._replace(meaning="") for row in _IN_PLAY)
_MANUAL = Controls(
    Keys(
        "In the options menu",
        *(Row(str(n), line, "Choose a line") for n, line in enumerate(MENU_LINES, 1)),
        Row([Key.ENTER], C.NEW_GAME, "New game"),
    ),
    Keys(
        "At your name",
        *(Row([ANY_KEY], C.TYPE), Row([Key.BACKSPACE], C.RUB_OUT)),
        *(Row([Key.ENTER], C.NEXT), Row([Key.ESC], C.BACK)),
    ),
    Keys("In a game", Row("H", C.HIGHER, "Higher"), Row("L", C.LOWER, "Lower"), *_IN_PLAY),
    Keys("After a hand", Row([Key.ENTER], C.NEXT, "Next hand"), *_UNLISTED),
    Keys("After a game", Row([Key.ENTER], C.NEXT), *_UNLISTED),
    Keys("At the warning", Row([ANY_KEY], C.BACK), Row("Y", C.ERASE)),
    Keys("On a page", Row([ANY_KEY], C.BACK)),
    has_mouse=False,
    has_title=False,
)
_UP_TO_VERSION_2 = Controls(
    _MANUAL.menu.plus(
        Row([Key.UP], C.UP, "Move the bar"),
        Row([Key.DOWN], C.DOWN, "Move the bar"),
        Row([Key.ENTER], C.TAKE_LINE, "Choose the line with the bar"),
    ),
    _MANUAL.name,
    _MANUAL.guess.plus(Row([Key.UP], C.HIGHER, "Higher"), Row([Key.DOWN], C.LOWER, "Lower")),
    _MANUAL.next_hand.plus(Row([CLICK], C.NEXT)),
    _MANUAL.game_over.plus(Row([CLICK], C.NEXT)),
    _MANUAL.erase.plus(Row([CLICK], C.BACK)),
    _MANUAL.page.plus(Row([CLICK], C.BACK)),
    has_mouse=True,
    has_title=True,
)
_TODAY = _UP_TO_VERSION_2._replace(
    menu=_UP_TO_VERSION_2.menu.plus(Row("C", C.GO_ON, "Go on with the game that you gave up")),
    next_hand=_UP_TO_VERSION_2.next_hand.plus(
        Row("HL", C.NEXT, "Next hand"), Row([Key.UP, Key.DOWN], C.NEXT, "Next hand too")
    ),
)


def controls(scheme: Scheme) -> Controls:
    if scheme.is_original:
        return _MANUAL
    return _UP_TO_VERSION_2 if scheme.version <= 2 else _TODAY
