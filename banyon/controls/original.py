"""These are the keys of the original's manual, which the setting "Original controls" selects."""

from banyon.controls.commands import NUMBER, SEA_CLICK, Command, Question
from banyon.controls.model import Controls, Rows
from dosgames.contract.keys import ANY_KEY, CLICK, Row
from dosgames.ibmpc.events import Key

# A row with a third entry appears under that text in the list of keys on F12.
_ROWS: Rows = {
    Question.ANY_KEY: [
        Row([ANY_KEY], Command.BACK),
    ],
    Question.SAVED: [
        Row("L", Command.LOAD_AFRESH),
        Row(["D", Key.ESC], Command.BACK),
        Row("E", Command.ERASE),
    ],
    Question.LEVEL: [
        Row("1234567", Command.DIGIT, "Level"),
        Row("?", Command.DIGIT, "Cities by chance"),
        Row("Q", Command.QUIT, "Quit"),
    ],
    Question.ARMIES: [
        Row("12345678", Command.DIGIT),
        Row([Key.ESC], Command.BACK),
    ],
    Question.PLACE: [
        Row("0123456789", Command.DIGIT, "A city, then Enter"),
        Row([Key.BACKSPACE], Command.BACKSPACE),
        Row([Key.ENTER], Command.ENTER),
        Row([SEA_CLICK], Command.NOTHING),
        Row([Key.ESC], Command.BACK),
        Row([NUMBER, CLICK], Command.NAME),
    ],
    Question.ACTION: [
        Row("A", Command.ATTACK, "Attack"),
        Row("M", Command.MOVE, "Move, and end the turn"),
        Row("P", Command.PASS, "Pass"),
        Row("H", Command.HELP, "Help"),
        Row("O", Command.OPTIONS, "Option board"),
        Row("S", Command.SPEED, "Speed"),
    ],
    Question.TARGET: [
        Row("0123456789", Command.DIGIT),
        Row([Key.BACKSPACE], Command.BACKSPACE),
        Row([Key.ENTER], Command.ENTER),
        Row([SEA_CLICK], Command.NOTHING),
        Row([Key.ESC], Command.BACK),
        Row([NUMBER, CLICK], Command.NAME),
    ],
    Question.CITY: [
        Row("0123456789", Command.DIGIT),
        Row([Key.BACKSPACE], Command.BACKSPACE),
        Row([Key.ENTER], Command.ENTER),
        Row([SEA_CLICK], Command.NOTHING),
        Row([Key.ESC], Command.BACK),
        Row([NUMBER, CLICK], Command.NAME),
    ],
    Question.BATTLE: [
        Row("Y", Command.YES, "Fight some rounds"),
        Row(["N", Key.ESC], Command.BACK, "Stop"),
    ],
    Question.AMOUNT: [
        Row("0123456789", Command.DIGIT),
        Row([Key.BACKSPACE], Command.BACKSPACE),
        Row([Key.ENTER], Command.ENTER),
        Row([SEA_CLICK, CLICK], Command.NOTHING),
        Row([Key.ESC], Command.BACK),
        Row("O", Command.ONE, "One army"),
        Row("H", Command.HALF, "Half"),
        Row("A", Command.ALL, "All"),
    ],
    Question.HELP: [
        Row([ANY_KEY], Command.BACK),
    ],
    Question.SPEED: [
        Row("F", Command.FASTER),
        Row("L", Command.SLOWER),
        Row([Key.ESC], Command.BACK),
    ],
    Question.OPTIONS: [
        Row("1", Command.SOUND),
        Row("2", Command.SCORES),
        Row("3", Command.NEW_GAME),
        Row("4", Command.SAVE),
        Row("Q", Command.QUIT),
        Row(["R", Key.ESC], Command.BACK),
    ],
    Question.SURE: [
        Row("Y", Command.YES),
        Row(["N", Key.ESC], Command.BACK),
    ],
    Question.ELIMINATED: [
        Row("1", Command.CONCEDE),
        Row("2", Command.PLAY_OUT),
        Row("Q", Command.QUIT),
    ],
    Question.FAST: [
        Row(["S", Key.ESC, CLICK, SEA_CLICK], Command.BACK),
    ],
    Question.END: [
        Row("N", Command.NEW_GAME),
        Row("Q", Command.QUIT),
    ],
}

CONTROLS = Controls(
    rows=_ROWS,
    questions_with_marker=(),
    questions_with_marker_on_cities=(),
    questions_that_follow_mouse=(),
    questions_where_keys_hide_marker=(),
    questions_steered_by_rows=(),
    offers_dos_save=True,
    suggests_a_war=False,
    takes_map_numbers=False,
    remembers_speed=False,
    plays_on_map=False,
    suggests_amounts=False,
    chooses_map_and_players=False,
    can_skip_computers_turn=False,
    has_full_help=False,
    speed_bar_stays_open=False,
    can_switch_ending=False,
)
