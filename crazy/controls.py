"""These tables say what each key means at each question."""

from enum import Enum, auto
from typing import NamedTuple

from dosgames.contract.keys import ANY_KEY, CLICK, Keys, Row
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
    """The controls are a key table for each question, and the features that the flow may use."""

    menu: Keys[Command]
    name: Keys[Command]
    guess: Keys[Command]
    next_hand: Keys[Command]
    game_over: Keys[Command]
    erase: Keys[Command]
    page: Keys[Command]
    has_mouse: bool  # a click on a <KEY> is that key
    has_title: bool  # the title screen is shown before the menu
    has_menu_bar: bool  # a bar marks the line that Enter chooses
    can_go_on: bool  # the menu has a line for the game that was just given up


_LINE_NUMBERS = [Row(str(n), line, "Choose a line") for n, line in enumerate(MENU_LINES, 1)]
_NAME = Keys(
    "At your name",
    Row([ANY_KEY], C.TYPE),
    Row([Key.BACKSPACE], C.RUB_OUT),
    Row([Key.ENTER], C.NEXT),
    Row([Key.ESC], C.BACK),
)

TODAY = Controls(
    menu=Keys(
        "In the options menu",
        *_LINE_NUMBERS,
        Row([Key.ENTER], C.TAKE_LINE, "Choose the line with the bar"),
        Row([Key.UP], C.UP, "Move the bar"),
        Row([Key.DOWN], C.DOWN, "Move the bar"),
        Row("C", C.GO_ON, "Go on with the game that you gave up"),
    ),
    name=_NAME,
    guess=Keys(
        "In a game",
        Row(["H", Key.UP], C.HIGHER, "Higher"),
        Row(["L", Key.DOWN], C.LOWER, "Lower"),
        Row("S", C.SOUND, "Sound on or off"),
        Row([Key.ESC], C.BACK, "Give up"),
    ),
    next_hand=Keys(
        "After a hand",
        Row([Key.ENTER, "H", "L"], C.NEXT, "Next hand"),
        Row([Key.UP, Key.DOWN], C.NEXT, "Next hand too"),
        Row([CLICK], C.NEXT),
        Row("S", C.SOUND),
        Row([Key.ESC], C.BACK),
    ),
    game_over=Keys(
        "After a game", Row([Key.ENTER, CLICK], C.NEXT), Row("S", C.SOUND), Row([Key.ESC], C.BACK)
    ),
    erase=Keys("At the warning", Row([ANY_KEY, CLICK], C.BACK), Row("Y", C.ERASE)),
    page=Keys("On a page", Row([ANY_KEY, CLICK], C.BACK)),
    has_mouse=True,
    has_title=True,
    has_menu_bar=True,
    can_go_on=True,
)

# The setting "Original controls" gives these, which follow the original's manual.
ORIGINAL = Controls(
    menu=Keys("In the options menu", *_LINE_NUMBERS, Row([Key.ENTER], C.NEW_GAME, "New game")),
    name=_NAME,
    guess=Keys(
        "In a game",
        Row("H", C.HIGHER, "Higher"),
        Row("L", C.LOWER, "Lower"),
        Row("S", C.SOUND, "Sound on or off"),
        Row([Key.ESC], C.BACK, "Give up"),
    ),
    next_hand=Keys(
        "After a hand",
        Row([Key.ENTER], C.NEXT, "Next hand"),
        Row("S", C.SOUND),
        Row([Key.ESC], C.BACK),
    ),
    game_over=Keys(
        "After a game", Row([Key.ENTER], C.NEXT), Row("S", C.SOUND), Row([Key.ESC], C.BACK)
    ),
    erase=Keys("At the warning", Row([ANY_KEY], C.BACK), Row("Y", C.ERASE)),
    page=Keys("On a page", Row([ANY_KEY], C.BACK)),
    has_mouse=False,
    has_title=False,
    has_menu_bar=False,
    can_go_on=False,
)
