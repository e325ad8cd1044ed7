"""These are the questions that the game asks, and the commands that answer them."""

from enum import Enum, auto

# These stand in a row as keys do. CLICK and RIGHT_CLICK are on a city.
NUMBER, MARKER, SEA_CLICK = "A NUMBER", "THE MARKER", "CLICK ELSEWHERE"
POINTING, WHEEL_UP, WHEEL_DOWN = "POINTING", "WHEEL UP", "WHEEL DOWN"
LEVEL_KEYS = "1234567?"


class Question(Enum):
    """A question is a point where the game takes input. A text is its heading in the key list."""

    LEVEL = "Before a war"
    PLACE = "Placing"
    ACTION = "Your turn"
    BATTLE = "A battle"
    AMOUNT = "An amount"
    WATCH = "The computer's turn"
    ANY_KEY = 0
    SAVED = 1  # Load the game in BANYON.SAV?
    MAP = 2
    ARMIES = 3  # How many armies may a city start with?
    TARGET = 4  # Attack which city?
    CITY = 5  # Attack from, or move between, which of your cities?
    HELP = 6
    SPEED = 7
    OPTIONS = 8
    SURE = 9  # Really give up or resign?
    LIST = 10  # Load which game?
    ELIMINATED = 11
    FAST = 12  # Stop the fast play-out?
    END = 13


class Command(Enum):
    """A command is what a key or a click means at one question."""

    WRONG = auto()  # The table lacks the key.
    NOTHING = auto()
    BACK = auto()
    YES = auto()
    QUIT = auto()
    BEGIN = auto()  # Begin a war with what is suggested.
    FORWARD = auto()  # Close this question, and give the key to the next one.
    STEER = auto()  # Move the marker.
    PRESS = auto()  # Press the button or pick the city under the marker.
    POINT = auto()
    DIGIT = auto()
    BACKSPACE = auto()
    ENTER = auto()
    NAME = auto()  # Name a city, as in the original.
    PICK = auto()  # Pick a city on the map.
    PLACE_ONE = auto()
    PLACE_ALL = auto()
    PLACE_REST = auto()  # Place the rest where the last army went.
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
    FASTER = auto()
    SLOWER = auto()
    SOUND = auto()
    SCORES = auto()
    CHART = auto()
    NEW_GAME = auto()
    SAME_MAP = auto()
    SAVE = auto()
    LIST = auto()
    LOAD = auto()
    LOAD_AFRESH = auto()  # Load, and draw lots again.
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
