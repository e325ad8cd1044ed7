"""These functions ask the questions of a person's turn.

Each takes one key, and gives None if that has not answered it. All that the screen shows is in
the game's progress, so a question that is asked again, or in a resumed game, goes on where it was.
"""

from banyon import sounds
from banyon.controls.commands import NUMBER, Command, Question
from banyon.flow.console import Answer, Console
from banyon.progress import Overlay, Progress
from banyon.screens import scenes
from banyon.screens.scenes import Scene

_LONGEST_NUMBER = 4  # digits
_OVERLAYS: dict[Command, Overlay] = {
    Command.HELP: "help",
    Command.OPTIONS: "options",
    Command.SPEED: "speed",
    Command.LOG: "log",
}
_STEPS = {Command.LESS: -1, Command.MORE: 1, Command.TEN_LESS: -10, Command.TEN_MORE: 10}


async def ask(console: Console, game: Progress, question: Question, scene: Scene) -> Answer | None:
    """Take one key. If it asks for an overlay, such as the help, note that in the game."""
    answer = await console.ask(question, scene, game.order.complaint)
    if answer is not None:
        game.order.complaint, game.overlay = "", _OVERLAYS.get(answer.command, "")
    return None if answer is None or answer.command is Command.NOTHING or game.overlay else answer


def _type(console: Console, game: Progress, answer: Answer) -> None:
    """Apply a digit or Backspace to the number being typed, and complain of any other key."""
    order = game.order
    typed = "" if order.is_suggested else order.typed
    if answer.command is Command.BACKSPACE:
        order.typed, order.is_suggested = typed[:-1], False
    elif answer.command is Command.DIGIT and len(typed) < _LONGEST_NUMBER:
        order.typed, order.is_suggested = typed + answer.key, False
    else:
        console.play(sounds.BUZZ)
        order.complaint = (
            "4 DIGITS AT MOST" if answer.command is Command.DIGIT else "TYPE A NUMBER, THEN ENTER"
        )


def _entered(game: Progress, answer: Answer) -> int | None:
    """Empty the entry, and give the number that it held if the answer was Enter."""
    typed, game.order.typed, game.order.is_suggested = game.order.typed, "", False
    return int(typed) if typed and answer.command is Command.ENTER else None


def suggest(console: Console, game: Progress, amount: int) -> None:
    """Suggest an amount, which arrows change, Enter accepts, and a digit replaces."""
    if console.controls.suggests_amounts:
        game.order.typed, game.order.is_suggested = str(amount), True


async def city(console: Console, game: Progress, question: Question, scene: Scene) -> Answer | None:
    """Ask for a city, which may be typed or picked. Enter on an empty entry goes back."""
    cursor = f"{game.order.typed}_"
    lines = [line.replace("_", cursor) if isinstance(line, str) else line for line in scene.lines]
    if (answer := await ask(console, game, question, scene._replace(lines=lines))) is None:
        return None
    is_idle = answer.command in (Command.PLACE_REST, Command.UNDO) and not game.placings
    if is_idle or answer.command in (Command.DIGIT, Command.BACKSPACE, Command.WRONG):
        _type(console, game, answer)
        return None
    if (number := _entered(game, answer)) is not None:
        return console.answer_to(question, NUMBER, number)
    return Answer(Command.BACK) if answer.command is Command.ENTER else answer


async def amount(console: Console, game: Progress, above: Scene, most: int) -> int | Answer | None:
    """Ask for a number of armies. The player may also go back or pick a city instead."""
    order, presets = game.order, {Command.ONE: 1, Command.HALF: (most + 1) // 2, Command.ALL: most}
    has_arrows = console.has_button(Question.AMOUNT, Command.MORE)
    scene = scenes.amount(above, game, has_arrows, by_touch=console.pc.by_touch)
    answer = await ask(console, game, Question.AMOUNT, scene)
    if answer is None or answer.command is Command.PICK:
        return answer
    if answer.command in (Command.BACK, Command.ENTER):
        number = _entered(game, answer)
        return Answer(Command.BACK) if number is None else number
    if answer.command in _STEPS:
        suggest(console, game, max(1, min(most, int(order.typed or 0) + _STEPS[answer.command])))
    elif answer.command not in presets:
        _type(console, game, answer)
    return presets.get(answer.command)
