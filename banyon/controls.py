"""For each question, the table that turns keys and clicks into commands."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from banyon.progress import Progress
from dosgames.contract.given import Listed
from dosgames.contract.keys import ANY_KEY, CLICK, RIGHT_CLICK, Keys, Row, Scheme
from dosgames.ibmpc.events import Key

# These stand in a row as keys do. CLICK and RIGHT_CLICK are on a city.
NUMBER, MARKER, SEA_CLICK = "A NUMBER", "THE MARKER", "CLICK ELSEWHERE"
POINTING, WHEEL_UP, WHEEL_DOWN = "POINTING", "WHEEL UP", "WHEEL DOWN"
LEVEL_KEYS = "1234567?"


class Ask(Enum):
    """The questions, with their headings in the list of keys."""

    LEVEL = "Before a war"
    PLACE = "Placing"
    ACTION = "Your turn"
    BATTLE = "A battle"
    AMOUNT = "An amount"
    WATCH = "The computer's turn"
    ANY_KEY, SAVED, MAP, ARMIES, TARGET, CITY, HELP, SPEED, STEPPED = range(9)
    OPTIONS, SURE, LIST, ELIMINATED, FAST, END = range(9, 15)


class Do(Enum):
    WRONG = auto()  # a key that the table lacks
    NOTHING = auto()
    BACK = auto()
    YES = auto()
    QUIT = auto()
    HAND_ON = auto()  # close this, and give the key to the next question
    STEER = auto()
    PRESS = auto()  # what the marker is on
    POINT = auto()
    DIGIT = auto()
    RUB_OUT = auto()
    ENTER = auto()
    NAME = auto()  # a city, as in the original
    PICK = auto()  # a city, on the map
    PLACE_ONE = auto()
    PLACE_ALL = auto()
    PLACE_REST = auto()  # where the last one went
    UNDO = auto()
    ATTACK = auto()
    MOVE = auto()
    PASS = auto()
    FIGHT_ON = auto()
    ONE = auto()
    HALF = auto()
    ALL = auto()
    MORE = auto()
    LESS = auto()
    TEN_MORE = auto()
    TEN_LESS = auto()
    HELP = auto()
    OPTIONS = auto()
    SPEED = auto()
    LOG = auto()
    NEXT = auto()
    PREVIOUS = auto()
    STEP = auto()  # on the speed bar
    LAST_STEP = auto()
    SOUND = auto()
    SCORES = auto()
    CHART = auto()
    NEW_GAME = auto()
    SAME_MAP = auto()
    SAVE = auto()
    SAVE_ON_TOP = auto()  # of the last save, in the list
    LIST = auto()
    LOAD = auto()
    LOAD_AFRESH = auto()  # and draw lots again
    LOAD_COPY = auto()  # and leave the game in play on top of the last save
    ERASE = auto()
    RESIGN = auto()
    CONCEDE = auto()
    PLAY_OUT = auto()
    OPPONENT = auto()
    PLAYERS = auto()
    MAP = auto()
    ATOLL = auto()
    REEF = auto()
    RANDOM = auto()


Table = Keys[Do]
Games = Sequence[Listed[Progress]]


class Controls(NamedTuple):
    tables: Mapping[Ask, Table]
    listing: Callable[[Games, Listed[Progress] | None], Games]  # given the game in BANYON.SAV


def _save_first(games: Games, the_save: Listed[Progress] | None) -> Games:
    return sorted(games, key=lambda game: not the_save or game.id != the_save.id)


def _last_eight(games: Games, the_save: Listed[Progress] | None) -> Games:
    kept = [game for game in games if game.state not in ("unfinished", "given up")]
    return _save_first(kept, the_save)[:8]


def _plus(tables: Mapping[Ask, Table], rows: Mapping[Ask, Sequence[Row[Do]]]) -> dict[Ask, Table]:
    return {ask: table.plus(*rows.get(ask, ())) for ask, table in tables.items()}


_ESC = Row([Key.ESC], Do.BACK)
_TYPING = (
    Row("0123456789", Do.DIGIT),
    Row([Key.BACKSPACE], Do.RUB_OUT),
    Row([Key.ENTER], Do.ENTER),
    Row([SEA_CLICK], Do.NOTHING),
    _ESC,
)
_NAMING = (*_TYPING, Row([NUMBER, CLICK], Do.NAME))

# The manual's keys, which are also those of replays of version 1.
_ORIGINAL = _plus(
    {ask: Keys(str(ask.value)) for ask in Ask},
    {
        Ask.ANY_KEY: [Row([ANY_KEY], Do.BACK)],
        Ask.SAVED: [Row("L", Do.LOAD_AFRESH), Row(["D", Key.ESC], Do.BACK), Row("E", Do.ERASE)],
        Ask.LEVEL: [
            Row(LEVEL_KEYS[:-1], Do.DIGIT, "Level"),
            Row("?", Do.DIGIT, "Cities by chance"),
            Row("Q", Do.QUIT, "Quit"),
        ],
        Ask.ARMIES: [Row("12345678", Do.DIGIT), _ESC],
        Ask.PLACE: [*_NAMING, Row("0123456789", Do.DIGIT, "A city, then Enter")],
        Ask.ACTION: [
            Row("A", Do.ATTACK, "Attack"),
            Row("M", Do.MOVE, "Move, and end the turn"),
            Row("P", Do.PASS, "Pass"),
            Row("H", Do.HELP, "Help"),
            Row("O", Do.OPTIONS, "Option board"),
            Row("S", Do.SPEED, "Speed"),
        ],
        Ask.TARGET: _NAMING,
        Ask.CITY: _NAMING,
        Ask.BATTLE: [Row("Y", Do.YES, "Fight some rounds"), Row(["N", Key.ESC], Do.BACK, "Stop")],
        Ask.AMOUNT: [
            *_TYPING,
            Row([CLICK], Do.NOTHING),
            Row("O", Do.ONE, "One army"),
            Row("H", Do.HALF, "Half"),
            Row("A", Do.ALL, "All"),
        ],
        Ask.HELP: [Row([ANY_KEY], Do.BACK)],
        Ask.SPEED: [Row("FL", Do.LAST_STEP), _ESC],
        Ask.OPTIONS: [
            Row("1", Do.SOUND),
            Row("2", Do.SCORES),
            Row("3", Do.NEW_GAME),
            Row("4", Do.SAVE_ON_TOP),
            Row("Q", Do.QUIT),
            Row(["R", Key.ESC], Do.BACK),
        ],
        Ask.SURE: [Row("Y", Do.YES), Row(["N", Key.ESC], Do.BACK)],
        Ask.ELIMINATED: [Row("1", Do.CONCEDE), Row("2", Do.PLAY_OUT), Row("Q", Do.QUIT)],
        Ask.FAST: [Row(["S", Key.ESC, CLICK, SEA_CLICK], Do.BACK)],
        Ask.END: [Row("N", Do.NEW_GAME), Row("Q", Do.QUIT)],
    },
)

_ARROWS = Row((Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT), Do.STEER)
_MENU = (_ARROWS, Row([Key.ENTER], Do.PRESS))
_F_KEYS = (Row([Key.F1], Do.HELP), Row([Key.F2], Do.OPTIONS), Row(["S", Key.F3], Do.SPEED))
_ASIDES = (*_F_KEYS, Row("H", Do.HELP), Row("O", Do.OPTIONS))
_ON_THE_MAP = (*_ASIDES, _ARROWS, Row([CLICK, MARKER], Do.PICK))
_SPEED = (Row(["F", "L", Key.LEFT, Key.RIGHT], Do.STEP), Row([Key.ENTER, Key.ESC], Do.BACK))

# Replays of version 2.
_SECOND = _plus(
    _ORIGINAL,
    {
        **dict.fromkeys((Ask.ARMIES, Ask.SURE, Ask.ELIMINATED), _MENU),
        Ask.SAVED: [*_MENU, Row("L", Do.LOAD)],
        Ask.LEVEL: [*_MENU, Row("O", Do.OPPONENT, "Opponent")],
        Ask.PLACE: [
            *_ON_THE_MAP,
            Row([CLICK], Do.PLACE_ONE, "Place one army"),
            Row([RIGHT_CLICK], Do.PLACE_ALL, "Place all"),
            Row("A", Do.PLACE_REST, "The rest there too"),
            Row("U", Do.UNDO, "Undo"),
        ],
        Ask.ACTION: [
            Row([Key.F1], Do.HELP, "Help"),
            Row([Key.F2], Do.OPTIONS, "Option board"),
            Row([Key.F3], Do.SPEED, "Speed"),
            Row("U", Do.UNDO, "Undo placing"),
            _ARROWS._replace(meaning="Move the marker"),
            Row([CLICK], Do.PICK, "Pick a city"),
            Row([MARKER, SEA_CLICK], Do.PICK),
            Row([Key.ESC], Do.BACK, "Go back"),
        ],
        Ask.TARGET: [*_ON_THE_MAP, Row([NUMBER], Do.PICK)],
        Ask.CITY: _ON_THE_MAP,
        Ask.BATTLE: [
            *_ASIDES,
            _ARROWS,
            Row([Key.ENTER], Do.YES, "Fight some rounds"),
            Row(["F", CLICK], Do.FIGHT_ON, "Fight on"),
        ],
        Ask.AMOUNT: [
            *_F_KEYS,
            Row([CLICK], Do.PICK),
            Row([Key.RIGHT], Do.MORE, "One more"),
            Row([Key.LEFT], Do.LESS, "One less"),
            Row([Key.UP], Do.TEN_MORE, "Ten more or less"),
            Row([Key.DOWN], Do.TEN_LESS, "Ten more or less"),
        ],
        Ask.HELP: [
            Row([Key.LEFT, Key.UP, Key.PGUP], Do.PREVIOUS),
            Row([Key.RIGHT, Key.DOWN, Key.PGDN], Do.NEXT),
        ],
        Ask.SPEED: [*_SPEED, Row("S", Do.NOTHING)],
        Ask.STEPPED: [*_SPEED, Row([ANY_KEY], Do.HAND_ON)],
        Ask.OPTIONS: [*_MENU, Row("5", Do.LIST)],
        Ask.LIST: [*_MENU, Row("12345678", Do.LOAD_COPY), _ESC],
        Ask.END: [*_MENU, Row("C", Do.CHART), Row("S", Do.SCORES)],
    },
)

_SPACE, _POINT = Row(" ", Do.PRESS), Row([POINTING], Do.POINT)
_LOG = Row(["L", Key.F4], Do.LOG)
_WHEEL_TURNS = (_POINT, Row([WHEEL_UP], Do.PREVIOUS), Row([WHEEL_DOWN], Do.NEXT))
_PRESENT = _plus(
    _SECOND,
    {
        **dict.fromkeys((Ask.SAVED, Ask.ARMIES, Ask.SURE, Ask.ELIMINATED), (_SPACE,)),
        **dict.fromkeys((Ask.PLACE, Ask.TARGET, Ask.CITY, Ask.BATTLE), (_SPACE, _POINT, _LOG)),
        Ask.LEVEL: [
            _SPACE,
            Row("M", Do.MAP, "Map"),
            Row("P", Do.PLAYERS, "Players"),
            Row("B", Do.DIGIT, "Begin, if several play"),
            Row("L", Do.LIST, "Load a game"),
            Row(["H", Key.F1], Do.HELP, "Help"),
        ],
        Ask.MAP: [
            _ARROWS,
            _SPACE,
            Row("A", Do.ATOLL),
            Row("R", Do.REEF),
            Row("N", Do.RANDOM),
            Row([Key.ENTER, Key.ESC], Do.BACK),
        ],
        Ask.ACTION: [
            Row([Key.ENTER, " "], Do.PRESS, "Pick by the marker"),
            _POINT._replace(meaning="Show the odds"),
            _LOG._replace(meaning="What has happened"),
        ],
        Ask.AMOUNT: [
            _POINT,
            _LOG,
            Row([WHEEL_UP], Do.MORE, "More"),
            Row([WHEEL_DOWN], Do.LESS, "Less"),
        ],
        Ask.HELP: _WHEEL_TURNS,
        Ask.OPTIONS: [_SPACE, Row("4", Do.SAVE), Row("6", Do.RESIGN)],
        Ask.LIST: [
            _SPACE,
            *_WHEEL_TURNS,
            Row("12345678", Do.LOAD),
            Row([Key.LEFT, Key.PGUP], Do.PREVIOUS),
            Row([Key.RIGHT, Key.PGDN], Do.NEXT),
        ],
        Ask.WATCH: [
            Row([" ", Key.ENTER], Do.BACK, "Skip it"),
            Row([Key.ESC, CLICK], Do.BACK, "Skip it too"),
            Row([SEA_CLICK], Do.BACK),
            Row([ANY_KEY], Do.HAND_ON),
        ],
        Ask.END: [_SPACE, Row("A", Do.SAME_MAP)],
    },
)
_MANUAL = _plus(_ORIGINAL, {Ask.OPTIONS: [Row("4", Do.SAVE)]})


@cache
def controls(scheme: Scheme) -> Controls:
    if scheme.version < 3:
        return Controls(_ORIGINAL if scheme.is_original else _SECOND, _last_eight)
    return Controls(_MANUAL if scheme.is_original else _PRESENT, _save_first)
