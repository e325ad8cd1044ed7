"""These are the questions that cover the table's logo: yes or no, and the mouse speeds."""

from itertools import product

from dosgames.ibmpc.question import Action, Line, Question, Section
from formats.forzee.stats import SPEEDS, Stats
from forzee.buttons import SPEED_BUTTONS, Button
from forzee.controls import Act, Panel
from forzee.own import remarks
from forzee.own.words import WORDS
from forzee.questions import spoken
from forzee.questions.actions import boss_and_players, press
from forzee.resources.words import Question as YesNo
from forzee.screens.table import Table

_THIRD, _FOURTH = 2, 3  # These are places in the row of four main buttons.
# For each question in mid-game: the answer that leaves the game, its label, and its place.
_LEAVING = {
    YesNo.QUIT_GAME: (Button.YES, "Give up", _FOURTH),
    YesNo.QUIT_TOURNEY: (Button.YES, "Give up", _FOURTH),
    YesNo.CANT_WIN: (Button.NO, "Give up", _FOURTH),
    YesNo.TO_TOURNEYS: (Button.YES, "Switch", _THIRD),
    YesNo.TO_GAMES: (Button.YES, "Switch", _THIRD),
    YesNo.CHANGE_PLAYER: (Button.YES, "Change player", _THIRD),
}


def _sentence(heading: str) -> str:
    return heading.capitalize() + ("" if heading.endswith(("?", "!")) else ".")


def _answers(panel: Panel, asked: YesNo) -> list[Action | None]:
    """Give the row of main buttons. The answer that plays on is always the second."""
    if asked not in _LEAVING:
        again = "Keep going" if asked in (YesNo.ROUND_WON, YesNo.ROUND_LOST) else "Play again"
        leave = press(panel, Button.NO, "Leave", "ends the turn")
        key = panel.keys.key_for(Act.REVIEW)
        review = Action("Review", [key]) if key else None
        return [leave, press(panel, Button.YES, again), review, None]
    leaving, label, place = _LEAVING[asked]
    staying = Button.NO if leaving is Button.YES else Button.YES
    answers = [None, press(panel, staying, "Play on"), None, None]
    answers[place] = press(panel, leaving, label, "ends the turn")
    return answers


def at_yes_no(panel: Panel, table: Table, asked: YesNo) -> Question:
    """Ask for yes or no. At the end of a game, the result comes with it."""
    heading, text = WORDS.questions[asked]
    news, asks, sections = _sentence(heading), text, spoken.table_sections(table)
    if heading.endswith("?"):
        news, asks = "", f"{news} {text}"
    elif table.record:
        margin = remarks.margin(table.sheet.grand_total)
        news += f" You have {margin}."
        lines = [Line(line) for line in (margin, *table.record) if line]
        sections.insert(0, Section("Result", lines))
    return Question(
        kind=asked.name,
        news=news,
        asks=asks,
        main=_answers(panel, asked),
        more=boss_and_players(panel),
        sections=sections,
    )


def at_mouse_speeds(panel: Panel, stats: Stats) -> Question:
    horizontal, vertical = stats.mouse_horizontal, stats.mouse_vertical
    speeds = {"Across": horizontal, "Down": vertical}
    picks = []
    for button, (way, step) in zip(SPEED_BUTTONS, product(speeds, (10, 1, -1, -10)), strict=True):
        limit = SPEEDS[-1] if step > 0 else SPEEDS[0]
        action = press(panel, button, f"{way}\n{step:+}")
        picks.append(action._replace(is_enabled=speeds[way] != limit, repeats=True))
    return Question(
        kind="mouse speeds",
        news=f"The speeds are {horizontal} across and {vertical} down.",
        asks="How fast is the mouse to move in the DOS original?",
        picks=picks,
        columns=4,
        main=[None, press(panel, Button.MOUSE_DONE, "Done"), None, None],
        more=boss_and_players(panel),
        is_harmless=lambda target: target in SPEED_BUTTONS,
    )
