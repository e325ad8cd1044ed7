"""These functions say what a finger can pick on the picture, and which of it can be undone."""

from banyon.controls.commands import Command, Question
from banyon.flow.console import Console

_ANYWHERE = "ANYWHERE"
_CLOSED_BY_ANY_TAP = (Question.ANY_KEY, Question.WATCH, Question.FAST)
# A click on a city also fights on, and then moves all armies in. A finger repeats itself too
# easily for that, so it picks cities only at these questions.
_ASKING_FOR_CITY = (Question.PLACE, Question.ACTION, Question.TARGET, Question.CITY)
_HARMLESS = {
    Command.ATTACK,
    Command.MOVE,
    Command.PLACE_REST,
    Command.UNDO,
    Command.BACK,
    Command.MORE,
    Command.LESS,
    Command.HELP,
    Command.OPTIONS,
    Command.SPEED,
    Command.LOG,
    Command.NEXT,
    Command.PREVIOUS,
    Command.FASTER,
    Command.SLOWER,
    Command.SOUND,
    Command.SCORES,
    Command.CHART,
    Command.OPPONENT,
    Command.PLAYERS,
    Command.MAP,
    Command.ATOLL,
    Command.REEF,
}


def target_at(console: Console, x: int, y: int) -> str | int | None:
    """Give the button or the city at a pixel. A finger gets only those that mean something now."""
    target = console.target_at(x, y)
    if not console.pc.by_touch:
        return target
    if console.waiting is None:
        return None
    question = console.waiting.question
    is_single_page = question is Question.HELP and not console.controls.has_full_help
    if question in _CLOSED_BY_ANY_TAP or is_single_page:
        return _ANYWHERE
    return None if isinstance(target, int) and question not in _ASKING_FOR_CITY else target


def is_harmless(console: Console, question: Question, target: object) -> bool:
    """Whether a click on this target can be undone."""
    if isinstance(target, int):
        # With the original controls, a click on the attacker throws the dice.
        may_throw_dice = question is Question.CITY and not console.controls.plays_on_map
        return question in _ASKING_FOR_CITY and not may_throw_dice
    command = console.answer_to(question, str(target)).command
    if question is Question.BATTLE and command is Command.BACK:
        return False  # A city that has become the weaker one cannot take the battle up again.
    return command in _HARMLESS
